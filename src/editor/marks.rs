//! Which digits of a board are not the user's own entries, or may not be.

use crate::check::{Case, Puzzle};
use crate::sudoku::{Cell, CellSet, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The puzzle as printed. Only an answer that came with its puzzle can differ from it.
    pub clues: Grid,
    /// What the page filled in.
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

    /// The board without what the page filled in.
    pub fn own_digits(&self, board: &Grid) -> Grid {
        board.only(CellSet::ALL - self.supplied.filled())
    }

    /// What an answer must keep: the clues, or without any the user's digits.
    pub fn puzzle(&self, board: &Grid) -> Grid {
        if self.has_clues() { self.clues } else { self.own_digits(board) }
    }

    /// With a clue made an entry, or an entry a clue.
    pub fn toggling(&self, cell: Cell, board: &Grid) -> Self {
        let (locked, here) = (self.locked(board), CellSet::of(cell));
        let clues = board.only(if locked.contains(cell) { locked - here } else { locked | here });
        Self { clues, ..*self }
    }

    /// With the clues of the puzzle that the text gives the board, unless it has its own.
    pub fn or_clues_of(self, puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Known { clues, .. } if !self.has_clues() => Self { clues, ..self },
            _ => self,
        }
    }

    /// What there is to check. `puzzle` is the one that the text gives the board.
    pub fn case(&self, board: Grid, puzzle: Puzzle) -> Case {
        let (doubtful, supplied) = (self.doubtful, self.supplied.filled());
        let case = Case { doubtful, supplied, puzzle, ..board.into() };
        match puzzle {
            Puzzle::Known { clues, .. } if clues == self.clues => case,
            _ => case.with_clues(self.clues),
        }
    }

    /// For a board that has been edited. `None` if it is by now another grid.
    pub fn carried_to(&self, board: &Grid) -> Option<Self> {
        let digits = self.clues.overlaid(&self.supplied);
        (digits.is_empty() || digits.is_mostly_in(board)).then(|| Self {
            clues: board.only(self.clues.filled()),
            supplied: self.supplied.shared_with(board),
            ..*self
        })
    }
}
