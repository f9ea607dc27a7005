//! Proves a set of mistakes smallest in a nearly full grid, by iterative deepening.
//!
//! After a wrong guess and all that follows from it, no digit repeats, and a few cells are left
//! that none fits. Such a grid has too many large clashes for the hitting set search, as
//! `5.8197364317864925.64.25.1784135267925967814367394158292673.85.78521943643.586291` does.
//! This search fills one of those cells anyway, which *displaces* the written digits in its way.
//! It goes on with the cells and units that those leave open, until too many are displaced.

use std::ops::Range;

use super::Certainty;
use crate::sudoku::analysis::{Budget, OutOfSteps};
use crate::sudoku::{Cell, CellSet, Digit, Grid, Rules};

/// Beyond these it only uses up its budget, as on a grid of random digits.
const MOST_DISPLACED: usize = 18;
const MOST_EMPTY: usize = 40;
/// Weighing so many moves on a classic grid takes about as long as a step of the other searches.
const MOVES_IN_A_STEP: usize = 16;
/// So many units are checked for a digit in the time of one move.
const CHECKS_IN_A_MOVE: usize = 4;
/// How many times the usual budget it gets.
const PATIENCE: usize = 8;

#[derive(Clone)]
struct Branch<R: Rules> {
    digits: Vec<Places<R>>,
    displaced: usize,
}

/// Of one digit.
#[derive(Clone)]
struct Places<R: Rules> {
    /// Where the search has put it, for good.
    placed: CellSet<R>,
    /// Where it is written, and may yet be displaced.
    written: CellSet<R>,
    /// Where the search may still put it.
    allowed: CellSet<R>,
}

struct Move<R: Rules> {
    cell: Cell<R>,
    digit: Digit,
    displaces: CellSet<R>,
    cost: usize,
}

/// The constraints that a branch does not meet yet, each as the range of the moves that meet it.
struct Needs<R: Rules> {
    moves: Vec<Move<R>>,
    ranges: Vec<Range<usize>>,
}

struct Refill<'a, R: Rules> {
    grid: &'a Grid<R>,
    repeated: CellSet<R>,
    most_displaced: usize,
    untried: Vec<Branch<R>>,
    needs: Needs<R>,
}

/// The solution that keeps the `fixed` digits of `grid`, and the most of its others. At least
/// `fewest` have to change. `None` if the budget runs out, or if the grid is not for this search.
pub async fn nearest<R: Rules>(
    grid: &Grid<R>,
    fixed: CellSet<R>,
    fewest: usize,
    budget: &mut Budget,
) -> Option<(Grid<R>, Certainty)> {
    let has_sums = grid.rules().units().iter().any(|unit| unit.sum.is_some());
    if has_sums || grid.empty_cells().len() > MOST_EMPTY {
        return None;
    }
    budget.renew_times(PATIENCE);
    let (start, repeated) = (Branch::of(grid, fixed), grid.repeats().map(|it| it.0).collect());
    let needs = Needs { moves: Vec::new(), ranges: Vec::new() };
    let mut search = Refill { grid, repeated, most_displaced: 0, untried: Vec::new(), needs };
    for most_displaced in fewest.max(start.displaced)..=MOST_DISPLACED {
        (search.most_displaced, search.untried) = (most_displaced, vec![start.clone()]);
        if let Some(solution) = search.next(budget).await.ok()? {
            let certainty = search.certainty(&solution, budget).await;
            return Some((solution, certainty.unwrap_or(Certainty::Smallest)));
        }
    }
    None
}

impl<R: Rules> Refill<'_, R> {
    async fn certainty(
        &mut self,
        first: &Grid<R>,
        budget: &mut Budget,
    ) -> Result<Certainty, OutOfSteps> {
        let mut certainty = Certainty::CellsAndDigits;
        while let Some(other) = self.next(budget).await? {
            if self.grid.differing(&other) != self.grid.differing(first) {
                return Ok(Certainty::Tied);
            }
            certainty = Certainty::Cells;
        }
        Ok(certainty)
    }

    async fn next(&mut self, budget: &mut Budget) -> Result<Option<Grid<R>>, OutOfSteps> {
        while let Some(branch) = self.untried.pop() {
            let spare = self.most_displaced - branch.displaced;
            // Other rules have as much more patience as their moves take longer.
            let weighed = self.find_needs(&branch, spare) * self.grid.rules().patience();
            budget.spend(weighed.div_ceil(MOVES_IN_A_STEP)).await?;
            if self.needs.ranges.is_empty() {
                return Ok(Some(branch.grid(self.grid)));
            } else if self.needs.may_be_met_with(spare) {
                let moves = self.needs.tightest().iter();
                self.untried.extend(moves.map(|it| branch.after(it, self.grid.rules())));
            }
        }
        Ok(None)
    }

    /// A cell needs a digit that does not repeat, and a unit each digit. Gives the number of moves
    /// that it weighed.
    fn find_needs(&mut self, branch: &Branch<R>, spare: usize) -> usize {
        let (rules, mut weighed) = (self.grid.rules(), 0);
        let (mut written, mut open) = (CellSet::EMPTY, rules.cells());
        for places in &branch.digits {
            let repeats = |cell: &Cell<R>| !(rules.peers(*cell) & places.written).is_empty();
            let repeated = (places.written & self.repeated).iter().filter(repeats).collect();
            written = written | places.written;
            open = open - places.placed - (places.written - repeated);
        }
        let mut weigh = |cell: Cell<R>, digit: Digit| {
            weighed += 1;
            let own = branch.digits[digit.index()].written;
            let displaces = (own & rules.peers(cell)) | (CellSet::of(cell) & (written - own));
            Some(Move { cell, digit, displaces, cost: displaces.len() })
                .filter(|it| it.cost <= spare)
        };
        self.needs.moves.clear();
        self.needs.ranges.clear();
        for cell in open.iter() {
            let digits =
                rules.digits().filter(|it| branch.digits[it.index()].allowed.contains(cell));
            self.needs.add(digits.filter_map(|digit| weigh(cell, digit)));
        }
        for (digit, places) in rules.digits().zip(&branch.digits) {
            let lacks_it = |cells: &CellSet<R>| {
                (*cells & (places.placed | places.written)).is_empty()
                    && cells.len() == rules.size()
            };
            for cells in rules.units().iter().map(|unit| unit.cells).filter(lacks_it) {
                self.needs.add((cells & places.allowed).iter().filter_map(|it| weigh(it, digit)));
            }
        }
        weighed + rules.size() * rules.units().len() / CHECKS_IN_A_MOVE
    }
}

impl<R: Rules> Needs<R> {
    fn add(&mut self, moves: impl Iterator<Item = Move<R>>) {
        let start = self.moves.len();
        self.moves.extend(moves);
        self.ranges.push(start..self.moves.len());
    }

    fn each(&self) -> impl Iterator<Item = &[Move<R>]> {
        self.ranges.iter().map(|range| &self.moves[range.clone()])
    }

    /// A need takes one more cell if each of its moves displaces one that no earlier need has
    /// counted. This bound saves four fifths of the branches.
    fn may_be_met_with(&self, mut spare: usize) -> bool {
        let mut counted = CellSet::EMPTY;
        for moves in self.each() {
            while moves.iter().all(|it| !(it.displaces - counted).is_empty()) {
                if spare == 0 || moves.is_empty() {
                    return false;
                }
                let mut one_of_each = CellSet::EMPTY;
                for cells in moves.iter().map(|it| it.displaces - counted) {
                    if (cells & one_of_each).is_empty() {
                        one_of_each = one_of_each | cells.iter().take(1).collect();
                    }
                }
                (spare, counted) = (spare - 1, counted | one_of_each);
            }
        }
        true
    }

    /// Each cell that a move displaces leaves about a quarter as much to search after it.
    fn tightest(&self) -> &[Move<R>] {
        let work = |moves: &&[Move<R>]| -> u32 {
            moves.iter().map(|it| 1 << 8_usize.saturating_sub(2 * it.cost)).sum()
        };
        self.each().min_by_key(work).unwrap_or_default()
    }
}

impl<R: Rules> Branch<R> {
    fn of(grid: &Grid<R>, fixed: CellSet<R>) -> Self {
        let (rules, mut displaced) = (grid.rules(), 0);
        let places = |digit| {
            let (placed, written) = (grid.holding(digit) & fixed, grid.holding(digit) - fixed);
            let allowed =
                placed.iter().fold(rules.cells() - fixed, |all, at| all - rules.peers(at));
            displaced += (written - allowed).len();
            Places { placed, written: written & allowed, allowed }
        };
        Self { digits: rules.digits().map(places).collect(), displaced }
    }

    fn after(&self, &Move { cell, digit, displaces, cost }: &Move<R>, rules: &R) -> Self {
        let (mut digits, taken) = (self.digits.clone(), CellSet::of(cell));
        for places in &mut digits {
            places.written = places.written - displaces - taken;
            places.allowed = places.allowed - taken;
        }
        let own = &mut digits[digit.index()];
        (own.placed, own.allowed) = (own.placed | taken, own.allowed - rules.peers(cell));
        Self { digits, displaced: self.displaced + cost }
    }

    fn grid(&self, start: &Grid<R>) -> Grid<R> {
        let mut grid = start.clone();
        for (digit, places) in start.rules().digits().zip(&self.digits) {
            places.placed.iter().for_each(|cell| grid.set(cell, Some(digit)));
        }
        grid
    }
}
