//! A search for solutions that takes one step at a time, so that callers can pause it.

use super::analysis::{Budget, OutOfSteps};
use super::{Grid, Rules};

pub enum Step<R: Rules> {
    Working,
    Found(Grid<R>),
    Exhausted,
}

/// Guesses, draws the consequences, and takes back the guesses that fail.
pub trait Backtrack<R: Rules> {
    /// No digit of `grid` repeats.
    fn new(grid: &Grid<R>) -> Self;

    fn step(&mut self) -> Step<R>;

    fn is_exhausted(&self) -> bool;

    /// As how many steps of a budget the last one counts.
    fn cost(&self) -> usize {
        1
    }
}

pub struct Search<R: Rules> {
    backtrack: R::Search,
    steps: usize,
}

impl<R: Rules> Search<R> {
    /// No digit of `grid` repeats.
    pub fn new(grid: &Grid<R>) -> Self {
        Self { backtrack: R::Search::new(grid), steps: 0 }
    }

    /// A solution that it has not given before.
    pub async fn next(&mut self, budget: &mut Budget) -> Result<Option<Grid<R>>, OutOfSteps> {
        loop {
            budget.spend(self.backtrack.cost()).await?;
            match self.step() {
                Step::Working => {}
                Step::Found(solution) => return Ok(Some(solution)),
                Step::Exhausted => return Ok(None),
            }
        }
    }

    /// Whether so many steps are enough to show that there is no solution.
    pub async fn fails_within(
        mut self,
        steps: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfSteps> {
        while self.steps < steps && !self.backtrack.is_exhausted() {
            budget.spend(self.backtrack.cost()).await?;
            if let Step::Found(_) = self.step() {
                return Ok(false);
            }
        }
        Ok(self.backtrack.is_exhausted())
    }

    /// How many it has taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    fn step(&mut self) -> Step<R> {
        if self.backtrack.is_exhausted() {
            return Step::Exhausted;
        }
        self.steps += 1;
        self.backtrack.step()
    }
}
