//! A grid, its state and its violations.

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
        static ONE: [u64; 16] = {
            let mut ones = [1; 16];
            let mut value = 1;
            while value < 16 {
                ones[value] = 1 << (4 * value);
                value += 1;
            }
            ones
        };

        let mut any_unit = 0;
        let mut rows = [0; 9];
        for stack in [0, 3, 6] {
            let mut columns = [0; 3];
            for (band, rows) in self.0.as_chunks::<27>().0.iter().zip(rows.as_chunks_mut::<3>().0) {
                // Unrolled by hand: the page's build optimises for size and would not do it.
                macro_rules! three_cells {
                    ($row:literal) => {{
                        let a = ONE[(band[$row * 9 + stack] & 15) as usize];
                        let b = ONE[(band[$row * 9 + stack + 1] & 15) as usize];
                        let c = ONE[(band[$row * 9 + stack + 2] & 15) as usize];
                        columns = [columns[0] + a, columns[1] + b, columns[2] + c];
                        rows[$row] += a + b + c;
                        a + b + c
                    }};
                }
                any_unit |= three_cells!(0) + three_cells!(1) + three_cells!(2);
            }
            any_unit |= columns[0] | columns[1] | columns[2];
        }
        any_unit = rows.iter().fold(any_unit, |any, row| any | row);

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
