//! Long jobs on the main thread, which must let the page answer and draw in between.

use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use gloo::timers::future::TimeoutFuture;

use super::time::now;

/// How long a job may hold the main thread at a stretch.
const SLICE_MILLISECONDS: f64 = 16.0;

/// A running job. Dropping it cancels the job at its next `await`.
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(job: LocalBoxFuture<'static, ()>) -> Self {
        let (job, handle) = abortable(job);
        wasm_bindgen_futures::spawn_local(async { job.await.unwrap_or_default() });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Makes a loop rest whenever it has run for a slice.
pub struct Pacer {
    rested_at: f64,
    /// Set before the slice, so that the 4 ms that a browser adds to a timer pass during the work.
    rest: TimeoutFuture,
}

impl Pacer {
    pub fn start() -> Self {
        Self { rested_at: now(), rest: TimeoutFuture::new(0) }
    }

    /// True if it rested.
    pub async fn pace(&mut self) -> bool {
        let is_due = now() - self.rested_at > SLICE_MILLISECONDS;
        if is_due {
            (&mut self.rest).await;
            *self = Self::start();
        }
        is_due
    }
}
