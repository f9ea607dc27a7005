//! `--csv`: a row for each grid, or for each answer.

use super::batch::Results;
use super::console::{Closed, Console};
use super::job::Job;
use super::options::Options;
use super::text::for_spreadsheet;
use super::{files, plain, require};
use crate::check::Role;
use crate::wording::Language::English;

const HEADER: &str = "name,file,line,verdict,reason\n";

/// In the place of the verdict on what is unreadable or missing.
const NO_VERDICT: &str = "error";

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
    let check = job.check(options.wants_solutions());
    let failure = (options.require).and_then(|requirement| {
        require::count(job, check.as_ref().ok(), requirement, &mut results.tally)
    });
    let (verdict, reason) = match check {
        Err(unreadable) => (NO_VERDICT, unreadable.message),
        Ok(_) if job.role == Some(Role::LonePuzzle) => {
            (NO_VERDICT, English.unpaired(Role::LonePuzzle).unwrap_or_default().into())
        }
        Ok(check) => {
            let reason = match failure {
                Some(reason) => plain::with_mistakes(reason, &check, options),
                None => plain::with_searches(English.reasons(&check), &check, options),
            };
            (English.verdict(check.verdict()), reason)
        }
    };
    let name = job.name().or(job.puzzle.and_then(|puzzle| puzzle.name.as_deref()));
    let line = job.subject.line().to_string();
    let row = [name.unwrap_or_default(), job.file, &line, verdict, &reason].map(for_spreadsheet);

    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    let bytes = writer.write_record(row).ok().and_then(|()| writer.into_inner().ok());
    results.output.push_str(&String::from_utf8_lossy(&bytes.expect("a vector takes any bytes")));
}
