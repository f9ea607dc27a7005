//! `--require`: a line for each grid or pair that fails, and a summary.

use super::batch::{Case, Results, Tally};
use super::console::{Closed, Console};
use super::options::Options;
use super::requirement::{Requirement, unkept_clues};
use super::{files, json, picture, plain};
use crate::notation::{Content, Entry};
use crate::sudoku::Mistakes;
use crate::wording::Language::English;
use crate::wording::Thousands;

pub fn run(
    requirement: Requirement,
    options: &Options,
    console: &mut Console,
) -> Result<(), Closed> {
    let tally = files::read_all(options, console, |case, results| {
        if !options.pairs || case.puzzle.is_some() {
            check(case, requirement, options, results);
        }
    })?;
    console.mention(&summary(tally, options));
    Ok(())
}

fn check(case: &Case, requirement: Requirement, options: &Options, results: &mut Results) {
    let is_unreadable =
        |entry: &Entry| entry.grid().is_none() && case.judge.out_of_range(entry).is_none();
    if is_unreadable(case.entry) || case.puzzle.is_some_and(is_unreadable) {
        results.tally.unreadable += 1;
        return;
    }
    let Some(mut reason) = reason(case, requirement) else {
        results.tally.passed += 1;
        return;
    };
    results.tally.failed += 1;
    if options.mistakes
        && let Some(mistakes) = mistakes(case)
    {
        reason = format!("{reason}. {}", plain::mistakes_in_words(&mistakes));
    }
    let line = case.puzzle.unwrap_or(case.entry).line;
    if options.json {
        json::write_failure(case, options, line, &reason, &mut results.output);
    } else {
        results.output.push_str(&format!("{}:{line}: {reason}\n", case.name));
    }
}

/// `None` if the grid or pair passes.
fn reason(case: &Case, requirement: Requirement) -> Option<String> {
    let fault = |entry: &Entry, requirement: Requirement| match &entry.content {
        Content::Grid(grid) => requirement.fault(grid),
        Content::OutOfRange { numbers, .. } => Some(English.out_of_range(numbers)),
        Content::Unreadable(_) => None,
    };
    let joined = |all, next| format!("{all}; {next}");
    let Some(puzzle) = case.puzzle else {
        let doubts = case.reading.and_then(picture::doubts);
        return doubts.into_iter().chain(fault(case.entry, requirement)).reduce(joined);
    };
    let unkept = puzzle
        .grid()
        .zip(case.entry.grid())
        .and_then(|(clues, answer)| unkept_clues(&clues, &answer));
    let faults = [
        fault(puzzle, requirement).map(|fault| format!("puzzle: {fault}")),
        unkept.map(|fault| format!("answer: {fault}")),
        fault(case.entry, Requirement::Solved).map(|fault| format!("answer: {fault}")),
    ];
    faults.into_iter().flatten().reduce(joined)
}

/// `None` if there are none.
fn mistakes(case: &Case) -> Option<Mistakes> {
    Some(case.mistakes(case.entry.grid()?)).filter(|found| !found.cells.is_empty())
}

fn summary(Tally { passed, failed, unreadable }: Tally, options: &Options) -> String {
    let all = passed + failed + unreadable;
    let thing = if options.pairs { "pair" } else { "grid" };
    let mut text = format!("{} {thing}{}", Thousands(all), if all == 1 { "" } else { "s" });
    text += &format!(": {} passed, {} failed", Thousands(passed), Thousands(failed));
    if unreadable > 0 {
        text += &format!(", {} unreadable", Thousands(unreadable));
    }
    text
}
