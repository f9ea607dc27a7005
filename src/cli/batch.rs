//! The grids of one chunk of input, which are checked together and printed in order.

use std::iter::Sum;
use std::ops::AddAssign;

use rayon::prelude::*;

use super::job::{Given, Job, Subject, UnreadableGrid};
use crate::check::{Case, Role};
use crate::contest::judge::Judge;
use crate::cores::WORKERS;
use crate::notation::Entry;
use crate::sudoku::{AnyRules, State};

/// Fewer are not worth waking other threads for.
const SHARED_FROM: usize = 8;

/// What a mode makes of some grids.
#[derive(Default)]
pub struct Results {
    pub output: String,
    pub tally: Tally,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub unreadable: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.unreadable += other.unreadable;
    }
}

impl Sum for Results {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |mut all, part| {
            all.output.push_str(&part.output);
            all.tally += part.tally;
            all
        })
    }
}

/// Quick checks are made as the grids come. Slow ones wait for the end of the chunk, and then
/// share all cores.
pub struct Batch<'a, F> {
    file: &'a str,
    check: &'a F,
    is_slow: bool,
    waiting: Vec<Waiting>,
    results: Results,
}

struct Waiting {
    judge: &'static Judge,
    index: usize,
    entry: Entry,
    role: Option<Role>,
    puzzle: Option<Given>,
    other: Option<Box<Result<Case<AnyRules>, UnreadableGrid>>>,
}

impl<'a, F: Fn(&Job, &mut Results) + Sync> Batch<'a, F> {
    pub fn new(file: &'a str, check: &'a F, is_slow: bool) -> Self {
        Self { file, check, is_slow, waiting: Vec::new(), results: Results::default() }
    }

    pub fn add(&mut self, job: &Job) {
        match job.subject {
            Subject::Text(entry) if self.is_slow => self.put_off(job, entry),
            _ => (self.check)(job, &mut self.results),
        }
    }

    /// Of grids that follow each other, for a judge that needs no more. The first has this index.
    pub fn add_states(&mut self, states: &[State], first: usize, judge: &Judge) {
        judge.write_verdicts(first, states, &mut self.results.output);
    }

    #[inline(never)] // Its copies need a large stack frame, which quick checks should not pay for.
    fn put_off(&mut self, &Job { judge, index, role, puzzle, other, .. }: &Job, entry: &Entry) {
        let (entry, puzzle, other) = (entry.clone(), puzzle.cloned(), other.cloned().map(Box::new));
        self.waiting.push(Waiting { judge, index, entry, role, puzzle, other });
    }

    /// The results of the grids that were added since it was last called.
    pub fn take(&mut self) -> Results {
        let add =
            |mut results, &Waiting { judge, index, ref entry, role, ref puzzle, ref other }: &Waiting| {
                let (subject, puzzle, other) = (Subject::Text(entry), puzzle.as_ref(), other.as_deref());
                (self.check)(
                    &Job { file: self.file, judge, index, subject, role, puzzle, other },
                    &mut results,
                );
                results
            };
        let results = match (self.waiting.len() >= SHARED_FROM).then(|| WORKERS.as_ref()).flatten()
        {
            Some(workers) => workers.install(|| {
                let parts: Vec<_> = self.waiting.par_iter().fold(Results::default, add).collect();
                parts.into_iter().sum()
            }),
            None => self.waiting.iter().fold(std::mem::take(&mut self.results), add),
        };
        self.waiting.clear();
        results
    }
}
