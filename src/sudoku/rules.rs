//! What the checker, the search and the mistake finder need to know of a board.

use std::fmt::Debug;

use super::cell::Bits;
use super::search::Backtrack;
use super::{BoxShape, Cell, CellSet, Digit, Gap, Grid, Signs, State, Unit};

/// A board's size and units.
pub trait Rules: Clone + Debug + Eq + Send + Sync + 'static {
    /// The greatest size that these rules can have.
    const WIDTH: usize;

    type Bits: Bits;
    /// A number for each cell.
    type Values: Clone + Debug + Eq + Send + Sync + AsRef<[u8]> + AsMut<[u8]>;
    type Search: Backtrack<Self>;

    /// The number of rows, of columns and of digits.
    fn size(&self) -> usize;

    fn cells(&self) -> CellSet<Self>;

    /// Rows come first, and those of one kind stand together.
    fn units(&self) -> &[Unit<Self>];

    /// The other cells that share a unit with this one.
    fn peers(&self, cell: Cell<Self>) -> CellSet<Self>;

    /// What the violations of `grid` amount to, found more quickly than by listing them.
    fn state(grid: &Grid<Self>) -> State;

    /// `None` for a jigsaw.
    fn box_shape(&self) -> Option<BoxShape> {
        Some(BoxShape::usual(self.size()))
    }

    fn signs(&self) -> Signs {
        Signs::default()
    }

    /// The names of further rules, which are not applied.
    fn unchecked(&self) -> &[String] {
        &[]
    }

    /// What they still lack, if they are being drawn.
    fn gaps(&self) -> &[Gap] {
        &[]
    }

    /// Otherwise a grid that keeps them may still be wrong.
    fn are_all_checked(&self) -> bool {
        self.unchecked().is_empty() && self.gaps().is_empty()
    }

    /// How many times the usual budget of steps a search gets.
    fn patience(&self) -> usize {
        1
    }

    fn digits(&self) -> impl Iterator<Item = Digit> + use<Self> {
        (1..=self.size() as u8).map(Digit)
    }

    /// How many cells come before this one in reading order.
    fn position(&self, cell: Cell<Self>) -> usize {
        cell.index() - (cell.row_number() - 1) * (Self::WIDTH - self.size())
    }
}
