//! Tells a miscopied clue from wrong entries, where the miscopied puzzle has solutions of its own.
//!
//! A slip and what is deduced from it may fit a puzzle with one other clue too. But whoever sees a
//! clue on paper does not write its digit beside it, so only a clue that entries repeat is suspected.

use super::{Certainty, Grounds, Mistakes};
use crate::sudoku::analysis::Budget;
use crate::sudoku::{CellSet, Grid, Rules, Solutions};

/// A clue with this many repeats among right entries is suspected. In a full grid it has them.
const TELLING_REPEATS: usize = 2;

/// With fewer repeats, the other digit must put this many entries right. Two wrong entries on an
/// almost empty board do fit another puzzle by chance.
const TELLING_ENTRIES: usize = 4;

/// A grid with more has too much else wrong for one clue to explain it.
const MOST_VIOLATIONS: usize = 12;

/// The one clue with another digit in which the puzzle has a single solution, and that puts most of
/// the `blamed` entries right.
pub async fn find<R: Rules>(
    blamed: &Mistakes<R>,
    clues: &Grid<R>,
    budget: &mut Budget,
) -> Option<Mistakes<R>> {
    let (grid, count) = (&blamed.written, blamed.cells.len());
    if count < 2 || clues.is_empty() || grid.violations().len() > MOST_VIOLATIONS {
        return None;
    }
    let entries = grid.without(clues.filled());
    let (mut best, mut fewest_left) = (None, count / 2);
    for (clue, rivals) in grid.repeats().filter(|&(cell, _)| clues.get(cell) == grid.get(cell)) {
        for digit in grid.rules().digits().map(Some).filter(|&digit| digit != clues.get(clue)) {
            let other_puzzle = clues.with(clue, digit);
            let solution = match Solutions::count(&other_puzzle, budget).await {
                Solutions::One(solution) => solution,
                Solutions::None | Solutions::Many(_) => continue,
                // Each further puzzle would take a whole budget too.
                Solutions::Unknown => return None,
            };
            let wrong = entries.differing(&solution) | (blamed.cells & clues.filled());
            let is_telling = match (rivals - wrong).len() {
                0 => false,
                TELLING_REPEATS.. => true,
                _ => wrong.len() + TELLING_ENTRIES <= count,
            };
            if is_telling && wrong.len() < fewest_left {
                (best, fewest_left) = (Some((clue, solution)), wrong.len());
            }
        }
    }
    best.map(|(clue, solution)| Mistakes {
        cells: CellSet::of(clue),
        written: clues.clone(),
        solution,
        certainty: Certainty::Cells,
        grounds: Grounds::MiscopiedClue { otherwise: blamed.cells },
        doubtful: CellSet::EMPTY,
    })
}
