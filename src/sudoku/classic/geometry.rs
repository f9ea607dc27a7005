//! The 9 digits, 81 cells and 27 units.

use crate::sudoku::{Cell, CellSet, Digit, Unit, UnitKind};

impl Digit {
    pub const NINE: Self = Self(9);

    pub fn new(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).map(Self)
    }

    /// The digit so many after it, where 1 follows 9.
    pub fn shifted(self, by: usize) -> Self {
        Self(((self.index() + by) % 9) as u8 + 1)
    }
}

impl Cell {
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then(|| Self::of_index(index))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self::of_index)
    }

    /// Its row, column and box.
    pub fn units(self) -> [Unit; 3] {
        units_of(self.index()).map(|unit| UNITS[unit])
    }

    /// The other 20 cells of its row, column and box.
    pub fn peers(self) -> CellSet {
        CellSet(PEERS[self.index()])
    }
}

impl Unit {
    /// `number` is from 1 to 9.
    pub fn new(kind: UnitKind, number: u8) -> Self {
        UNITS[kind as usize * 9 + usize::from(number) - 1]
    }

    /// Rows first, and boxes last.
    pub fn all() -> impl Iterator<Item = Self> {
        UNITS.iter().copied()
    }

    pub fn index(self) -> usize {
        self.kind as usize * 9 + self.number() - 1
    }

    /// Positions count from 0 in reading order, and go round.
    pub fn cell(self, position: usize) -> Cell {
        self.cells().iter().nth(position % 9).unwrap_or_default()
    }
}

impl CellSet {
    pub const ALL: Self = Self((1 << 81) - 1);

    /// Each band of three rows has a bit for each of its 27 cells.
    pub(super) fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
    }

    pub(super) fn bands(self) -> [u32; 3] {
        [0, 27, 54].map(|start| (self.0 >> start) as u32 & ((1 << 27) - 1))
    }
}

const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

pub static UNITS: [Unit; 27] = {
    let mut units = [Unit { kind: UnitKind::Row, number: 0, cells: CellSet::EMPTY, sum: None }; 27];
    let mut at = 0;
    while at < 81 * 3 {
        let (cell, kind) = (at / 3, at % 3);
        let index = units_of(cell)[kind];
        units[index].kind = [UnitKind::Row, UnitKind::Column, UnitKind::Box][kind];
        units[index].number = index as u16 % 9 + 1;
        units[index].cells.0 |= 1 << cell;
        at += 1;
    }
    units
};

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = units_of(cell);
        let seen = UNITS[row].cells.0 | UNITS[column].cells.0 | UNITS[block].cells.0;
        peers[cell] = seen & !(1 << cell);
        cell += 1;
    }
    peers
};
