//! `--csv`: a row for each grid, or for each answer.

use super::batch::{Results, Tally};
use super::console::{Closed, Console};
use super::job::{Checked, Job};
use super::options::Options;
use super::{files, plain, require};
use crate::check::{Check, Role, Verdict};
use crate::sudoku::Rules;
use crate::wording::Language::English;
use crate::wording::table::{HEADER, Record};

pub fn run(options: &Options, console: &mut Console) -> Result<(), Closed> {
    console.print(HEADER)?;
    let tally = files::read_all(options, console, |job, results| {
        if job.role != Some(Role::Puzzle) {
            write_row(job, options, results);
        }
    })?;
    if options.require.is_some() {
        console.mention(&require::summary(tally, options));
    }
    Ok(())
}

fn write_row(job: &Job, options: &Options, results: &mut Results) {
    let (verdict, reason) = match job.check(options.wants_solutions()) {
        Ok(Checked::Classic(check)) => verdict_and_reason(job, &check, options, &mut results.tally),
        Ok(Checked::Other(check)) => verdict_and_reason(job, &check, options, &mut results.tally),
        Err(unreadable) => {
            results.tally.unreadable += 1;
            (None, unreadable.message)
        }
    };
    let name = job.name().or(job.puzzle.and_then(|puzzle| puzzle.name.as_deref()));
    let (file, line) = (job.file, job.subject.line());
    Record { name, file, line, verdict, reason: &reason }.write(&mut results.output);
}

fn verdict_and_reason<R: Rules>(
    job: &Job,
    check: &Check<R>,
    options: &Options,
    tally: &mut Tally,
) -> (Option<Verdict>, String) {
    let failure = options.require.and_then(|it| require::failure(job, check, it, options, tally));
    if job.role == Some(Role::LonePuzzle) {
        return (None, English.unpaired(Role::LonePuzzle).unwrap_or_default().into());
    }
    let reason =
        failure.unwrap_or_else(|| plain::with_searches(English.reasons(check), check, options));
    (Some(check.verdict()), reason)
}
