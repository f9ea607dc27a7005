//! Work from a picture, with its doubtful cells.

use super::tab::{Memory, Tab};
use super::*;
use crate::editor::File;
use crate::picture::Reading;
use crate::sudoku::Digit;
use crate::testing::{PUZZLE, SOLVED, changed};

fn cells(indexes: &[usize]) -> CellSet {
    indexes.iter().copied().map(cell).collect()
}

/// The 1 and 2 are printed. The 2, the 3 and the empty fifth cell are doubtful.
fn picture() -> Action {
    let (doubtful, printed) = (cells(&[1, 2, 4]), cells(&[0, 1]));
    let reading = Reading { grid: grid("1234"), doubtful, printed, clues: printed };
    Action::Import(vec![File::of_reading(&reading, 1)])
}

fn read() -> Editor {
    let mut editor = blank();
    editor.apply(picture());
    editor
}

fn state(editor: &Editor) -> (Grid, Grid, CellSet) {
    (
        editor.work().board().clone(),
        editor.work().marks().clues.clone(),
        editor.work().marks().doubtful,
    )
}

fn settle(index: usize, digit: u8) -> Action {
    Action::Settle(cell(index), Digit::new(digit))
}

#[test]
fn a_picture_is_one_step_with_its_clues_and_doubts() {
    let mut editor = editor(VIJOS);
    editor.apply(picture());
    assert_eq!(state(&editor), (grid("1234"), grid("12"), cells(&[1, 2, 4])));
    editor.apply(Action::Undo);
    assert_eq!(text(&editor), VIJOS);
}

#[test]
fn confirming_or_correcting_ends_one_doubt_and_can_be_undone() {
    let mut editor = read();
    editor.apply(settle(2, 3));
    editor.apply(settle(1, 7));
    assert_eq!(state(&editor), (grid("1734"), grid("17"), cells(&[4])));
    editor.apply(Action::Undo);
    assert_eq!(state(&editor), (grid("1234"), grid("12"), cells(&[1, 4])));
    editor.apply(settle(1, 0));
    assert_eq!(state(&editor), (grid("1.34"), grid("1"), cells(&[4])));
}

#[test]
fn typing_settles_a_doubtful_cell_even_if_it_is_a_clue_and_skipping_does_not() {
    let mut editor = read();
    press(&mut editor, "9 7 Skip 4 0");
    assert_eq!(state(&editor), (grid("1734"), grid("17"), cells(&[2])));
}

#[test]
fn changing_the_clues_keeps_the_doubts() {
    let mut editor = read();
    for action in [Action::UnlockClues, Action::LockClues, Action::ToggleClue(Cell::default())] {
        editor.apply(action);
        assert_eq!(editor.work().marks().doubtful, cells(&[1, 2, 4]));
    }
}

#[test]
fn doubts_come_back_with_the_work() {
    let shared = Memory::default();
    Tab::new(&shared).apply(picture());
    assert_eq!(state(&Tab::new(&shared).editor), state(&read()));
}

/// The puzzle, whose empty third cell is doubtful, as the page completes it.
fn completed() -> Editor {
    let (printed, clues) = Default::default();
    let reading = Reading { grid: grid(PUZZLE), doubtful: cells(&[2]), printed, clues };
    let mut editor = blank();
    editor.apply(Action::Import(vec![crate::editor::File::of_reading(&reading, 1)]));
    editor.apply(Action::Complete(grid(SOLVED)));
    editor
}

#[test]
fn completing_leaves_the_question_about_what_was_read() {
    let mut editor = completed();
    assert_eq!(editor.work().marks().own_digits(editor.work().board()), grid(PUZZLE));
    assert!(headline(&editor).sentence.starts_with("Check this cell first"));
    editor.apply(settle(2, 0));
    assert_eq!(state(&editor), (grid(SOLVED), grid(""), cells(&[])));
    assert_eq!(headline(&editor).sentence, "The page filled in 51 cells to complete this grid.");
}

#[test]
fn a_correction_takes_out_what_the_page_made_of_the_misreading() {
    let mut editor = completed();
    editor.apply(settle(2, 2));
    assert_eq!(*editor.work().board(), grid(&changed(PUZZLE, 2, "2")));
    let mut editor = completed();
    editor.apply(settle(2, 1));
    assert_eq!(
        (editor.work().board().clone(), editor.work().marks().supplied.filled().len()),
        (grid(SOLVED), 50)
    );
}
