//! What the keys mean.

use crate::sudoku::Digit;

/// What the board takes, from the keyboard or the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Fills or empties the cell, and moves on.
    Enter(Option<Digit>),
    /// Moves on, and leaves the cell as it is.
    Skip,
    Backspace,
    Delete,
    Move(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    BoardStart,
    BoardEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
}

/// Where the keyboard is, when that is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Nothing has been clicked since the page opened.
    Start,
    /// A button under the board, which keeps the focus after a click though the user is done with it.
    ClickedTool,
    ClickedButton,
    /// Any other control, or the page itself.
    ClickedElsewhere,
    /// A control that was reached with Tab.
    Tabbed,
    TextField,
}

/// A keyboard event's `key` and `code`, with its modifiers.
#[derive(Clone, Debug, Default)]
pub struct Stroke {
    pub key: String,
    pub code: String,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Stroke {
    pub fn on_board(&self) -> Option<Key> {
        let code = self.code.as_str();
        Some(match (self.key.as_str(), self.control) {
            _ if self.alt => return None,
            ("Home", true) => Key::Move(Move::BoardStart),
            ("End", true) => Key::Move(Move::BoardEnd),
            (_, true) => return None,
            ("Home", _) => Key::Move(Move::RowStart),
            ("End", _) => Key::Move(Move::RowEnd),
            ("ArrowLeft", _) => Key::Move(Move::Left),
            ("ArrowRight", _) => Key::Move(Move::Right),
            ("ArrowUp", _) => Key::Move(Move::Up),
            ("ArrowDown", _) => Key::Move(Move::Down),
            ("Backspace", _) => Key::Backspace,
            ("Delete", _) => Key::Delete,
            ("." | " " | "．" | "。" | "\u{3000}", _) => Key::Enter(None),
            _ if code == "NumpadDecimal" => Key::Enter(None),
            // An input method hides the character, but not the key.
            ("Process", _) if matches!(code, "Space" | "Period") => Key::Enter(None),
            ("Process", _) => digit(code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?)?,
            (key, _) => digit(key)?,
        })
    }

    /// The key, if it is meant for the board although the focus is not there.
    pub fn off_board(&self, focus: Focus, has_text: bool) -> Option<Key> {
        let is_space = self.key == " " || self.code == "Space";
        self.on_board().filter(|key| match (key, focus) {
            (_, Focus::TextField) => false,
            (Key::Enter(_), _) if !is_space => true,
            (_, Focus::ClickedTool) => true,
            (_, Focus::Tabbed) => false,
            // Elsewhere these scroll, or pick an option.
            (Key::Move(_), _) => focus != Focus::ClickedElsewhere,
            // Space also scrolls and presses buttons, and must not erase a cell of the input for that.
            _ => !has_text,
        })
    }

    pub fn shortcut(&self) -> Option<Shortcut> {
        // A layout without Latin letters has its shortcuts where the US layout does.
        let letter = if self.key.is_ascii() { &self.key } else { self.code.strip_prefix("Key")? };
        match letter {
            _ if !self.control || self.alt => None,
            "z" | "Z" if !self.shift => Some(Shortcut::Undo),
            "z" | "Z" | "y" | "Y" => Some(Shortcut::Redo),
            _ => None,
        }
    }
}

fn digit(key: &str) -> Option<Key> {
    let number = match key.parse().ok()? {
        digit @ '0'..='9' => digit as u32 - '0' as u32,
        digit @ '０'..='９' => digit as u32 - '０' as u32,
        _ => return None,
    };
    Some(Key::Enter(Digit::new(number as u8)))
}
