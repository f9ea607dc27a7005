use super::*;
use crate::contest::compare::{Comparer, Comparison};
use crate::contest::judge::{JUDGES, Judge};
use crate::notation::Outcome::{self, Read, Unreadable};
use crate::sudoku::State;
use crate::testing::SOLVED;

const OUTCOMES: [Outcome; 4] =
    [Read(State::Solved), Unreadable, Read(State::Conflict), Read(State::Incomplete)];

fn comparison(document: &Document, output: &str, judge: &'static Judge) -> Comparison {
    Comparer::new(output.to_string().into(), document.outcomes().clone(), judge).finish()
}

/// The grids that differ, the missing lines and the extra lines.
fn compare(judge: &str, output: &str) -> (Vec<usize>, usize, usize) {
    let input = format!("{SOLVED}\n{}\n{:.<81}\n{:.<81}\n", &SOLVED[1..], 11, 1);
    let found = comparison(&document(input), output, Judge::named(judge).unwrap());
    (
        found.differences.iter().map(|difference| difference.grid).collect(),
        found.missing_lines,
        found.extra_lines,
    )
}

#[test]
fn every_judge_agrees_with_itself_whatever_the_line_ends() {
    for judge in &JUDGES {
        let mut output = String::new();
        (0..4).for_each(|index| judge.write_verdict(index, OUTCOMES[index], &mut output));
        for line_end in ["\n", " \t\r\n", "\r"] {
            assert_eq!(compare(judge.name, &output.replace('\n', line_end)), (vec![], 0, 0));
        }
    }
    assert_eq!(
        compare("plain", "\u{FEFF}solved\nERROR\nconflict: Row 1\nincomplete\n\n"),
        (vec![], 0, 0)
    );
}

#[test]
fn counts_wrong_missing_and_extra_lines() {
    assert_eq!(compare("vijos", "right\nERROR\n Wrong\nWrong"), (vec![0, 2], 0, 0));
    assert_eq!(compare("vijos", "Right\nERROR\n"), (vec![2, 3], 2, 0));
    assert_eq!(compare("coci", "OK\nERROR\nGRESKA\nOK\nOK\nOK\n"), (vec![], 0, 2));
}

#[test]
fn answers_may_run_together_only_where_each_comes_from_a_run_of_its_own() {
    assert_eq!(compare("coci", "OKERRORGRESKA OK"), (vec![], 0, 0));
    assert_eq!(compare("coci", "OKOK\nGRESKAGRESKAOK"), (vec![1, 3], 0, 1));
    assert_eq!(compare("coci", "OKAY\nERROR\nGRESKA\nOK"), (vec![0], 0, 0));
    assert_eq!(compare("vijos", "RightERRORWrongWrong"), (vec![0, 1, 2, 3], 3, 0));
}

#[test]
fn a_difference_knows_the_whole_answer_that_was_given() {
    let output = "Instancia 1\nNAO\n\nInstancia 2\nNAO\n\nDone\n";
    let found = comparison(&document(VIJOS), output, Judge::named("beecrowd").unwrap());
    assert_eq!(&output[found.differences[0].whole_answer.clone().unwrap()], "Instancia 1\nNAO");
    assert_eq!(&output[found.extra.unwrap()], "Done");
}

#[test]
fn a_long_answer_to_an_unreadable_grid_does_not_shift_the_rest() {
    let output = "Instancia 1\nSIM\n\nInstancia 2\nNAO\n\nInstancia 3\nNAO\n\nInstancia 4\nNAO\n";
    assert_eq!(compare("beecrowd", output), (vec![1], 0, 0));
}

#[test]
fn the_first_difference_goes_on_the_board_unless_the_user_has_moved_on() {
    let mut editor = editor(VIJOS);
    editor.apply(Action::SetOutput("Right\nRight\n".into()));
    editor.apply(Action::FirstDifference(1));
    assert_eq!(editor.work().chosen(), 1);

    editor.apply(Action::Mend { right: grid(SOLVED), are_clues: false });
    let work = editor.work();
    assert_eq!(comparison(work.document(), &work.your_output, work.judge()), Comparison::default());
    editor.apply(Action::FirstDifference(0));
    assert_eq!(editor.work().chosen(), 1);
}
