//! The library's public types. They wrap the inner ones, which stay free to change.

mod answers;
mod check;
mod grid;
mod mistakes;
mod place;
pub mod puzzle;
mod read;
mod violation;

pub use answers::{Checked, check_answers, check_pairs};
pub use check::{Check, Verdict};
pub use grid::{Grid, Solutions, State};
pub use mistakes::Mistakes;
pub use place::{Cell, Unit};
pub use read::{Finding, Findings, Problem, read, read_puzzles};
pub use violation::Violation;
