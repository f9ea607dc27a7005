//! What each cell of a board holds.

use super::{Cell, CellSet, Classic, Digit, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<R: Rules = Classic> {
    pub(super) rules: R,
    /// In reading order, with 0 for an empty cell.
    pub(super) values: R::Values,
}

impl<R: Rules> Grid<R> {
    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn values(&self) -> &R::Values {
        &self.values
    }

    pub fn get(&self, cell: Cell<R>) -> Option<Digit> {
        Digit::of_value(self.value(cell))
    }

    /// The digit's number, or 0 for an empty cell.
    pub fn value(&self, cell: Cell<R>) -> u8 {
        self.values.as_ref()[self.rules.position(cell)]
    }

    pub fn is_empty(&self) -> bool {
        self.values.as_ref().iter().all(|&value| value == 0)
    }

    /// Whether it gives anything to go on. A killer does even without a digit.
    pub fn is_puzzle(&self) -> bool {
        !self.is_empty() || self.rules.units().iter().any(|unit| unit.sum.is_some())
    }

    pub fn set(&mut self, cell: Cell<R>, digit: Option<Digit>) {
        self.values.as_mut()[self.rules.position(cell)] = digit.map_or(0, Digit::number);
    }

    pub fn with(&self, cell: Cell<R>, digit: Option<Digit>) -> Self {
        let mut grid = self.clone();
        grid.set(cell, digit);
        grid
    }

    /// The same grid with these cells emptied.
    pub fn without(&self, cells: CellSet<R>) -> Self {
        let mut grid = self.clone();
        cells.iter().for_each(|cell| grid.set(cell, None));
        grid
    }

    /// The same grid with every other cell emptied.
    pub fn only(&self, cells: CellSet<R>) -> Self {
        let mut grid = self.emptied();
        (cells & self.rules.cells()).iter().for_each(|cell| grid.set(cell, self.get(cell)));
        grid
    }

    /// An empty grid with its rules.
    pub fn emptied(&self) -> Self {
        let mut grid = self.clone();
        grid.values.as_mut().fill(0);
        grid
    }

    /// With each digit of `other` written over it.
    pub fn overlaid(&self, other: &Self) -> Self {
        let mut grid = self.clone();
        for (value, &digit) in grid.values.as_mut().iter_mut().zip(other.values.as_ref()) {
            *value = if digit == 0 { *value } else { digit };
        }
        grid
    }

    /// Its filled cells in which `other` has another digit, or none.
    pub fn differing(&self, other: &Self) -> CellSet<R> {
        let others = other.values.as_ref();
        self.cells_where(|at, value| value != 0 && value != others[at])
    }

    /// Only the digits that `other` has in the same cells.
    #[cfg_attr(command, allow(unused))]
    pub fn shared_with(&self, other: &Self) -> Self {
        self.without(self.differing(other))
    }

    /// More than half of its digits stand in `other` too.
    #[cfg_attr(command, allow(unused))]
    pub fn is_mostly_in(&self, other: &Self) -> bool {
        self.differing(other).len() * 2 < self.filled().len()
    }

    pub fn filled(&self) -> CellSet<R> {
        self.cells_where(|_, value| value != 0)
    }

    pub fn empty_cells(&self) -> CellSet<R> {
        self.cells_where(|_, value| value == 0)
    }

    pub fn holding(&self, digit: Digit) -> CellSet<R> {
        self.cells_where(|_, value| value == digit.number())
    }

    /// `is_wanted` gets each cell's position and value.
    fn cells_where(&self, is_wanted: impl Fn(usize, u8) -> bool) -> CellSet<R> {
        let (size, values) = (self.rules.size(), self.values.as_ref().iter().enumerate());
        let positions = values.filter(|&(at, &value)| is_wanted(at, value)).map(|(at, _)| at);
        positions.map(|at| Cell::at(at / size, at % size)).collect()
    }
}
