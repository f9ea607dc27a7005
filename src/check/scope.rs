//! Which boards a judge takes besides classic grids, and under which rules.

use super::{DefaultRules, Written};
use crate::notation::{Board, Content, Entry, Numbers, Outcome, Problem, Stated};
use crate::sudoku::AnyRules;

#[derive(Clone, PartialEq)]
pub enum Scope {
    Classic,
    /// Those with square boxes that state no rules, whatever numbers they hold.
    Square,
    /// All. The grids that have the size of these rules, and state none, are checked under them.
    Any(Option<AnyRules>),
}

impl Default for Scope {
    fn default() -> Self {
        Self::Any(None)
    }
}

impl Scope {
    /// Or else why it is not taken.
    pub fn written<'a>(&self, entry: &'a Entry) -> Result<Written, &'a Problem> {
        match &entry.content {
            Content::Board { board, as_slip } => {
                self.takes(board).then(|| Written::Board(board.clone())).ok_or(as_slip)
            }
            _ => Written::of(entry),
        }
    }

    fn takes(&self, board: &Board) -> bool {
        match self {
            Self::Classic => false,
            Self::Square => {
                board.size().isqrt().pow(2) == board.size()
                    && !matches!(board.stated, Stated::All(_))
            }
            Self::Any(_) => board.out_of_range.is_empty(),
        }
    }

    pub fn rules(&self) -> Option<&AnyRules> {
        if let Self::Any(rules) = self { rules.as_ref() } else { None }
    }

    pub fn default_rules(&self) -> DefaultRules {
        DefaultRules { whole: self.rules().cloned(), ..DefaultRules::default() }
    }

    /// Whether [`Entry::outcome`] is all that there is to say of this one.
    pub fn is_classic(&self, entry: &Entry) -> bool {
        self.rules().is_none() && !matches!(entry.content, Content::Board { .. })
    }

    /// With the reason, if it is no board of digits.
    pub fn outcome(&self, entry: &Entry) -> (Outcome, Option<Problem>) {
        let own = || (entry.outcome(), entry.content.problem().cloned());
        if self.is_classic(entry) {
            return own();
        }
        let Ok(written) = self.written(entry) else { return own() };
        match self.default_rules().case(&written, None).map(|other| other.case) {
            Ok(case) => {
                let outcome =
                    Numbers { digits: case.grid, out_of_range: case.out_of_range }.outcome();
                (outcome, own().1.filter(|_| outcome == Outcome::OutOfRange))
            }
            Err(fault) => (Outcome::Unreadable, Some(entry.problem(fault))),
        }
    }
}
