//! The actions on the board.

use super::Editor;
use crate::editor::cursor::{Cursor, Effect};
use crate::editor::keys::Key;
use crate::editor::notice::Notice;
use crate::sudoku::{Cell, Digit, Grid};

impl Editor {
    pub(super) fn press(&mut self, key: Key) {
        if self.is_marking && key == Key::Enter(None) {
            return self.toggle_clue(self.cursor.cell());
        }
        self.is_marking &= matches!(key, Key::Move(_) | Key::Skip);
        let board = *self.work.board();
        let (cursor, effect) = self.cursor.press(key, &board);
        match effect {
            Effect::None => {}
            Effect::KeyTooMany => self.notice = Some(Notice::KeyTooMany.into()),
            Effect::Set(cell, digit) if self.work.marks().doubtful.contains(cell) => {
                self.settle(cell, digit, cursor);
            }
            Effect::Set(cell, digit) if self.work.marks().locked(&board).contains(cell) => {
                if key != Key::Enter(None) && digit != board.get(cell) {
                    self.notice = Some(Notice::ClueStays(cell).into());
                }
            }
            Effect::Set(cell, digit) if digit != board.get(cell) || self.work.is_stale() => {
                // Undo comes back to the cell that it changes.
                self.cursor = Cursor::at(cell);
                self.commit(self.work.with_board(board.with(cell, digit)).touched(), cursor);
            }
            Effect::Set(..) => {}
        }
        self.cursor = cursor;
    }

    pub(super) fn settle(&mut self, cell: Cell, digit: Option<Digit>, next: Cursor) {
        self.cursor = Cursor::at(cell);
        self.commit(self.work.settling(cell, digit).touched(), next);
    }

    pub(super) fn mend(&mut self, right: &Grid, are_clues: bool) {
        self.cursor = right.filled().first().map_or(self.cursor, Cursor::at);
        self.change(self.work.mended(right, are_clues));
    }

    /// The cursor goes back to the start, ready for the 81 keys of the answer.
    pub(super) fn lock_clues(&mut self) {
        self.commit(self.work.locking_clues().touched(), Cursor::default());
        self.is_marking = false;
    }

    pub(super) fn toggle_clue(&mut self, cell: Cell) {
        self.cursor = Cursor::at(cell);
        if self.work.board().get(cell).is_some() {
            self.change(self.work.toggling_clue(cell));
        }
    }
}
