//! A grid, and what the rules say of it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::place::Cell;
use super::violation::Violation;
use crate::notation::to_line;
use crate::sudoku::{self, Digit, Rules};

/// A 9 x 9 grid, whose cells are empty or hold a digit. It may break the rules.
///
/// It [parses](#impl-FromStr-for-Grid) from any notation that the command reads. It displays as 81
/// characters with `.` for an empty cell, or with `{:#}` as nine rows. The default is empty.
///
/// ```
/// use sudoku_check::{Cell, Grid};
///
/// let grid: Grid = format!("5,,3,,,,,,9\n{}", "0,0,0,0,0,0,0,0,0\n".repeat(8)).parse()?;
/// assert_eq!(grid.digit(Cell { row: 1, column: 3 }), Some(3));
/// assert_eq!(grid.to_string(), format!("{:.<81}", "5.3.....9"));
/// assert!(format!("{grid:#}").starts_with("5.3.....9\n.........\n"));
/// # Ok::<(), sudoku_check::Problem>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Grid(pub(super) sudoku::Grid);

/// What the rules alone say of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Full, and no digit repeats.
    Solved,
    /// No digit repeats, but a cell is empty. There need not be a solution.
    Incomplete,
    /// A digit repeats.
    Conflict,
}

impl State {
    pub(super) fn of(state: sudoku::State) -> Self {
        match state {
            sudoku::State::Solved => Self::Solved,
            sudoku::State::Incomplete => Self::Incomplete,
            sudoku::State::Conflict => Self::Conflict,
        }
    }
}

/// In how many ways a grid can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// In none. That includes a grid in which a digit repeats.
    None,
    /// In exactly this way. A solved grid is its own solution.
    One(Grid),
    /// In these two ways, and perhaps in more.
    Many([Grid; 2]),
    /// The search spent its budget of steps, which is the same on every machine.
    Unknown,
}

impl Grid {
    /// From 1 to 9. `None` for an empty cell, and for one outside the grid.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.0.get(cell.within(self.0.rules().size())?).map(Digit::number)
    }

    /// Much quicker than asking for the [violations](Self::violations).
    pub fn state(&self) -> State {
        State::of(self.0.state())
    }

    /// Every violation: in rows, then columns, then boxes, and by digit within a unit.
    ///
    /// ```
    /// use sudoku_check::{Cell, Grid, Unit};
    ///
    /// let grid: Grid = format!("{:.<81}", "5.......5").parse()?;
    /// let [violation] = &grid.violations()[..] else { panic!() };
    /// assert_eq!((violation.unit, violation.digit), (Unit::Row(1), 5));
    /// assert_eq!(violation.cells[1], Cell { row: 1, column: 9 });
    /// assert_eq!(violation.to_string(), "Row 1 has two 5s: columns 1 and 9");
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn violations(&self) -> Vec<Violation> {
        self.0.violations().iter().filter_map(|it| Violation::of(&self.0, it)).collect()
    }

    /// Searches for up to two solutions.
    ///
    /// ```
    /// use sudoku_check::{Grid, Solutions, State};
    ///
    /// let puzzle: Grid = "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19".parse()?;
    /// assert!(matches!(puzzle.solutions(), Solutions::One(only) if only.state() == State::Solved));
    /// assert!(matches!(Grid::default().solutions(), Solutions::Many(_)));
    /// # Ok::<(), sudoku_check::Problem>(())
    /// ```
    pub fn solutions(&self) -> Solutions {
        match sudoku::Solutions::of(self.0).finish() {
            sudoku::Solutions::None => Solutions::None,
            sudoku::Solutions::One(only) => Solutions::One(Self(only)),
            sudoku::Solutions::Many(two) => Solutions::Many(two.map(Self)),
            sudoku::Solutions::Unknown => Solutions::Unknown,
        }
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.values().hash(hasher);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = to_line(&self.0, '.');
        if formatter.alternate() {
            let rows: Vec<_> = (0..9).map(|row| &line[row * 9..][..9]).collect();
            formatter.write_str(&rows.join("\n"))
        } else {
            formatter.pad(&line)
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Grid").field(&to_line(&self.0, '.')).finish()
    }
}
