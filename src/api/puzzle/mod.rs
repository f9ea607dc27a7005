//! Sudoku of any size and rules: jigsaws, diagonals, windows and killers.
//!
//! A [`Puzzle`] does for those what a [`Grid`](crate::Grid) does for the classic 9 x 9.

mod build;
mod findings;

use std::fmt;

pub use self::build::RulesError;
pub use self::findings::{Mistakes, Solutions, Unit, Violation};
use super::{Cell, Check, Grid, State, Verdict};
use crate::check::Case;
use crate::notation::{Fault, to_line};
use crate::sudoku::{self, AnyRules, Digit, Rules};
use crate::wording::Language::English;

/// A board from 4 x 4 to 36 x 36, with its rules and the digits in its cells. They may break the rules.
///
/// It [parses](#impl-FromStr-for-Puzzle) from all that the command reads, or is [built](Self::new)
/// rule by rule. It displays as `grid` is written in the command's `--json`.
///
/// ```
/// use sudoku_check::Puzzle;
/// use sudoku_check::puzzle::Solutions;
///
/// let puzzle: Puzzle = "2x3x:e5b2c6j1c5b4e".parse()?;
/// assert_eq!((puzzle.size(), puzzle.variants()), (6, vec!["diagonal"]));
/// assert!(matches!(puzzle.solutions(), Solutions::One(_)));
/// # Ok::<(), sudoku_check::Problem>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Puzzle(pub(super) sudoku::Grid<AnyRules>);

/// However their digits were spelled.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| (it.0.rules().description(), it.0.values()));
        own == others
    }
}

impl Puzzle {
    /// The number of its rows, of its columns and of its digits.
    pub fn size(&self) -> usize {
        self.0.rules().size()
    }

    /// From 1 to its size, whatever signs its text had. `None` for an empty cell, and for one
    /// outside the board.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell.within(self.size())?).map(Digit::number)
    }

    /// Those of `diagonal`, `windows`, `jigsaw` and `killer` that it has, in this order.
    pub fn variants(&self) -> Vec<&'static str> {
        self.0.rules().description().variants().collect()
    }

    /// The names of rules that its text states and that are not checked, such as `thermometer`.
    /// With any, it is never [right](Verdict::Right), and its solutions are none or unknown.
    pub fn unchecked(&self) -> &[String] {
        self.0.rules().unchecked()
    }

    /// What the rules that are checked say of it.
    pub fn state(&self) -> State {
        State::of(self.0.state())
    }

    /// Checks it on its own. An incomplete board is searched, so a dead end is wrong.
    pub fn check(&self) -> Check {
        Check::of(self.0.clone().into())
    }

    /// Checks it as an answer to `puzzle`, under that one's rules. One of another size is wrong.
    ///
    /// ```
    /// use sudoku_check::{Puzzle, Verdict};
    ///
    /// let answer: Puzzle = "1234 \n3412 \n2143 \n4321".parse()?;
    /// assert_eq!(answer.check_against(&"2x2:1o".parse()?).verdict, Verdict::Right);
    /// assert_eq!(answer.check_against(&"2x2x:1o".parse()?).verdict, Verdict::Wrong);
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn check_against(&self, puzzle: &Self) -> Check {
        self.answering(puzzle).map_or_else(
            || {
                let reason = English.fault(&Fault::SizesDiffer([self.size(), puzzle.size()]));
                Check { verdict: Verdict::Wrong, changed_clues: Vec::new(), reason }
            },
            Check::of,
        )
    }

    /// `None` unless its rules are the classic ones.
    pub fn to_grid(&self) -> Option<Grid> {
        self.0.to_classic().map(Grid)
    }

    /// `None` if their sizes differ.
    fn answering(&self, puzzle: &Self) -> Option<Case<AnyRules>> {
        let rules = puzzle.0.rules().clone().with_signs(self.0.rules().signs());
        let case = |it: &Self| Case::from(rules.grid(it.0.values().clone()));
        (self.size() == puzzle.size()).then(|| case(self).answering(Some(case(puzzle))))
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self(grid.0.into())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&to_line(&self.0, '.'))
    }
}
