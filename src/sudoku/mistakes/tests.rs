use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::subsequence;

use super::*;
use crate::sudoku::{Digit, State};
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, any_grid, grid, seeded};

/// Tries every set, by size. It works on plain arrays and shares nothing with the crate.
mod brute_force {
    use std::collections::BTreeSet;

    fn see_each_other(a: usize, b: usize) -> bool {
        a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
    }

    fn repeat(values: &[u8]) -> Option<[usize; 2]> {
        let mut pairs = (0..81).flat_map(|a| (0..a).map(move |b| [a, b]));
        pairs.find(|&[a, b]| values[a] != 0 && values[a] == values[b] && see_each_other(a, b))
    }

    fn can_be_finished(values: &mut [u8]) -> bool {
        let options = |at: usize| -> Vec<u8> {
            let seen = (0..81).filter(|&other| see_each_other(at, other));
            let taken = seen.fold(0, |taken, other| taken | 1 << values[other]);
            (1..=9).filter(|digit| taken >> digit & 1 == 0).collect()
        };
        let empty = (0..81).filter(|&at| values[at] == 0).map(|at| (at, options(at)));
        let Some((at, digits)) = empty.min_by_key(|(_, digits)| digits.len()) else { return true };
        let can = digits.into_iter().any(|digit| {
            values[at] = digit;
            can_be_finished(values)
        });
        values[at] = 0;
        can
    }

    /// All the smallest sets of `changeable` cells.
    pub fn mistakes(values: &[u8], changeable: &[usize]) -> BTreeSet<BTreeSet<usize>> {
        let mut sets = BTreeSet::from([BTreeSet::new()]);
        loop {
            let (mut found, mut larger) = (BTreeSet::new(), BTreeSet::new());
            for set in sets {
                let mut rest = values.to_vec();
                set.iter().for_each(|&at| rest[at] = 0);
                let repeat = repeat(&rest);
                if repeat.is_none() && can_be_finished(&mut rest) {
                    found.insert(set.clone());
                }
                // One of two equal digits has to go, so no other cell need be tried first.
                let next = changeable.iter().filter(|at| repeat.is_none_or(|two| two.contains(at)));
                larger.extend(next.map(|&at| &set | &[at].into()));
            }
            if !found.is_empty() {
                return found;
            }
            sets = larger;
        }
    }
}

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

fn indexes(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

fn mistakes(grid: Grid, clues: Grid) -> Mistakes {
    Mistakes::of(grid, clues, CellSet::EMPTY).finish()
}

fn some_of(cells: CellSet, count: std::ops::Range<usize>) -> impl Strategy<Value = CellSet> {
    subsequence(cells.iter().collect::<Vec<_>>(), count).prop_map(CellSet::from_iter)
}

/// Wrong digits for some of these cells of the solved grid.
fn wrong(cells: CellSet, count: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    (some_of(cells, count), prop::collection::vec(0..8_u8, 81)).prop_map(|(cells, shifts)| {
        let shifted = |at: usize| (SOLVED.as_bytes()[at] - b'0' + shifts[at]) % 9 + 1;
        Grid::from_values(std::array::from_fn(shifted)).only(cells)
    })
}

/// Wrong digits with their rivals emptied, so that nothing repeats.
fn dead_end() -> impl Strategy<Value = Grid> {
    (wrong(CellSet::ALL, 1..3), some_of(CellSet::ALL, 62..81)).prop_map(|(wrong, filled)| {
        let full = grid(SOLVED).overlaid(&wrong);
        full.only(wrong.filled().iter().fold(filled, |filled, cell| filled - full.rivals(cell)))
    })
}

#[track_caller]
fn check_against_brute_force(board: Grid, clues: Grid) {
    let found = mistakes(board, clues);
    let (judged, fixed) =
        if found.are_clues() { (clues, CellSet::EMPTY) } else { (board, clues.filled()) };
    let values: Vec<u8> = Cell::all().map(|at| judged.get(at).map_or(0, Digit::number)).collect();
    let all = brute_force::mistakes(&values, &indexes(judged.filled() - fixed));
    assert!(all.contains(&BTreeSet::from_iter(indexes(found.cells))), "{found:?} {all:?}");
    assert_eq!(found.certainty == Certainty::Tied, all.len() > 1);
    let is_alone = matches!(found.certainty, Certainty::CellsAndDigits | Certainty::Cells);
    assert_eq!(is_alone, all.len() == 1);
    assert_eq!(found.solution.state(), State::Solved);
    assert_eq!(judged.differing(&found.solution), found.cells);
    assert!(!(found.are_clues() && found.cells.is_empty()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn up_to_six_wrong_cells_of_a_full_grid_are_solved_exactly(
        wrong in prop_oneof![wrong(CellSet::ALL, 0..7), wrong(cell(40).peers(), 4..7)]
    ) {
        check_against_brute_force(grid(SOLVED).overlaid(&wrong), Grid::default());
    }

    #[test]
    fn so_are_dead_ends_without_a_repeat(board in dead_end()) {
        check_against_brute_force(board, Grid::default());
    }

    #[test]
    fn only_entries_are_mistakes_if_the_clues_have_solutions(
        board in dead_end(), printed in some_of(CellSet::ALL, 1..20)
    ) {
        let clues = board.only(printed - board.differing(&grid(SOLVED)));
        check_against_brute_force(board, clues);
    }

    #[test]
    fn clues_without_a_solution_are_named_themselves(clues in dead_end()) {
        check_against_brute_force(grid(SOLVED).overlaid(&clues), clues);
    }

    #[test]
    fn both_exact_searches_agree(
        board in dead_end(), wrong in wrong(CellSet::ALL, 0..4), printed in some_of(CellSet::ALL, 0..20)
    ) {
        let board = board.overlaid(&wrong);
        let fixed = board.shared_with(&grid(SOLVED)).filled() & printed;
        let [first, second] = Analysis::new(STEP_BUDGET, async move |mut budget| [
            HittingSet::new(&board, fixed, &Suspects::of(&board)).run(&mut budget).await,
            refill::nearest(&board, fixed, 0, &mut budget).await,
        ]).finish().map(Option::unwrap);
        prop_assert_eq!(board.differing(&first.0).len(), board.differing(&second.0).len());
        prop_assert_eq!((first.1, second.0.state()), (second.1, State::Solved));
        prop_assert!((board.differing(&second.0) & fixed).is_empty());
    }

    #[test]
    fn with_one_solution_the_mistakes_are_the_entries_that_differ(
        wrong in wrong(CellSet::ALL, 0..40), filled in some_of(CellSet::ALL, 0..82)
    ) {
        let found = mistakes(grid(SOLVED).only(filled).overlaid(&wrong), grid(PUZZLE));
        prop_assert_eq!((found.cells, found.solution), (wrong.filled(), grid(SOLVED)));
        prop_assert_eq!(found.certainty, Certainty::CellsAndDigits);
    }

    #[test]
    fn any_budget_gives_cells_that_leave_a_solution(
        board in any_grid(), printed in some_of(CellSet::ALL, 0..12), steps in 0..3000_usize,
        doubtful in some_of(CellSet::ALL, 0..3),
    ) {
        let found = Mistakes::within(steps, board, board.only(printed), doubtful).finish();
        prop_assert_eq!(found.solution.state(), State::Solved);
        prop_assert_eq!(found.written.differing(&found.solution), found.cells);
    }
}

fn with(grid: Grid, changes: &[(usize, u8)]) -> Grid {
    changes.iter().fold(grid, |grid, &(at, value)| grid.with(cell(at), Digit::new(value)))
}

fn solution_of(puzzle: Grid) -> Grid {
    Solutions::of(puzzle).finish().first().unwrap()
}

#[test]
fn a_right_answer_shows_which_clue_was_miscopied() {
    for puzzle in [PUZZLE, NEWSPAPER].map(grid) {
        let solution = solution_of(puzzle);
        for clue in puzzle.filled().iter() {
            for digit in Digit::all().map(Some).filter(|&digit| digit != puzzle.get(clue)) {
                let clues = puzzle.with(clue, digit);
                let found = mistakes(solution.overlaid(&clues), clues);
                assert!(found.are_clues(), "{clue:?} {digit:?}");
                assert_eq!((found.cells, found.solution), (CellSet::of(clue), solution));
            }
        }
    }
    assert!(mistakes(grid("11"), grid("11")).are_clues());
}

#[test]
fn a_miscopied_clue_with_a_solution_is_only_probable_and_survives_a_slip() {
    let clues = with(grid(NEWSPAPER), &[(79, 1)]);
    let board = solution_of(grid(NEWSPAPER)).overlaid(&clues);
    let otherwise = board.differing(&solution_of(clues));
    let found = mistakes(board, clues);
    assert_eq!((found.grounds, otherwise.len()), (Grounds::MiscopiedClue { otherwise }, 5));
    assert!(!found.is_sure_of_cell(cell(79)));
    assert_eq!(indexes(mistakes(with(board, &[(2, 9)]), clues).cells), [79]);
}

#[test]
fn an_answer_that_changes_a_clue_does_not_put_the_puzzle_in_doubt() {
    let clues = with(grid(NEWSPAPER), &[(79, 1)]);
    let found = mistakes(solution_of(grid(NEWSPAPER)), clues);
    assert_eq!((found.grounds, found.cells.len()), (Grounds::Puzzle, 6));
}

#[test]
fn clues_with_several_solutions_give_no_certainty() {
    let board = with(grid(SOLVED), &[(42, 8)]);
    let found = mistakes(board, grid("58"));
    assert_eq!((indexes(found.cells), found.grounds), (vec![42], Grounds::SeveralSolutions));
    assert!(!found.is_sure_of_cell(cell(42)));
    assert!(mistakes(board, grid(PUZZLE)).is_sure_of_digit(cell(42)));
}

#[test]
fn a_doubtful_cell_is_suspected_before_a_sure_one() {
    let found = Mistakes::of(grid("5..5"), Grid::default(), CellSet::of(cell(0))).finish();
    assert_eq!((indexes(found.cells), found.grounds), (vec![0], Grounds::Doubts));

    let (board, doubtful) = (with(grid(SOLVED), &[(2, 9), (42, 8)]), [2, 3].map(cell));
    let found = Mistakes::of(board, grid(PUZZLE), doubtful.into_iter().collect()).finish();
    assert_eq!((indexes(found.cells), indexes(found.doubtful)), (vec![2, 42], vec![2]));
    assert_eq!([2, 42].map(|at| found.is_sure_of_cell(cell(at))), [false, true]);
}

#[test]
fn of_two_equal_digits_the_later_is_suspected() {
    let found = mistakes(grid("5..5"), Grid::default());
    assert_eq!((indexes(found.cells), found.certainty), (vec![3], Certainty::Tied));
    let found = mistakes(grid("5..5"), grid("...5"));
    assert_eq!((indexes(found.cells), found.certainty), (vec![0], Certainty::Cells));
}

#[test]
fn two_exchanged_cells_are_a_swap_and_are_mended_together() {
    let board = with(grid(SOLVED), &[(0, 8), (1, 5), (80, 4)]);
    let found = mistakes(board, Grid::default());
    let partners: Vec<_> = found.cells.iter().map(|cell| found.swapped_with(cell)).collect();
    assert_eq!(partners, [Some(cell(1)), Some(cell(0)), None]);
    assert_eq!(board.overlaid(&found.mending(cell(1))), with(grid(SOLVED), &[(80, 4)]));
}

#[test]
fn a_wrong_guess_with_all_that_follows_from_it_gets_a_smallest_set() {
    let board =
        grid("5.8197364317864925.64.25.1784135267925967814367394158292673.85.78521943643.586291");
    let found = mistakes(board, Grid::default());
    assert_eq!((found.cells.len(), found.certainty), (8, Certainty::Tied));
    assert_eq!(found.solution.state(), State::Solved);
    let under_any_rules = crate::sudoku::any::Grid::from(board);
    let found = Mistakes::of(under_any_rules.clone(), under_any_rules.emptied(), CellSet::EMPTY);
    assert_eq!(found.finish().cells.len(), 8);
}

#[test]
fn says_so_when_the_budget_runs_out() {
    let powers = Grid::from_values(std::array::from_fn(|at| (at.pow(3) % 83 % 9 + 1) as u8));
    assert_eq!(mistakes(powers, Grid::default()).certainty, Certainty::Unproved);
}

#[test]
fn a_count_of_the_repeats_can_prove_a_large_set_smallest() {
    let shifted_rows = Grid::from_values(std::array::from_fn(|at| ((at / 9 + at) % 9 + 1) as u8));
    for (board, size) in [(shifted_rows, 36), (Grid::from_values([5; 81]), 72)] {
        let found = mistakes(board, Grid::default());
        assert!(found.cells.len() == size && found.certainty != Certainty::Unproved, "{found:?}");
    }
}

#[test]
fn slices_give_the_same_answer() {
    let board = grid("12345678.........9");
    let mut analysis = Mistakes::of(board, Grid::default(), CellSet::EMPTY);
    let sliced = std::iter::repeat_with(|| analysis.advance(3)).flatten().next();
    assert_eq!(sliced, Some(mistakes(board, Grid::default())));
}
