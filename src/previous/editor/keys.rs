//! What the keys mean on the board.

use crate::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Fills or empties the cell, and moves on.
    Enter(Option<Digit>),
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    BoardStart,
    BoardEnd,
}

impl Key {
    /// From a keyboard event's `key` and `code`.
    pub fn of(key: &str, code: &str, with_control: bool) -> Option<Self> {
        Some(match (key, with_control) {
            ("Home", true) => Self::BoardStart,
            ("End", true) => Self::BoardEnd,
            (_, true) => return None,
            ("Home", _) => Self::RowStart,
            ("End", _) => Self::RowEnd,
            ("Backspace", _) => Self::Backspace,
            ("Delete", _) => Self::Delete,
            ("ArrowLeft", _) => Self::Left,
            ("ArrowRight", _) => Self::Right,
            ("ArrowUp", _) => Self::Up,
            ("ArrowDown", _) => Self::Down,
            ("." | " " | "．" | "。" | "\u{3000}", _) => Self::Enter(None),
            _ if code == "NumpadDecimal" => Self::Enter(None),
            // An input method hides the character, but not the key.
            ("Process", _) => {
                Self::digit(code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?)?
            }
            _ => Self::digit(key)?,
        })
    }

    fn digit(key: &str) -> Option<Self> {
        let mut characters = key.chars();
        let number = match (characters.next()?, characters.next()) {
            (digit @ '0'..='9', None) => digit as u32 - '0' as u32,
            (digit @ '０'..='９', None) => digit as u32 - '０' as u32,
            _ => return None,
        };
        Some(Self::Enter(Digit::new(number as u8)))
    }

    /// Where the cursor goes. It stops at the board's ends, so an 82nd key spoils no first cell.
    pub fn moves(self, cursor: Cell) -> Cell {
        let at = cursor.index();
        let next = match self {
            Self::Enter(_) | Self::Right => at + 1,
            Self::Backspace | Self::Left => at.wrapping_sub(1),
            Self::Delete => at,
            Self::Up => at.wrapping_sub(9),
            Self::Down => at + 9,
            Self::RowStart => at - at % 9,
            Self::RowEnd => at - at % 9 + 8,
            Self::BoardStart => 0,
            Self::BoardEnd => 80,
        };
        Cell::new(next).unwrap_or(cursor)
    }
}
