//! What the page shows of the saved work.

use std::rc::Rc;

use super::piece::Piece;
use super::slots::SlotKey;
use crate::editor::work::{Origin, Work};

#[derive(Clone, Default, PartialEq)]
pub struct Overview {
    /// Latest first.
    pub earlier: Rc<[Earlier]>,
    /// How many deleted pieces can be restored.
    pub deleted: usize,
    pub trouble: Option<Trouble>,
    /// A large text has yet to reach the database.
    pub is_writing: bool,
}

/// A piece that is not on screen.
#[derive(Clone, PartialEq)]
pub struct Earlier {
    pub key: SlotKey,
    pub piece: Rc<Piece>,
    pub is_saved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    TextTooLarge,
    OutputTooLarge,
    // The rest are about an earlier visit.
    TextLost,
    OutputLost,
    ChangeLost,
}

impl Trouble {
    pub(super) fn with_size(work: &Work, saved: &Piece) -> Option<Self> {
        match (work.origin, saved.origin) {
            (Origin::WithoutText, _) => Some(Self::TextLost),
            (Origin::WithoutOutput, _) => Some(Self::OutputLost),
            (_, Origin::WithoutText) => Some(Self::TextTooLarge),
            (_, Origin::WithoutOutput) => Some(Self::OutputTooLarge),
            _ => None,
        }
    }
}
