use super::*;
use crate::editor::keys::Shortcut;
use crate::editor::notice::Notice;
use crate::testing::SOLVED;

fn typed(keys: &str) -> Editor {
    let mut editor = blank();
    press(&mut editor, keys);
    editor
}

#[track_caller]
fn check(editor: &Editor, board: &str, cursor: usize) {
    assert_eq!((editor.work().board().clone(), super::cursor(editor)), (grid(board), cursor));
}

#[test]
fn typing_moves_on_and_backspace_takes_it_back() {
    let mut editor = typed("1 0 ３ . 5 6 7 8 9 2 4 Backspace");
    check(&editor, "1.3.567892", 10);
    press(&mut editor, "Home Backspace ArrowUp ArrowUp ArrowLeft End Delete");
    check(&editor, "1.3.5678", 8);
    assert_eq!(text(&editor), "");
}

#[test]
fn skip_leaves_a_digit_and_zero_empties_it() {
    check(&typed("5 3 4 Home Skip 0"), "5.4", 2);
}

#[test]
fn backspace_erases_what_was_just_typed_and_not_the_digit_after_it() {
    check(&typed("5 3 4 Home 9 Backspace"), ".34", 0);
    check(&typed("5 3 4 Home 9 8 Backspace Backspace"), "..4", 0);
    check(&typed("5 3 4 Home 0 Backspace"), ".34", 0);
    check(&typed("5 3 4 Home ArrowRight Backspace"), "5.4", 1);
}

#[test]
fn undo_takes_the_cursor_to_its_cell_and_redo_past_it() {
    let mut editor = typed("5 3 5 ArrowDown");
    editor.apply(Action::Undo);
    check(&editor, "53", 2);
    editor.apply(Action::Redo);
    check(&editor, "535", 3);
    editor.apply(Action::Undo);
    press(&mut editor, "4");
    check(&editor, "534", 3);
}

#[test]
fn an_82nd_key_changes_nothing_and_says_so() {
    for extra in ["1", "0", "Skip"] {
        let mut editor = blank();
        type_all(&mut editor, SOLVED);
        assert_eq!(editor.notice(), None);
        press(&mut editor, extra);
        check(&editor, SOLVED, 80);
        assert_eq!(editor.notice().map(AsRef::as_ref), Some(&Notice::KeyTooMany));

        press(&mut editor, "Backspace 1");
        check(&editor, &format!("{}1", &SOLVED[..80]), 80);
        assert_eq!(editor.notice(), None);
    }
}

#[test]
fn the_last_cell_takes_a_key_again_once_it_is_picked() {
    let mut editor = blank();
    type_all(&mut editor, SOLVED);
    editor.apply(Action::MoveTo(cell(80)));
    press(&mut editor, "2");
    check(&editor, &format!("{}2", &SOLVED[..80]), 80);
}

fn stroke(key: &str, code: &str, control: bool) -> Stroke {
    Stroke { key: key.into(), code: code.into(), control, ..Stroke::default() }
}

#[test]
fn keys_of_other_layouts() {
    assert_eq!(stroke("Process", "Digit5", false).on_board(false), Some(Key::Figure(5)));
    assert_eq!(stroke("Process", "Space", false).on_board(false), Some(Key::Space));
    assert_eq!(stroke(",", "NumpadDecimal", false).on_board(false), Some(Key::Enter(None)));
    assert_eq!(stroke("(", "Digit5", false).on_board(false), None);
    assert_eq!(stroke("5", "Digit5", true).on_board(false), None);
    assert_eq!(stroke("F5", "F5", false).on_board(false), None);
}

#[test]
fn shortcuts_follow_latin_letters_and_else_the_key() {
    assert_eq!(stroke("я", "KeyZ", true).shortcut(), Some(Shortcut::Undo));
    assert_eq!(stroke("н", "KeyY", true).shortcut(), Some(Shortcut::Redo));
    assert_eq!(
        Stroke { shift: true, ..stroke("Я", "KeyZ", true) }.shortcut(),
        Some(Shortcut::Redo)
    );
    // German and French keyboards.
    assert_eq!(stroke("z", "KeyY", true).shortcut(), Some(Shortcut::Undo));
    assert_eq!(stroke("w", "KeyZ", true).shortcut(), None);
    assert_eq!(stroke("я", "KeyZ", false).shortcut(), None);
}
