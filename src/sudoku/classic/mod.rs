//! The tuned path for a 9 x 9 board with nothing but rows, columns and boxes.

mod candidates;
mod geometry;
mod places;
mod search;
mod state;

use super::{Cell, CellSet, Digit, Grid, Rules, State, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

impl Rules for Classic {
    const WIDTH: usize = 9;

    type Bits = u128;
    type Values = [u8; 81];
    type Search = search::Search;

    fn size(&self) -> usize {
        Self::WIDTH
    }

    fn cells(&self) -> CellSet {
        CellSet::ALL
    }

    fn units(&self) -> &[Unit] {
        &geometry::UNITS
    }

    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    fn state(grid: &Grid) -> State {
        state::of(&grid.values)
    }
}

impl Grid {
    /// Each value is a digit, or 0 for an empty cell.
    pub fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self { rules: Classic, values }
    }
}

impl Copy for Grid {}

impl Default for Grid {
    fn default() -> Self {
        Self::from_values([0; 81])
    }
}

impl FromIterator<(Cell, Digit)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), |grid, (cell, digit)| grid.with(cell, Some(digit)))
    }
}
