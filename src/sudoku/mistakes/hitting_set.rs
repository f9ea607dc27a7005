//! Proves a set of mistakes smallest, as a hitting set.
//!
//! A *clash* is a set of cells that cannot all stay. The first ones are the violations. The search
//! tries the sets of one size that take a cell from every known clash, and then the next size.
//! Where what remains is still a dead end, that dead end is one more clash.

use derive_where::derive_where;

use super::Certainty;
use super::suspects::Suspects;
use crate::sudoku::analysis::{Budget, OutOfSteps};
use crate::sudoku::search::Search;
use crate::sudoku::{Breach, Cell, CellSet, Grid, Impasse, Rules, Violation};

pub struct HittingSet<'a, R: Rules> {
    grid: &'a Grid<R>,
    fixed: CellSet<R>,
    suspects: &'a Suspects<R>,
    clashes: Vec<CellSet<R>>,
    /// No smaller set will do.
    size: usize,
    untried: Vec<Branch<R>>,
}

/// The sets that have all the `emptied` cells and none of the `kept`.
#[derive_where(Clone, Copy)]
struct Branch<R: Rules> {
    emptied: CellSet<R>,
    kept: CellSet<R>,
}

enum Decision<R: Rules> {
    /// The remaining clashes need more cells than the size allows.
    Hopeless,
    BranchOn(Cell<R>),
    NoClashLeft,
}

impl<'a, R: Rules> HittingSet<'a, R> {
    /// The `fixed` cells have a solution, and are never emptied.
    pub fn new(grid: &'a Grid<R>, fixed: CellSet<R>, suspects: &'a Suspects<R>) -> Self {
        let pairs = grid.repeats().flat_map(|(cell, rivals)| {
            let later = rivals.iter().filter(move |rival| rival.index() > cell.index());
            later.map(move |rival| CellSet::of(cell) | CellSet::of(rival))
        });
        let violations = grid.violations();
        let sums = violations.iter().filter(|it| matches!(it.breach, Breach::Sum { .. }));
        let clashes = pairs.chain(sums.map(|cage| cage.cells & grid.filled())).collect();
        let size = fewest_for(&violations);
        Self { grid, fixed, suspects, clashes, size, untried: Vec::new() }
    }

    pub fn fewest_possible(&self) -> usize {
        self.size
    }

    /// `None` if no set will do, or if the budget ran out before it found one.
    pub async fn run(&mut self, budget: &mut Budget) -> Option<(Grid<R>, Certainty)> {
        budget.renew();
        let (solution, mut others) = loop {
            self.untried.push(Branch { emptied: CellSet::EMPTY, kept: self.fixed });
            match self.next_set(budget).await.ok()? {
                Some(found) => break found,
                None if self.size >= self.grid.filled().len() => return None,
                None => self.size += 1,
            }
        };
        let certainty = match self.next_set(budget).await {
            Ok(Some(_)) => Certainty::Tied,
            Ok(None) if matches!(others.next(budget).await, Ok(None)) => Certainty::CellsAndDigits,
            Ok(None) => Certainty::Cells,
            Err(OutOfSteps) => Certainty::Smallest,
        };
        Some((solution, certainty))
    }

    /// A solution that another set of this size leaves, and the search for more that it leaves.
    async fn next_set(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<(Grid<R>, Search<R>)>, OutOfSteps> {
        while let Some(branch) = self.untried.pop() {
            budget.spend(1).await?;
            match self.decide(branch) {
                Decision::Hopeless => {}
                Decision::BranchOn(cell) => self.untried.extend([
                    Branch { kept: branch.kept | CellSet::of(cell), ..branch },
                    Branch { emptied: branch.emptied | CellSet::of(cell), ..branch },
                ]),
                Decision::NoClashLeft => {
                    let rest = self.grid.without(branch.emptied);
                    let mut search = Search::new(&rest);
                    if let Some(solution) = search.next(budget).await? {
                        return Ok(Some((solution, search)));
                    }
                    let clash = self.clash_in(&rest, search.steps(), budget).await?;
                    self.clashes.push(clash);
                    self.untried.push(branch);
                }
            }
        }
        Ok(None)
    }

    fn decide(&self, Branch { emptied, kept }: Branch<R>) -> Decision<R> {
        let remaining = self.clashes.iter().filter(|&&clash| (clash & emptied).is_empty());
        // Clashes that share no cell need one each.
        let (mut needed, mut counted) = (emptied.len(), CellSet::EMPTY);
        let (mut fewest_choices, mut choices) = (usize::MAX, CellSet::EMPTY);
        for cells in remaining.map(|&clash| clash - kept) {
            if (cells & counted).is_empty() {
                (needed, counted) = (needed + 1, counted | cells);
            }
            let count = cells.len();
            if needed > self.size || count == 0 {
                return Decision::Hopeless;
            } else if count < fewest_choices {
                (fewest_choices, choices) = (count, cells);
            } else if count == fewest_choices {
                choices = choices | cells;
            }
        }
        self.suspects.among(choices).next().map_or(Decision::NoClashLeft, Decision::BranchOn)
    }

    /// Leaves out each cell without which the dead end still shows in so many `steps`. That is
    /// far cheaper than a witness, and a clash need not be minimal.
    async fn clash_in(
        &self,
        dead_end: &Grid<R>,
        steps: usize,
        budget: &mut Budget,
    ) -> Result<CellSet<R>, OutOfSteps> {
        let mut clash = Impasse::causes_in(dead_end) - self.fixed;
        for cell in self.suspects.among(clash).rev() {
            let rest = clash - CellSet::of(cell);
            if Search::new(&dead_end.only(rest | self.fixed)).fails_within(steps, budget).await? {
                clash = rest;
            }
        }
        Ok(clash)
    }
}

/// All but one of equal digits have to go, and one of a cage with a wrong sum. That adds up over
/// the units of one kind, where they share no cell, as the two diagonals may.
fn fewest_for<R: Rules>(violations: &[Violation<R>]) -> usize {
    let of_kind = |violations: &[Violation<R>]| {
        let (mut fewest, mut counted) = (0, CellSet::EMPTY);
        for &Violation { breach, cells, .. } in violations {
            if (cells & counted).is_empty() {
                fewest += if let Breach::Repeat(_) = breach { cells.len() - 1 } else { 1 };
                counted = counted | cells;
            }
        }
        fewest
    };
    violations.chunk_by(|one, next| one.unit.kind == next.unit.kind).map(of_kind).max().unwrap_or(0)
}
