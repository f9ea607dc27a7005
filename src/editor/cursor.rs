//! Where the next key goes, and what it does there.

use super::keys::{Key, Move};
use super::typing::{Typed, joined, typed};
use crate::sudoku::any::{Cell, Grid};
use crate::sudoku::{Digit, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    cell: Cell,
    /// The cell that Backspace takes back: the one just typed, or the next in a run of erasing.
    typed: Option<Cell>,
    /// The last cell has had its key. The cursor still shows there.
    is_past_end: bool,
    /// The cell has been given this figure, and a second one may follow.
    first_figure: Option<u8>,
}

/// What a key does to the board.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Set(Cell, Option<Digit>),
    KeyTooMany,
    NoDigit,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    pub fn awaits_figure(self) -> bool {
        self.first_figure.is_some()
    }

    /// It no longer waits for a second figure.
    pub fn settled(self) -> Self {
        Self { first_figure: None, ..self }
    }

    /// On a board of this size, which may be smaller than the last.
    pub fn within(self, size: usize) -> Self {
        let is_on_board = self.cell.row_number().max(self.cell.column_number()) <= size;
        if is_on_board { self } else { Self::default() }
    }

    pub fn press(self, key: Key, board: &Grid) -> (Self, Effect) {
        let (rules, size) = (board.rules(), board.rules().size());
        let typed = typed(key, rules);
        if let Some(first) = self.first_figure {
            let next = self.past_typed(size);
            if let Key::Figure(second) = key
                && let digit @ Some(_) = joined(first, second, rules)
            {
                return (next, Effect::Set(self.cell, digit));
            } else if matches!(key, Key::Space | Key::Separator) {
                return (next, Effect::None);
            } else if typed.is_some() {
                return next.press(key, board);
            }
        }
        match typed {
            Some(Typed::NoDigit) => (self, Effect::NoDigit),
            Some(_) if self.is_past_end => (self, Effect::KeyTooMany),
            Some(Typed::Whole(digit)) => (self.past_typed(size), Effect::Set(self.cell, digit)),
            Some(Typed::Start(digit, first)) => {
                let cursor = Self { first_figure: Some(first), typed: Some(self.cell), ..self };
                (cursor, Effect::Set(self.cell, digit))
            }
            None => self.command(key, board),
        }
    }

    /// For a key that enters nothing.
    fn command(self, key: Key, board: &Grid) -> (Self, Effect) {
        let size = board.rules().size();
        match key {
            Key::Skip if self.is_past_end => (self, Effect::KeyTooMany),
            Key::Skip => (self.advanced(size), Effect::None),
            Key::Delete => (Self::at(self.cell), Effect::Set(self.cell, None)),
            Key::Backspace => {
                let erased = Self::at(match self.typed {
                    Some(typed) => typed,
                    None if self.is_past_end || board.get(self.cell).is_some() => self.cell,
                    None => self.moved(Move::Left, size),
                });
                // A clue stays filled, and the next Backspace must still get past it.
                let cursor = Self { typed: Some(erased.moved(Move::Left, size)), ..erased };
                (cursor, Effect::Set(erased.cell, None))
            }
            Key::Move(direction) | Key::Extend(direction) => {
                (Self::at(self.moved(direction, size)), Effect::None)
            }
            _ => (self, Effect::None),
        }
    }

    fn past_typed(self, size: usize) -> Self {
        Self { typed: Some(self.cell), ..self.advanced(size) }
    }

    fn advanced(self, size: usize) -> Self {
        let cell = self.moved(Move::Right, size);
        Self { is_past_end: cell == self.cell, ..Self::at(cell) }
    }

    /// It stops at the board's ends.
    pub fn moved(self, direction: Move, size: usize) -> Cell {
        let at = (self.cell.row_number() - 1) * size + self.cell.column_number() - 1;
        let next = match direction {
            Move::Left => at.wrapping_sub(1),
            Move::Right => at + 1,
            Move::Up => at.wrapping_sub(size),
            Move::Down => at + size,
            Move::RowStart => at - at % size,
            Move::RowEnd => at - at % size + size - 1,
            Move::BoardStart => 0,
            Move::BoardEnd => size * size - 1,
        };
        if next < size * size { Cell::at(next / size, next % size) } else { self.cell }
    }
}
