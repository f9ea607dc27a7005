//! A puzzle's violations, solutions and mistakes.

use std::fmt;

use super::Puzzle;
use crate::api::Cell;
use crate::check::Case;
use crate::sudoku::{self, AnyRules, Breach, Certainty, UnitKind};
use crate::wording::Language::English;

/// Cells in which no digit may repeat. Those of a kind count from 1, by their first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
    /// Of a board that is no jigsaw.
    Box(usize),
    /// Of a jigsaw.
    Region(usize),
    /// The first starts at the top left.
    Diagonal(usize),
    /// One of the extra boxes of Windoku.
    Window(usize),
    /// Of a killer.
    Cage(usize),
}

/// A digit that repeats in a unit, or a cage that cannot have its sum. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// Where it is.
    pub unit: Unit,
    /// The one that repeats. `None` for a sum.
    pub digit: Option<u8>,
    /// Those that hold the digit, or else all of the cage, in reading order.
    pub cells: Vec<Cell>,
    sentence: String,
}

/// In how many ways a puzzle can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// In none. That includes a board with a violation.
    None,
    /// In exactly this way.
    One(Puzzle),
    /// In these two ways, and perhaps in more.
    Many([Puzzle; 2]),
    /// The search spent its budget of steps, or the puzzle has [rules that are not checked](Puzzle::unchecked).
    Unknown,
}

/// A smallest set of filled cells whose emptying leaves a board that can be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes {
    /// In reading order. Empty if the board can be finished as it is.
    pub cells: Vec<Cell>,
    /// A solved board with digits that would do in those cells.
    pub solution: Puzzle,
    /// Another set of the same size is known to do as well.
    pub is_tied: bool,
    /// False if the search spent its budget, so that a smaller set may do.
    pub is_minimal: bool,
    /// The puzzle was probably miscopied, and `cells` are clues.
    pub in_clues: bool,
}

impl Puzzle {
    /// Every violation: in rows, columns, boxes or regions, diagonals, windows and then cages.
    ///
    /// ```
    /// use sudoku_check::Puzzle;
    /// use sudoku_check::puzzle::Unit;
    ///
    /// let puzzle: Puzzle = "2x2x:1n1".parse()?;
    /// let [violation] = &puzzle.violations()[..] else { panic!() };
    /// assert_eq!((violation.unit, violation.digit), (Unit::Diagonal(1), Some(1)));
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn violations(&self) -> Vec<Violation> {
        let public = |violation: &sudoku::Violation<AnyRules>| {
            let unit = match violation.unit.kind() {
                UnitKind::Row => Unit::Row,
                UnitKind::Column => Unit::Column,
                UnitKind::Box => Unit::Box,
                UnitKind::Region => Unit::Region,
                UnitKind::Diagonal => Unit::Diagonal,
                UnitKind::Window => Unit::Window,
                UnitKind::Cage => Unit::Cage,
            };
            Violation {
                unit: unit(violation.unit.number()),
                digit: if let Breach::Repeat(digit) = violation.breach {
                    Some(digit.number())
                } else {
                    None
                },
                cells: Cell::all_of(violation.cells),
                sentence: English.violation(&self.0, violation, &[]),
            }
        };
        self.0.violations().iter().map(public).collect()
    }

    /// Searches for up to two solutions.
    pub fn solutions(&self) -> Solutions {
        match sudoku::Solutions::of(self.0.clone()).finish() {
            sudoku::Solutions::None => Solutions::None,
            sudoku::Solutions::One(only) => Solutions::One(Self(only)),
            sudoku::Solutions::Many(two) => Solutions::Many(two.map(Self)),
            sudoku::Solutions::Unknown => Solutions::Unknown,
        }
    }

    /// The fewest cells to change under the rules that are checked. `None` if no solution was found
    /// to compare it with, as when the rules allow none.
    ///
    /// ```
    /// use sudoku_check::{Cell, Puzzle};
    ///
    /// let board: Puzzle = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 2".parse()?;
    /// assert_eq!(board.mistakes().unwrap().cells, [Cell { row: 4, column: 4 }]);
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn mistakes(&self) -> Option<Mistakes> {
        Mistakes::of(&self.0.clone().into())
    }

    /// The same for an answer to `puzzle`, under that one's rules. Also `None` if their sizes differ.
    pub fn mistakes_against(&self, puzzle: &Self) -> Option<Mistakes> {
        Mistakes::of(&self.answering(puzzle)?)
    }
}

impl Mistakes {
    fn of(case: &Case<AnyRules>) -> Option<Self> {
        let found = Some(case.mistakes().finish()).filter(sudoku::Mistakes::are_found)?;
        Some(Self {
            cells: Cell::all_of(found.cells),
            is_tied: found.certainty == Certainty::Tied,
            is_minimal: found.certainty != Certainty::Unproved,
            in_clues: found.are_clues(),
            solution: Puzzle(found.solution),
        })
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.sentence)
    }
}
