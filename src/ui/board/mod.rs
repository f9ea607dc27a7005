//! The board, with its highlights.

mod announcer;
mod cells;
mod grid;
mod outlines;

pub use grid::Board;
