//! A quick answer, for a grid that is too far gone for the exact searches.

use super::Grounds;
use super::suspects::Suspects;
use crate::sudoku::analysis::{Budget, OutOfSteps};
use crate::sudoku::search::Search;
use crate::sudoku::{CellSet, Grid, Rules, State};

/// Starts from the `fixed` digits of `grid`, and keeps each other one that still leaves a solution.
pub async fn near_solution<R: Rules>(
    grid: &Grid<R>,
    fixed: CellSet<R>,
    suspects: &Suspects<R>,
    budget: &mut Budget,
) -> Result<Grid<R>, Grounds<R>> {
    budget.renew();
    let mut kept = grid.emptied();
    let mut solution = any_solution(&kept, budget).await?;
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
    Ok(solution)
}

/// Plain boxes need no search, so that they give one on any budget.
async fn any_solution<R: Rules>(
    empty: &Grid<R>,
    budget: &mut Budget,
) -> Result<Grid<R>, Grounds<R>> {
    let (mut patterned, shape) = (empty.clone(), empty.rules().box_shape());
    let pattern = shape.into_iter().flat_map(|shape| shape.pattern());
    patterned.values.as_mut().iter_mut().zip(pattern).for_each(|(value, digit)| *value = digit);
    if patterned.state() == State::Solved {
        return Ok(patterned);
    }
    match Search::new(empty).next(budget).await {
        Ok(solution) => solution.ok_or(Grounds::UnsolvableRules),
        Err(OutOfSteps) => Err(Grounds::NoSolutionFound),
    }
}
