//! Ctrl-C. It does not reach a process group of its own, so each run must notice it and end.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    // Without a handler, Ctrl-C still ends the command.
    let _ = ctrlc::set_handler(|| HAS_COME.store(true, Ordering::Relaxed));
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
