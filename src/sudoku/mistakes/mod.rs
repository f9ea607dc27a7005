//! Which cells to change: a smallest set whose emptying leaves a grid that can be finished.

mod exact;
mod greedy;
mod miscopy;
mod suspects;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use self::exact::Exact;
use self::suspects::Suspects;
use super::analysis::{Analysis, Budget};
use super::{Cell, CellSet, Grid, Solutions};

/// Steps for each stage, such as solving the clues, the exact search, or the greedy one.
const STEP_BUDGET: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistakes {
    pub cells: CellSet,
    /// The digits that are judged: the grid's, or the clues' if those are at fault.
    pub written: Grid,
    /// It has the digits that belong in `cells`.
    pub solution: Grid,
    pub certainty: Certainty,
    pub grounds: Grounds,
    /// Those of `cells` that may only have been misread.
    pub doubtful: CellSet,
}

/// What a set of mistakes rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// The clues have one solution.
    Puzzle,
    /// There are no clues, but the grid is full, so all its other digits bear on each.
    FullGrid,
    /// There are no clues. A slip and the digits deduced from it agree with each other, and often
    /// outvote a printed digit.
    NoClues,
    /// The clues are not known to have just one solution. A printed digit may be missing from them,
    /// and be outvoted.
    SeveralSolutions,
    /// Doubtful cells may hold what would decide it.
    Doubts,
    /// The clues have no solution, and the cells are the fewest of them.
    UnsolvableClues,
    /// The cell is a clue, with another digit in which the entries fit. If it is as printed, the
    /// mistakes are those entries.
    MiscopiedClue { otherwise: CellSet },
}

/// What is known about a set of mistakes, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// No other set would do, and no other digits.
    CellsAndDigits,
    /// No other set would do.
    Cells,
    /// Another set of the same size would do.
    Tied,
    /// It is a smallest set, but the budget ran out in the search for another.
    Smallest,
    /// The budget ran out, and a smaller set may do.
    Unproved,
}

impl Mistakes {
    /// `clues` is the puzzle as printed, and may be empty. A digit of `grid` that has taken the
    /// place of a clue is a mistake. The `doubtful` cells of `grid` are suspected before any other.
    pub fn of(grid: Grid, clues: Grid, doubtful: CellSet) -> Analysis<Self> {
        Self::within(STEP_BUDGET, grid, clues, doubtful)
    }

    fn within(steps: usize, grid: Grid, clues: Grid, doubtful: CellSet) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| {
            let sure = find(grid.only(CellSet::ALL - doubtful), clues, &mut budget).await;
            if doubtful.is_empty() || sure.are_clues() {
                sure
            } else {
                with_doubts(sure, grid, clues, doubtful, &mut budget).await
            }
        })
    }

    /// The puzzle was probably miscopied, and the cells are clues.
    pub fn are_clues(&self) -> bool {
        matches!(self.grounds, Grounds::UnsolvableClues | Grounds::MiscopiedClue { .. })
    }

    pub fn is_sure_of_cell(&self, cell: Cell) -> bool {
        matches!(self.grounds, Grounds::Puzzle | Grounds::FullGrid | Grounds::UnsolvableClues)
            && self.certainty <= Certainty::Cells
            && !self.doubtful.contains(cell)
    }

    pub fn is_sure_of_digit(&self, cell: Cell) -> bool {
        self.is_sure_of_cell(cell) && self.certainty == Certainty::CellsAndDigits
    }

    /// The digit that is written in this cell, and the one that belongs there.
    pub fn change(&self, cell: Cell) -> (u8, u8) {
        (self.written.value(cell), self.solution.value(cell))
    }

    /// The one other mistake that has this one's digit, and needs the digit that stands here.
    pub fn swapped_with(&self, cell: Cell) -> Option<Cell> {
        let only_one_with = |wanted| {
            let cells: CellSet =
                self.cells.iter().filter(|&cell| self.change(cell) == wanted).collect();
            cells.first().filter(|_| !cells.has_several())
        };
        let (wrong, right) = self.change(cell);
        only_one_with((wrong, right)).and(only_one_with((right, wrong)))
    }

    /// The right digit for this mistake, and for the other half if it is a swap.
    pub fn mending(&self, cell: Cell) -> Grid {
        self.solution.only([cell].into_iter().chain(self.swapped_with(cell)).collect())
    }
}

async fn find(grid: Grid, clues: Grid, budget: &mut Budget) -> Mistakes {
    let board = grid.overlaid(&clues);
    let (printed, suspects) = (clues.filled(), Suspects::of(&board));
    let of_clues = if printed.is_empty() {
        Solutions::Unknown
    } else {
        Solutions::count(&clues, budget).await
    };
    let (solution, certainty) = match of_clues {
        Solutions::One(solution) => (solution, Certainty::CellsAndDigits),
        Solutions::None => {
            let (solution, certainty) = nearest(&clues, CellSet::EMPTY, &suspects, budget).await;
            // The other clues may leave a choice, in which the entries have a say.
            let sound = printed - clues.differing(&solution);
            let rest = board.only(sound | (board.filled() - printed));
            (greedy::near_solution(&rest, sound, &suspects, budget).await, certainty)
        }
        Solutions::Many(_) | Solutions::Unknown => {
            nearest(&board, printed, &suspects, budget).await
        }
    };
    let grounds = match of_clues {
        Solutions::One(_) => Grounds::Puzzle,
        Solutions::None => Grounds::UnsolvableClues,
        _ if !printed.is_empty() => Grounds::SeveralSolutions,
        _ if grid.filled() == CellSet::ALL => Grounds::FullGrid,
        _ => Grounds::NoClues,
    };
    let written = if grounds == Grounds::UnsolvableClues { clues } else { grid };
    let (cells, doubtful) = (written.differing(&solution), CellSet::EMPTY);
    let found = Mistakes { cells, written, solution, certainty, grounds, doubtful };
    if found.are_clues() {
        found
    } else {
        miscopy::find(&found, &clues, budget).await.unwrap_or(found)
    }
}

/// Adds, to the mistakes among the `sure` cells, the fewest doubtful ones that cannot stay.
async fn with_doubts(
    sure: Mistakes,
    grid: Grid,
    clues: Grid,
    doubtful: CellSet,
    budget: &mut Budget,
) -> Mistakes {
    let rest = grid.only(CellSet::ALL - sure.cells).overlaid(&clues);
    let fixed = (rest.filled() - doubtful) | clues.filled();
    let (solution, certainty) = nearest(&rest, fixed, &Suspects::of(&rest), budget).await;
    let cells = grid.differing(&solution);
    Mistakes {
        cells,
        written: grid,
        solution,
        certainty: if sure.cells.is_empty() { certainty } else { certainty.max(sure.certainty) },
        grounds: if sure.grounds == Grounds::Puzzle { Grounds::Puzzle } else { Grounds::Doubts },
        doubtful: cells & doubtful,
    }
}

/// The solution that keeps the `fixed` digits of `grid`, and the most of its others.
async fn nearest(
    grid: &Grid,
    fixed: CellSet,
    suspects: &Suspects,
    budget: &mut Budget,
) -> (Grid, Certainty) {
    let mut exact = Exact::new(grid, fixed, suspects);
    if let Some(found) = exact.run(budget).await {
        return found;
    }
    let solution = greedy::near_solution(grid, fixed, suspects, budget).await;
    let is_smallest = grid.differing(&solution).len() == exact.fewest_possible();
    (solution, if is_smallest { Certainty::Smallest } else { Certainty::Unproved })
}
