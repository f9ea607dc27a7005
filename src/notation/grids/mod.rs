//! Strips to blocks, each of which is a grid or was meant as one.

mod cells;
mod columns;
mod costs;
mod lineup;
mod neighbours;
mod segment;

use std::ops::Range;

pub use cells::{Flaw, flaw, numbers_of, values_of};
pub use lineup::{Lineup, odd_row};
pub use neighbours::are_trimmed;

use super::strips::Role;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub strips: Range<usize>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Run,
    /// Rows for this many grids, one above the other. Only damage makes that more than one.
    Rows(usize),
    /// The same, where cutting the strips differently gives an equally good reading.
    Tied(usize, Tie),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// All the strips that the readings differ on.
    pub stretch: Range<usize>,
    pub other_start: usize,
}

/// `is_cut` says that the strips end where the text goes on.
pub fn blocks(lineup: &Lineup, is_cut: bool) -> Vec<Block> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    for at in (0..lineup.len()).filter(|&at| lineup.roles[at] == Role::Run) {
        blocks.extend(segment::cut(lineup, start..at, false));
        blocks.push(Block { strips: at..at + 1, shape: Shape::Run });
        start = at + 1;
    }
    blocks.extend(segment::cut(lineup, start..lineup.len(), is_cut));
    blocks
}
