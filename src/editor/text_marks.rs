//! The marks of each grid of a text, which itself has no way to write them.

use super::marks::Marks;
use crate::document::Document;
use crate::sudoku::any::Grid;

#[derive(Clone, Default, PartialEq)]
pub struct TextMarks {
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

    /// Those of the grid with this index, as it is now.
    pub fn of(&self, index: usize, grid: &Grid) -> Marks {
        let own = self.by_grid.binary_search_by_key(&index, |(other, _)| *other).ok();
        own.and_then(|at| self.by_grid[at].1.carried_to(grid)).unwrap_or_else(|| Marks::none(grid))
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
            let digits = marks.clues.overlaid(&marks.supplied);
            let misfits = |index| {
                let values = document.values(index).filter(|it| it.len() == digits.values().len());
                values.map_or(usize::MAX, |it| digits.differing(&digits.rules().grid(it)).len())
            };
            let moved = (index + grids).checked_sub(before);
            self.set(moved.filter(|&to| misfits(to) < misfits(index)).unwrap_or(index), marks);
        }
    }
}
