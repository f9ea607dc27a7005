//! What was brought, which decides what the side of the board shows first.

use crate::editor::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Nothing,
    OneGrid,
    ManyGrids,
    Contest,
}

impl Layout {
    pub fn of(work: &Work) -> Self {
        let files = work.files();
        if work.is_blank() {
            Self::Nothing
        } else if files.are_several() || files.has_pairs() {
            Self::ManyGrids
        } else if work.has_text() && !work.judge().is_plain() {
            Self::Contest
        } else if files.have_table() {
            Self::ManyGrids
        } else {
            Self::OneGrid
        }
    }

    /// How many of so many mistakes and violations are listed before the rest is folded away.
    /// Either list takes the room that the other leaves.
    pub fn listed(self, mistakes: usize, violations: usize) -> (usize, usize) {
        let room = if self == Self::OneGrid { 9 } else { 5 };
        let of_violations = violations.min((room / 2).max(room - mistakes.min(room)));
        (mistakes.min(room - of_violations), of_violations)
    }

    /// For the style sheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::OneGrid => "one",
            Self::ManyGrids => "many",
            Self::Contest => "contest",
        }
    }
}
