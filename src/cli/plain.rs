//! The plain judge's line, and solutions and mistakes in the command's words.

use super::colour;
use super::job::{Checked, Job};
use super::options::Options;
use crate::check::{Check, Reason, Verdict};
use crate::contest::judge::{PLAIN, UNREADABLE};
use crate::notation::Outcome;
use crate::sudoku::{Mistakes, Rules, Solutions, Witness};
use crate::wording::Language::English;

pub const UNKNOWN_SOLUTIONS: &str = "solutions unknown: the search spent its step budget";

pub fn write_line(job: &Job, options: &Options, is_coloured: bool, output: &mut String) {
    if options.against.is_some() {
        output.extend([&job.label(), ": "]);
    }
    let start = output.len();
    let verdict = match (!options.wants_solutions()).then(|| job.sound_state()).flatten() {
        Some(state) => {
            output.push_str(PLAIN.word(Outcome::Read(state)));
            Some(state.into())
        }
        None => match job.check(options.wants_solutions()) {
            Ok(Checked::Classic(check)) => Some(write_check(&check, options, output)),
            Ok(Checked::Other(check)) => Some(write_check(&check, options, output)),
            Err(_) => None,
        },
    };
    output.extend(verdict.is_none().then_some(UNREADABLE));
    if is_coloured {
        colour::paint(verdict, start, output);
    }
    output.push('\n');
}

fn write_check<R: Rules>(check: &Check<R>, options: &Options, output: &mut String) -> Verdict {
    let verdict = check.verdict();
    if options.against.is_some() && verdict != Verdict::Right {
        output.push_str(&with_searches(English.reasons(check), check, options));
    } else {
        write_state(check, options, output);
    }
    verdict
}

/// The judge's word and violations, and then all that those leave unsaid.
fn write_state<R: Rules>(check: &Check<R>, options: &Options, output: &mut String) {
    let (case, state) = (check.case(), check.state());
    let mut rest = English.beyond_state(check, options.solutions || options.mistakes);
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
pub fn with_searches<R: Rules>(mut reason: String, check: &Check<R>, options: &Options) -> String {
    let solutions =
        check.solutions().filter(|_| options.solutions && !check.has(Reason::NoSolution));
    if let Some(solutions) = solutions {
        reason = joined(reason, "; ", &solutions_in_words(check, solutions));
    }
    with_mistakes(reason, check, options)
}

pub fn with_mistakes<R: Rules>(reason: String, check: &Check<R>, options: &Options) -> String {
    match options.wants_mistakes(check).then(|| check.case().mistakes().finish()) {
        Some(found) if !found.cells.is_empty() || !found.are_found() => {
            joined(reason, ". ", &mistakes_in_words(&found))
        }
        _ => reason,
    }
}

fn joined(start: String, joint: &str, more: &str) -> String {
    if start.is_empty() { more.into() } else { [start.trim_end_matches('.'), joint, more].concat() }
}

fn solutions_in_words<R: Rules>(check: &Check<R>, solutions: Solutions<R>) -> String {
    let grid = &check.case().grid;
    match solutions {
        Solutions::One(_) => "one solution".into(),
        Solutions::Many(_) => "many solutions".into(),
        Solutions::Unknown if check.has(Reason::Unchecked) => "solutions unknown".into(),
        Solutions::Unknown => UNKNOWN_SOLUTIONS.into(),
        Solutions::None => {
            let witness = English.witness(grid, &Witness::of(grid.clone()).finish());
            format!("no solution. {} {witness}", English.solutions(grid, &solutions))
        }
    }
}

fn mistakes_in_words<R: Rules>(mistakes: &Mistakes<R>) -> String {
    let changes = mistakes.cells.iter().map(|cell| {
        let verb = if mistakes.is_sure_of_digit(cell) { "should" } else { "could" };
        let [wrong, right] =
            [&mistakes.written, &mistakes.solution].map(|it| English.sign(it, cell));
        format!("{} ({wrong} {verb} be {right})", English.place(cell))
    });
    let changes = changes.collect::<Vec<_>>().join("; ");
    let list =
        if changes.is_empty() { "No mistakes.".into() } else { format!("Mistakes: {changes}.") };
    let miscopied = English.miscopy(mistakes);
    let sentences =
        [miscopied.as_deref(), mistakes.are_found().then_some(&list), English.caveat(mistakes)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
