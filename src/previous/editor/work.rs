//! What the user is working on: a text, the grid chosen in it, and the board.

use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::history::Change;
use crate::document::Document;
use crate::notation::{Entry, Problem};
use crate::sudoku::Grid;

#[derive(Default)]
pub struct Work {
    document: Document,
    revision: usize,
    chosen: usize,
    entry: Option<Entry>,
    board: Grid,
    /// The board has been edited apart from the text.
    stands_alone: bool,
    pub your_output: Rc<str>,
}

fn new_revision() -> usize {
    static LAST: AtomicUsize = AtomicUsize::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

impl Work {
    pub fn of_board(board: Grid) -> Self {
        Self { board, ..Self::default() }
    }

    /// The same work with another text. The board stays if the chosen grid is unreadable.
    pub fn with_document(&self, document: Document, chosen: usize) -> Self {
        let (revision, your_output) = (new_revision(), self.your_output.clone());
        let mut work = Self { document, revision, your_output, ..Self::of_board(self.board) };
        work.choose(chosen);
        work
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Differs whenever the text may.
    pub fn revision(&self) -> usize {
        self.revision
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_ref()
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn stands_alone(&self) -> bool {
        self.stands_alone
    }

    pub fn has_text(&self) -> bool {
        let text = self.document.text();
        text.parts(0..text.len()).any(|part| !part.trim_ascii().is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.document.text().is_empty()
            && self.board == Grid::default()
            && self.your_output.is_empty()
    }

    /// Why the board does not show the text.
    pub fn problem(&self) -> Option<&Problem> {
        match &self.entry {
            _ if self.stands_alone || !self.has_text() => None,
            Some(entry) => entry.grid.as_ref().err().map(Box::as_ref),
            None => self.document.problem(),
        }
    }

    /// The board is left over from an earlier grid.
    pub fn is_stale(&self) -> bool {
        self.problem().is_some()
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.document.states().len().saturating_sub(1));
        self.entry = self.document.entry(self.chosen);
        self.stands_alone = false;
        if let Some(Entry { grid: Ok(grid), .. }) = self.entry {
            self.board = grid;
        }
    }

    /// Changes the board, and the text too if the board shows a grid of it. Gives the way back.
    pub fn set_board(&mut self, board: Grid) -> Change {
        if !self.stands_alone
            && let Some(document) = self.document.rewritten(self.chosen, &board)
        {
            return self.apply(Change::Text(Box::new(document), self.chosen));
        }
        self.apply(Change::Board { board, chosen: self.chosen, stands_alone: self.has_text() })
    }

    pub fn snapshot_board(&self) -> Change {
        Change::Board { board: self.board, chosen: self.chosen, stands_alone: self.stands_alone }
    }

    /// Applies a change and gives its inverse.
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Board { board, chosen, stands_alone } => {
                let undo = self.snapshot_board();
                self.board = board;
                self.choose(chosen);
                if stands_alone {
                    (self.board, self.stands_alone) = (board, true);
                }
                undo
            }
            Change::Text(mut document, index) => {
                std::mem::swap(&mut self.document, &mut document);
                self.show_edited(index);
                Change::Text(document, index)
            }
            Change::Work(mut work) => {
                std::mem::swap(self, &mut work);
                Change::Work(work)
            }
        }
    }

    fn show_edited(&mut self, index: usize) {
        self.revision = new_revision();
        self.choose(index);
    }
}
