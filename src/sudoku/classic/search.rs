//! The search's choice of guesses.
//!
//! A solution meets 324 constraints: a digit in each cell, and a place for each digit in each unit.
//! Most grids yield to a few guesses in cells with two candidates. For the rest, the search branches
//! on the constraint with the fewest options for the number of times that a guess at it has failed.
//! The failures lead it to the small contradiction in a sparse grid, which plain backtracking
//! would rediscover under every filling of the unrelated cells.

use super::Classic;
use super::candidates::Candidates;
use crate::sudoku::search::{Backtrack, Step};
use crate::sudoku::{Cell, Digit, Grid, Unit};

const CONSTRAINTS: usize = 81 + 9 * 27;

/// For so many steps, a guess is chosen quickly and not well.
const QUICK_STEPS: usize = 200;

/// Most puzzles never have more branches open.
const USUAL_DEPTH: usize = 3;

#[derive(Clone, Copy)]
struct Guess {
    cell: Cell,
    digit: Digit,
    constraint: usize,
}

pub struct Search {
    /// Each with the constraint whose guess led to it.
    untried: Vec<(Candidates, usize)>,
    /// How often a guess at each constraint has failed. Empty until one has.
    failures: Vec<u32>,
    steps: usize,
}

impl Backtrack<Classic> for Search {
    fn new(grid: &Grid) -> Self {
        let mut untried = Vec::with_capacity(USUAL_DEPTH);
        untried.push((Candidates::of(grid), 0));
        Self { untried, failures: Vec::new(), steps: 0 }
    }

    fn is_exhausted(&self) -> bool {
        self.untried.is_empty()
    }

    fn step(&mut self) -> Step<Classic> {
        let Some((candidates, constraint)) = self.untried.last_mut() else {
            return Step::Exhausted;
        };
        self.steps += 1;
        if candidates.narrow().is_err() {
            self.failures.resize(CONSTRAINTS, 0);
            self.failures[*constraint] += 1;
            self.untried.pop();
            return Step::Working;
        }
        let quick = if self.steps < QUICK_STEPS { quick_guess(candidates) } else { None };
        let Some(guess) = quick.or_else(|| tightest_guess(candidates, &self.failures)) else {
            let solution = candidates.grid();
            self.untried.pop();
            return Step::Found(solution);
        };
        let mut guessed = *candidates;
        guessed.place(guess.cell, guess.digit);
        candidates.rule_out(guess.cell, guess.digit);
        *constraint = guess.constraint;
        self.untried.push((guessed, guess.constraint));
        Step::Working
    }
}

/// In the cell with two candidates that bears on the most open cells.
fn quick_guess(candidates: &Candidates) -> Option<Guess> {
    let open = candidates.open_cells();
    let cells = candidates.cells_with_two_digits().iter();
    let cell = cells.max_by_key(|cell| (cell.peers() & open).len())?;
    Some(Guess { cell, digit: candidates.digits_for(cell).next()?, constraint: cell.index() })
}

/// `None` if no cell is open.
fn tightest_guess(candidates: &Candidates, failures: &[u32]) -> Option<Guess> {
    let open = Some(candidates.open_cells()).filter(|open| !open.is_empty())?;
    let (mut best_options, mut best_failures) = (1, 0);
    let mut is_tighter = |options: usize, constraint: usize| {
        let failed = 1 + failures.get(constraint).map_or(0, |&failed| failed as usize);
        let tighter = options > 0 && options * best_failures < best_options * failed;
        if tighter {
            (best_options, best_failures) = (options, failed);
        }
        tighter
    };
    let mut guess = None;
    for cell in open.iter() {
        let constraint = cell.index();
        if is_tighter(candidates.digits_for(cell).count(), constraint) {
            let digit = candidates.digits_for(cell).next();
            guess = digit.map(|digit| Guess { cell, digit, constraint });
        }
    }
    for digit in Digit::all() {
        let open_places = candidates.places(digit) & open;
        for unit in Unit::all() {
            let places = open_places & unit.cells();
            let constraint = 81 + digit.index() * 27 + unit.index();
            if is_tighter(places.len(), constraint) {
                guess = places.first().map(|cell| Guess { cell, digit, constraint });
            }
        }
    }
    guess
}
