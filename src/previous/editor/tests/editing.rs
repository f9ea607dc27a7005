use proptest::prelude::*;

use super::*;
use crate::previous::editor::{Work, window};
use crate::sudoku::{Cell, Digit, Grid};
use crate::testing::{SOLVED, grid, seeded};

#[test]
fn typing_moves_on_and_backspace_takes_it_back() {
    let mut editor = Editor::default();
    press(&mut editor, "1 0 ３ . 5 6 7 8 9 2 4 Backspace");
    assert_eq!((*editor.work().board(), editor.cursor().index()), (grid("1.3.567892"), 10));
    press(&mut editor, "Home Backspace ArrowUp ArrowUp ArrowLeft End Delete");
    assert_eq!((*editor.work().board(), editor.cursor().index()), (grid("1.3.5678"), 8));
    assert_eq!(&*text(&editor), "");
}

#[test]
fn keys_of_other_layouts() {
    assert_eq!(Key::of("Process", "Digit5", false), Some(Key::Enter(Digit::new(5))));
    assert_eq!(Key::of(",", "NumpadDecimal", false), Some(Key::Enter(None)));
    assert_eq!(Key::of("(", "Digit5", false), None);
    assert_eq!(Key::of("5", "Digit5", true), None);
    assert_eq!(Key::of("F5", "F5", false), None);
}

#[test]
fn undoing_a_cell_goes_back_to_its_grid() {
    let mut editor = editor(VIJOS);
    press(&mut editor, "9");
    assert_eq!(
        (&*text(&editor), &*editor.results().output),
        (&*VIJOS.replacen('5', "9", 1), "Wrong\nWrong\n")
    );
    editor.apply(Action::Choose(1));
    editor.apply(Action::Undo);
    assert_eq!((&*text(&editor), editor.work().chosen()), (VIJOS, 0));
    assert_eq!(&*editor.results().output, "Right\nWrong\n");
}

#[test]
fn an_unreadable_text_leaves_the_board_which_can_then_stand_alone() {
    let mut editor = editor(COCI);
    let board = *editor.work().board();
    editor.apply(Action::EditText(document(&COCI[..40])));
    assert!(editor.work().is_stale() && *editor.work().board() == board);
    press(&mut editor, "7");
    assert!(editor.work().stands_alone() && !editor.work().is_stale());
    assert_eq!(&*text(&editor), &COCI[..40]);

    editor.apply(Action::Choose(0));
    editor.apply(Action::Undo);
    assert!(editor.work().stands_alone());
    assert_eq!(*editor.work().board(), board.with(Cell::default(), Digit::new(7)));
}

#[test]
fn typing_in_the_text_is_one_step_and_shows_the_grid_typed_in() {
    let mut editor = editor(VIJOS);
    for end in ["7 ", "7 3", "7 3"] {
        editor.apply(Action::EditText(document(&format!("{}{end}", &VIJOS[..VIJOS.len() - 4]))));
    }
    assert_eq!(editor.work().chosen(), 1);
    editor.apply(Action::Undo);
    assert_eq!(&*text(&editor), VIJOS);
}

#[test]
fn the_history_forgets_only_the_oldest_large_texts() {
    let large = format!("{SOLVED}\n").repeat(50);
    let mut editor = editor(&large);
    (0..4).for_each(|_| editor.apply(Action::Import(document(&large))));
    (0..100).for_each(|_| press(&mut editor, "0 Home 1 Home"));
    let steps =
        std::iter::from_fn(|| editor.can_undo().then(|| editor.apply(Action::Undo))).count();
    assert_eq!((steps, &*text(&editor)), (200 + 2, &*large));
}

#[test]
fn places_in_the_box_count_utf16_and_lf() {
    let editor = editor("😀\r\n５\r\nx");
    assert_eq!(window::position_in_box(editor.work(), 11), (5, 2));
}

#[test]
fn a_large_text_shows_whole_lines_around_the_chosen_grid() {
    let mut editor = editor(&format!("{SOLVED}\n").repeat(1000));
    editor.apply(Action::Choose(500));
    let shown = window::shown_span(editor.work());
    assert!(shown.contains(&(500 * 82)) && shown.len() < 3000);
    assert!(text(&editor)[shown].lines().all(|line| line == SOLVED));
}

fn act(editor: &mut Editor, (kind, n): (u8, usize)) {
    let csv = "1,,,,,,,,\n".repeat(9);
    let texts = [VIJOS, COCI, &VIJOS[..200], "prose", "", &csv];
    editor.apply(match kind {
        0 => Action::Import(document(texts[n % 6])),
        1 => Action::EditText(document(texts[n % 6])),
        2 => Action::Choose(n % 3),
        3 => Action::Clear,
        4 => Action::Open(Box::new(Work::of_board(grid(SOLVED)))),
        5 => Action::Fill(grid(SOLVED)),
        6 => Action::Undo,
        _ => Action::Press(Key::Enter(Digit::new(n as u8))),
    });
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn everything_undoes_and_redoes(actions in prop::collection::vec((0..11_u8, 0..12_usize), 1..20)) {
        let mut editor = Editor::default();
        for action in actions {
            act(&mut editor, action);
            let work = editor.work();
            if let (false, Some(Ok(grid))) = (work.stands_alone(), work.entry().map(|entry| &entry.grid)) {
                prop_assert_eq!(grid, work.board());
            }
        }
        let last = text(&editor);
        let steps = std::iter::from_fn(|| editor.can_undo().then(|| editor.apply(Action::Undo))).count();
        prop_assert_eq!((&*text(&editor), *editor.work().board()), ("", Grid::default()));
        (0..steps).for_each(|_| editor.apply(Action::Redo));
        prop_assert_eq!(text(&editor), last);
    }
}
