//! Tries a judge's inputs on all cores, and finds the same failure as trying them in order would.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::program::{Halt, Program};
use super::trial::{Failure, Trials};
use crate::cli::console::Console;
use crate::contest::judge::Judge;
use crate::contest::tricky::Suite;
use crate::cores::WORKERS;

pub struct Round<'a> {
    pub suite: Suite,
    program: Program<'a>,
    judge: &'static Judge,
    limit: Duration,
    pub coverage: Coverage,
    /// An input failed beside other runs, and passed alone.
    pub failed_in_company: bool,
}

#[derive(Clone, Copy)]
pub struct Coverage {
    pub inputs: usize,
    pub passed: usize,
    /// In the inputs that passed.
    pub grids: usize,
}

impl<'a> Round<'a> {
    pub fn new(program: Program<'a>, judge: &'static Judge, limit: Duration) -> Self {
        let suite = Suite::for_judge(judge);
        let coverage = Coverage { inputs: suite.round() as usize, passed: 0, grids: 0 };
        Self { suite, program, judge, limit, coverage, failed_in_company: false }
    }

    /// With its seed. Runs can slow each other down or share a file, so only a run alone counts as one.
    pub fn first_failure(
        &mut self,
        trials: &mut Trials,
        console: &mut Console,
    ) -> Result<Option<(usize, Failure)>, Halt> {
        if let Some(workers) = WORKERS.as_ref().filter(|it| it.current_num_threads() > 1) {
            let Some(seed) = self.first_failing_seed(workers, console)? else { return Ok(None) };
            if let Some(failure) = trials.run(&self.suite.input(seed as u64), self.limit)? {
                return Ok(Some((seed, failure)));
            }
            self.failed_in_company = true;
        }
        self.start(console);
        for seed in 0..self.coverage.inputs {
            let input = self.suite.input(seed as u64);
            if let Some(failure) = trials.run(&input, self.limit)? {
                return Ok(Some((seed, failure)));
            }
            self.coverage.add(input.len(), console);
        }
        Ok(None)
    }

    fn start(&mut self, console: &mut Console) {
        self.coverage = Coverage { passed: 0, grids: 0, ..self.coverage };
        let template = "{wide_bar} {human_pos} of {human_len} inputs, {eta} left";
        console.expect(Some(self.suite.round()), template);
    }

    /// Seeds are handed out in order, so all those before a failing one get tried.
    fn first_failing_seed(
        &mut self,
        workers: &rayon::ThreadPool,
        console: &mut Console,
    ) -> Result<Option<usize>, Halt> {
        self.start(console);
        let inputs = self.coverage.inputs;
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(inputs));
        let progress = Mutex::new((&mut self.coverage, console));
        let work = || -> Result<(), Halt> {
            let mut trials = Trials::new(self.program, self.judge)?;
            loop {
                let seed = next.fetch_add(1, Ordering::Relaxed);
                if seed >= end.load(Ordering::Relaxed) {
                    return Ok(());
                }
                let input = self.suite.input(seed as u64);
                if trials.run(&input, self.limit)?.is_some() {
                    end.fetch_min(seed, Ordering::Relaxed);
                } else {
                    let (coverage, console) = &mut *locked(&progress);
                    coverage.add(input.len(), console);
                }
            }
        };
        let results =
            workers.broadcast(|_| work().inspect_err(|_| end.store(0, Ordering::Relaxed)));
        results.into_iter().collect::<Result<(), Halt>>()?;
        Ok(Some(end.into_inner()).filter(|&seed| seed < inputs))
    }
}

impl Coverage {
    fn add(&mut self, grids: usize, console: &mut Console) {
        self.passed += 1;
        self.grids += grids;
        console.advance(1);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
