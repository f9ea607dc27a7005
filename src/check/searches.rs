//! The searches of a board with any rules. A classic one takes the tuned path, which is several times
//! as fast, and so gets the command's very findings.

use super::{Case, Check};
use crate::sudoku::any::{Grid, Mistakes, Solutions, Witness};
use crate::sudoku::{self, Analysis, AnyRules};

pub fn check(check: Check<AnyRules>) -> Analysis<Check<AnyRules>> {
    match check.case.to_classic() {
        Some(case) => Check::without_search(case).searched().map(move |found| Check {
            solutions: found.solutions.map(Solutions::from),
            is_dead_end: found.is_dead_end,
            ..check
        }),
        None => check.searched(),
    }
}

pub fn solutions(grid: &Grid) -> Analysis<Solutions> {
    match grid.to_classic() {
        Some(grid) => sudoku::Solutions::of(grid).map(Solutions::from),
        None => Solutions::of(grid.clone()),
    }
}

pub fn witness(dead_end: &Grid) -> Analysis<Witness> {
    match dead_end.to_classic() {
        Some(dead_end) => sudoku::Witness::of(dead_end).map(Witness::from),
        None => Witness::of(dead_end.clone()),
    }
}

pub fn mistakes(case: &Case<AnyRules>) -> Analysis<Mistakes> {
    match case.to_classic() {
        Some(case) => case.mistakes().map(Mistakes::from),
        None => case.mistakes(),
    }
}
