//! The plain judge's line, and solutions and mistakes in the command's words.

use super::colour;
use super::job::Job;
use super::options::Options;
use crate::check::{Check, Reason, Verdict};
use crate::contest::judge::{PLAIN, UNREADABLE};
use crate::notation::Outcome;
use crate::sudoku::{Mistakes, Solutions, State, Witness};
use crate::wording::Language::English;

pub const UNKNOWN_SOLUTIONS: &str = "solutions unknown: the search spent its step budget";

pub fn write_line(job: &Job, options: &Options, is_coloured: bool, output: &mut String) {
    let is_labelled = options.against.is_some();
    if is_labelled {
        output.extend([&job.label(), ": "]);
    }
    let (start, check) = (output.len(), job.check(options.wants_solutions()));
    match &check {
        Ok(check) if is_labelled && check.verdict() != Verdict::Right => {
            output.push_str(&with_searches(English.reasons(check), check, options));
        }
        Ok(check) => write_state(check, options, output),
        Err(_) => output.push_str(UNREADABLE),
    }
    if is_coloured {
        colour::paint(check.as_ref().ok().map(Check::verdict), start, output);
    }
    output.push('\n');
}

/// The judge's word and violations, and then all that those leave unsaid.
fn write_state(check: &Check, options: &Options, output: &mut String) {
    let (case, state) = (check.case(), check.state());
    let is_said = |reason: &Reason| match reason {
        Reason::Violations | Reason::DoubtfulViolations | Reason::EmptyCells => true,
        Reason::NoSolution => state == State::Incomplete && (options.solutions || options.mistakes),
        _ => false,
    };
    let violations = (state == State::Conflict).then(|| English.violations(&case.grid));
    let unsaid = check.reasons().filter(|it| !is_said(it)).map(|it| English.reason(case, it));
    let mut rest = violations.into_iter().chain(unsaid).collect::<Vec<_>>().join("; ");
    if state == State::Solved && check.verdict() != Verdict::Right {
        rest.insert_str(0, "but ");
    }
    if let Some(solutions) = check.solutions().filter(|_| options.solutions) {
        rest = joined(rest, "; ", &solutions_in_words(check, solutions));
    }
    if options.mistakes {
        rest = joined(rest, ". ", &mistakes_in_words(&case.mistakes().finish()));
    }
    output.push_str(PLAIN.word(Outcome::Read(state)));
    if !rest.is_empty() {
        output.extend([": ", &rest]);
    }
}

/// `reason`, with what `--solutions` and `--mistakes` add to it.
pub fn with_searches(mut reason: String, check: &Check, options: &Options) -> String {
    let solutions =
        check.solutions().filter(|_| options.solutions && !check.has(Reason::NoSolution));
    if let Some(solutions) = solutions {
        reason = joined(reason, "; ", &solutions_in_words(check, solutions));
    }
    with_mistakes(reason, check, options)
}

pub fn with_mistakes(reason: String, check: &Check, options: &Options) -> String {
    match options.wants_mistakes(check).then(|| check.case().mistakes().finish()) {
        Some(found) if !found.cells.is_empty() => joined(reason, ". ", &mistakes_in_words(&found)),
        _ => reason,
    }
}

fn joined(start: String, joint: &str, more: &str) -> String {
    if start.is_empty() { more.into() } else { [start.trim_end_matches('.'), joint, more].concat() }
}

fn solutions_in_words(check: &Check, solutions: Solutions) -> String {
    let grid = check.case().grid;
    match solutions {
        Solutions::One(_) => "one solution".into(),
        Solutions::Many(_) => "many solutions".into(),
        Solutions::Unknown => UNKNOWN_SOLUTIONS.into(),
        Solutions::None => {
            let witness = English.witness(&grid, &Witness::of(grid).finish());
            format!("no solution. {} {witness}", English.solutions(&grid, &solutions))
        }
    }
}

fn mistakes_in_words(mistakes: &Mistakes) -> String {
    let changes = mistakes.cells.iter().map(|cell| {
        let verb = if mistakes.is_sure_of_digit(cell) { "should" } else { "could" };
        let (wrong, right) = mistakes.change(cell);
        format!("{} ({wrong} {verb} be {right})", English.place(cell))
    });
    let changes = changes.collect::<Vec<_>>().join("; ");
    let list =
        if changes.is_empty() { "No mistakes.".into() } else { format!("Mistakes: {changes}.") };
    let miscopied = English.miscopy(mistakes);
    let sentences = [miscopied.as_deref(), Some(&list), English.caveat(mistakes)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
