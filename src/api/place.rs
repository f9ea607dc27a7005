//! Cells and units, numbered as people number them.

use crate::sudoku::{self, CellSet, Rules, UnitKind};

/// A place in a grid. Cells are ordered as they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 1 at the top.
    pub row: u8,
    /// From 1 on the left.
    pub column: u8,
}

/// Nine cells in which no digit may repeat, with their number from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    /// From the top.
    Row(u8),
    /// From the left.
    Column(u8),
    /// In reading order.
    Box(u8),
}

impl Cell {
    pub(super) fn all_of<R: Rules>(cells: CellSet<R>) -> Vec<Self> {
        let public = |cell: sudoku::Cell<R>| Self {
            row: cell.row_number() as u8,
            column: cell.column_number() as u8,
        };
        cells.iter().map(public).collect()
    }

    /// `None` outside a board of this size.
    pub(super) fn within<R: Rules>(self, size: usize) -> Option<sudoku::Cell<R>> {
        let index = |number: u8| usize::from(number).checked_sub(1).filter(|&it| it < size);
        Some(sudoku::Cell::at(index(self.row)?, index(self.column)?))
    }
}

impl Unit {
    pub(super) fn of(unit: sudoku::Unit) -> Option<Self> {
        let number = unit.number() as u8;
        match unit.kind() {
            UnitKind::Row => Some(Self::Row(number)),
            UnitKind::Column => Some(Self::Column(number)),
            UnitKind::Box => Some(Self::Box(number)),
            _ => None,
        }
    }
}
