//! Which digits of a board are not the user's own entries, or may not be.

use crate::check::{Case, Puzzle};
use crate::sudoku::AnyRules;
use crate::sudoku::any::{Cell, CellSet, Grid};

/// Its grids have the rules of its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    /// The puzzle as printed. Only an answer that came with its puzzle can differ from it.
    pub clues: Grid,
    /// What the page filled in.
    pub supplied: Grid,
    /// The cells of a picture that the user has yet to confirm or correct.
    pub doubtful: CellSet,
}

impl Marks {
    pub fn none(board: &Grid) -> Self {
        Self::of_clues(board.emptied())
    }

    pub fn of_clues(clues: Grid) -> Self {
        Self { supplied: clues.emptied(), clues, doubtful: CellSet::EMPTY }
    }

    pub fn with_clues(&self, clues: Grid) -> Self {
        Self { clues, supplied: self.supplied.clone(), doubtful: self.doubtful }
    }

    pub fn without_clues(&self) -> Self {
        self.with_clues(self.clues.emptied())
    }

    /// `rules` have its size.
    pub fn under(&self, rules: &AnyRules) -> Self {
        Self { clues: self.clues.under(rules), supplied: self.supplied.under(rules), ..*self }
    }

    pub fn is_empty(&self) -> bool {
        self.clues.is_empty() && self.supplied.is_empty() && self.doubtful.is_empty()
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
        board.without(self.supplied.filled())
    }

    /// What an answer must keep: the clues, or without any the user's digits.
    pub fn puzzle(&self, board: &Grid) -> Grid {
        if self.has_clues() { self.clues.clone() } else { self.own_digits(board) }
    }

    /// With a clue made an entry, or an entry a clue.
    pub fn toggling(&self, cell: Cell, board: &Grid) -> Self {
        let (locked, here) = (self.locked(board), CellSet::of(cell));
        self.with_clues(board.only(if locked.contains(cell) {
            locked - here
        } else {
            locked | here
        }))
    }

    /// With the clues of the puzzle that the text gives the board, unless it has its own.
    pub fn or_clues_of(self, puzzle: &Puzzle<AnyRules>) -> Self {
        match puzzle {
            Puzzle::Known { clues, .. } if !self.has_clues() => self.with_clues(clues.clone()),
            _ => self,
        }
    }

    /// What there is to check. `puzzle` is the one that the text gives the board.
    pub fn case(&self, board: Grid, puzzle: Puzzle<AnyRules>) -> Case<AnyRules> {
        let is_given = matches!(&puzzle, Puzzle::Known { clues, .. } if *clues == self.clues);
        let (doubtful, supplied) = (self.doubtful, self.supplied.filled());
        let case = Case { doubtful, supplied, puzzle, ..board.into() };
        if is_given { case } else { case.with_clues(self.clues.clone()) }
    }

    /// For a board that has been edited. `None` if it is by now another grid.
    pub fn carried_to(&self, board: &Grid) -> Option<Self> {
        let digits = self.clues.overlaid(&self.supplied);
        let has_size = digits.values().len() == board.values().len();
        (has_size && (digits.is_empty() || digits.is_mostly_in(board))).then(|| Self {
            clues: board.only(self.clues.filled()),
            supplied: board.shared_with(&self.supplied),
            ..*self
        })
    }
}
