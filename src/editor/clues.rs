//! The user's ways to change a board's marks. Each gives the next version of the work.

use super::marks::Marks;
use super::work::Work;
use crate::sudoku::{Cell, CellSet, Grid};

impl Work {
    pub fn locking_clues(&self) -> Self {
        self.clone()
            .with_marks(Marks { doubtful: self.marks().doubtful, ..Marks::of_clues(*self.board()) })
    }

    pub fn unlocking_clues(&self) -> Self {
        let marks = Marks { clues: Grid::default(), ..*self.marks() };
        let is_answer = self.chosen() % 2 == 1 && self.shows_grid_of_text();
        self.taking_pairs(self.text_marks().takes_pairs && !is_answer).with_marks(marks)
    }

    pub fn toggling_clue(&self, cell: Cell) -> Self {
        match self.marks().toggling(cell, self.board()) {
            marks if marks.has_clues() => self.clone().with_marks(marks),
            _ => self.unlocking_clues(),
        }
    }

    /// With the answer of the chosen pair on the board.
    pub fn paired(&self) -> Self {
        self.taking_pairs(true).choosing(self.chosen() | 1)
    }

    fn taking_pairs(&self, takes_pairs: bool) -> Self {
        let mut marks = self.text_marks().clone();
        marks.takes_pairs = takes_pairs;
        self.clone().with_text_marks(marks)
    }

    pub fn completed(&self, solution: Grid) -> Self {
        let added = solution.only(CellSet::ALL - self.board().filled());
        let supplied = self.marks().supplied.overlaid(&added);
        self.with_board(solution).with_marks(Marks { supplied, ..*self.marks() })
    }

    /// With the `right` digits written in. If they mend clues, those stay clues.
    pub fn mended(&self, right: &Grid, are_clues: bool) -> Self {
        let work = self.with_board(self.board().overlaid(right));
        let marks = Marks { clues: self.marks().clues.overlaid(right), ..*work.marks() };
        if are_clues { work.with_marks(marks) } else { work }
    }
}
