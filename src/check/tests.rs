use proptest::prelude::*;

use super::*;
use crate::invariants::read_in_chunks;
use crate::sudoku::{Cell, CellSet, Digit, Grid, Solutions};
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, changed, grid, nearly_valid_grid, seeded};

fn cells(indexes: &[usize]) -> CellSet {
    indexes.iter().filter_map(|&index| Cell::new(index)).collect()
}

fn doubting(indexes: &[usize], cells_as_read: &str) -> Case {
    Case { doubtful: cells(indexes), ..grid(cells_as_read).into() }
}

fn answer(cells: &str) -> Case {
    Case::from(grid(cells)).answering(Some(grid(PUZZLE).into()))
}

#[track_caller]
fn check(case: Case, verdict: Verdict, reasons: &[Reason]) {
    let check = Check::of(case, false);
    assert_eq!((check.verdict(), &check.reasons().collect::<Vec<_>>()[..]), (verdict, reasons));
}

#[test]
fn an_answer_is_right_only_if_it_is_full_and_keeps_every_rule_and_clue() {
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    check(answer(SOLVED), Verdict::Right, &[]);
    check(answer(PUZZLE), Verdict::Unfinished, &[Reason::EmptyCells]);
    check(answer(&relabelled), Verdict::Wrong, &[Reason::ChangedClues]);
    check(
        answer(&changed(SOLVED, 0, ".")),
        Verdict::Wrong,
        &[Reason::ChangedClues, Reason::EmptyCells],
    );
    check(answer(&changed(SOLVED, 42, "8")), Verdict::Wrong, &[Reason::Violations]);
    check(Case::from(grid(SOLVED)).answering(None), Verdict::Unsure, &[Reason::NoPuzzle]);
    check(
        Case { supplied: cells(&[2]), ..answer(SOLVED) },
        Verdict::Unfinished,
        &[Reason::Supplied],
    );
}

#[test]
fn an_answer_is_always_searched_and_another_grid_when_asked() {
    let dead_end = changed(PUZZLE, 2, "2");
    check(answer(&dead_end), Verdict::Wrong, &[Reason::NoSolution]);
    check(grid(&dead_end).into(), Verdict::Unfinished, &[Reason::EmptyCells]);
    assert_eq!(Check::of(grid(&dead_end).into(), true).verdict(), Verdict::Wrong);
}

#[test]
fn a_fault_makes_a_grid_wrong_only_if_no_doubtful_cell_can_be_its_cause() {
    let misread = changed(SOLVED, 42, "8");
    check(doubting(&[3], SOLVED), Verdict::Unsure, &[Reason::Doubts]);
    check(
        doubting(&[42], &misread),
        Verdict::Unsure,
        &[Reason::Doubts, Reason::DoubtfulViolations],
    );
    check(doubting(&[3], &misread), Verdict::Wrong, &[Reason::Violations, Reason::Doubts]);

    let dead_end = "12345678.........9";
    check(doubting(&[17], dead_end), Verdict::Unsure, &[Reason::Doubts, Reason::EmptyCells]);
    check(doubting(&[80], dead_end), Verdict::Wrong, &[Reason::NoSolution, Reason::Doubts]);
}

#[test]
fn a_doubtful_clue_neither_condemns_nor_confirms_an_answer() {
    for clues in [PUZZLE.into(), changed(PUZZLE, 0, "1")] {
        let case = Case::from(grid(SOLVED)).answering(Some(doubting(&[0], &clues)));
        check(case, Verdict::Unsure, &[Reason::DoubtfulClues]);
    }
}

#[test]
fn an_unsure_grid_fails_every_requirement() {
    use Requirement::*;
    let check = Check::of(doubting(&[3], SOLVED), true);
    for requirement in [Valid, Solved, Solvable, Unique] {
        assert_eq!(requirement.shortfalls(&check).next(), Some(Shortfall::Reason(Reason::Doubts)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wrong_means_wrong_whatever_the_doubtful_cells_hold(
        read in nearly_valid_grid(0..30), [one, other] in [0..81_usize, 0..81_usize], is_answer: bool
    ) {
        let clues = if is_answer { grid(PUZZLE) } else { Grid::default() };
        let doubtful = cells(&[one, other]);
        let is_sound = |grid: Grid| {
            clues.differing(&grid).is_empty() && Solutions::of(grid).finish().first().is_some()
        };
        let holding = |grid: Grid, at| Digit::all().map(move |digit| grid.with(Cell::new(at).unwrap(), Some(digit)));
        let may_be_sound = holding(read, one).flat_map(|grid| holding(grid, other)).any(is_sound);

        let case = Case { doubtful, ..read.into() }.answering(Some(clues.into()));
        let expected = if may_be_sound { Verdict::Unsure } else { Verdict::Wrong };
        prop_assert_eq!(Check::of(case, false).verdict(), expected);
    }

    #[test]
    fn a_grid_on_its_own_has_the_verdict_of_its_state(grid in nearly_valid_grid(0..3)) {
        prop_assert_eq!(Check::without_search(grid.into()).verdict(), grid.state().into());
    }
}

/// In `layout`, `p` and `q` are puzzles, `P` and `Q` their solutions, and `x` is unreadable.
fn roles(layout: &str) -> String {
    let other_solution = Solutions::of(grid(NEWSPAPER)).finish().first().unwrap();
    let spell = |sign| match sign {
        'p' => PUZZLE.into(),
        'P' => SOLVED.into(),
        'q' => NEWSPAPER.into(),
        'Q' => crate::notation::to_line(&other_solution, '.'),
        'x' => SOLVED[1..].into(),
        ' ' => "\n".into(),
        sign => sign.to_string(),
    };
    let text: String = layout.chars().map(spell).collect();
    let (mut pairer, mut roles) = (Pairer::default(), String::new());
    let mut note = |_, role| {
        roles.push(match role {
            Role::Puzzle => '(',
            Role::Answer => ')',
            Role::LonePuzzle => '?',
            Role::LoneAnswer => '!',
        });
    };
    read_in_chunks(text.as_bytes(), usize::MAX)
        .0
        .into_iter()
        .for_each(|entry| pairer.add(entry, &mut note));
    pairer.finish(&mut note);
    roles
}

#[test]
fn a_grid_without_a_partner_shifts_no_pair() {
    for (layout, expected) in [
        ("p,P q, p,P", "()?()"),
        ("p, q, p, q,P p,", "???()?"),
        ("p,P ,Q p,Q", "()!()"),
        ("p,P p, p,P", "()?()"),
        ("p P q p P", "()?()"),
        ("p p P", "?()"),
        ("p P Q q Q", "()!()"),
        ("p x P q Q", "()!()"),
        ("p,P,q,p,P", "()?()"),
    ] {
        assert_eq!(roles(layout), expected, "{layout}");
    }
}

#[test]
fn a_wrong_untouched_or_unreadable_answer_keeps_its_puzzle() {
    for layout in
        ["p,Q p,q q,Q", "p Q q P p P", "p p p P q q", "p,x x,P p,P", "p x x P p P", "P P P P P P"]
    {
        assert_eq!(roles(layout), "()()()", "{layout}");
    }
}

#[test]
fn answers_take_the_only_puzzle_or_else_the_next() {
    let matched = |puzzles: usize, answers: usize| {
        let (mut order, mut unread) = (InOrder::default(), 0..puzzles);
        let taken: Vec<_> = (0..answers).map(|_| order.advance(unread.next()).copied()).collect();
        (taken, order.finish(unread.count()))
    };
    let differ = |puzzles, answers| Some(CountsDiffer { puzzles, answers });
    assert_eq!(matched(1, 3), (vec![Some(0); 3], None));
    assert_eq!(matched(2, 2), (vec![Some(0), Some(1)], None));
    assert_eq!(matched(2, 3), (vec![Some(0), Some(1), None], differ(2, 3)));
    assert_eq!(matched(3, 1), (vec![Some(0)], differ(3, 1)));
}
