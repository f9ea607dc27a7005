//! The colour and sign of a verdict.

use crate::check::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Blank,
    Good,
    Open,
    Unsure,
    /// Wrong, though nothing on the board shows it.
    DeadEnd,
    Bad,
    Unreadable,
}

impl From<Verdict> for Tone {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => Self::Good,
            Verdict::Unfinished => Self::Open,
            Verdict::Unsure => Self::Unsure,
            Verdict::Wrong => Self::Bad,
        }
    }
}

impl Tone {
    pub fn class(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Good => "good",
            Self::Open => "open",
            Self::Unsure => "unsure",
            Self::DeadEnd => "dead-end",
            Self::Bad => "bad",
            Self::Unreadable => "unreadable",
        }
    }
}
