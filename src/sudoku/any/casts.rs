//! The same cells and digits under other rules.

use super::AnyRules;
use crate::sudoku::{Cell, CellSet, Grid, Grounds, Mistakes, Rules, Solutions, Witness};

impl<R: Rules> Cell<R> {
    /// The cell in the same row and column.
    pub fn cast<Other: Rules>(self) -> Cell<Other> {
        Cell::at(self.row_number() - 1, self.column_number() - 1)
    }
}

impl<R: Rules> CellSet<R> {
    pub fn cast<Other: Rules>(self) -> CellSet<Other> {
        self.iter().map(Cell::cast).collect()
    }
}

impl<R: Rules> Grid<R> {
    /// `rules` have its size.
    pub fn under(&self, rules: &AnyRules) -> Grid<AnyRules> {
        rules.grid(self.values.as_ref().into())
    }
}

impl From<Grid> for Grid<AnyRules> {
    fn from(grid: Grid) -> Self {
        grid.under(&AnyRules::default())
    }
}

/// An empty classic board.
impl Default for Grid<AnyRules> {
    fn default() -> Self {
        AnyRules::default().empty_grid()
    }
}

impl Grid<AnyRules> {
    /// `None` unless its rules are the classic ones.
    pub fn to_classic(&self) -> Option<Grid> {
        self.values[..].try_into().ok().filter(|_| self.rules.is_classic()).map(Grid::from_values)
    }
}

impl From<Solutions> for Solutions<AnyRules> {
    fn from(solutions: Solutions) -> Self {
        match solutions {
            Solutions::None => Self::None,
            Solutions::One(only) => Self::One(only.into()),
            Solutions::Many(two) => Self::Many(two.map(Grid::from)),
            Solutions::Unknown => Self::Unknown,
        }
    }
}

impl From<Witness> for Witness<AnyRules> {
    fn from(Witness { cells, minimal }: Witness) -> Self {
        Self { cells: cells.cast(), minimal }
    }
}

impl From<Mistakes> for Mistakes<AnyRules> {
    fn from(mistakes: Mistakes) -> Self {
        let grounds = match mistakes.grounds {
            Grounds::Puzzle => Grounds::Puzzle,
            Grounds::FullGrid => Grounds::FullGrid,
            Grounds::NoClues => Grounds::NoClues,
            Grounds::SeveralSolutions => Grounds::SeveralSolutions,
            Grounds::Doubts => Grounds::Doubts,
            Grounds::UnsolvableClues => Grounds::UnsolvableClues,
            Grounds::MiscopiedClue { otherwise } => {
                Grounds::MiscopiedClue { otherwise: otherwise.cast() }
            }
            Grounds::UnsolvableRules => Grounds::UnsolvableRules,
            Grounds::NoSolutionFound => Grounds::NoSolutionFound,
        };
        Self {
            cells: mistakes.cells.cast(),
            written: mistakes.written.into(),
            solution: mistakes.solution.into(),
            certainty: mistakes.certainty,
            grounds,
            doubtful: mistakes.doubtful.cast(),
        }
    }
}
