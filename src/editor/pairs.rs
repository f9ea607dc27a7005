//! A text whose grids are taken as clues and answer.

use super::files::Position;
use super::work::Work;
use crate::check::{Role, look_paired};
use crate::document::Document;

/// Whether there is a puzzle with its answer at this grid, or just after it, as where it lacks its own.
pub fn has_pair_near(document: &Document, index: usize) -> bool {
    let near = document.entries(index.saturating_sub(1)..index + 3);
    near.windows(2).any(|two| look_paired(&two[0], &two[1]))
}

impl Work {
    /// With the answer of the chosen pair on the board.
    pub fn paired(&self) -> Self {
        let work = self.taking_pairs(true);
        let grid = work.chosen() + usize::from(work.role() == Some(Role::Puzzle));
        work.choosing(Position { grid, ..work.position() })
    }

    pub(super) fn taking_pairs(&self, is_paired: bool) -> Self {
        let document = self.document().paired(is_paired, self.chosen());
        self.with_reading(self.position().file, document.into())
    }
}
