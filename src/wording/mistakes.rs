//! Mistakes in words.

use super::Language;
use super::phrases::*;
use crate::sudoku::{Certainty, Mistakes};

impl Language {
    /// What to know before trusting the list.
    pub fn caveats(self, mistakes: &Mistakes) -> impl Iterator<Item = &'static str> {
        let doubt = match mistakes.certainty {
            Certainty::CellsAndDigits | Certainty::Cells => None,
            Certainty::Tied => Some(&MISTAKES_TIED),
            Certainty::Smallest => Some(&MISTAKES_MAY_BE_TIED),
            Certainty::Unproved => Some(&MISTAKES_UNPROVED),
        };
        let miscopied = mistakes.in_clues.then_some(&MISCOPIED);
        miscopied.into_iter().chain(doubt).map(move |phrase| self.say(phrase))
    }
}
