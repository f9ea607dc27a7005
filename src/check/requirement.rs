//! What `--require` can ask of a grid, and how a grid falls short.

use super::{Check, Reason};
use crate::sudoku::{Grid, Rules, Solutions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Valid,
    Solved,
    Solvable,
    Unique,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortfall<R: Rules> {
    Reason(Reason),
    ManySolutions([Grid<R>; 2]),
    UnknownSolutions,
}

impl Requirement {
    /// Whether it needs a check that has been searched.
    pub fn searches(self) -> bool {
        matches!(self, Self::Solvable | Self::Unique)
    }

    /// What it asks of the puzzle of an answer. The answer itself must be [`Self::Solved`].
    pub fn of_puzzle(self) -> Option<Self> {
        (self != Self::Solved).then_some(self)
    }

    /// None if the grid meets it.
    pub fn shortfalls<R: Rules>(self, check: &Check<R>) -> impl Iterator<Item = Shortfall<R>> {
        let counts = move |reason: &Reason| match reason {
            Reason::EmptyCells => self == Self::Solved,
            Reason::NoSolution => self != Self::Valid,
            _ => true,
        };
        let of_solutions = match check.solutions() {
            Some(Solutions::Many(two)) if self == Self::Unique => {
                Some(Shortfall::ManySolutions(two))
            }
            Some(Solutions::Unknown) if self.searches() && !check.has(Reason::Unchecked) => {
                Some(Shortfall::UnknownSolutions)
            }
            _ => None,
        };
        check.reasons().filter(counts).map(Shortfall::Reason).chain(of_solutions)
    }
}
