//! A board of integers, which some contests allow where others promise digits.

use super::Outcome;
use crate::sudoku::{Cell, Classic, Grid, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers<R: Rules = Classic> {
    /// With an empty cell for each of the others.
    pub digits: Grid<R>,
    /// Those below 0 or above the size, in reading order.
    pub out_of_range: Vec<(Cell<R>, i64)>,
}

impl<R: Rules> Numbers<R> {
    pub fn outcome(&self) -> Outcome {
        match self.out_of_range[..] {
            [] => Outcome::Read(self.digits.state()),
            _ => Outcome::OutOfRange,
        }
    }
}

impl<R: Rules> From<Grid<R>> for Numbers<R> {
    fn from(digits: Grid<R>) -> Self {
        Self { digits, out_of_range: Vec::new() }
    }
}

#[cfg(command)]
impl Numbers {
    pub fn under_any_rules(self) -> Numbers<crate::sudoku::AnyRules> {
        let out_of_range =
            self.out_of_range.into_iter().map(|(cell, number)| (cell.cast(), number));
        Numbers { digits: self.digits.into(), out_of_range: out_of_range.collect() }
    }
}
