//! The one sentence about a piece of work. It gives the worst truth.

use crate::editor::Work;
use crate::sudoku::{Solutions, State};
use crate::ui::hooks::Sliced;
use crate::wording::{Language, Thousands, phrases};

pub struct Summary {
    /// The class that gives it a colour and a sign.
    pub tone: &'static str,
    pub sentence: String,
}

impl Summary {
    pub fn of(work: &Work, solutions: &Sliced<Solutions>, language: Language) -> Self {
        let (mut tone, mut sentence) = match work.problem() {
            Some(problem) => {
                match work
                    .out_of_range()
                    .map(|numbers| language.out_of_range(&numbers.out_of_range))
                {
                    Some(reason) => ("bad", language.fill(&phrases::NOT_VALID_BECAUSE, &[&reason])),
                    None => ("unreadable", language.problem(problem)),
                }
            }
            None if work.is_stale() => ("open", language.say(&phrases::READING).into()),
            None if work.is_blank() => ("blank", language.say(&phrases::EMPTY_BOARD).into()),
            None => of_board(work, solutions, language),
        };
        if let doubts @ 1.. = work.marks().doubtful.len()
            && !work.is_stale()
        {
            sentence = language.fill(&phrases::RESTS_ON_DOUBTS, &[&sentence, &doubts]);
            tone = if tone == "good" { "open" } else { tone };
        }
        if work.document().outcomes().len() > 1 && !work.stands_alone() {
            sentence =
                language.fill(&phrases::ABOUT_GRID, &[&Thousands(work.chosen() + 1), &sentence]);
        }
        Self { tone, sentence }
    }
}

fn of_board(
    work: &Work,
    solutions: &Sliced<Solutions>,
    language: Language,
) -> (&'static str, String) {
    let board = work.board();
    let (unkept, supplied) =
        (work.marks().unkept(board).len(), work.marks().supplied.filled().len());
    let verdict = || language.by_the_rules(board, &work.violations());
    match (board.state(), solutions.done()) {
        (State::Conflict, _) => ("bad", verdict()),
        _ if unkept > 0 => ("bad", language.fill(&phrases::CLUES_NOT_KEPT, &[&unkept])),
        (State::Solved, _) if supplied > 0 => {
            ("open", language.fill(&phrases::SUPPLIED, &[&supplied]))
        }
        (State::Solved, _) => ("good", verdict()),
        (State::Incomplete, Some(Solutions::None)) => ("dead-end", language.dead_end(board)),
        (State::Incomplete, Some(_)) => ("open", verdict()),
        (State::Incomplete, None) => ("open", language.say(&phrases::SEARCHING).into()),
    }
}
