//! The grids of one chunk of input, which are checked together and printed in order.

use std::iter::Sum;
use std::ops::AddAssign;

use rayon::prelude::*;

use crate::contest::judge::Judge;
use crate::cores::WORKERS;
use crate::notation::Entry;
use crate::picture::Reading;
use crate::sudoku::{Grid, Mistakes};

/// Fewer are not worth waking other threads for.
const SHARED_FROM: usize = 8;

/// One grid, with all that is known of its place.
pub struct Case<'a> {
    pub name: &'a str,
    pub judge: &'static Judge,
    /// Among the grids of its file.
    pub index: usize,
    pub entry: &'a Entry,
    /// With `--pairs`, the grid that this one answers.
    pub puzzle: Option<&'a Entry>,
    /// If the grid comes from a picture.
    pub reading: Option<&'a Reading>,
}

impl Case<'_> {
    pub fn mistakes(&self, grid: Grid) -> Mistakes {
        let doubtful = self.reading.map(|it| it.doubtful).unwrap_or_default();
        let of_puzzle = self.puzzle.and_then(Entry::grid);
        let clues = of_puzzle.or(self.reading.map(|it| it.grid.only(it.clues - doubtful)));
        Mistakes::of(grid, clues.unwrap_or_default(), doubtful).finish()
    }
}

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
    name: &'a str,
    check: &'a F,
    is_slow: bool,
    waiting: Vec<Waiting>,
    results: Results,
}

struct Waiting {
    judge: &'static Judge,
    index: usize,
    entry: Entry,
    puzzle: Option<Entry>,
}

impl<'a, F: Fn(&Case, &mut Results) + Sync> Batch<'a, F> {
    pub fn new(name: &'a str, check: &'a F, is_slow: bool) -> Self {
        Self { name, check, is_slow, waiting: Vec::new(), results: Results::default() }
    }

    pub fn add(&mut self, case: &Case) {
        let &Case { judge, index, entry, puzzle, .. } = case;
        if self.is_slow {
            self.waiting.push(Waiting {
                judge,
                index,
                entry: entry.clone(),
                puzzle: puzzle.cloned(),
            });
        } else {
            (self.check)(case, &mut self.results);
        }
    }

    /// The results of the grids that were added since it was last called.
    pub fn take(&mut self) -> Results {
        let add = |mut results, &Waiting { judge, index, ref entry, ref puzzle }: &Waiting| {
            let case = Case {
                name: self.name,
                judge,
                index,
                entry,
                puzzle: puzzle.as_ref(),
                reading: None,
            };
            (self.check)(&case, &mut results);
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
