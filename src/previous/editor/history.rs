//! Undo and redo. A step holds only what changed, and never a copy of the text.

use super::Work;
use crate::document::Document;
use crate::sudoku::Grid;

/// Past this much replaced text, the oldest steps are forgotten.
const KEPT_BYTES: usize = if cfg!(test) { 10_000 } else { 400 << 20 };

pub enum Change {
    Board { board: Grid, chosen: usize, stands_alone: bool },
    Text(Box<Document>, usize),
    Work(Box<Work>),
}

#[derive(Default)]
pub struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl History {
    pub fn record(&mut self, undo: Change) {
        self.redo.clear();
        self.undo.push(undo);
        let mut bytes = 0;
        let too_old = self.undo.iter().rposition(|change| {
            if let Change::Work(work) = change {
                bytes += work.document().text().len();
            }
            bytes > KEPT_BYTES
        });
        self.undo.drain(..too_old.map_or(0, |at| at + 1));
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, work: &mut Work) {
        if let Some(change) = self.undo.pop() {
            self.redo.push(work.apply(change));
        }
    }

    pub fn redo(&mut self, work: &mut Work) {
        if let Some(change) = self.redo.pop() {
            self.undo.push(work.apply(change));
        }
    }
}
