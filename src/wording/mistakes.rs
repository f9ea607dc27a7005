//! Mistakes in words.

use super::Language;
use super::phrases::*;
use crate::sudoku::{Cell, Certainty, Grid, Grounds, Mistakes, Rules, UnitKind};

impl Language {
    /// Naming a swap tells the right digit, so that waits until it `shows_digit`.
    #[cfg_attr(command, allow(unused))]
    pub fn mistake<R: Rules>(
        self,
        mistakes: &Mistakes<R>,
        cell: Cell<R>,
        clues: &Grid<R>,
        shows_digit: bool,
    ) -> String {
        let (wrong, is_sure) = (self.sign(&mistakes.written, cell), mistakes.is_sure_of_cell(cell));
        let either = |sure, unsure| if is_sure { sure } else { unsure };
        let fault = match mistakes.swapped_with(cell).filter(|_| shows_digit) {
            Some(other) => self.fill(
                either(&IS_SWAPPED, &MAY_BE_SWAPPED),
                &[
                    &wrong,
                    &self.sign(&mistakes.written, other),
                    &other.row_number(),
                    &other.column_number(),
                ],
            ),
            None if mistakes.doubtful.contains(cell) => self.fill(&MAY_BE_MISREAD, &[&wrong]),
            None if mistakes.are_clues() => {
                self.fill(either(&IS_MISCOPIED, &MAY_BE_MISCOPIED), &[&wrong])
            }
            None if clues.get(cell).is_some() => {
                self.fill(&REPLACES_CLUE, &[&wrong, &self.sign(clues, cell)])
            }
            None => self.fill(either(&IS_WRONG, &MAY_BE_WRONG), &[&wrong]),
        };
        self.fill(&CELL, &[&cell.row_number(), &cell.column_number(), &fault])
    }

    /// The label of the button that mends it, which tells the right digit.
    #[cfg_attr(command, allow(unused))]
    pub fn mending<R: Rules>(self, mistakes: &Mistakes<R>, cell: Cell<R>) -> String {
        let phrase = match mistakes.swapped_with(cell) {
            Some(_) => &SWAP_BACK,
            None if mistakes.is_sure_of_digit(cell) => &CHANGE_TO,
            None => &TRY_DIGIT,
        };
        self.fill(phrase, &[&self.sign(&mistakes.solution, cell)])
    }

    /// Why the puzzle was probably miscopied, if the mistakes are clues.
    pub fn miscopy<R: Rules>(self, mistakes: &Mistakes<R>) -> Option<String> {
        let is_usual = |kind| matches!(kind, UnitKind::Row | UnitKind::Column | UnitKind::Box);
        let is_variant = !mistakes.written.rules().units().iter().all(|unit| is_usual(unit.kind()));
        match mistakes.grounds {
            Grounds::UnsolvableClues if is_variant => {
                Some(self.say(&MISCOPIED_OR_OTHER_RULES).into())
            }
            Grounds::UnsolvableClues => Some(self.say(&MISCOPIED).into()),
            Grounds::MiscopiedClue { otherwise } => {
                Some(self.fill(&CLUE_MISCOPIED, &[&self.cells_by_row(otherwise)]))
            }
            _ => None,
        }
    }

    /// What to know before trusting a list of mistakes.
    pub fn caveat<R: Rules>(self, mistakes: &Mistakes<R>) -> Option<&'static str> {
        Some(self.say(match (mistakes.certainty, mistakes.grounds) {
            (_, Grounds::UnsolvableRules) => &UNSOLVABLE_RULES,
            (_, Grounds::NoSolutionFound) => &NO_SOLUTION_FOUND,
            _ if !mistakes.written.rules().are_all_checked() => &MISTAKES_UNCHECKED,
            (Certainty::Unproved, _) => &MISTAKES_UNPROVED,
            (_, Grounds::SeveralSolutions) if !mistakes.cells.is_empty() => &OPEN_CLUES,
            (Certainty::CellsAndDigits | Certainty::Cells, _) => return None,
            (Certainty::Tied, _) => &MISTAKES_TIED,
            (Certainty::Smallest, _) => &MISTAKES_MAY_BE_TIED,
        }))
    }
}
