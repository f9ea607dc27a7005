//! The one sentence about a piece of work. It gives the worst reason that there is.

use super::{Diagnosis, Tone};
use crate::check::{Check, Reason, Role, Verdict};
use crate::editor::Work;
use crate::sudoku::AnyRules;
use crate::wording::{Language, Thousands, phrases};

/// More of a name would leave a phone no room for the verdict.
const NAME_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    pub tone: Tone,
    pub sentence: String,
    /// What the board is checked as, unless that is a classic grid, and what was not checked.
    pub rules: Option<String>,
}

impl Headline {
    pub fn of(work: &Work, diagnosis: &Diagnosis, language: Language) -> Self {
        let say = |phrase| language.say(phrase).to_string();
        let (tone, mut sentence) = match (&diagnosis.check, work.problem()) {
            (None, Some(problem)) => (Tone::Unreadable, language.problem(problem)),
            (None, None) if work.document().is_read() => {
                let fault = work.file().fault(language);
                (Tone::Unreadable, language.fill(&phrases::FILE_NOT_READ, &[&fault]))
            }
            (None, None) => (Tone::Open, say(&phrases::READING)),
            _ if work.is_blank() => (Tone::Blank, say(&phrases::EMPTY_BOARD)),
            _ if diagnosis.is_searching => (Tone::Open, say(&phrases::SEARCHING)),
            (Some(check), _)
                if check.verdict() != Verdict::Wrong && work.role() == Some(Role::LonePuzzle) =>
            {
                (Tone::Unreadable, say(&phrases::HAS_NO_ANSWER))
            }
            (Some(check), _) => (tone(check), sentence(check, diagnosis, language)),
        };
        if let Some(subject) = subject(work, language) {
            sentence = language.fill(&phrases::ABOUT, &[&subject, &sentence]);
        }
        let rules = diagnosis.check.as_ref().and_then(|_| language.rules_in_full(work.rules()));
        Self { tone, sentence, rules }
    }
}

/// Which of several grids the board shows.
fn subject(work: &Work, language: Language) -> Option<String> {
    let files = work.files();
    if work.stands_alone() || !files.have_table() {
        return None;
    }
    let label = work.file().label(work.entry(), None).filter(|_| files.are_several());
    Some(match (work.row(), label) {
        (None, _) if work.file().rows() == 1 => language.say(&phrases::THE_PUZZLE).into(),
        (None, _) => language.fill(&phrases::NTH_PUZZLE, &[&Thousands(work.chosen() + 1)]),
        (_, Some(label)) => shortened(&label),
        (Some(row), None) => language.fill(&phrases::NTH_GRID, &[&Thousands(row + 1)]),
    })
}

/// Keeps both ends, since the names of photos differ in their last characters.
fn shortened(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    match characters.len() {
        0..=NAME_CHARACTERS => name.into(),
        all => {
            let half = NAME_CHARACTERS / 2;
            characters[..half - 1].iter().chain(&['…']).chain(&characters[all - half..]).collect()
        }
    }
}

fn tone(check: &Check<AnyRules>) -> Tone {
    if check.has(Reason::NoSolution) { Tone::DeadEnd } else { check.verdict().into() }
}

fn sentence(check: &Check<AnyRules>, diagnosis: &Diagnosis, language: Language) -> String {
    let (case, sure) = (check.case(), check.case().sure_grid());
    let empty = case.grid.empty_cells().len();
    let doubts = (case.doubtful | case.doubtful_clues()).len();
    let sentence = match check.reasons().next() {
        None => language.solved(case.grid.rules()),
        Some(Reason::OutOfRange) => language.fill(
            &phrases::NOT_VALID_BECAUSE,
            &[&language.out_of_range(&case.grid, &case.out_of_range)],
        ),
        Some(Reason::Violations) if doubts == 0 => language.conflict(&diagnosis.violations),
        Some(Reason::Violations) => language.conflict(&sure.violations()),
        Some(Reason::ChangedClues) => {
            language.fill(&phrases::CLUES_NOT_KEPT, &[&case.changed_clues().len()])
        }
        Some(Reason::NoSolution) => language.dead_end(&sure),
        Some(Reason::Doubts | Reason::DoubtfulViolations | Reason::DoubtfulClues) => {
            return language.fill(&phrases::CHECK_DOUBTS, &[&doubts]);
        }
        Some(Reason::NoPuzzle) => language.say(&phrases::HAS_NO_PUZZLE).into(),
        Some(Reason::Unchecked) => language.say(&phrases::PARTLY_CHECKED).into(),
        Some(Reason::UnfinishedRules) => language.say(&phrases::RULES_UNFINISHED).into(),
        Some(Reason::EmptyCells) if diagnosis.solution_in_reach().is_some() => {
            language.fill(&phrases::NO_MISTAKES_YET, &[&empty])
        }
        Some(Reason::EmptyCells) => language.fill(&phrases::INCOMPLETE, &[&empty]),
        Some(Reason::Supplied) => language.fill(&phrases::SUPPLIED, &[&case.supplied.len()]),
    };
    if doubts > 0 {
        language.fill(&phrases::DESPITE_DOUBTS, &[&sentence, &doubts])
    } else {
        sentence
    }
}
