//! The board, with its highlights.

mod announcer;
mod cells;
mod grid;
mod legend;
mod outlines;

pub use grid::Board;
pub use legend::Legend;
