//! `--stress`: runs a program on generated inputs until it fails, and shrinks that input.

mod interrupt;
mod process_group;
mod program;
mod report;
mod round;
mod run_folder;
mod smallest;
mod trial;

use self::program::{Halt, Program};
use self::round::Round;
use self::run_folder::Files;
use self::smallest::smallest;
use self::trial::{Failure, Fault, Trials};
use super::console::{Closed, Console, Status};
use super::options::Options;
use crate::contest::judge::Judge;
use crate::contest::tricky::Suite;

/// A program that prints only `GRESKA`, and forgets `OK`, shows that within so many inputs.
const INPUTS_FOR_SILENCE: u64 = 8;

pub fn run(judge: &'static Judge, options: &Options, console: &mut Console) -> Result<(), Closed> {
    let Some((name, arguments)) = options.operands.split_first() else {
        console.complain("--stress needs a program, as in: --stress --judge vijos -- ./a.out");
        return Ok(());
    };
    let files = options.files.first_chunk().map(|[input, output]| Files { input, output });
    let program = Program { name, arguments, files };
    interrupt::catch();
    let mut round = Round::new(program, judge, options.timeout);
    match reported_failure(program, judge, &mut round, console) {
        Ok(Some(failure)) => return console.print(&judge.format.write(&failure.input)),
        Ok(None) => console.mention(&report::passed(round.coverage, judge)),
        Err(Halt::NoStart(error)) => console.complain(&report::no_start(name, &error)),
        Err(Halt::System(error)) => console.complain(&report::no_temporary_files(&error)),
        Err(Halt::Interrupted) => {
            console.worsen(Status::Interrupted);
            console.mention(&report::interrupted(round.coverage, judge));
        }
    }
    if round.failed_in_company {
        console.mention(report::FAILED_IN_COMPANY);
    }
    Ok(())
}

fn reported_failure(
    program: Program,
    judge: &'static Judge,
    round: &mut Round,
    console: &mut Console,
) -> Result<Option<Failure>, Halt> {
    let trials = &mut Trials::new(program, judge)?;
    let Some((seed, failure)) = round.first_failure(trials, console)? else { return Ok(None) };
    console.worsen(Status::Failed);
    let is_silent = seed == 0 && is_silent(&failure, &round.suite, trials);
    if is_silent && failure.fault == Fault::WrongAnswer {
        console.mention(&report::silence(program.files));
        return Ok(Some(failure));
    }
    console.expect(None, "{spinner} It failed. Shrinking the input: {human_pos} runs");
    let failure = smallest(failure, trials, console);
    if is_silent {
        // Python crashes when it cannot open its input.
        console.mention(&report::silent_crash(&failure));
        console.mention(&report::silence(program.files));
    } else {
        console.mention(&report::failure(&failure, judge));
        console.mention(&report::origin(seed));
    }
    if interrupt::has_come() {
        console.worsen(Status::Interrupted);
        console.mention(report::INTERRUPTED_SHRINKING);
    }
    Ok(Some(failure))
}

/// Whether the program gives no output on the first few inputs either.
fn is_silent(first: &Failure, suite: &Suite, trials: &mut Trials) -> bool {
    let limit = trials.ample_time().min(first.limit);
    first.fault != Fault::TimeOut
        && (1..INPUTS_FOR_SILENCE)
            .all(|seed| !trials.has_given_output && trials.run(&suite.input(seed), limit).is_ok())
        && !trials.has_given_output
}
