//! Which cells to change.

use super::grid::Grid;
use super::place::Cell;
use crate::sudoku::{self, CellSet, Certainty};

/// A smallest set of filled cells whose emptying leaves a grid that can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// In reading order. Empty if the grid can be finished as it is.
    pub cells: Vec<Cell>,
    /// A solved grid with digits that would do in those cells.
    pub solution: Grid,
    /// Another set of the same size is known to do as well.
    pub is_tied: bool,
    /// False if the search spent its budget, so that a smaller set may do.
    pub is_minimal: bool,
    /// The puzzle was probably miscopied, and `cells` are clues: the fewest that keep it from having
    /// a solution, or one with another digit in which the entries fit.
    pub in_clues: bool,
}

impl Grid {
    /// The fewest cells to change, without knowing which digits were printed.
    ///
    /// ```
    /// use sudoku_check::{Cell, Grid};
    ///
    /// let grid: Grid = "881493762963712584274865931129546378436187295758329146892671453615934827347258619".parse()?;
    /// let mistakes = grid.mistakes();
    /// assert_eq!(mistakes.cells, [Cell { row: 1, column: 1 }]);
    /// assert_eq!(mistakes.solution.digit(mistakes.cells[0]), Some(5));
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn mistakes(&self) -> Mistakes {
        self.mistakes_against(&Self::default())
    }

    /// The mistakes in an answer to `puzzle`, whose digits are the clues. A digit that has taken
    /// the place of a clue is one of them.
    ///
    /// ```
    /// use sudoku_check::{Cell, Grid};
    ///
    /// let puzzle: Grid = "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19".parse()?;
    /// let answer: Grid = puzzle.to_string().replacen("58...", "5814.", 1).replacen("96.", "962", 1).parse()?;
    /// assert_eq!(answer.mistakes_against(&puzzle).cells, [Cell { row: 2, column: 3 }]);
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn mistakes_against(&self, puzzle: &Self) -> Mistakes {
        let found = sudoku::Mistakes::of(self.0, puzzle.0, CellSet::EMPTY).finish();
        Mistakes {
            cells: Cell::all_of(found.cells),
            solution: Self(found.solution),
            is_tied: found.certainty == Certainty::Tied,
            is_minimal: found.certainty != Certainty::Unproved,
            in_clues: found.are_clues(),
        }
    }
}
