//! The board, with its highlights.

mod announcer;
mod cells;
mod grid;
mod look;
mod outlines;

pub use grid::Board;
