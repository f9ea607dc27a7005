//! Gathers records into lists, one for each grid.

use super::grid::{self, FEWEST_CLUES};
use super::record::Record;
use crate::notation::distinct::distinct;
use crate::notation::strip::Strip;

/// Fewer are a move or a hint in a forum's post, unless a heading or the lack of all else says otherwise.
const FEWEST: usize = 9;

/// The rows and columns that the fewest clues touch at least.
const FEWEST_LINES: usize = 6;

#[derive(Default)]
pub struct Lists {
    /// Each finished list, as a grid or a refusal.
    pub finished: Vec<Strip>,
    /// Whether even a few records are a grid.
    pub takes_few: bool,
    list: Vec<Record>,
    /// The records since the last empty line, title or bracket. They may start the next list.
    part: Vec<Record>,
}

impl Lists {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.part.is_empty()
    }

    pub fn add(&mut self, record: Record, text: &[u8]) {
        self.part.push(record);
        // A full grid needs nothing to part it from the next.
        if self.part.len() == 81 + FEWEST_CLUES {
            let next = self.part.split_off(81);
            self.finish(text);
            self.part = next;
        }
    }

    /// A part is a grid of its own if it covers one and so does the list. Else it is a row or a band.
    pub fn end_part(&mut self, text: &[u8]) {
        if (self.list.len() == 81 && !self.part.is_empty())
            || (covers_grid(&self.part) && covers_grid(&self.list))
            || self.part.len() == 81
        {
            self.finish_list(text);
        }
        self.list.append(&mut self.part);
    }

    /// At the end of an array or element, which is a grid of its own if it covers one.
    pub fn end_group(&mut self, text: &[u8]) {
        if covers_grid(&self.part) || self.list.len() + self.part.len() == 81 {
            self.finish(text);
        }
        self.end_part(text);
    }

    pub fn finish(&mut self, text: &[u8]) {
        self.end_part(text);
        self.finish_list(text);
    }

    fn finish_list(&mut self, text: &[u8]) {
        let list = std::mem::take(&mut self.list);
        if list.len() >= if self.takes_few { 1 } else { FEWEST } {
            self.finished.extend(grid::of(&list, text, self.takes_few));
        }
    }
}

fn covers_grid(records: &[Record]) -> bool {
    let places = || records.iter().filter_map(Record::coordinates);
    let lines = |axis: usize| distinct(places().take(2 * 81).map(|place| place[axis])).len();
    let is_wide = |axis: usize| lines(axis) >= FEWEST_LINES;
    // Indexes stand as both coordinates, and those of a band are near each other.
    let extent = || places().map(|[row, _]| row).max().zip(places().map(|[row, _]| row).min());
    let is_band = || extent().is_some_and(|(last, first)| last > 9 && last.abs_diff(first) < 45);
    records.len() >= FEWEST_CLUES && is_wide(0) && is_wide(1) && !is_band()
}
