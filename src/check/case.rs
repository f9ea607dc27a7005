//! A grid, with all that bears on its verdict.

use crate::notation::Numbers;
use crate::sudoku::{Analysis, AnyRules, Cell, CellSet, Classic, Grid, Mistakes, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<R: Rules = Classic> {
    /// As it was written, or read from a picture.
    pub grid: Grid<R>,
    /// The cells that may hold something else.
    pub doubtful: CellSet<R>,
    /// The cells that the page filled in.
    pub supplied: CellSet<R>,
    /// Numbers that are no digits. Their cells are empty in `grid`.
    pub out_of_range: Vec<(Cell<R>, i64)>,
    pub puzzle: Puzzle<R>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle<R: Rules = Classic> {
    /// The grid is no answer.
    None,
    /// The grid is an answer, but its puzzle is not there or is unreadable.
    Missing,
    Known {
        clues: Grid<R>,
        doubtful: CellSet<R>,
    },
}

impl<R: Rules> From<Grid<R>> for Case<R> {
    fn from(grid: Grid<R>) -> Self {
        let (doubtful, supplied, out_of_range) = Default::default();
        Self { grid, doubtful, supplied, out_of_range, puzzle: Puzzle::None }
    }
}

impl<R: Rules> From<Numbers<R>> for Case<R> {
    fn from(Numbers { digits, out_of_range }: Numbers<R>) -> Self {
        Self { out_of_range, ..digits.into() }
    }
}

impl<R: Rules> Case<R> {
    /// With clues that stand on the same board or picture, and so share its doubts.
    pub fn with_clues(self, clues: Grid<R>) -> Self {
        if clues.is_empty() {
            return self;
        }
        Self { puzzle: Puzzle::Known { doubtful: self.doubtful & clues.filled(), clues }, ..self }
    }

    /// As an answer to every digit of `puzzle`.
    pub fn answering(self, puzzle: Option<Self>) -> Self {
        let readable = puzzle.filter(|puzzle| puzzle.out_of_range.is_empty());
        let known = |it: Self| Puzzle::Known { clues: it.grid, doubtful: it.doubtful };
        Self { puzzle: readable.map_or(Puzzle::Missing, known), ..self }
    }

    /// Its puzzle, to be checked on its own.
    #[cfg(command)]
    pub fn of_puzzle(&self) -> Option<Self> {
        let Puzzle::Known { clues, doubtful } = &self.puzzle else { return None };
        Some(Self { doubtful: *doubtful, ..clues.clone().into() })
    }

    pub fn cells_out_of_range(&self) -> CellSet<R> {
        self.out_of_range.iter().map(|&(cell, _)| cell).collect()
    }

    /// Without its doubtful cells.
    pub fn sure_grid(&self) -> Grid<R> {
        self.grid.without(self.doubtful)
    }

    pub fn sure_clues(&self) -> Grid<R> {
        match &self.puzzle {
            Puzzle::Known { clues, doubtful } => clues.without(*doubtful),
            Puzzle::None | Puzzle::Missing => self.grid.emptied(),
        }
    }

    /// The doubtful cells of a puzzle that has a picture of its own.
    pub fn doubtful_clues(&self) -> CellSet<R> {
        match self.puzzle {
            Puzzle::Known { doubtful, .. } => doubtful - self.doubtful,
            Puzzle::None | Puzzle::Missing => CellSet::EMPTY,
        }
    }

    /// The clues that it certainly changes, or leaves out.
    pub fn changed_clues(&self) -> CellSet<R> {
        match self.puzzle {
            Puzzle::Known { .. } => self.sure_clues().differing(&self.grid) - self.doubtful,
            Puzzle::None | Puzzle::Missing => CellSet::EMPTY,
        }
    }

    /// The same digits and doubts under other rules of its size.
    pub fn under(&self, rules: &AnyRules) -> Case<AnyRules> {
        self.converted(|grid| grid.under(rules))
    }

    pub(super) fn converted<Other: Rules>(
        &self,
        convert: impl Fn(&Grid<R>) -> Grid<Other>,
    ) -> Case<Other> {
        let out_of_range = self.out_of_range.iter().map(|&(cell, number)| (cell.cast(), number));
        Case {
            grid: convert(&self.grid),
            doubtful: self.doubtful.cast(),
            supplied: self.supplied.cast(),
            out_of_range: out_of_range.collect(),
            puzzle: match &self.puzzle {
                Puzzle::None => Puzzle::None,
                Puzzle::Missing => Puzzle::Missing,
                Puzzle::Known { clues, doubtful } => {
                    Puzzle::Known { clues: convert(clues), doubtful: doubtful.cast() }
                }
            },
        }
    }

    pub fn mistakes(&self) -> Analysis<Mistakes<R>> {
        Mistakes::of(self.grid.clone(), self.sure_clues(), self.doubtful)
    }
}

impl Case<AnyRules> {
    /// `None` unless its rules are the classic ones.
    pub fn to_classic(&self) -> Option<Case> {
        let is_classic = self.grid.rules().is_classic();
        is_classic.then(|| self.converted(|grid| grid.to_classic().unwrap_or_default()))
    }
}
