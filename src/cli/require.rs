//! `--require`: a line for each grid or answer that fails, and a summary.

use super::batch::Tally;
use super::console::{Closed, Console};
use super::job::{Checked, Job};
use super::options::Options;
use super::{files, json, plain};
use crate::check::{Check, Requirement, Role, Shortfall};
use crate::sudoku::Rules;
use crate::wording::Language::English;
use crate::wording::Thousands;
use crate::wording::text::harmless;

pub fn run(
    requirement: Requirement,
    options: &Options,
    console: &mut Console,
) -> Result<(), Closed> {
    let tally = files::read_all(options, console, |job, results| {
        if job.role == Some(Role::Puzzle) {
            return;
        }
        let tally = &mut results.tally;
        let failure = match job.check(requirement.searches()) {
            Ok(Checked::Classic(check)) => failure(job, &check, requirement, options, tally),
            Ok(Checked::Other(check)) => failure(job, &check, requirement, options, tally),
            Err(_) => return tally.unreadable += 1,
        };
        if let Some(reason) = failure {
            write_failure(job, &reason, options, &mut results.output);
        }
    })?;
    console.mention(&summary(tally, options));
    Ok(())
}

/// Adds the job to the tally, and gives the reason if it fails.
pub fn failure<R: Rules>(
    job: &Job,
    check: &Check<R>,
    requirement: Requirement,
    options: &Options,
    tally: &mut Tally,
) -> Option<String> {
    let puzzle = check.case().of_puzzle().filter(|_| job.is_answer());
    if job.role.is_some() && puzzle.is_none() {
        tally.unreadable += 1;
        return None;
    }
    let reasons: Vec<String> = match puzzle {
        None => shortfalls(requirement, check, "").collect(),
        Some(puzzle) => {
            let of_puzzle =
                requirement.of_puzzle().map(|it| (it, Check::of(puzzle, it.searches())));
            let of_puzzle =
                of_puzzle.iter().flat_map(|(it, check)| shortfalls(*it, check, "puzzle: "));
            of_puzzle.chain(shortfalls(Requirement::Solved, check, "answer: ")).collect()
        }
    };
    *(if reasons.is_empty() { &mut tally.passed } else { &mut tally.failed }) += 1;
    (!reasons.is_empty()).then(|| plain::with_mistakes(reasons.join("; "), check, options))
}

fn shortfalls<R: Rules>(
    requirement: Requirement,
    check: &Check<R>,
    subject: &str,
) -> impl Iterator<Item = String> {
    requirement.shortfalls(check).map(move |shortfall| match shortfall {
        Shortfall::Reason(reason) => format!("{subject}{}", English.reason(check.case(), reason)),
        Shortfall::UnknownSolutions => format!("{subject}{}", plain::UNKNOWN_SOLUTIONS),
        Shortfall::ManySolutions([one, other]) => {
            let cell = one.differing(&other).first().unwrap_or_default();
            let mut two = [one, other];
            two.sort_by_key(|solution| solution.value(cell));
            let (place, [lesser, greater]) =
                (English.place(cell), two.map(|it| English.sign(&it, cell)));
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
