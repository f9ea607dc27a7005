//! Several files, and answers to a puzzle.

use super::tab::{Memory, Tab};
use super::*;
use crate::editor::File;
use crate::editor::answers::holds_answers;
use crate::editor::import::{Import, Purpose, Read};
use crate::editor::notice::Notice;
use crate::editor::refusal::Refusal;
use crate::editor::view::{Layout, cautions};
use crate::notation::NotText;
use crate::picture::Reading;
use crate::sudoku::Digit;
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, changed};

fn named(name: &str, read: Read) -> Read {
    Read { file: File { name: name.into(), ..read.file }, ..read }
}

fn file(name: &str, purpose: Purpose, text: &str) -> Read {
    let mut import = Import::new(purpose);
    import.feed(text.as_bytes()).unwrap();
    named(name, import.finish().map_or_else(Read::from, |it| File::from(it).into()))
}

fn answers(text: &str) -> Action {
    Purpose::Answers.action(vec![file("class.csv", Purpose::Answers, text)])
}

/// `printed` is the puzzle on the sheet.
fn photo(name: &str, printed: &str, digits: &str, doubtful: CellSet) -> Read {
    let printed = grid(printed).filled();
    let reading = Reading { grid: grid(digits), doubtful, printed, clues: printed };
    named(name, File::of_reading(&reading, name.len() as u32).into())
}

fn typed(cells: &str) -> Editor {
    let mut editor = blank();
    type_all(&mut editor, cells);
    editor
}

fn go_to_row(editor: &mut Editor, row: usize) {
    editor.apply(Action::GoTo(editor.work().files().position(row)));
}

fn rows(editor: &Editor) -> Vec<String> {
    let table = table(editor);
    let lines = table.lines(&(0..table.files().rows()).collect::<Vec<_>>(), English);
    lines.into_iter().map(|line| format!("{}: {}", line.name, line.verdict)).collect()
}

fn csv(editor: &Editor) -> String {
    let mut csv = String::new();
    table(editor).write_csv(0..usize::MAX, &mut csv);
    csv
}

fn relabelled() -> String {
    SOLVED.replace('1', "x").replace('2', "1").replace('x', "2")
}

fn three_files() -> Action {
    Purpose::Open.action(vec![
        file("a.txt", Purpose::Open, &format!("{SOLVED}\n=Bo,{}", changed(SOLVED, 0, "8"))),
        named("b.pdf", Refusal::NotText(NotText::Pdf).into()),
        file("c.txt", Purpose::Open, COCI),
    ])
}

#[test]
fn every_file_has_its_rows_and_an_unreadable_one_says_why() {
    let mut editor = blank();
    editor.apply(three_files());
    assert_eq!(
        rows(&editor),
        ["a.txt:1: right", "=Bo: wrong", "b.pdf: unreadable", "c.txt: wrong"]
    );
    assert!(
        csv(&editor).starts_with(",a.txt,1,right,\n'=Bo,a.txt,2,wrong,conflict: Row 1 has two 8s")
    );
    assert_eq!(Layout::of(editor.work()), Layout::ManyGrids);

    go_to_row(&mut editor, 2);
    assert!(headline(&editor).sentence.starts_with("b.pdf · Not read: this is a PDF"));
    assert_eq!((editor.work().grid().cloned(), editor.work().board().clone()), (None, grid("")));
    press(&mut editor, "4");
    assert_eq!(rows(&editor)[2], "b.pdf: unfinished");
}

#[test]
fn files_of_which_none_is_read_leave_the_work_alone() {
    let mut editor = typed("12");
    editor.apply(Purpose::Open.action(["a", "b"].map(|it| file(it, Purpose::Open, "")).into()));
    assert!(matches!(**editor.notice().unwrap(), Notice::NoFileRead { files: 2, .. }));
    assert_eq!(*editor.work().board(), grid("12"));
}

#[test]
fn a_named_sheet_is_checked_against_the_boards_clues() {
    let mut editor = typed(PUZZLE);
    editor.apply(Action::LockClues);
    press(&mut editor, "5 8 2");
    editor.apply(answers(&format!(
        "name,answer\nDesk 1,{SOLVED}\nDesk 2,\nDesk 3,{}\nDesk 4,{PUZZLE}\n",
        relabelled()
    )));
    assert_eq!(
        rows(&editor),
        ["Desk 1: right", "Desk 2: unreadable", "Desk 3: wrong", "Desk 4: unfinished"]
    );
    assert_eq!(editor.work().marks().clues, grid(PUZZLE));
    editor.apply(Action::Undo);
    assert_eq!(*editor.work().board(), grid(&changed(PUZZLE, 2, "2")));
}

#[test]
fn answers_take_the_puzzles_of_a_text_in_order_and_other_counts_are_told() {
    let mut editor = editor([PUZZLE, NEWSPAPER, PUZZLE].join("\n"));
    editor.apply(answers(&[SOLVED; 3].join("\n")));
    assert_eq!(totals(&editor), ["2 right", "1 wrong"]);
    assert_eq!(cautions(editor.work().files(), English), []);

    editor.apply(answers(&[SOLVED; 4].join("\n")));
    assert_eq!(totals(&editor), ["2 right", "1 unsure", "1 wrong"]);
    let cautions = cautions(editor.work().files(), English);
    assert!(cautions[0].sentence.starts_with("There are 3 puzzles and 4 answers."));
}

#[test]
fn a_photo_answers_the_teachers_puzzle_whatever_is_printed_on_it() {
    let mut editor = typed(PUZZLE);
    let other_puzzle = relabelled()[..40].to_string();
    editor.apply(Purpose::Answers.action(vec![photo(
        "a",
        &other_puzzle,
        &relabelled(),
        CellSet::EMPTY,
    )]));
    assert_eq!(rows(&editor), ["a: wrong"]);

    // Nor does changing a clue on an answer make the answer right.
    editor.apply(answers(SOLVED));
    editor.apply(Action::ChangeClue(cell(0), None));
    editor.apply(Action::UnlockClues);
    assert_eq!(rows(&editor), ["a: wrong", "class.csv: wrong"]);
    assert_eq!(editor.work().marks().clues, grid(PUZZLE));
}

#[test]
fn doubts_are_settled_answer_by_answer_and_come_back_with_the_set() {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    let misread = |name| photo(name, PUZZLE, &changed(SOLVED, 2, "7"), CellSet::of(cell(2)));
    let unread = named("ccc", Refusal::Empty.into());
    tab.import(PUZZLE).apply(Purpose::Answers.action(vec![misread("a"), misread("bb"), unread]));
    assert_eq!(rows(&tab.editor), ["a: unsure", "bb: unsure", "ccc: unreadable"]);
    tab.apply(Action::Settle(cell(2), Digit::new(1))).change(|editor| go_to_row(editor, 1));

    let mut tab = Tab::new(&shared);
    assert_eq!(rows(&tab.editor), ["a: right", "bb: unsure", "ccc: unreadable"]);
    assert!(csv(&tab.editor).ends_with(",ccc,1,error,it is empty\n"));
    tab.apply(Action::Settle(cell(2), Digit::new(7)));
    assert_eq!(totals(&tab.editor), ["1 right", "1 wrong", "1 unreadable"]);
    assert_eq!(tab.earlier(), [PUZZLE]);
}

#[test]
fn a_slip_or_a_doubt_in_the_puzzle_is_mended_there_for_all_answers() {
    let mut editor = blank();
    editor.apply(Purpose::Open.action(vec![photo(
        "p",
        "",
        &changed(PUZZLE, 0, "3"),
        CellSet::of(cell(0)),
    )]));
    editor.apply(answers(&[SOLVED; 2].join("\n")));
    assert_eq!(totals(&editor), ["2 unsure"]);
    assert!(headline(&editor).sentence.contains("Check this cell first"));

    editor.apply(Action::GoTo(editor.work().puzzle_position().unwrap()));
    assert!(headline(&editor).sentence.starts_with("Puzzle · "));
    editor.apply(Action::Settle(cell(0), Digit::new(5)));
    assert_eq!(totals(&editor), ["2 right"]);
}

#[test]
fn a_picture_that_is_read_again_keeps_its_row() {
    let mut editor = typed(PUZZLE);
    let photos = ["a", "bb"].map(|name| photo(name, "", &relabelled(), CellSet::EMPTY));
    editor.apply(Purpose::Answers.action(photos.into()));
    editor.apply(Action::Reread { picture: 2, read: photo("bb", "", SOLVED, CellSet::EMPTY).file });
    assert_eq!(
        (rows(&editor), editor.work().row()),
        (vec!["a: wrong".into(), "bb: right".into()], Some(1))
    );
}

#[test]
fn a_solvers_output_is_told_from_a_checkers() {
    assert!(holds_answers(&format!("{SOLVED}\n").repeat(100)));
    for output in ["Right\nWrong\n", "1\n0\n", "100", "#1 1\n", "solved\n"] {
        assert!(!holds_answers(&output.repeat(81)), "{output}");
    }
}
