use proptest::prelude::*;

use super::*;
use crate::testing::{any_grid, grid, nearly_valid_grid, seeded};

fn values(grid: &Grid) -> Vec<u8> {
    Cell::all().map(|cell| grid.get(cell).map_or(0, Digit::number)).collect()
}

fn is_in_unit(cell: usize, unit: usize) -> bool {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].contains(&unit)
}

fn naive_violations(values: &[u8]) -> Vec<(usize, u8, Vec<usize>)> {
    let pairs = (0..27).flat_map(|unit| (1..=9).map(move |digit| (unit, digit)));
    let holders =
        |unit, digit| (0..81).filter(|&at| is_in_unit(at, unit) && values[at] == digit).collect();
    let all = pairs.map(|(unit, digit)| (unit, digit, holders(unit, digit)));
    all.filter(|(_, _, cells): &(_, _, Vec<_>)| cells.len() > 1).collect()
}

/// Counts up to two solutions by trying every digit in the first empty cell.
fn naive_count(values: &mut [u8]) -> usize {
    let Some(at) = values.iter().position(|&value| value == 0) else { return 1 };
    let mut count = 0;
    for digit in 1..=9 {
        let sees = |other: usize| {
            other / 9 == at / 9
                || other % 9 == at % 9
                || (other / 27, other % 9 / 3) == (at / 27, at % 9 / 3)
        };
        if count < 2 && (0..81).all(|other| values[other] != digit || !sees(other)) {
            values[at] = digit;
            count += naive_count(values);
            values[at] = 0;
        }
    }
    count.min(2)
}

fn without_violations(grid: Grid) -> Grid {
    let repeats =
        grid.violations().into_iter().flat_map(|violation| violation.cells.iter().skip(1));
    repeats.fold(grid, |grid, cell| grid.with(cell, None))
}

fn completes(solution: &Grid, grid: &Grid) -> bool {
    solution.state() == State::Solved && solution.only(grid.filled()) == *grid
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn checks_like_a_naive_checker(grid in prop_oneof![any_grid(), nearly_valid_grid(0..3), nearly_valid_grid(0..200)]) {
        let naive = naive_violations(&values(&grid));
        let plain = |v: Violation| (v.unit.index(), grid.value(v.cells.first().unwrap()), v.cells.iter().map(Cell::index).collect());
        prop_assert_eq!(grid.violations().into_iter().map(plain).collect::<Vec<_>>(), naive.clone());
        let state = match (naive.is_empty(), values(&grid).contains(&0)) {
            (false, _) => State::Conflict,
            (true, true) => State::Incomplete,
            (true, false) => State::Solved,
        };
        prop_assert_eq!(grid.state(), state);
    }

    #[test]
    fn counts_like_a_naive_search(grid in nearly_valid_grid(20..80).prop_map(without_violations)) {
        let count = match Solutions::of(grid).finish() {
            Solutions::None => 0,
            Solutions::One(solution) if completes(&solution, &grid) => 1,
            Solutions::Many([one, other]) if one != other && completes(&one, &grid) && completes(&other, &grid) => 2,
            other => panic!("{other:?}"),
        };
        prop_assert_eq!(count, naive_count(&mut values(&grid)));
    }

    #[test]
    fn a_witness_is_a_dead_end_that_needs_every_cell(
        grid in prop_oneof![any_grid(), nearly_valid_grid(40..90)].prop_map(without_violations)
    ) {
        if Solutions::of(grid).finish() != Solutions::None {
            prop_assert_eq!(Impasse::of(&grid), None);
            return Ok(());
        }
        let witness = Witness::of(grid).finish();
        prop_assert!(witness.minimal && (witness.cells - grid.filled()).is_empty());
        prop_assert_eq!(Solutions::of(grid.only(witness.cells)).finish(), Solutions::None);
        for cell in witness.cells.iter() {
            let rest = grid.only(witness.cells - CellSet::of(cell));
            let solutions = Solutions::of(rest).finish();
            prop_assert!(solutions.first().is_some_and(|solution| completes(&solution, &rest)));
        }
    }
}

const SPARSE_DEAD_END: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4";

#[test]
fn refutes_a_sparse_grid_in_few_steps_wherever_its_cause_stands() {
    let original = values(&grid(SPARSE_DEAD_END));
    let moved = |line: usize, by: usize| (line / 3 + by / 3) % 3 * 3 + (line + by) % 3;
    for (down, right) in (0..81).map(|by| (by / 9, by % 9)) {
        let cell = |at: usize| original[moved(at / 9, down) * 9 + moved(at % 9, right)];
        let dead_end = Grid::from_values(std::array::from_fn(cell));
        assert_eq!(Solutions::within(2000, dead_end).finish(), Solutions::None);
        assert!(Witness::within(2000, dead_end).finish().minimal);
    }
}

#[test]
fn says_so_when_the_budget_runs_out() {
    assert_eq!(Solutions::within(5, grid("")).finish(), Solutions::Unknown);
    assert!(!Witness::within(5, grid("12345678.........9")).finish().minimal);
}

#[test]
fn slices_give_the_same_answer() {
    let mut analysis = Witness::of(grid(SPARSE_DEAD_END));
    let sliced = std::iter::repeat_with(|| analysis.advance(3)).flatten().next();
    assert_eq!(sliced, Some(Witness::of(grid(SPARSE_DEAD_END)).finish()));
}

#[test]
fn names_plain_dead_ends() {
    assert_eq!(Impasse::of(&grid("12345678.........9")), Cell::new(8).map(Impasse::NoDigitFits));
    let no_place =
        Digit::new(9).zip(Unit::all().next()).map(|(nine, row)| Impasse::NoPlaceFor(nine, row));
    assert_eq!(Impasse::of(&grid("123456...........9")), no_place);
}
