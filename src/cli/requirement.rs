//! What `--require` can ask of a grid, and why a grid falls short.

use clap::ValueEnum;

use super::plain::{UNKNOWN_SOLUTIONS, place};
use crate::sudoku::{CellSet, Grid, Impasse, Solutions, State};
use crate::wording::Language::English;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Requirement {
    /// No digit repeats
    Valid,
    /// Full, and no digit repeats
    Solved,
    /// At least one solution
    Solvable,
    /// Exactly one solution
    Unique,
}

impl Requirement {
    pub fn searches(self) -> bool {
        matches!(self, Self::Solvable | Self::Unique)
    }

    /// `None` if the grid meets it.
    pub fn fault(self, grid: &Grid) -> Option<String> {
        match (grid.state(), self) {
            (State::Conflict, _) => Some(format!("conflict: {}", English.violations(grid))),
            (State::Solved, _) | (State::Incomplete, Self::Valid) => None,
            (State::Incomplete, Self::Solved) => empty_cells(grid),
            (State::Incomplete, Self::Solvable | Self::Unique) => searched(self, grid),
        }
    }
}

fn empty_cells(grid: &Grid) -> Option<String> {
    let empty = CellSet::ALL - grid.filled();
    let first = place(empty.first()?);
    Some(match empty.len() {
        1 => format!("incomplete: {first} is empty"),
        count => format!("incomplete: {count} cells are empty, the first at {first}"),
    })
}

fn searched(requirement: Requirement, grid: &Grid) -> Option<String> {
    Some(match Solutions::of(*grid).finish() {
        Solutions::One(_) => return None,
        Solutions::Many(_) if requirement == Requirement::Solvable => return None,
        Solutions::None => match Impasse::of(grid) {
            Some(impasse) => format!("no solution: {}", English.impasse(impasse)),
            None => "no solution".into(),
        },
        Solutions::Many([one, other]) => {
            let cell = one.differing(&other).first()?;
            let (one, other) = (one.value(cell), other.value(cell));
            format!(
                "many solutions: {} can be {} or {}",
                place(cell),
                one.min(other),
                one.max(other)
            )
        }
        Solutions::Unknown => UNKNOWN_SOLUTIONS.into(),
    })
}

/// `None` if the answer keeps every digit of the puzzle.
pub fn unkept_clues(puzzle: &Grid, answer: &Grid) -> Option<String> {
    let cells = puzzle.differing(answer);
    let first = cells.first()?;
    let written =
        answer.get(first).map_or("is empty".into(), |digit| format!("has {}", digit.number()));
    let clues =
        if cells.has_several() { format!("{} clues", cells.len()) } else { "a clue".into() };
    Some(format!(
        "changes {clues}: {} {written}, where the puzzle has {}",
        place(first),
        puzzle.value(first)
    ))
}
