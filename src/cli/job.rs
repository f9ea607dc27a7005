//! One grid of the input, with all that a mode needs to know of it.

use super::text::harmless;
use crate::check::{Case, Check, Role};
use crate::contest::judge::Judge;
use crate::notation::{Entry, Outcome};
use crate::picture::Reading;
use crate::wording::Language::English;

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
}

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Text(&'a Entry),
    Picture(&'a Reading),
    /// A file that gave no grid, and why.
    Unusable(&'a str),
}

/// A puzzle that answers are checked against.
#[derive(Clone)]
pub struct Given {
    /// `None` if it is unreadable.
    pub case: Option<Case>,
    pub line: usize,
    pub name: Option<Box<str>>,
}

/// What stands in the place of a verdict.
pub struct Unreadable {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl Subject<'_> {
    pub fn line(self) -> usize {
        if let Self::Text(entry) = self { entry.line } else { 1 }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Text(entry) => entry.outcome(),
            Self::Picture(reading) => Outcome::Read(reading.grid.state()),
            Self::Unusable(_) => Outcome::Unreadable,
        }
    }

    pub fn case(self, judge: &Judge) -> Result<Case, Unreadable> {
        match self {
            Self::Text(entry) => judge.case(entry).map_err(|problem| Unreadable {
                line: problem.place.line,
                column: problem.place.column,
                message: English.fault(&problem.fault),
            }),
            Self::Picture(&Reading { grid, doubtful, clues, .. }) => {
                Ok(Case { doubtful, ..grid.into() }.with_clues(grid.only(clues)))
            }
            Self::Unusable(message) => {
                Err(Unreadable { line: 1, column: 1, message: message.into() })
            }
        }
    }
}

impl Given {
    pub fn of_entry(entry: &Entry, judge: &Judge) -> Self {
        Self { case: judge.case(entry).ok(), line: entry.line, name: entry.name.clone() }
    }

    /// Of a picture with handwriting, only the print is the puzzle.
    pub fn of_picture(&Reading { grid, doubtful, clues, .. }: &Reading) -> Self {
        let clues = if clues.is_empty() { grid } else { grid.only(clues) };
        Self { case: Some(Case { doubtful, ..clues.into() }), line: 1, name: None }
    }
}

impl Job<'_> {
    pub fn is_answer(&self) -> bool {
        matches!(self.role, Some(Role::Answer | Role::LoneAnswer))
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

    pub fn check(&self, wants_solutions: bool) -> Result<Check, Unreadable> {
        let mut case = self.subject.case(self.judge)?;
        if self.is_answer() {
            case = case.answering(self.puzzle.and_then(|puzzle| puzzle.case.as_ref()));
        }
        Ok(Check::of(case, wants_solutions))
    }
}
