//! A repeated digit.

use std::fmt;

use super::place::{Cell, Unit};
use crate::sudoku::{self, Breach};
use crate::wording::Language::English;

/// A digit that stands more than once in one unit. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// Where the digit repeats.
    pub unit: Unit,
    /// From 1 to 9.
    pub digit: u8,
    /// All the unit's cells that hold it, in reading order.
    pub cells: Vec<Cell>,
    sentence: String,
}

impl Violation {
    /// `None` for one that only other rules can have.
    pub(super) fn of(grid: &sudoku::Grid, violation: &sudoku::Violation) -> Option<Self> {
        let Breach::Repeat(digit) = violation.breach else { return None };
        Some(Self {
            unit: Unit::of(violation.unit)?,
            digit: digit.number(),
            cells: Cell::all_of(violation.cells),
            sentence: English.violation(grid, violation, &[]),
        })
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.sentence)
    }
}
