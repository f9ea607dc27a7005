//! The settling of a picture's doubtful cells.

use super::marks::Marks;
use super::work::Work;
use crate::sudoku::Digit;
use crate::sudoku::any::{Cell, CellSet};

impl Work {
    /// With what the user says that the cell holds. A clue that was misread stays a clue.
    pub fn settling(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let own = self.marks().own_digits(self.board());
        let work = match digit {
            _ if digit == own.get(cell) => self.clone(),
            _ if digit == self.board().get(cell) => self.typing(cell, digit),
            // What the page filled in followed from the misreading.
            _ => self.with_board(own.with(cell, digit)),
        };
        let Marks { clues, supplied, doubtful } = work.marks().clone();
        let clues = clues.with(cell, clues.get(cell).and(digit));
        work.with_marks(Marks { clues, supplied, doubtful: doubtful - CellSet::of(cell) })
    }
}
