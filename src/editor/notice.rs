//! What the page has to tell the user about something that just happened.

use super::link::LinkError;
use super::refusal::Refusal;
use crate::sudoku::any::Cell;
use crate::sudoku::{Digit, Signs};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Copied,
    LinkCopied,
    /// The browser would not copy this.
    CopyByHand(String),
    TooLongToCopy,
    /// The board is dimmed, so sharing or copying it would pass on the wrong grid.
    NoGridToShare,
    BadLink(LinkError),
    Refused(Refusal),
    KeyTooMany,
    /// A key is no digit of a board of this size, in these signs.
    NoDigit(usize, Signs),
    /// A key would have put this in the place of a clue.
    ClueStays(Cell, Option<Digit>, Signs),
    /// The cell to reveal is filled.
    NothingToReveal,
    /// The keys turned out to be another grid.
    TypedAnew,
    SetAside,
    SavedApart,
    /// The database does not give a large text of a saved piece.
    TextMissing,
    /// Of several files, none was read. This is the first.
    NoFileRead {
        files: usize,
        name: String,
        refusal: Refusal,
    },
}

/// What ends a notice, unless the user dismisses it first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    AMomentLater,
    /// Whatever is typed until then.
    AWhileLater,
    NextAction,
    NextPiece,
}

impl Notice {
    pub fn until(&self) -> Until {
        match self {
            Self::Copied | Self::LinkCopied | Self::NothingToReveal => Until::AMomentLater,
            Self::TypedAnew => Until::AWhileLater,
            Self::SetAside | Self::SavedApart | Self::TextMissing => Until::NextPiece,
            _ => Until::NextAction,
        }
    }
}
