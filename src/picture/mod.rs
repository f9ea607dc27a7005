//! Pixels to grids with doubts. Knows no DOM, and only `damage` knows a file format.

/// The page leaves these to its worker.
#[cfg(any(command, picture_worker))]
pub mod damage;
#[cfg_attr(command, allow(unused))]
pub mod message;
#[cfg(any(command, picture_worker))]
pub mod reader;
mod reading;

pub use reading::{Corners, Reading, RecognitionError};
