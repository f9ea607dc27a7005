//! `--require`: a line for each grid or answer that fails, and a summary.

use super::batch::Tally;
use super::console::{Closed, Console};
use super::job::Job;
use super::options::Options;
use super::text::harmless;
use super::{files, json, plain};
use crate::check::{Check, Requirement, Role, Shortfall};
use crate::wording::Language::English;
use crate::wording::Thousands;

pub fn run(
    requirement: Requirement,
    options: &Options,
    console: &mut Console,
) -> Result<(), Closed> {
    let tally = files::read_all(options, console, |job, results| {
        if job.role == Some(Role::Puzzle) {
            return;
        }
        let check = job.check(requirement.searches()).ok();
        let failure = count(job, check.as_ref(), requirement, &mut results.tally);
        if let (Some(check), Some(reason)) = (check, failure) {
            write_failure(
                job,
                &plain::with_mistakes(reason, &check, options),
                options,
                &mut results.output,
            );
        }
    })?;
    console.mention(&summary(tally, options));
    Ok(())
}

/// Adds the job to the tally, and gives the reason if it fails. `check` is `None` if it is unreadable.
pub fn count(
    job: &Job,
    check: Option<&Check>,
    requirement: Requirement,
    tally: &mut Tally,
) -> Option<String> {
    let puzzle = job.puzzle.and_then(|puzzle| puzzle.case.as_ref());
    let Some(check) = check.filter(|_| job.role.is_none() || puzzle.is_some()) else {
        tally.unreadable += 1;
        return None;
    };
    let reasons: Vec<String> = match puzzle {
        None => shortfalls(requirement, check, "").collect(),
        Some(puzzle) => {
            let of_puzzle =
                requirement.of_puzzle().map(|it| (it, Check::of(puzzle.clone(), it.searches())));
            let of_puzzle =
                of_puzzle.iter().flat_map(|(it, check)| shortfalls(*it, check, "puzzle: "));
            of_puzzle.chain(shortfalls(Requirement::Solved, check, "answer: ")).collect()
        }
    };
    *(if reasons.is_empty() { &mut tally.passed } else { &mut tally.failed }) += 1;
    (!reasons.is_empty()).then(|| reasons.join("; "))
}

fn shortfalls(
    requirement: Requirement,
    check: &Check,
    subject: &str,
) -> impl Iterator<Item = String> {
    requirement.shortfalls(check).map(move |shortfall| match shortfall {
        Shortfall::Reason(reason) => format!("{subject}{}", English.reason(check.case(), reason)),
        Shortfall::UnknownSolutions => format!("{subject}{}", plain::UNKNOWN_SOLUTIONS),
        Shortfall::ManySolutions([one, other]) => {
            let cell = one.differing(&other).first().unwrap_or_default();
            let (one, other) = (one.value(cell), other.value(cell));
            let (place, lesser, greater) = (English.place(cell), one.min(other), one.max(other));
            format!("{subject}many solutions: {place} can be {lesser} or {greater}")
        }
    })
}

fn write_failure(job: &Job, reason: &str, options: &Options, output: &mut String) {
    let line =
        job.puzzle.filter(|_| options.pairs).map_or(job.subject.line(), |puzzle| puzzle.line);
    if options.json {
        return json::write_failure(job, options, line, reason, output);
    }
    let name = job.name().map(|name| harmless(name) + ": ").unwrap_or_default();
    output.push_str(&format!("{}:{line}: {name}{reason}\n", harmless(job.file)));
}

pub fn summary(Tally { passed, failed, unreadable }: Tally, options: &Options) -> String {
    let all = passed + failed + unreadable;
    let thing = match options.against {
        Some(_) => "answer",
        None if options.pairs => "pair",
        None => "grid",
    };
    let mut text = format!("{} {thing}{}", Thousands(all), if all == 1 { "" } else { "s" });
    text += &format!(": {} passed, {} failed", Thousands(passed), Thousands(failed));
    if unreadable > 0 {
        text += &format!(", {} unreadable", Thousands(unreadable));
    }
    text
}
