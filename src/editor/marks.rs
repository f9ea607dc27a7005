//! Which digits of a board are not the user's own entries, or may not be.

use crate::sudoku::{Cell, CellSet, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The puzzle as printed. Only an answer that came with its puzzle can differ from it.
    pub clues: Grid,
    /// What "Complete the grid" filled in.
    pub supplied: Grid,
    /// The cells of a picture that the user has yet to confirm or correct.
    pub doubtful: CellSet,
}

impl Marks {
    pub fn of_clues(clues: Grid) -> Self {
        Self { clues, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    /// The clues that stand on the board, which typing leaves alone.
    pub fn locked(&self, board: &Grid) -> CellSet {
        self.clues.shared_with(board).filled()
    }

    /// The clues that the board has changed or left out.
    pub fn unkept(&self, board: &Grid) -> CellSet {
        self.clues.differing(board)
    }

    /// With a clue made an entry, or any other digit a clue.
    pub fn toggling(&self, cell: Cell, board: &Grid) -> Self {
        let (locked, here) = (self.locked(board), CellSet::of(cell));
        let clues = board.only(if locked.contains(cell) { locked - here } else { locked | here });
        Self { clues, supplied: self.supplied.with(cell, None), ..*self }
    }

    /// For a board that has been edited. `None` if it is by now another grid.
    pub fn carried_to(&self, board: &Grid) -> Option<Self> {
        self.clues.overlaid(&self.supplied).is_mostly_in(board).then(|| Self {
            clues: board.only(self.clues.filled()),
            supplied: self.supplied.shared_with(board),
            ..*self
        })
    }
}
