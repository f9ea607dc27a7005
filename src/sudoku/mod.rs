//! The rules of Sudoku. Knows no text.

mod analysis;
mod candidates;
mod geometry;
mod grid;
mod mistakes;
mod places;
mod search;
mod solutions;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use analysis::Analysis;
pub use geometry::{Cell, CellSet, Digit, Unit, UnitKind};
pub use grid::{Grid, State, Violation};
pub use mistakes::{Certainty, Grounds, Mistakes};
pub use solutions::{Impasse, Solutions, Witness};
