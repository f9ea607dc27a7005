//! The marks of each grid of a text, which itself has no way to write them.

use super::marks::Marks;
use crate::document::Document;
use crate::notation::Outcome;
use crate::sudoku::{Grid, State};

#[derive(Clone, Default, PartialEq)]
pub struct TextMarks {
    /// Every second grid has the one before it as its clues.
    pub takes_pairs: bool,
    /// In the order of the grids' indexes.
    by_grid: Vec<(usize, Marks)>,
    /// How many grids the text had when it was last read to its end.
    grids: Option<usize>,
}

impl TextMarks {
    pub fn iter(&self) -> impl Iterator<Item = &(usize, Marks)> {
        self.by_grid.iter()
    }

    pub fn set(&mut self, index: usize, marks: Marks) {
        self.by_grid.retain(|(other, _)| *other != index);
        if !marks.is_empty() {
            let place = self.by_grid.partition_point(|(other, _)| *other < index);
            self.by_grid.insert(place, (index, marks));
        }
    }

    /// `grid` is the one with this index in `document`.
    pub fn of(&self, index: usize, grid: &Grid, document: &Document) -> Marks {
        let own = self.iter().find(|(other, _)| *other == index);
        let mut marks = own.and_then(|(_, marks)| marks.carried_to(grid)).unwrap_or_default();
        if self.takes_pairs && index % 2 == 1 && !marks.has_clues() {
            marks.clues = grid_of(document, index - 1).unwrap_or_default();
        }
        marks
    }

    /// If grids have been put in or taken out, the marks move with theirs.
    pub fn follow(&mut self, document: &Document) {
        if !document.is_read() {
            return;
        }
        let grids = document.outcomes().len();
        let Some(before) = self.grids.replace(grids).filter(|&before| before != grids) else {
            return;
        };
        for (index, marks) in std::mem::take(&mut self.by_grid) {
            let misfits = |index| {
                let digits = marks.clues.overlaid(&marks.supplied);
                grid_of(document, index).map_or(81, |grid| digits.differing(&grid).len())
            };
            let moved = (index + grids).checked_sub(before);
            self.set(moved.filter(|&to| misfits(to) < misfits(index)).unwrap_or(index), marks);
        }
    }
}

/// Whether the grid with this index and its neighbour look like a puzzle and the answer to it.
pub fn is_in_a_pair(document: &Document, index: usize) -> bool {
    let (outcomes, first) = (document.outcomes(), index - index % 2);
    if outcomes.len() % 2 == 1
        || outcomes.get(first).is_none_or(|outcome| *outcome == Outcome::Read(State::Solved))
    {
        return false;
    }
    let [puzzle, answer] = &document.entries(first..first + 2)[..] else { return false };
    let (Some(clues), Some(grid)) = (&puzzle.grid(), &answer.grid()) else { return false };
    (1..grid.filled().len()).contains(&clues.filled().len())
        && (puzzle.line == answer.line || clues.is_mostly_in(grid))
}

fn grid_of(document: &Document, index: usize) -> Option<Grid> {
    document.entries(index..index + 1).pop()?.grid()
}
