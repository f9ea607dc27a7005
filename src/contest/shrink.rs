//! Makes a failing input as small as it can be while it still fails.

use super::judge::Judge;
use crate::notation::Numbers;
use crate::sudoku::{Cell, Grid, Rules};

/// The result is the last input for which `fails` held. It is still legal for the judge.
pub fn shrink<R: Rules>(
    input: Vec<Numbers<R>>,
    judge: &Judge,
    mut fails: impl FnMut(&[Numbers<R>]) -> bool,
) -> Vec<Numbers<R>> {
    let mut smallest_first: Vec<_> = input.chunks(1).collect();
    smallest_first.sort_by_key(|grid| grid[0].digits.rules().size());
    let alone =
        smallest_first.into_iter().find(|grid| input.len() == 1 || fails(grid)).map(<[_]>::to_vec);
    let mut grids =
        alone.unwrap_or_else(|| fewest(input, |grids| !grids.is_empty() && fails(grids)));
    for at in (0..grids.len()).filter(|_| judge.accepts_incomplete) {
        let mut tried = grids.clone();
        grids[at].digits = fewest_digits(&grids[at].digits, |grid| {
            tried[at].digits = grid;
            fails(&tried)
        });
    }
    grids
}

fn fewest_digits<R: Rules>(grid: &Grid<R>, mut fails: impl FnMut(Grid<R>) -> bool) -> Grid<R> {
    // A missed repeat often fails alone, where halving could settle on more digits.
    let mut repeats = grid.violations().into_iter().map(|violation| violation.cells);
    let cells = repeats.find(|&cells| fails(grid.only(cells))).unwrap_or(grid.filled());
    let only = |cells: &[Cell<R>]| grid.only(cells.iter().copied().collect());
    only(&fewest(cells.iter().collect(), |cells| fails(only(cells))))
}

/// Drops ever shorter runs of items, until no single one can go.
fn fewest<T: Clone>(mut items: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut run = items.len();
    while run > 0 {
        let (mut start, before) = (0, items.len());
        while start < items.len() {
            let rest = [&items[..start], items.get(start + run..).unwrap_or_default()].concat();
            if fails(&rest) {
                items = rest;
            } else {
                start += run;
            }
        }
        if run > 1 || items.len() == before {
            run /= 2;
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::contest::judge::{COCI, VIJOS};
    use crate::sudoku::State;
    use crate::testing::{SOLVED, grid, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn exactly_the_needed_items_stay(needed in prop::collection::btree_set(0..81, 0..6)) {
            let kept = fewest((0..81).collect(), |items| needed.iter().all(|n| items.contains(n)));
            prop_assert_eq!(kept, Vec::from_iter(needed));
        }
    }

    #[test]
    fn a_fault_that_carries_over_keeps_a_grid_before_and_only_coci_loses_digits() {
        let (right, wrong) = (grid(SOLVED), grid(&SOLVED.replacen('8', "5", 1)));
        let input = [right, right, wrong, wrong, right, wrong].map(Numbers::from).to_vec();
        let right_after_wrong = |grids: &[Numbers]| {
            let is_wrong = |grid: &&Numbers| grid.digits.state() == State::Conflict;
            grids.iter().skip_while(|grid| !is_wrong(grid)).any(|grid| !is_wrong(&grid))
        };
        assert_eq!(shrink(input.clone(), VIJOS, right_after_wrong), [wrong.into(), right.into()]);
        assert_eq!(shrink(input, COCI, right_after_wrong), [grid("55").into(), grid("").into()]);
    }
}
