//! Pixels to a grid with doubts. Knows no file format and no DOM.

pub mod message;
/// The page leaves it to its worker.
#[cfg(any(not(target_arch = "wasm32"), feature = "reader"))]
pub mod reader;
mod reading;

pub use reading::{Corners, Reading, Unread};
