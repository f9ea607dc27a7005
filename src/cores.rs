//! The threads that slow work is shared among, outside the browser.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// `None` if the system refuses the threads.
pub static WORKERS: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// Whether `RAYON_NUM_THREADS` and the machine allow more than one. It starts no thread.
pub fn are_several() -> bool {
    std::env::var("RAYON_NUM_THREADS").as_deref() != Ok("1")
        && std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}
