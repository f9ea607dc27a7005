//! Reports what is wrong with one input, on standard error.

use super::console::Console;
use crate::contest::judge::Judge;
use crate::notation::{Content, End, Entry, Place, Problem};
use crate::sudoku::{AnyRules, BoxShape, Cell};
use crate::wording::Language::English;
use crate::wording::text::harmless;

const LISTED_WARNINGS: usize = 20;

pub struct Problems {
    file: String,
    warnings: usize,
}

impl Problems {
    pub fn new(file: &str) -> Self {
        Self { file: harmless(file), warnings: 0 }
    }

    #[inline]
    pub fn of_grid(&self, entry: &Entry, judge: &Judge, console: &mut Console) {
        if let Some(problem) = entry.content.problem()
            && judge.written(entry).is_err()
            && !entry.shares_problem
        {
            self.complain_of(problem, console);
        }
    }

    /// Under a judge that allows any number, says why it rejects a grid that has one.
    pub fn of_range(&mut self, entry: &Entry, console: &mut Console) {
        match &entry.content {
            Content::OutOfRange { numbers, as_slip } => {
                self.warn(&as_slip.place, console, || {
                    English.out_of_range(&numbers.digits, &numbers.out_of_range)
                });
            }
            Content::Board { board, as_slip } if !board.out_of_range.is_empty() => {
                self.of_warning(as_slip, console);
            }
            _ => {
                let values = entry.values().unwrap_or_default();
                if let Some(at) = values.iter().position(|&value| value == 0) {
                    let size = values.len().isqrt();
                    let place = English.place(Cell::<AnyRules>::at(at / size, at % size));
                    self.warn(&Place::start_of_line(entry.line, 0), console, || {
                        format!("{place} of this grid holds no digit from 1 to {size}")
                    });
                }
            }
        }
    }

    /// Of a grid that would not be wrong if its boxes lay the other way.
    pub fn of_boxes(
        &mut self,
        BoxShape { rows, columns }: BoxShape,
        at: &Place,
        console: &mut Console,
    ) {
        self.warn(at, console, || {
            format!(
                "this grid is wrong only with boxes of {rows} rows and {columns} columns; \
                 they may lie the other way, {columns} x {rows}, which --boxes {columns}x{rows} checks"
            )
        });
    }

    /// Gives the problem of the input as a whole, if it has one.
    pub fn of_end(&self, end: End, console: &mut Console) -> Option<String> {
        if let more @ 1.. = self.warnings.saturating_sub(LISTED_WARNINGS) {
            let warnings = if more == 1 { "warning" } else { "warnings" };
            self.mention(&format!("{more} more {warnings}"), console);
        }
        let message = match end {
            End::Read(problem) => {
                let problem = problem?;
                self.complain_of(&problem, console);
                return Some(English.fault(&problem.fault));
            }
            End::NotText(kind) => English.not_text(kind),
            End::Failed(error) => error.to_string(),
        };
        self.complain(&message, console);
        Some(message)
    }

    pub fn of_warning(&mut self, Problem { fault, place }: &Problem, console: &mut Console) {
        self.warn(place, console, || English.fault(fault));
    }

    /// Of the input as a whole, without changing the exit status.
    pub fn mention(&self, message: &str, console: &mut Console) {
        console.mention(&format!("{}: {message}", self.file));
    }

    pub fn complain(&self, message: &str, console: &mut Console) {
        console.complain(&format!("{}: {message}", self.file));
    }

    pub fn complain_at(&self, place: &Place, message: &str, console: &mut Console) {
        console.complain(&self.located(place, message));
    }

    pub fn complain_of(&self, Problem { fault, place }: &Problem, console: &mut Console) {
        self.complain_at(place, &English.fault(fault), console);
    }

    fn warn(&mut self, place: &Place, console: &mut Console, message: impl FnOnce() -> String) {
        self.warnings += 1;
        if self.warnings <= LISTED_WARNINGS {
            console.mention(&self.located(place, &message()));
        }
    }

    fn located(&self, place: &Place, message: &str) -> String {
        format!("{}:{}:{}: {message}", self.file, place.line, place.column)
    }
}
