//! What the keys mean.

use crate::sudoku::Digit;

/// What the board takes, from the keyboard or the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Fills or empties the cell, and moves on.
    Enter(Option<Digit>),
    /// From 0 to 9. Which digit it stands for, or is a part of, depends on the board.
    Figure(u8),
    /// The same for a letter, with 0 for `a`.
    Letter(u8),
    Space,
    /// Ends a number.
    Separator,
    /// Moves on, and leaves the cell as it is.
    Skip,
    Backspace,
    Delete,
    Move(Move),
    /// With Shift, which draws.
    Extend(Move),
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
    /// Only a board with more than nine digits takes letters.
    pub fn on_board(&self, takes_letters: bool) -> Option<Key> {
        let code = self.code.as_str();
        let arrow = if self.shift { Key::Extend } else { Key::Move };
        Some(match (self.key.as_str(), self.control) {
            _ if self.alt => return None,
            ("Home", true) => Key::Move(Move::BoardStart),
            ("End", true) => Key::Move(Move::BoardEnd),
            (_, true) => return None,
            ("Home", _) => Key::Move(Move::RowStart),
            ("End", _) => Key::Move(Move::RowEnd),
            ("ArrowLeft", _) => arrow(Move::Left),
            ("ArrowRight", _) => arrow(Move::Right),
            ("ArrowUp", _) => arrow(Move::Up),
            ("ArrowDown", _) => arrow(Move::Down),
            ("Backspace", _) => Key::Backspace,
            ("Delete", _) => Key::Delete,
            ("." | "．" | "。", _) => Key::Enter(None),
            (" " | "\u{3000}", _) => Key::Space,
            _ if code == "NumpadDecimal" => Key::Enter(None),
            ("Enter" | "," | "，", _) => Key::Separator,
            // An input method hides the character, but not the key.
            ("Process", _) if code == "Space" => Key::Space,
            ("Process", _) if code == "Period" => Key::Enter(None),
            ("Process", _) => {
                sign(["Digit", "Numpad", "Key"].iter().find_map(|it| code.strip_prefix(it))?)?
            }
            (key, _) => sign(key)?,
        })
        .filter(|key| takes_letters || !matches!(key, Key::Letter(_)))
    }

    /// The key, if it is meant for the board although the focus is not there.
    pub fn off_board(&self, focus: Focus, has_text: bool, takes_letters: bool) -> Option<Key> {
        self.on_board(takes_letters).filter(|key| match (key, focus) {
            (_, Focus::TextField) | (Key::Separator, _) => false,
            (Key::Enter(_) | Key::Figure(_) | Key::Letter(_), _) => true,
            (_, Focus::ClickedTool) => true,
            (_, Focus::Tabbed) => false,
            // Elsewhere these scroll, or pick an option.
            (Key::Move(_) | Key::Extend(_), _) => focus != Focus::ClickedElsewhere,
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

fn sign(key: &str) -> Option<Key> {
    let after = |first: char, sign: char| (sign as u32 - first as u32) as u8;
    Some(match key.parse::<char>().ok()?.to_ascii_lowercase() {
        figure @ '0'..='9' => Key::Figure(after('0', figure)),
        figure @ '０'..='９' => Key::Figure(after('０', figure)),
        letter @ 'a'..='z' => Key::Letter(after('a', letter)),
        _ => return None,
    })
}
