//! One grid of the input, with all that a mode needs to know of it.

use crate::check::{Case, Check, Role, Written};
use crate::contest::judge::Judge;
use crate::notation::{Entry, Outcome, Problem};
use crate::picture::Reading;
use crate::sudoku::{AnyRules, State};
use crate::wording::Language::English;
use crate::wording::text::harmless;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub file: &'a str,
    pub judge: &'static Judge,
    /// Among the grids of its file.
    pub index: usize,
    pub subject: Subject<'a>,
    /// With `--pairs` or `--against`.
    pub role: Option<Role>,
    /// The one that it answers.
    pub puzzle: Option<&'a Given>,
    /// What there is to check, if its rules are not the classic ones.
    pub other: Option<&'a Result<Case<AnyRules>, UnreadableGrid>>,
}

/// A check on the classic path, or under other rules.
#[expect(clippy::large_enum_variant, reason = "a box would cost each classic grid an allocation")]
pub enum Checked {
    Classic(Check),
    Other(Box<Check<AnyRules>>),
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Text(&'a Entry),
    /// With its number among the picture's grids, which stands for its line.
    Picture(usize, &'a Reading),
    /// A file, or a picture's board, that gave no grid, and why.
    Unusable(usize, &'a str),
}

/// A puzzle that answers are checked against.
#[derive(Clone)]
pub struct Given {
    /// `None` if it is unreadable.
    pub written: Option<Written>,
    pub line: usize,
    pub name: Option<Box<str>>,
}

/// What stands in the place of a verdict.
#[derive(Clone)]
pub struct UnreadableGrid {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl Subject<'_> {
    pub fn line(self) -> usize {
        match self {
            Self::Text(entry) => entry.line,
            Self::Picture(line, _) | Self::Unusable(line, _) => line,
        }
    }

    pub fn outcome(self, judge: &Judge) -> Outcome {
        match self {
            Self::Text(entry) => judge.outcome(entry),
            Self::Picture(_, reading) => Outcome::Read(reading.grid.state()),
            Self::Unusable(..) => Outcome::Unreadable,
        }
    }

    pub fn written(self, judge: &Judge) -> Option<Written> {
        match self {
            Self::Text(entry) => judge.written(entry).ok(),
            Self::Picture(_, reading) => Some(Written::in_picture(case_of(reading))),
            Self::Unusable(..) => None,
        }
    }

    /// Of a classic grid.
    pub fn case(self, judge: &Judge) -> Result<Case, UnreadableGrid> {
        match self {
            Self::Text(entry) => judge.case(entry).map_err(UnreadableGrid::from),
            Self::Picture(_, reading) => {
                Ok(case_of(reading).to_classic().expect("other rules have a case of their own"))
            }
            Self::Unusable(line, message) => {
                Err(UnreadableGrid { line, column: 1, message: message.into() })
            }
        }
    }
}

pub fn case_of(Reading { grid, doubtful, clues, .. }: &Reading) -> Case<AnyRules> {
    Case { doubtful: *doubtful, ..grid.clone().into() }.with_clues(grid.only(*clues))
}

impl From<&Problem> for UnreadableGrid {
    fn from(Problem { fault, place }: &Problem) -> Self {
        Self { line: place.line, column: place.column, message: English.fault(fault) }
    }
}

impl Given {
    pub fn of_entry(entry: &Entry, judge: &Judge) -> Self {
        Self { written: judge.written(entry).ok(), line: entry.line, name: entry.name.clone() }
    }

    /// Of a grid with entries, only the clues are the puzzle.
    pub fn of_picture(line: usize, read: &Result<Reading, String>) -> Self {
        let written = |Reading { grid, doubtful, clues, .. }: &Reading| {
            let clues = if clues.is_empty() { grid.clone() } else { grid.only(*clues) };
            Written::in_picture(Case { doubtful: *doubtful, ..clues.into() })
        };
        Self { written: read.as_ref().ok().map(written), line, name: None }
    }
}

impl Job<'_> {
    pub fn is_answer(&self) -> bool {
        self.role.is_some_and(Role::is_answer)
    }

    pub fn name(&self) -> Option<&str> {
        if let Subject::Text(entry) = self.subject { entry.name.as_deref() } else { None }
    }

    /// Its name, or else its file and line, for a terminal.
    pub fn label(&self) -> String {
        match self.name() {
            Some(name) => harmless(name),
            None => format!("{}:{}", harmless(self.file), self.subject.line()),
        }
    }

    /// Of a classic grid in a text that is no answer and repeats no digit. Without a search, that is all
    /// there is to say of it, in half the time of a check.
    pub fn sound_state(&self) -> Option<State> {
        let Subject::Text(entry) = self.subject else { return None };
        let grid = entry.grid().filter(|_| self.role.is_none() && self.other.is_none())?;
        Some(grid.state()).filter(|&state| state != State::Conflict)
    }

    pub fn check(&self, wants_solutions: bool) -> Result<Checked, UnreadableGrid> {
        if let Some(case) = self.other {
            return Ok(Checked::Other(Check::of(case.clone()?, wants_solutions).into()));
        }
        let mut case = self.subject.case(self.judge)?;
        if self.is_answer() {
            case = case.answering(
                self.puzzle.and_then(|puzzle| puzzle.written.as_ref()?.classic().cloned()),
            );
        }
        Ok(Checked::Classic(Check::of(case, wants_solutions)))
    }
}
