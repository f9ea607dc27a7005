//! The usual mode: the judge's answer, or a JSON object, for each grid.

use super::console::{Closed, Console};
use super::options::Options;
use super::{colour, files, json, plain};

pub fn run(options: &Options, console: &mut Console) -> Result<(), Closed> {
    let is_coloured = colour::is_wanted();
    files::read_all(options, console, |job, results| {
        if options.json {
            json::write_grid(job, options, &mut results.output);
        } else if job.judge.is_plain() {
            plain::write_line(job, options, is_coloured, &mut results.output);
        } else {
            job.judge.write_verdict(job.index, job.subject.outcome(job.judge), &mut results.output);
        }
    })?;
    Ok(())
}
