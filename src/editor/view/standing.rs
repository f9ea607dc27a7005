//! How each row of the results is listed and counted.

use super::Tone;
use crate::check::{Check, Reason, Role, Verdict};
use crate::contest::judge::{Judge, UNREADABLE};
use crate::notation::Outcome;
use crate::sudoku::{Rules, State};
use crate::wording::{Language, phrases};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A contest's judge has a word for it. An unreadable one has no verdict.
    Grid(Outcome, Option<Verdict>),
    /// It is listed by its verdict, since a judge knows nothing of its puzzle.
    Answer(Verdict),
    /// It is not listed, since its answer is.
    Puzzle,
    LonePuzzle,
    /// It has yet to be checked.
    Pending,
}

/// The rows that share a word, and so a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Verdict(Verdict),
    Accepted,
    Rejected,
    Unreadable,
    Unanswered,
}

/// Of a grid that has no puzzle and no marks, and has not been searched.
impl From<Outcome> for Standing {
    fn from(outcome: Outcome) -> Self {
        let verdict = match outcome {
            Outcome::Read(state) => Some(state.into()),
            Outcome::OutOfRange | Outcome::Unreadable => None,
        };
        Self::Grid(outcome, verdict)
    }
}

impl Standing {
    /// `check` is `None` if the row is unreadable.
    pub(super) fn of<R: Rules>(role: Option<Role>, check: Option<&Check<R>>) -> Self {
        let outcome = match check {
            Some(check) if check.has(Reason::OutOfRange) => Outcome::OutOfRange,
            Some(check) => Outcome::Read(check.state()),
            None => Outcome::Unreadable,
        };
        match (check.map(Check::verdict), role) {
            (verdict @ None, _) | (verdict, None) => Self::Grid(outcome, verdict),
            (_, Some(Role::Puzzle)) => Self::Puzzle,
            (_, Some(Role::LonePuzzle)) => Self::LonePuzzle,
            (Some(verdict), Some(Role::Answer | Role::LoneAnswer)) => Self::Answer(verdict),
        }
    }

    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Grid(_, verdict) => verdict,
            Self::Answer(verdict) => Some(verdict),
            Self::Puzzle | Self::LonePuzzle | Self::Pending => None,
        }
    }

    /// Under `plain`, every grid is listed by its verdict.
    pub fn group(self, judge: &Judge) -> Option<Group> {
        Some(match self {
            Self::Grid(_, verdict) if judge.is_plain() => {
                verdict.map_or(Group::Unreadable, Group::Verdict)
            }
            Self::Grid(outcome, _) if judge.state(outcome).is_none() => Group::Unreadable,
            Self::Grid(outcome, _) if judge.accepts(outcome) => Group::Accepted,
            Self::Grid(..) => Group::Rejected,
            Self::Answer(verdict) => Group::Verdict(verdict),
            Self::LonePuzzle => Group::Unanswered,
            Self::Puzzle | Self::Pending => return None,
        })
    }

    /// What a judge accepts is green only if it is right.
    pub fn tone(self, judge: &Judge) -> Tone {
        match (self.group(judge), self.verdict()) {
            (Some(Group::Unreadable | Group::Unanswered), _) => Tone::Unreadable,
            (Some(Group::Rejected), _) => Tone::Bad,
            (Some(Group::Accepted), Some(Verdict::Wrong)) => Tone::DeadEnd,
            (_, verdict) => verdict.map_or(Tone::Open, Tone::from),
        }
    }

    /// A grid that is merely unfinished may be a puzzle, but an answer must be right.
    pub fn is_rejected(self, judge: &Judge) -> bool {
        match self.group(judge) {
            None | Some(Group::Accepted | Group::Verdict(Verdict::Right)) => false,
            Some(Group::Verdict(Verdict::Unfinished)) => matches!(self, Self::Answer(_)),
            Some(_) => true,
        }
    }
}

impl Group {
    /// The best come first.
    pub const ALL: [Self; 8] = [
        Self::Verdict(Verdict::Right),
        Self::Accepted,
        Self::Verdict(Verdict::Unfinished),
        Self::Verdict(Verdict::Unsure),
        Self::Verdict(Verdict::Wrong),
        Self::Rejected,
        Self::Unanswered,
        Self::Unreadable,
    ];

    pub fn word(self, judge: &Judge, language: Language) -> &'static str {
        match self {
            Self::Verdict(verdict) => language.verdict(verdict),
            Self::Accepted => judge.word(Outcome::Read(State::Solved)),
            Self::Rejected => judge.word(Outcome::Read(State::Conflict)),
            Self::Unreadable if judge.is_plain() => language.say(&phrases::NOT_READABLE),
            Self::Unreadable => UNREADABLE,
            Self::Unanswered => language.say(&phrases::UNANSWERED),
        }
    }
}
