//! Shrinks a failure by running the program on smaller inputs.

use std::time::Duration;

use super::interrupt;
use super::trial::{Failure, Fault, Trials};
use crate::cli::console::Console;
use crate::contest::shrink::shrink;

/// Waiting out the whole limit for each smaller input that hangs could take minutes. So those get
/// less time, and a time-out that is left at the end is confirmed.
pub fn smallest(failure: Failure, trials: &mut Trials, console: &mut Console) -> Failure {
    let limit = failure.limit;
    let hurried = shrunk_within(trials.ample_time().min(limit), &failure, trials, console);
    match hurried {
        None => failure,
        Some(hurried) if hurried.fault != Fault::TimeOut => hurried,
        Some(hurried) => (trials.run(&hurried.input, limit).ok().flatten())
            .or_else(|| shrunk_within(limit, &failure, trials, console))
            .unwrap_or(failure),
    }
}

/// `None` if nothing smaller fails.
fn shrunk_within(
    limit: Duration,
    failure: &Failure,
    trials: &mut Trials,
    console: &mut Console,
) -> Option<Failure> {
    let counts = |found: &Failure| found.fault != Fault::TimeOut || failure.fault == Fault::TimeOut;
    let mut last = None;
    shrink(failure.input.clone(), trials.judge, |input| {
        if interrupt::has_come() {
            return false;
        }
        console.advance(1);
        let found = trials.run(input, limit).ok().flatten().filter(counts);
        found.map(|found| last = Some(found)).is_some()
    });
    last
}
