//! Which cells to change: a smallest set whose emptying leaves a grid that can be finished.

mod greedy;
mod hitting_set;
mod miscopy;
mod refill;
mod suspects;
#[cfg(all(test, command))]
mod tests;

use derive_where::derive_where;

use self::hitting_set::HittingSet;
use self::suspects::Suspects;
use super::analysis::{Analysis, Budget};
use super::{Cell, CellSet, Classic, Grid, Rules, Solutions};

/// Steps for each stage, such as solving the clues, an exact search, or the greedy one.
const STEP_BUDGET: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistakes<R: Rules = Classic> {
    pub cells: CellSet<R>,
    /// The digits that are judged: the grid's, or the clues' if those are at fault.
    pub written: Grid<R>,
    /// It has the digits that belong in `cells`.
    pub solution: Grid<R>,
    pub certainty: Certainty,
    pub grounds: Grounds<R>,
    /// Those of `cells` that may only have been misread.
    pub doubtful: CellSet<R>,
}

impl Copy for Mistakes {}

/// What a set of mistakes rests on.
#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds<R: Rules = Classic> {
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
    MiscopiedClue { otherwise: CellSet<R> },
    /// Even an empty grid has no solution, so no cells are named.
    UnsolvableRules,
    /// The budget ran out before any solution was found, so no cells are named.
    NoSolutionFound,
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

impl<R: Rules> Mistakes<R> {
    /// `clues` is the puzzle as printed, and may be empty. A digit of `grid` that has taken the
    /// place of a clue is a mistake. The `doubtful` cells of `grid` are suspected before any other.
    pub fn of(grid: Grid<R>, clues: Grid<R>, doubtful: CellSet<R>) -> Analysis<Self> {
        Self::within(STEP_BUDGET * grid.rules().patience(), grid, clues, doubtful)
    }

    fn within(steps: usize, grid: Grid<R>, clues: Grid<R>, doubtful: CellSet<R>) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| {
            let found = match find(grid.without(doubtful), &clues, &mut budget).await {
                Ok(sure) if !doubtful.is_empty() && !sure.are_clues() => {
                    with_doubts(sure, grid.clone(), &clues, doubtful, &mut budget).await
                }
                found => found,
            };
            found.unwrap_or_else(|grounds| Self {
                cells: CellSet::EMPTY,
                solution: grid.emptied(),
                written: grid,
                certainty: Certainty::Unproved,
                grounds,
                doubtful: CellSet::EMPTY,
            })
        })
    }

    /// False if there is no solution to compare the grid with.
    pub fn are_found(&self) -> bool {
        !matches!(self.grounds, Grounds::UnsolvableRules | Grounds::NoSolutionFound)
    }

    /// The puzzle was probably miscopied, and the cells are clues.
    pub fn are_clues(&self) -> bool {
        matches!(self.grounds, Grounds::UnsolvableClues | Grounds::MiscopiedClue { .. })
    }

    pub fn is_sure_of_cell(&self, cell: Cell<R>) -> bool {
        matches!(self.grounds, Grounds::Puzzle | Grounds::FullGrid | Grounds::UnsolvableClues)
            && self.certainty <= Certainty::Cells
            && !self.doubtful.contains(cell)
            && self.written.rules().are_all_checked()
    }

    pub fn is_sure_of_digit(&self, cell: Cell<R>) -> bool {
        self.is_sure_of_cell(cell) && self.certainty == Certainty::CellsAndDigits
    }

    /// The digit that is written in this cell, and the one that belongs there.
    pub fn change(&self, cell: Cell<R>) -> (u8, u8) {
        (self.written.value(cell), self.solution.value(cell))
    }

    /// The one other mistake that has this one's digit, and needs the digit that stands here.
    pub fn swapped_with(&self, cell: Cell<R>) -> Option<Cell<R>> {
        let only_one_with = |wanted| {
            let cells: CellSet<R> =
                self.cells.iter().filter(|&cell| self.change(cell) == wanted).collect();
            cells.first().filter(|_| !cells.has_several())
        };
        let (wrong, right) = self.change(cell);
        only_one_with((wrong, right)).and(only_one_with((right, wrong)))
    }

    /// The right digit for this mistake, and for the other half if it is a swap.
    #[cfg_attr(command, allow(unused))]
    pub fn mending(&self, cell: Cell<R>) -> Grid<R> {
        self.solution.only([cell].into_iter().chain(self.swapped_with(cell)).collect())
    }
}

async fn find<R: Rules>(
    grid: Grid<R>,
    clues: &Grid<R>,
    budget: &mut Budget,
) -> Result<Mistakes<R>, Grounds<R>> {
    let board = grid.overlaid(clues);
    let (printed, suspects) = (clues.filled(), Suspects::of(&board));
    let of_clues =
        if clues.is_puzzle() { Solutions::count(clues, budget).await } else { Solutions::Unknown };
    let (solution, certainty) = match &of_clues {
        Solutions::One(solution) => (solution.clone(), Certainty::CellsAndDigits),
        Solutions::None if printed.is_empty() => return Err(Grounds::UnsolvableRules),
        Solutions::None => {
            let (solution, certainty) = nearest(clues, CellSet::EMPTY, &suspects, budget).await?;
            // The other clues may leave a choice, in which the entries have a say.
            let sound = printed - clues.differing(&solution);
            let rest = board.only(sound | (board.filled() - printed));
            (greedy::near_solution(&rest, sound, &suspects, budget).await?, certainty)
        }
        Solutions::Many(_) | Solutions::Unknown => {
            nearest(&board, printed, &suspects, budget).await?
        }
    };
    let grounds = match of_clues {
        Solutions::One(_) => Grounds::Puzzle,
        Solutions::None => Grounds::UnsolvableClues,
        _ if !printed.is_empty() => Grounds::SeveralSolutions,
        _ if grid.empty_cells().is_empty() => Grounds::FullGrid,
        _ => Grounds::NoClues,
    };
    let written = if grounds == Grounds::UnsolvableClues { clues.clone() } else { grid };
    let (cells, doubtful) = (written.differing(&solution), CellSet::EMPTY);
    let found = Mistakes { cells, written, solution, certainty, grounds, doubtful };
    Ok(if found.are_clues() {
        found
    } else {
        miscopy::find(&found, clues, budget).await.unwrap_or(found)
    })
}

/// Adds, to the mistakes among the `sure` cells, the fewest doubtful ones that cannot stay.
async fn with_doubts<R: Rules>(
    sure: Mistakes<R>,
    grid: Grid<R>,
    clues: &Grid<R>,
    doubtful: CellSet<R>,
    budget: &mut Budget,
) -> Result<Mistakes<R>, Grounds<R>> {
    let rest = grid.without(sure.cells).overlaid(clues);
    let fixed = (rest.filled() - doubtful) | clues.filled();
    let (solution, certainty) = nearest(&rest, fixed, &Suspects::of(&rest), budget).await?;
    let cells = grid.differing(&solution);
    Ok(Mistakes {
        cells,
        written: grid,
        solution,
        certainty: if sure.cells.is_empty() { certainty } else { certainty.max(sure.certainty) },
        grounds: if sure.grounds == Grounds::Puzzle { Grounds::Puzzle } else { Grounds::Doubts },
        doubtful: cells & doubtful,
    })
}

/// The solution that keeps the `fixed` digits of `grid`, and the most of its others.
async fn nearest<R: Rules>(
    grid: &Grid<R>,
    fixed: CellSet<R>,
    suspects: &Suspects<R>,
    budget: &mut Budget,
) -> Result<(Grid<R>, Certainty), Grounds<R>> {
    let mut hitting_set = HittingSet::new(grid, fixed, suspects);
    if let Some(found) = hitting_set.run(budget).await {
        return Ok(found);
    }
    let fewest = hitting_set.fewest_possible();
    let solution = greedy::near_solution(grid, fixed, suspects, budget).await?;
    if grid.differing(&solution).len() == fewest {
        return Ok((solution, Certainty::Smallest));
    }
    Ok(refill::nearest(grid, fixed, fewest, budget)
        .await
        .unwrap_or((solution, Certainty::Unproved)))
}
