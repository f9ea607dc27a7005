//! Notices that the first keys of a visit are another grid, typed over a puzzle from the last one.
//!
//! That puzzle's clues would refuse some of the keys, and neither grid would be left whole.

use std::rc::Rc;

use super::work::Work;
use crate::sudoku::any::{Cell, Grid};
use crate::sudoku::{Digit, State};

/// A few slips in an answer contradict its clues too.
const TELLING_DIGITS: usize = 5;

#[derive(Clone)]
pub struct Overtyping {
    /// As the visit found it.
    pub before: Rc<Work>,
    /// What the keys would have made of an empty board.
    pub typed: Grid,
}

impl Overtyping {
    /// `None` if the work has no clues to get in the way.
    pub fn watching(work: &Rc<Work>) -> Option<Self> {
        work.marks()
            .has_clues()
            .then(|| Self { before: work.clone(), typed: work.board().emptied() })
    }

    pub fn note(&mut self, cell: Cell, digit: Option<Digit>) {
        self.typed = self.typed.with(cell, digit);
    }

    /// The digits agree with each other, and over a third of them not with the clues.
    pub fn is_another_grid(&self) -> bool {
        let (clues, digits) = (&self.before.marks().clues, self.typed.filled());
        let contradicts = |&cell: &Cell| match clues.get(cell) {
            Some(clue) => Some(clue) != self.typed.get(cell),
            None => !clues.with(cell, self.typed.get(cell)).rivals(cell).is_empty(),
        };
        let count = digits.iter().filter(contradicts).count();
        count >= TELLING_DIGITS && count * 3 > digits.len() && self.typed.state() != State::Conflict
    }
}
