//! Decides how far the guesses can be trusted. Only here do Sudoku's rules count: they can make a
//! cell doubtful, or keep it from being a clue.

use super::guess::Guess;
use crate::sudoku::{Cell, CellSet, Grid, Solutions};

const SURE: f32 = 0.9;
/// A misread digit mostly makes a repeat, so a repeat must be surer before the user is blamed.
const SURE_OF_REPEAT: f32 = 0.98;
/// Of a digit's writer, from the usual to the strictest.
const SURE_OF_WRITER: [f32; 3] = [0.7, 0.95, 0.995];

pub fn doubtful(grid: &Grid, certainty: impl Fn(Cell) -> f32) -> CellSet {
    let repeated: CellSet = grid.repeats().map(|(cell, _)| cell).collect();
    let needed = |cell| if repeated.contains(cell) { SURE_OF_REPEAT } else { SURE };
    Cell::all().filter(|cell| certainty(*cell) < needed(*cell)).collect()
}

pub fn printed(grid: &Grid, guesses: &[Guess]) -> CellSet {
    printed_at(SURE_OF_WRITER[0], grid, guesses)
}

/// On a screen the entries are print too, so print is the puzzle only beside handwriting. And
/// print that has no solution may hold the user's mistake, which locking would hide.
pub fn clues(grid: &Grid, guesses: &[Guess], doubtful: CellSet) -> CellSet {
    let is_handwritten = |cell: Cell| guesses[cell.index()].by_hand > SURE_OF_WRITER[1];
    if !(grid.filled() - doubtful).iter().any(is_handwritten) {
        return CellSet::EMPTY;
    }
    let is_puzzle = |cells: &CellSet| Solutions::of(grid.only(*cells)).finish().first().is_some();
    let choices = SURE_OF_WRITER.map(|sure| printed_at(sure, grid, guesses));
    choices
        .into_iter()
        .flat_map(|cells| [cells, cells - doubtful])
        .find(is_puzzle)
        .unwrap_or_default()
}

fn printed_at(sure: f32, grid: &Grid, guesses: &[Guess]) -> CellSet {
    grid.filled().iter().filter(|cell| 1.0 - guesses[cell.index()].by_hand > sure).collect()
}
