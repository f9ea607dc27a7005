//! Grids without a repeat. The others are made from them.

use super::recipe::{Random, Recipe, any_digit, shuffled_cells};
use crate::sudoku::{Cell, Digit, Grid, Solutions};

/// Enough to vary a solution, and few enough to leave one.
const RANDOM_CLUES: usize = 10;

/// A random solution of a grid without violations.
pub fn completed(planted: Grid, random: &mut Random) -> Option<Grid> {
    Solutions::of(scattered(planted, RANDOM_CLUES, random)).finish().first()
}

/// With a random digit in so many cells, wherever it repeats nothing.
fn scattered(grid: Grid, tries: usize, random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().take(tries).fold(grid, |grid, cell| {
        let with_digit = grid.with(cell, Some(any_digit(random)));
        let fits = grid.get(cell).is_none() && with_digit.rivals(cell).is_empty();
        if fits { with_digit } else { grid }
    })
}

pub fn solved() -> Recipe {
    partial(81)
}

/// So many digits of a solved grid.
pub fn partial(digits: usize) -> Recipe {
    Recipe::new(move |random| {
        let solved = completed(Grid::default(), random)?;
        Some(solved.only(shuffled_cells(random).into_iter().take(digits).collect()))
    })
}

/// A grid without a solution. The fewer `tries` at a digit, the deeper its reason lies.
pub fn dead_end(tries: usize) -> Recipe {
    Recipe::new(move |random| {
        let grid = scattered(Grid::default(), tries, random);
        (Solutions::of(grid).finish() == Solutions::None).then_some(grid)
    })
}

/// Solved, with a digit as often on a diagonal as it can be.
pub fn diagonal_repeats(digit: Digit, is_rising: bool) -> Recipe {
    let cells = if is_rising { [8, 40, 72] } else { [0, 40, 80] };
    let planted = cells.into_iter().filter_map(Cell::new).map(|cell| (cell, digit)).collect();
    Recipe::new(move |random| completed(planted, random))
}
