//! The verdict on a grid.

use std::fmt;

use super::grid::Grid;
use super::place::Cell;
use crate::check::{self, Case};
use crate::sudoku::Rules;
use crate::wording::Language::English;

/// What a grid is worth. It displays as the word that the command's `--json` has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It is full, and keeps every rule and clue.
    Right,
    /// It has a violation, changes a clue, or has no solution.
    Wrong,
    /// It is not known to be wrong, but could not be checked in full, as when its puzzle is unreadable
    /// or has rules that are not checked.
    Unsure,
    /// It is sound so far, and has empty cells.
    Unfinished,
}

/// A verdict, with the reasons for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// The same as the page and the command give.
    pub verdict: Verdict,
    /// The clues that an answer changes or leaves out, in reading order.
    pub changed_clues: Vec<Cell>,
    /// Why it is not right, in English. Empty if it is. Its words may change.
    pub reason: String,
}

impl Grid {
    /// Checks it on its own. An incomplete grid is searched, so a dead end is wrong.
    ///
    /// ```
    /// use sudoku_check::{Grid, Verdict};
    ///
    /// let dead_end: Grid = format!("{:.<81}", "12345678.........9").parse()?;
    /// assert_eq!(dead_end.check().verdict, Verdict::Wrong);
    /// assert_eq!(dead_end.check().reason, "no solution: no digit fits row 1, column 9");
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn check(&self) -> Check {
        Check::of(self.0.into())
    }

    /// Checks it as an answer to `puzzle`, whose digits are the clues.
    ///
    /// ```
    /// use sudoku_check::{Cell, Grid, Verdict};
    ///
    /// let answer: Grid = "581493762963712584274865931129546378436187295758329146892671453615934827347258619".parse()?;
    /// assert_eq!(answer.check_against(&format!("{:.<81}", "58").parse()?).verdict, Verdict::Right);
    ///
    /// let check = answer.check_against(&format!("{:.<81}", "53").parse()?);
    /// assert_eq!((check.verdict, check.changed_clues), (Verdict::Wrong, vec![Cell { row: 1, column: 2 }]));
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn check_against(&self, puzzle: &Self) -> Check {
        Check::of_answer(*self, Some(*puzzle))
    }
}

impl Check {
    pub(super) fn of_answer(answer: Grid, puzzle: Option<Grid>) -> Self {
        Self::of(Case::from(answer.0).answering(puzzle.map(|puzzle| puzzle.0.into())))
    }

    pub(super) fn of<R: Rules>(case: Case<R>) -> Self {
        let check = check::Check::of(case, true);
        let verdict = match check.verdict() {
            check::Verdict::Right => Verdict::Right,
            check::Verdict::Wrong => Verdict::Wrong,
            check::Verdict::Unsure => Verdict::Unsure,
            check::Verdict::Unfinished => Verdict::Unfinished,
        };
        let changed_clues = Cell::all_of(check.case().changed_clues());
        Self { verdict, changed_clues, reason: English.reasons(&check) }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(English.verdict(match self {
            Self::Right => check::Verdict::Right,
            Self::Wrong => check::Verdict::Wrong,
            Self::Unsure => check::Verdict::Unsure,
            Self::Unfinished => check::Verdict::Unfinished,
        }))
    }
}
