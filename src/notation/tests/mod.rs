mod examples;
mod properties;
mod styles;

use crate::invariants::read_in_chunks;
use crate::sudoku::Grid;

/// The grids of a text, with `None` for an unreadable one.
fn grids(text: &str) -> Vec<Option<Grid>> {
    read_in_chunks(text.as_bytes(), usize::MAX).0.into_iter().map(|entry| entry.grid.ok()).collect()
}
