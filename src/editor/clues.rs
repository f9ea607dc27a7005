//! The user's ways to change a board's marks. Each gives the next version of the work.

use super::marks::Marks;
use super::work::Work;
use crate::check::{Role, searches};
use crate::sudoku::Digit;
use crate::sudoku::any::{Cell, Grid, Solutions};

/// A few milliseconds of the search, which here cannot wait for the background.
const QUICK_STEPS: usize = 10_000;

impl Work {
    /// What the page filled in stays the page's.
    pub fn locking_clues(&self) -> Self {
        let clues = self.marks().own_digits(self.board());
        self.clone().with_marks(self.marks().with_clues(clues))
    }

    pub fn unlocking_clues(&self) -> Self {
        let marks = self.marks().without_clues();
        let is_paired = self.role() == Some(Role::Answer) && self.document().is_paired();
        (if is_paired { self.taking_pairs(false) } else { self.clone() }).with_marks(marks)
    }

    pub fn toggling_clue(&self, cell: Cell) -> Self {
        match self.marks().toggling(cell, self.board()) {
            marks if marks.has_clues() => self.clone().with_marks(marks),
            _ => self.unlocking_clues(),
        }
    }

    /// With another digit, or none, in the place of a clue. That was either miscopied or an entry
    /// that passed for print, so it stays a clue only if that is what gives the puzzle one solution.
    pub fn changing_clue(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let clues_with = |digit| self.marks().clues.with(cell, digit);
        let is_proper = |digit| {
            matches!(
                searches::solutions(&clues_with(digit)).advance(QUICK_STEPS),
                Some(Solutions::One(_))
            )
        };
        let clues = clues_with(digit.filter(|_| is_proper(digit) && !is_proper(None)));
        let work = self.with_board(self.board().with(cell, digit));
        let marks = work.marks().with_clues(clues);
        work.with_marks(marks)
    }

    /// With the page's `digits` in those of their cells that are empty.
    pub fn supplied_with(&self, digits: &Grid) -> Self {
        let added = digits.without(self.board().filled());
        let supplied = self.marks().supplied.overlaid(&added);
        self.with_board(self.board().overlaid(&added))
            .with_marks(Marks { supplied, ..self.marks().clone() })
    }

    /// With the user's own digit in this cell, even if the page had filled in the same.
    pub fn typing(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let work = self.with_board(self.board().with(cell, digit));
        match work.marks().clone() {
            marks if marks.supplied.get(cell).is_none() => work,
            marks => work.with_marks(Marks { supplied: marks.supplied.with(cell, None), ..marks }),
        }
    }

    /// With the `right` digits written in. A clue that they mend stays a clue.
    pub fn mended(&self, right: &Grid, are_clues: bool) -> Self {
        let work = self.with_board(self.board().overlaid(right));
        let of_clues =
            if are_clues { right.clone() } else { right.only(self.marks().locked(self.board())) };
        let marks = work.marks().with_clues(self.marks().clues.overlaid(&of_clues));
        work.with_marks(marks)
    }
}
