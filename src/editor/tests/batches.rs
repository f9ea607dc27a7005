use super::*;
use crate::contest::judge::Judge;
use crate::editor::view::{Filter, SolutionCount, Tone};
use crate::editor::{Binding, batch};
use crate::notation::Format;
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, changed};

/// It takes a long search to show that this has no solution.
const DEEP_DEAD_END: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

const LONE: (Tone, &str) = (Tone::Unreadable, "1 without an answer");

#[test]
fn results_sort_the_unfinished_grids_and_go_round_each_kind() {
    let (conflict, dead_end) = (format!("{:.<81}", 11), format!("{:.<81}", "12345678.........9"));
    let many = format!("{:.<81}", 1);
    let lines =
        [PUZZLE, &dead_end, SOLVED, SOLVED, &conflict, &SOLVED[1..], &many, PUZZLE, DEEP_DEAD_END];
    let editor = editor(lines.join("\n"));
    let counts = ["2 with one solution", "1 with many solutions", "2 with no solution"];
    assert_eq!(totals(&editor), [["2 right", "3 wrong", "1 unreadable"], counts].concat());
    let dead_ends = table(&editor).listed(Some(Filter::Solutions(SolutionCount::None)));
    assert_eq!([0, 1, 8].map(|row| dead_ends.after(Some(row))), [Some(1), Some(8), Some(1)]);
    let moves = [(4, -1), (4, 1), (1, 1), (8, 1), (1, -1), (1, isize::MAX), (8, isize::MIN)];
    assert_eq!(
        moves.map(|(row, by)| dead_ends.moved(Some(row), by).unwrap()),
        [1, 8, 8, 8, 1, 8, 1]
    );
}

#[track_caller]
fn check(editor: &Editor, totals: &[(Tone, &str)], rejected: &[usize]) {
    let table = table(editor);
    let words = table.in_words(table.totals(&Totals::default()).unwrap(), English);
    assert_eq!(words.iter().map(|it| (it.tone, it.words.as_str())).collect::<Vec<_>>(), totals);
    let next = |&row: &usize| table.next_rejected(Some(row)).filter(|&to| to > row);
    assert_eq!(
        std::iter::successors(table.next_rejected(None), next).collect::<Vec<_>>(),
        rejected
    );
}

#[test]
fn pairs_are_counted_by_their_verdicts_whatever_the_judge() {
    let mut rows = vec![format!("{PUZZLE},{SOLVED}"); 200];
    (rows[0], rows[120]) = (format!("{NEWSPAPER},"), format!("{NEWSPAPER},{SOLVED}"));
    for judge in ["plain", "vijos"] {
        let mut editor = judged(judge, &rows.join("\n"), 0);
        editor.apply(Action::TakePairs);
        assert_eq!(headline(&editor).sentence, "Grid 1 · The text has no answer to this puzzle.");
        finish_reading(&mut editor);
        let totals = [(Tone::Good, "198 right"), (Tone::Bad, "1 wrong"), LONE];
        check(
            &editor,
            &[&totals[..], &[(Tone::Good, "200 with one solution")]].concat(),
            &[0, 240],
        );
        assert_eq!(table(&editor).listed(None).len(), 200);
    }
}

#[test]
fn pairs_follow_an_edit_of_a_long_text_and_come_back_with_undo() {
    let mut editor = editor(format!("{PUZZLE},{SOLVED}\n").repeat(100));
    editor.apply(Action::Choose(150));
    editor.apply(Action::TakePairs);
    assert_eq!(editor.work().chosen(), 151);
    finish_reading(&mut editor);
    let remove_answer = |text: &str| [&text[..164 * 50 + 82], &text[164 * 51 - 1..]].concat();
    edit_box(&mut editor, false, remove_answer);
    let puzzles = (Tone::Good, "100 with one solution");
    check(&editor, &[(Tone::Good, "99 right"), LONE, puzzles], &[100]);
    editor.apply(Action::Undo);
    check(&editor, &[(Tone::Good, "100 right"), puzzles], &[]);
}

#[test]
fn no_total_is_greener_than_its_grids() {
    let input = [SOLVED, PUZZLE, &changed(PUZZLE, 2, "2"), PUZZLE].join("\n");
    let (one, none) = ((Tone::Good, "2 with one solution"), (Tone::DeadEnd, "1 with no solution"));
    check(&judged("coci", &input, 0), &[(Tone::Open, "4 OK"), one, none], &[]);
    let mut editor = judged("plain", &input, 3);
    editor.apply(Action::Complete(grid(SOLVED)));
    let totals = [
        (Tone::Good, "1 right"),
        (Tone::Open, "2 unfinished"),
        (Tone::Good, "1 with one solution"),
        none,
    ];
    check(&editor, &totals, &[2]);
}

fn judged(judge: &str, input: &str, chosen: usize) -> Editor {
    let mut editor = editor(input);
    editor.apply(Action::PickJudge(Judge::named(judge)));
    editor.apply(Action::Choose(chosen));
    editor
}

#[test]
fn a_test_with_earlier_grids_holds_no_more_than_the_contest_allows() {
    let grids: Vec<_> = (0..30).map(|count| grid(&SOLVED[..count + 1])).collect();
    let input = Format::Line.write(&grids);
    for (chosen, first) in [(0, 0), (4, 0), (25, 6)] {
        let editor = judged("vijos", &input, chosen);
        assert_eq!(batch::test(editor.work(), 1), Format::Vijos.write(&grids[chosen..=chosen]));
        assert_eq!(
            batch::test(editor.work(), usize::MAX),
            Format::Vijos.write(&grids[first..=chosen])
        );
    }
}

#[test]
fn a_number_out_of_range_is_a_grid_only_to_judges_that_allow_it() {
    let input = Format::Counted.write(&vec![grid(SOLVED); 2]).replacen("5 8 1", "10 8 1", 1);
    let (pta, swea) = (judged("pta", &input, 0), judged("swea", &input, 0));
    assert_eq!(*pta.work().board(), grid(&SOLVED.replacen('5', ".", 1)));
    assert!(matches!(
        [&pta, &swea].map(|it| it.work().binding()),
        [Binding::OutOfRange(..), Binding::Stale(_)]
    ));
    check(&pta, &[(Tone::Good, "1 accepted (1)"), (Tone::Bad, "1 rejected (0)")], &[0]);
    check(&swea, &[(Tone::Good, "1 accepted (1)"), (Tone::Unreadable, "1 ERROR")], &[0]);
    assert_eq!([&pta, &swea].map(|it| headline(it).tone), [Tone::Bad, Tone::Unreadable]);

    assert_eq!(batch::test(judged("pta", &input, 1).work(), 2), input);
    assert_eq!(
        batch::test(judged("swea", &input, 1).work(), 2),
        Format::Counted.write(&[grid(SOLVED)])
    );
}
