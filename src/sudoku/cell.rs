//! Cells, and sets of them. Indexes count from 0, numbers from 1.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Not, Sub};

use derive_where::derive_where;

use super::{Classic, Rules};

/// By its index in rows of [`Rules::WIDTH`] cells.
#[derive_where(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell<R: Rules = Classic>(u16, PhantomData<R>);

impl<R: Rules> Cell<R> {
    pub(super) fn of_index(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    /// The indexes of its row and column.
    pub fn at(row: usize, column: usize) -> Self {
        Self::of_index(row * R::WIDTH + column)
    }

    /// It rises in reading order.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn row_number(self) -> usize {
        self.index() / R::WIDTH + 1
    }

    pub fn column_number(self) -> usize {
        self.index() % R::WIDTH + 1
    }
}

/// A bit for each cell of a board.
pub trait Bits:
    Copy + Debug + Eq + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    fn set(&mut self, index: usize);
    fn has(&self, index: usize) -> bool;
    fn count(&self) -> usize;
    /// The indexes of those that are set, in order.
    fn ones(self) -> impl Iterator<Item = usize>;
}

impl Bits for u128 {
    const NONE: Self = 0;

    fn set(&mut self, index: usize) {
        *self |= 1 << index;
    }

    fn has(&self, index: usize) -> bool {
        self >> index & 1 != 0
    }

    fn count(&self) -> usize {
        self.count_ones() as usize
    }

    fn ones(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (self != 0).then(|| self.trailing_zeros() as usize)?;
            self &= self - 1;
            Some(first)
        })
    }
}

/// The indexes of the bits that are set, in order.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(first)
    })
}

/// It iterates in reading order.
#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<R: Rules = Classic>(pub(super) R::Bits);

impl<R: Rules> CellSet<R> {
    pub const EMPTY: Self = Self(R::Bits::NONE);

    pub fn of(cell: Cell<R>) -> Self {
        Self::from_iter([cell])
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn contains(&self, cell: Cell<R>) -> bool {
        self.0.has(cell.index())
    }

    pub fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }

    pub fn len(self) -> usize {
        self.0.count()
    }

    pub fn first(self) -> Option<Cell<R>> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell<R>> {
        self.0.ones().map(Cell::of_index)
    }
}

impl<R: Rules> Default for CellSet<R> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<R: Rules> BitAnd for CellSet<R> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<R: Rules> BitOr for CellSet<R> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<R: Rules> Sub for CellSet<R> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl<R: Rules> FromIterator<Cell<R>> for CellSet<R> {
    fn from_iter<I: IntoIterator<Item = Cell<R>>>(cells: I) -> Self {
        let mut bits = R::Bits::NONE;
        cells.into_iter().for_each(|cell| bits.set(cell.index()));
        Self(bits)
    }
}
