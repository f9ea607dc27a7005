//! Pixels to grids with doubts. Knows no DOM, and only `damage` knows a file format.

/// The page leaves these to its worker.
#[cfg(any(not(target_arch = "wasm32"), feature = "reader"))]
pub mod damage;
pub mod message;
#[cfg(any(not(target_arch = "wasm32"), feature = "reader"))]
pub mod reader;
mod reading;

pub use reading::{Corners, Reading, Unread};
