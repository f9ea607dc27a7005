//! Which cells to change: a smallest set whose emptying leaves a grid that can be finished.

mod exact;
mod greedy;
mod suspects;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use self::exact::Exact;
use self::suspects::Suspects;
use super::analysis::{Analysis, Budget};
use super::{Cell, CellSet, Grid, Solutions, State};

/// Steps for each stage: solving the clues, the exact search, and the greedy one.
const STEP_BUDGET: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistakes {
    pub cells: CellSet,
    /// The digits that are judged: the grid's, or the clues' if those are at fault.
    pub written: Grid,
    /// It has the digits that belong in `cells`.
    pub solution: Grid,
    pub certainty: Certainty,
    /// The clues themselves have no solution, and `cells` are the fewest of them.
    pub in_clues: bool,
    /// The grid has neither clues nor a repeat. A slip and the digits deduced from it then agree
    /// with each other, and often outvote a printed digit.
    pub is_guess: bool,
}

/// What is known about a set of mistakes, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// place of a clue is a mistake.
    pub fn of(grid: Grid, clues: Grid) -> Analysis<Self> {
        Self::within(STEP_BUDGET, grid, clues)
    }

    fn within(steps: usize, grid: Grid, clues: Grid) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| find(grid, clues, &mut budget).await)
    }

    pub fn is_sure_of_cells(&self) -> bool {
        !self.is_guess && matches!(self.certainty, Certainty::CellsAndDigits | Certainty::Cells)
    }

    pub fn is_sure_of_digits(&self) -> bool {
        !self.is_guess && self.certainty == Certainty::CellsAndDigits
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
    let in_clues = of_clues == Solutions::None;
    let written = if in_clues { clues } else { grid };
    let is_guess = printed.is_empty() && grid.state() == State::Incomplete;
    let cells = written.differing(&solution);
    Mistakes { cells, written, solution, certainty, in_clues, is_guess }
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
