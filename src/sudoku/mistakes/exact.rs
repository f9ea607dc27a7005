//! The search that proves a set of mistakes smallest.
//!
//! A *clash* is a set of cells that cannot all stay. The first ones are the repeats. The search
//! tries the sets of one size that take a cell from every known clash, and then the next size.
//! Where what remains is still a dead end, that dead end is one more clash.

use super::Certainty;
use super::suspects::Suspects;
use crate::sudoku::analysis::{Budget, OutOfSteps};
use crate::sudoku::search::Search;
use crate::sudoku::{Cell, CellSet, Grid, Impasse};

pub struct Exact<'a> {
    grid: &'a Grid,
    fixed: CellSet,
    suspects: &'a Suspects,
    clashes: Vec<CellSet>,
    /// No smaller set will do.
    size: usize,
    untried: Vec<Branch>,
}

/// The sets that have all the `emptied` cells and none of the `kept`.
#[derive(Clone, Copy)]
struct Branch {
    emptied: CellSet,
    kept: CellSet,
}

enum Outlook {
    /// The remaining clashes need more cells than the size allows.
    Hopeless,
    DecideOn(Cell),
    NoClashLeft,
}

impl<'a> Exact<'a> {
    /// The `fixed` cells have a solution, and are never emptied.
    pub fn new(grid: &'a Grid, fixed: CellSet, suspects: &'a Suspects) -> Self {
        let pairs = grid.repeats().flat_map(|(cell, rivals)| {
            let later = rivals.iter().filter(move |rival| rival.index() > cell.index());
            later.map(move |rival| CellSet::of(cell) | CellSet::of(rival))
        });
        let (clashes, size) = (pairs.collect(), fewest_for_repeats(grid));
        Self { grid, fixed, suspects, clashes, size, untried: Vec::new() }
    }

    pub fn fewest_possible(&self) -> usize {
        self.size
    }

    /// `None` if the budget ran out before it found any set.
    pub async fn run(&mut self, budget: &mut Budget) -> Option<(Grid, Certainty)> {
        budget.renew();
        let (solution, mut others) = loop {
            self.untried.push(Branch { emptied: CellSet::EMPTY, kept: self.fixed });
            match self.next_set(budget).await.ok()? {
                Some(found) => break found,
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
    ) -> Result<Option<(Grid, Search)>, OutOfSteps> {
        while let Some(branch) = self.untried.pop() {
            budget.spend().await?;
            match self.outlook(branch) {
                Outlook::Hopeless => {}
                Outlook::DecideOn(cell) => self.untried.extend([
                    Branch { kept: branch.kept | CellSet::of(cell), ..branch },
                    Branch { emptied: branch.emptied | CellSet::of(cell), ..branch },
                ]),
                Outlook::NoClashLeft => {
                    let rest = self.grid.only(CellSet::ALL - branch.emptied);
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

    fn outlook(&self, Branch { emptied, kept }: Branch) -> Outlook {
        let remaining = self.clashes.iter().filter(|&&clash| (clash & emptied).is_empty());
        // Clashes that share no cell need one each.
        let (mut needed, mut counted) = (emptied.len(), CellSet::EMPTY);
        let (mut fewest_choices, mut choices) = (usize::MAX, CellSet::EMPTY);
        for cells in remaining.map(|&clash| clash - kept) {
            if (cells & counted).is_empty() {
                (needed, counted) = (needed + 1, counted | cells);
            }
            if cells.len() < fewest_choices {
                (fewest_choices, choices) = (cells.len(), cells);
            } else if cells.len() == fewest_choices {
                choices = choices | cells;
            }
        }
        if needed > self.size || fewest_choices == 0 {
            return Outlook::Hopeless;
        }
        self.suspects.among(choices).next().map_or(Outlook::NoClashLeft, Outlook::DecideOn)
    }

    /// Leaves out each cell without which the dead end still shows in so many `steps`. That is
    /// far cheaper than a witness, and a clash need not be minimal.
    async fn clash_in(
        &self,
        dead_end: &Grid,
        steps: usize,
        budget: &mut Budget,
    ) -> Result<CellSet, OutOfSteps> {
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

/// In each row, all but one of equal digits have to go. So do they in each column, or each box.
fn fewest_for_repeats(grid: &Grid) -> usize {
    let mut by_kind = [0; 3];
    for violation in grid.violations() {
        by_kind[violation.unit.kind() as usize] += violation.cells.len() - 1;
    }
    by_kind.into_iter().max().unwrap_or(0)
}
