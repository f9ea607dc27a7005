//! Where the next key goes, and what it does there.

use super::keys::{Key, Move};
use crate::sudoku::{Cell, Digit, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    cell: Cell,
    /// The cell that Backspace takes back: the one just typed, or the next in a run of erasing.
    typed: Option<Cell>,
    /// The last cell has had its key. The cursor still shows there.
    is_past_end: bool,
}

/// What a key does to the board.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Set(Cell, Option<Digit>),
    KeyTooMany,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    pub fn press(self, key: Key, board: &Grid) -> (Self, Effect) {
        match key {
            Key::Enter(_) | Key::Skip if self.is_past_end => (self, Effect::KeyTooMany),
            Key::Enter(digit) => {
                (Self { typed: Some(self.cell), ..self.advanced() }, Effect::Set(self.cell, digit))
            }
            Key::Skip => (self.advanced(), Effect::None),
            Key::Delete => (Self::at(self.cell), Effect::Set(self.cell, None)),
            Key::Backspace => {
                let erased = Self::at(match self.typed {
                    Some(typed) => typed,
                    None if self.is_past_end || board.get(self.cell).is_some() => self.cell,
                    None => self.moved(Move::Left),
                });
                // A clue stays filled, and the next Backspace must still get past it.
                let cursor = Self { typed: Some(erased.moved(Move::Left)), ..erased };
                (cursor, Effect::Set(erased.cell, None))
            }
            Key::Move(direction) => (Self::at(self.moved(direction)), Effect::None),
        }
    }

    fn advanced(self) -> Self {
        let cell = self.moved(Move::Right);
        Self { cell, typed: None, is_past_end: cell == self.cell }
    }

    /// It stops at the board's ends.
    fn moved(self, direction: Move) -> Cell {
        let at = self.cell.index();
        let next = match direction {
            Move::Left => at.wrapping_sub(1),
            Move::Right => at + 1,
            Move::Up => at.wrapping_sub(9),
            Move::Down => at + 9,
            Move::RowStart => at - at % 9,
            Move::RowEnd => at - at % 9 + 8,
            Move::BoardStart => 0,
            Move::BoardEnd => 80,
        };
        Cell::new(next).unwrap_or(self.cell)
    }
}
