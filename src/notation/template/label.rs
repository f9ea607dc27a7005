//! The numbers and words outside a grid, which may differ from one grid to the next.

use super::Miss;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Number,
    Word,
    /// Digits and letters, as in an id. Only beside a packed run can that be no row.
    Code,
}

impl Label {
    /// The kind that `text` is, if any.
    pub fn of(text: &[u8], is_beside_run: bool) -> Option<Self> {
        let kinds = if is_beside_run { &[Self::Code][..] } else { &[Self::Number, Self::Word] };
        let is_whole = |kind: &Self| kind.length(&[text, b" "].concat()) == Ok(text.len());
        kinds.iter().copied().find(is_whole)
    }

    /// Of the label that starts `text`.
    pub fn length(self, text: &[u8]) -> Result<usize, Miss> {
        let length = |is_part: fn(&u8) -> bool| {
            text.iter().take(17).take_while(|byte| is_part(byte)).count()
        };
        let (length, allowed) = match self {
            // A longer number could be a row, and a shorter word a slip.
            Self::Number => (length(u8::is_ascii_digit), 1..=6),
            Self::Word => (length(u8::is_ascii_alphabetic), 3..=16),
            Self::Code => (length(u8::is_ascii_alphanumeric), 1..=16),
        };
        if length == text.len() {
            Err(Miss::TextEnds)
        } else if allowed.contains(&length) {
            Ok(length)
        } else {
            Err(Miss::Differs)
        }
    }
}
