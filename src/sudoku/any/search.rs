//! The search's choice of guesses.
//!
//! It guesses in the cell with the fewest candidates for the number of failures that the cell has
//! had a part in. That leads it to the few cells on which a hard puzzle turns. Now and then it
//! starts again with what it has learnt, since its first guesses were made blindly.

use super::AnyRules;
use super::narrowing::{Narrowing, is_single};
use crate::sudoku::search::{Backtrack, Step};
use crate::sudoku::{Grid, Rules};

/// Looking at so many cells takes about as long as a step on a classic grid.
const CELLS_IN_A_STEP: usize = 300;

/// It starts again after so many failures, and again whenever their number has doubled.
const FIRST_RESTART: usize = 256;

pub struct Search {
    rules: AnyRules,
    /// The candidates of every cell, for each branch that is untried. The last is tried next.
    untried: Vec<u64>,
    /// For each branch, the cell whose guess led to it.
    guessed: Vec<Option<u16>>,
    /// The first branch, before its last guess. It has every solution that is not yet found.
    root: Vec<u64>,
    /// For each cell, one more than its failures.
    weights: Vec<usize>,
    failures: usize,
    has_found: bool,
    /// The digit to try first in each cell.
    likeliest: Vec<u64>,
    cost: usize,
}

impl Backtrack<AnyRules> for Search {
    fn new(grid: &Grid<AnyRules>) -> Self {
        let (rules, cells) = (grid.rules().clone(), grid.values().len());
        let bit = |value: u8| 1 << (value - 1);
        let candidates = |&value| if value == 0 { (1 << rules.size()) - 1 } else { bit(value) };
        // With plain boxes, this fills an empty board of any size without a failure.
        let pattern = rules.box_shape().map(|shape| shape.pattern().map(bit).collect());
        Self {
            untried: grid.values().iter().map(candidates).collect(),
            guessed: vec![None],
            root: Vec::new(),
            weights: vec![1; cells],
            failures: 0,
            has_found: false,
            likeliest: pattern.unwrap_or(vec![0; cells]),
            cost: 1,
            rules,
        }
    }

    fn is_exhausted(&self) -> bool {
        self.guessed.is_empty()
    }

    fn cost(&self) -> usize {
        self.cost
    }

    fn step(&mut self) -> Step<AnyRules> {
        let Some(guessed) = self.guessed.pop() else { return Step::Exhausted };
        let (cells, start) = (self.weights.len(), self.untried.len() - self.weights.len());
        let candidates = &mut self.untried[start..];
        let mut narrowing = Narrowing::new(self.rules.constraints(), candidates, guessed);
        let narrowed = narrowing.run();
        self.cost = (narrowing.work + cells).div_ceil(CELLS_IN_A_STEP);
        if narrowed.is_err() {
            for &cell in narrowing.last_cells {
                self.weights[usize::from(cell)] += 1;
            }
            self.untried.truncate(start);
            self.count_failure();
        } else if let Some(cell) = self.tightest(start) {
            self.guess(start, cell);
        } else {
            self.has_found = true;
            let values = self.untried.drain(start..).map(|digit| digit.ilog2() as u8 + 1);
            return Step::Found(self.rules.grid(values.collect()));
        }
        Step::Working
    }
}

impl Search {
    /// Of the branch that starts here. `None` if no cell is open. Squaring the number of candidates
    /// saves a sixth of the work on hard killers.
    fn tightest(&self, start: usize) -> Option<usize> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (cell, (&digits, &weight)) in
            self.untried[start..].iter().zip(&self.weights).enumerate()
        {
            let count = || digits.count_ones().pow(2) as usize;
            if !is_single(digits) && count() * best_weight < best_count * weight {
                (best, best_count, best_weight) = (Some(cell), count(), weight);
            }
        }
        best
    }

    /// Splits the last branch, which starts here, into one with a digit in the cell and one without.
    fn guess(&mut self, start: usize, cell: usize) {
        if start == 0 {
            self.root.clone_from(&self.untried);
        }
        let (digits, end) = (self.untried[start + cell], self.untried.len());
        let choice = if digits & self.likeliest[cell] == 0 { digits } else { self.likeliest[cell] };
        let digit = 1 << choice.trailing_zeros();
        self.untried.extend_from_within(start..);
        (self.untried[start + cell], self.untried[end + cell]) = (digits & !digit, digit);
        self.guessed.extend([Some(cell as u16); 2]);
    }

    /// After a solution it never starts again, since it would find that one twice.
    fn count_failure(&mut self) {
        self.failures += 1;
        let is_due = self.failures >= FIRST_RESTART && self.failures.is_power_of_two();
        if is_due && !self.has_found && self.guessed.len() > 1 {
            self.untried.clone_from(&self.root);
            self.guessed = vec![None];
        }
    }
}
