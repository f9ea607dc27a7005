//! A grid, with all that bears on its verdict.

use super::pairs::Role;
use crate::notation::Numbers;
use crate::sudoku::{Analysis, Cell, CellSet, Grid, Mistakes};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// As it was written, or read from a picture.
    pub grid: Grid,
    /// The cells that may hold something else.
    pub doubtful: CellSet,
    /// The cells that the page filled in.
    pub supplied: CellSet,
    /// Numbers that are no digits. Their cells are empty in `grid`.
    pub out_of_range: Vec<(Cell, i64)>,
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Puzzle {
    /// The grid is no answer.
    #[default]
    None,
    /// The grid is an answer, but its puzzle is not there or is unreadable.
    Missing,
    Known {
        clues: Grid,
        doubtful: CellSet,
    },
}

impl Puzzle {
    /// What a text of pairs gives a grid in this role. `grid_before` is `None` if that is unreadable.
    pub fn for_role(role: Option<Role>, grid_before: impl FnOnce() -> Option<Grid>) -> Self {
        let known = |clues| Self::Known { clues, doubtful: CellSet::EMPTY };
        match role {
            Some(Role::Answer) => grid_before().map_or(Self::Missing, known),
            Some(Role::LoneAnswer) => Self::Missing,
            Some(Role::Puzzle | Role::LonePuzzle) | None => Self::None,
        }
    }
}

impl From<Grid> for Case {
    fn from(grid: Grid) -> Self {
        Self { grid, ..Self::default() }
    }
}

impl From<&Numbers> for Case {
    fn from(numbers: &Numbers) -> Self {
        Self { out_of_range: numbers.out_of_range.clone(), ..numbers.digits.into() }
    }
}

impl Case {
    /// With clues that stand on the same board or picture, and so share its doubts.
    pub fn with_clues(self, clues: Grid) -> Self {
        if clues.is_empty() {
            return self;
        }
        Self { puzzle: Puzzle::Known { clues, doubtful: self.doubtful & clues.filled() }, ..self }
    }

    /// As an answer to every digit of `puzzle`.
    pub fn answering(self, puzzle: Option<&Self>) -> Self {
        let readable = puzzle.filter(|puzzle| puzzle.out_of_range.is_empty());
        let known = |it: &Self| Puzzle::Known { clues: it.grid, doubtful: it.doubtful };
        Self { puzzle: readable.map_or(Puzzle::Missing, known), ..self }
    }

    pub fn cells_out_of_range(&self) -> CellSet {
        self.out_of_range.iter().map(|&(cell, _)| cell).collect()
    }

    /// Without its doubtful cells.
    pub fn sure_grid(&self) -> Grid {
        self.grid.only(CellSet::ALL - self.doubtful)
    }

    pub fn sure_clues(&self) -> Grid {
        match self.puzzle {
            Puzzle::Known { clues, doubtful } => clues.only(CellSet::ALL - doubtful),
            Puzzle::None | Puzzle::Missing => Grid::default(),
        }
    }

    /// The doubtful cells of a puzzle that has a picture of its own.
    pub fn doubtful_clues(&self) -> CellSet {
        match self.puzzle {
            Puzzle::Known { doubtful, .. } => doubtful - self.doubtful,
            Puzzle::None | Puzzle::Missing => CellSet::EMPTY,
        }
    }

    /// The clues that it certainly changes, or leaves out.
    pub fn changed_clues(&self) -> CellSet {
        match self.puzzle {
            Puzzle::Known { .. } => self.sure_clues().differing(&self.grid) - self.doubtful,
            Puzzle::None | Puzzle::Missing => CellSet::EMPTY,
        }
    }

    pub fn mistakes(&self) -> Analysis<Mistakes> {
        Mistakes::of(self.grid, self.sure_clues(), self.doubtful)
    }
}
