//! Judges one run of the program.

use std::process::ExitStatus;
use std::rc::Rc;
use std::time::Duration;

use super::program::{Ending, Halt, Program, Runner};
use crate::contest::compare::{Comparer, Comparison};
use crate::contest::judge::Judge;
use crate::notation::Numbers;
use crate::sudoku::AnyRules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    TimeOut,
    EndlessOutput,
}

pub struct Failure {
    pub input: Vec<Numbers<AnyRules>>,
    pub limit: Duration,
    pub fault: Fault,
    pub output: Rc<String>,
    pub errors: String,
    pub comparison: Comparison,
}

pub struct Trials<'a> {
    runner: Runner<'a>,
    pub judge: &'static Judge,
    /// Of the runs that ended in time.
    slowest: Duration,
    /// In any run.
    pub has_given_output: bool,
}

impl<'a> Trials<'a> {
    pub fn new(program: Program<'a>, judge: &'static Judge) -> Result<Self, Halt> {
        let runner = Runner::new(program)?;
        Ok(Self { runner, judge, slowest: Duration::ZERO, has_given_output: false })
    }

    /// Far more than any run has needed.
    pub fn ample_time(&self) -> Duration {
        self.slowest * 5 + Duration::from_millis(250)
    }

    /// `None` if the program is right.
    pub fn run(
        &mut self,
        input: &[Numbers<AnyRules>],
        limit: Duration,
    ) -> Result<Option<Failure>, Halt> {
        let run = self.runner.run(&self.judge.format.write(input), limit)?;
        self.has_given_output |= !run.output.trim().is_empty();
        let (output, outcomes) =
            (Rc::new(run.output), input.iter().map(Numbers::outcome).collect());
        let comparison = Comparer::new(output.clone(), outcomes, self.judge).finish();
        let fault = match run.ending {
            Ending::TimedOut => Some(Fault::TimeOut),
            Ending::Flooded => Some(Fault::EndlessOutput),
            Ending::Exited(status, time) => {
                self.slowest = self.slowest.max(time);
                if status.success() {
                    (!comparison.is_clean()).then_some(Fault::WrongAnswer)
                } else {
                    Some(Fault::Crash(status))
                }
            }
        };
        let (input, errors) = (input.into(), run.errors);
        Ok(fault.map(|fault| Failure { input, limit, fault, output, errors, comparison }))
    }
}
