//! The sets of cells that rules are made of.

use derive_where::derive_where;

use super::{CellSet, Classic, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    Cage,
}

/// Cells in which no digit may repeat.
#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit<R: Rules = Classic> {
    pub(super) kind: UnitKind,
    pub(super) number: u16,
    pub(super) cells: CellSet<R>,
    pub(super) sum: Option<u16>,
}

impl<R: Rules> Unit<R> {
    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// From 1, among those of its kind in reading order.
    pub fn number(self) -> usize {
        self.number.into()
    }

    pub fn cells(self) -> CellSet<R> {
        self.cells
    }

    /// What its digits must add up to.
    pub fn sum(self) -> Option<usize> {
        self.sum.map(usize::from)
    }
}
