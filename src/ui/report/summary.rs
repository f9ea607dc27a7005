//! The one sentence about a piece of work.

use crate::editor::Work;
use crate::sudoku::{Solutions, State};
use crate::wording::{Language, Thousands, phrases};

pub struct Summary {
    /// The class that gives it a colour and a sign.
    pub tone: &'static str,
    pub sentence: String,
}

impl Summary {
    pub fn of(work: &Work, solutions: Option<Solutions>, language: Language) -> Self {
        let (tone, mut sentence) = match work.problem() {
            Some(problem) => ("unreadable", language.problem(problem)),
            None if work.is_stale() => ("open", language.say(&phrases::READING).into()),
            None if work.is_blank() => ("open", language.say(&phrases::EMPTY_BOARD).into()),
            None => {
                let tone = match (work.board().state(), solutions) {
                    (State::Solved, _) => "good",
                    (State::Conflict, _) => "bad",
                    (_, Some(Solutions::None(_))) => "dead-end",
                    _ => "open",
                };
                (tone, language.verdict(work.board(), &work.violations()))
            }
        };
        if work.document().states().len() > 1 && !work.stands_alone() {
            sentence =
                language.fill(&phrases::ABOUT_GRID, &[&Thousands(work.chosen() + 1), &sentence]);
        }
        Self { tone, sentence }
    }
}
