//! A grid, its state and its violations.

use std::ops::BitOr;

use super::{Cell, CellSet, Digit, Unit};

/// 81 cells in reading order, 0 for an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([u8; 81]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Solved,
    Incomplete,
    Conflict,
}

/// A digit that stands more than once in a unit, with all the cells that hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub unit: Unit,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Default for Grid {
    fn default() -> Self {
        Self([0; 81])
    }
}

impl Grid {
    /// Each value is a digit, or 0 for an empty cell.
    pub fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.0[cell.index()] = digit.map_or(0, Digit::number);
        self
    }

    /// The same grid with every other cell emptied.
    pub fn only(self, cells: CellSet) -> Self {
        (CellSet::ALL - cells).iter().fold(self, |grid, cell| grid.with(cell, None))
    }

    pub fn filled(&self) -> CellSet {
        CellSet::ALL - self.cells_by_value()[0]
    }

    pub fn holding(&self, digit: Digit) -> CellSet {
        self.cells_by_value()[digit.index() + 1]
    }

    fn cells_by_value(&self) -> [CellSet; 10] {
        let mut sets = [CellSet::EMPTY; 10];
        for cell in Cell::all() {
            let set = &mut sets[usize::from(self.0[cell.index()])];
            *set = *set | CellSet::of(cell);
        }
        sets
    }

    /// Runs once for each grid of a data set, so it does not list the violations: a unit's
    /// tally holds a four-bit counter for each value, and adding a cell is one addition.
    pub fn state(&self) -> State {
        const EMPTY_CELLS: u64 = 0xF;
        const REPEATS: u64 = 0xEE_EEEE_EEE0;

        let (mut any_unit, mut columns) = (0_u64, [0; 9]);
        for band in self.0.as_chunks::<27>().0 {
            let mut boxes = [0; 3];
            for values in band.as_chunks::<9>().0 {
                let mut row = 0;
                for (column, value) in values.iter().enumerate() {
                    let one = 1 << (4 * value);
                    row += one;
                    columns[column] += one;
                    boxes[column / 3] += one;
                }
                any_unit |= row;
            }
            any_unit = boxes.iter().fold(any_unit, BitOr::bitor);
        }
        any_unit = columns.iter().fold(any_unit, BitOr::bitor);

        match (any_unit & REPEATS, any_unit & EMPTY_CELLS) {
            (0, 0) => State::Solved,
            (0, _) => State::Incomplete,
            _ => State::Conflict,
        }
    }

    /// Every violation: rows, then columns, then boxes, and by digit within a unit.
    pub fn violations(&self) -> Vec<Violation> {
        let by_value = self.cells_by_value();
        let mut violations = Vec::new();
        for unit in Unit::all() {
            for digit in Digit::all() {
                let cells = by_value[digit.index() + 1] & unit.cells();
                if cells.has_several() {
                    violations.push(Violation { unit, digit, cells });
                }
            }
        }
        violations
    }
}
