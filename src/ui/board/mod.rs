//! The board, with its highlights.

mod announcer;
mod cells;
mod grid;
mod legend;
mod lines;
mod numbers;
mod outlines;
mod zoom;

pub use grid::Board;
pub use legend::Legend;
pub use lines::Lines;
