//! A quick answer, for a grid that is too far gone for the exact search.

use super::suspects::Suspects;
use crate::sudoku::analysis::Budget;
use crate::sudoku::search::Search;
use crate::sudoku::{CellSet, Grid};

/// Starts from the `fixed` digits of `grid`, and keeps each other one that still leaves a solution.
pub async fn near_solution(
    grid: &Grid,
    fixed: CellSet,
    suspects: &Suspects,
    budget: &mut Budget,
) -> Grid {
    budget.renew();
    let (mut kept, mut solution) = (Grid::default(), any_solved_grid());
    for cell in suspects.among(fixed).chain(suspects.among(grid.filled() - fixed).rev()) {
        let more = kept.with(cell, grid.get(cell));
        if solution.get(cell) == grid.get(cell) {
            kept = more;
        } else if more.rivals(cell).is_empty()
            && let Ok(Some(found)) = Search::new(&more).next(budget).await
        {
            (kept, solution) = (more, found);
        }
    }
    solution
}

/// Each row is the one above, shifted by a box, and by one more cell in a new band.
fn any_solved_grid() -> Grid {
    Grid::from_values(std::array::from_fn(|at| ((at + at / 9 * 3 + at / 27) % 9 + 1) as u8))
}
