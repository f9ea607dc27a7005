//! The rules of Sudoku. Knows no text.
//!
//! Cells, units, grids and all that is found out about them take their [`Rules`] as a type
//! parameter. Its default is [`Classic`], the tuned 9 x 9 path. [`AnyRules`] are all others.

mod analysis;
pub mod any;
mod cell;
mod classic;
mod digit;
mod grid;
mod mistakes;
mod rules;
mod search;
mod solutions;
#[cfg(all(test, command))]
mod tests;
mod unit;
mod violation;

pub use analysis::Analysis;
pub use any::{AnyRules, BoxShape, Cage, Description, Gap, Partition, RuleFault, SIZES, Variant};
pub use cell::{Cell, CellSet};
pub use classic::Classic;
pub use digit::{Alphabet, Digit, Signs};
pub use grid::Grid;
pub use mistakes::{Certainty, Grounds, Mistakes};
pub use rules::Rules;
pub use solutions::{Impasse, STEP_BUDGET, Solutions, Witness};
pub use unit::{Unit, UnitKind};
pub use violation::{Breach, State, Violation};
