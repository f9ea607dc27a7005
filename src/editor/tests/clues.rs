use super::tab::{Memory, Tab};
use super::*;
use crate::editor::examples::Example;
use crate::editor::marks::Marks;
use crate::editor::notice::Notice;
use crate::editor::pairs::has_pair_near;
use crate::sudoku::{Certainty, Digit};
use crate::testing::{PUZZLE, SOLVED, changed};

fn locked(keys: &str) -> Editor {
    let mut editor = blank();
    press(&mut editor, keys);
    editor.apply(Action::LockClues);
    editor
}

#[track_caller]
fn check(editor: &Editor, board: &str, clues: &str) {
    assert_eq!(
        (editor.work().board().clone(), editor.work().marks().clues.clone()),
        (grid(board), grid(clues))
    );
}

fn mistakes(editor: &Editor) -> Mistakes {
    editor.work().case().unwrap().mistakes().finish()
}

#[test]
fn typing_on_a_clue_changes_nothing_and_moves_on() {
    let mut editor = locked("5 0 3 4");
    for (key, has_notice) in [("5", false), ("1", false), ("0", false), ("9", true)] {
        press(&mut editor, key);
        assert_eq!(editor.notice().is_some(), has_notice, "{key}");
    }
    assert_eq!(
        editor.notice().map(AsRef::as_ref),
        Some(&Notice::ClueStays(cell(3), Digit::new(9), Default::default()))
    );
    press(&mut editor, "7 Home Delete");
    check(&editor, "51347", "5.34");
}

#[test]
fn backspace_gets_past_clues() {
    let mut editor = locked("0 2 3");
    press(&mut editor, "1 2 3 4 Backspace Backspace Backspace");
    check(&editor, "123", ".23");
    press(&mut editor, "Backspace");
    check(&editor, ".23", ".23");
}

#[test]
fn clues_are_marked_one_by_one_and_each_change_is_one_step() {
    let mut editor = blank();
    press(&mut editor, "1 2 3 Home");
    editor.apply(Action::MarkClues(true));
    press(&mut editor, "0 ArrowRight 0 0");
    [2, 3].into_iter().for_each(|at| editor.apply(Action::ToggleClue(cell(at))));
    check(&editor, "123", "1.3");
    press(&mut editor, "4");
    assert_eq!(editor.mode(), Mode::Typing);
    editor.apply(Action::UnlockClues);
    for (board, clues) in [("1234", ""), ("1234", "1.3"), ("123", "1.3"), ("123", "1")] {
        check(&editor, board, clues);
        editor.apply(Action::Undo);
    }
}

#[test]
fn each_grid_of_a_text_keeps_its_clues_through_edits() {
    let (first, second) = (format!("{:.<81}\n", "9876"), format!("{:.<81}\n", "1234"));
    let mut editor = editor(format!("{first}{second}"));
    editor.apply(Action::Choose(1));
    editor.apply(Action::LockClues);
    press(&mut editor, "1 2 3 4 5");
    editor.apply(Action::Choose(0));
    check(&editor, "9876", "");

    edit_box(&mut editor, false, |text| format!("{first}{text}"));
    editor.apply(Action::Choose(2));
    check(&editor, "12345", "1234");
    edit_box(&mut editor, false, |text| text.replace("12345", "1245"));
    edit_box(&mut editor, false, |text| text.replace("1245", "12745"));
    check(&editor, "12745", "1274");
    edit_box(&mut editor, false, |text| text.replace("12745", "56789"));
    check(&editor, "56789", "");
}

#[test]
fn other_work_starts_without_clues() {
    let mut editor = locked("1 2 3");
    edit_box(&mut editor, false, |_| format!("{:.<81}", "123"));
    check(&editor, "123", "");
    editor.apply(Action::LockClues);
    editor.apply(Action::Clear);
    press(&mut editor, "4");
    check(&editor, "4", "");
}

#[test]
fn pairs_are_offered_where_a_text_has_them() {
    let other = format!("{}{}", &SOLVED[27..], &SOLVED[..27]);
    for (text, is_pair) in [
        (format!("{PUZZLE}\n{SOLVED}"), true),
        (format!("{PUZZLE},{other}"), true),
        (format!("{PUZZLE}\n{other}"), false),
        (format!("{PUZZLE}\n{PUZZLE}"), false),
        (format!("{SOLVED},{PUZZLE}"), false),
        (format!("{PUZZLE},\n{PUZZLE},{SOLVED}"), true),
        (String::new(), false),
    ] {
        assert_eq!(has_pair_near(&document(&text), 0), is_pair, "{text}");
    }
}

#[test]
fn taking_pairs_gives_every_answer_its_clues() {
    let changed = changed(SOLVED, 0, "7");
    let mut editor = editor(format!("{PUZZLE},{SOLVED}\n{PUZZLE},{changed}\n"));
    editor.apply(Action::TakePairs);
    check(&editor, SOLVED, PUZZLE);
    editor.apply(Action::Choose(2));
    check(&editor, PUZZLE, "");
    editor.apply(Action::Choose(3));
    assert_eq!(editor.work().case().unwrap().changed_clues().first(), Some(cell(0)));
    press(&mut editor, "5");
    check(&editor, SOLVED, PUZZLE);
    editor.apply(Action::UnlockClues);
    editor.apply(Action::Choose(1));
    check(&editor, SOLVED, "");
}

#[test]
fn a_mended_clue_stays_a_clue() {
    let miscopied = [PUZZLE, SOLVED].map(|cells| format!("7{}", &cells[1..]));
    let mut editor = editor(miscopied.join(","));
    editor.apply(Action::TakePairs);
    let found = mistakes(&editor);
    editor.apply(Action::Mend { right: found.mending(cell(0)), are_clues: found.are_clues() });
    check(&editor, SOLVED, PUZZLE);
    editor.apply(Action::Undo);
    check(&editor, &miscopied[1], &miscopied[0]);
}

#[test]
fn a_supplied_digit_is_the_users_once_it_has_been_changed() {
    let open = format!("..{}", &SOLVED[2..]);
    for mut editor in [editor(&open), Editor::new(Work::new(grid(&open), None))] {
        editor.apply(Action::Complete(grid(SOLVED)));
        assert_eq!(editor.work().marks().supplied, grid("58"));
        press(&mut editor, "Delete 5");
        assert_eq!(editor.work().marks().supplied, grid(".8"));
    }
}

#[test]
fn marks_come_back_wherever_the_board_is_written() {
    let large = format!("{PUZZLE}\n").repeat(7000);
    let unreadable = format!("{PUZZLE}\n{}\n", &SOLVED[1..]);
    let starts: [&dyn Fn(&mut Tab); 4] = [
        &|tab| _ = tab.follow_link(grid(PUZZLE)),
        &|tab| _ = tab.import(format!("{SOLVED}\n{PUZZLE}\n")).apply(Action::Choose(1)),
        &|tab| _ = tab.import(&large).write_texts().apply(Action::Choose(5)),
        &|tab| _ = tab.import(&unreadable).apply(Action::Choose(1)).press("5"),
    ];
    for start in starts {
        let shared = Memory::default();
        let mut tab = Tab::new(&shared);
        start(&mut tab);
        tab.apply(Action::LockClues).apply(Action::Complete(grid(SOLVED)));
        let supplied = grid(SOLVED).only(grid(SOLVED).differing(&grid(PUZZLE)));
        for tab in [Tab::new(&shared), tab.reload()] {
            assert_eq!(
                tab.editor.work().marks().clone(),
                Marks { supplied: supplied.clone(), ..Marks::of_clues(grid(PUZZLE)) }
            );
        }
    }
}

#[test]
fn the_same_board_with_and_without_clues_is_two_pieces() {
    let mut tab = Tab::new(&Memory::default());
    tab.press("1 2").apply(Action::LockClues).follow_link(grid("12"));
    check(&tab.editor, "12", "");
    check(&tab.reopen(0).editor, "12", "12");
}

#[test]
fn the_example_has_one_sure_mistake() {
    let found = mistakes(&Editor::new(Example::Puzzle.work()));
    assert_eq!(found.cells.iter().collect::<Vec<_>>(), [cell(42)]);
    assert_eq!(found.certainty, Certainty::CellsAndDigits);
}

#[test]
fn a_changed_clue_stays_one_only_if_the_puzzle_needs_it() {
    let (miscopied, with_an_entry) = (changed(PUZZLE, 16, "1"), changed(PUZZLE, 2, "9"));
    for (clues, at, digit) in
        [(miscopied, 16, 0), (changed(PUZZLE, 1, "1"), 1, 8), (with_an_entry, 2, 1)]
    {
        let mut editor = blank();
        type_all(&mut editor, &clues);
        editor.apply(Action::LockClues);
        editor.apply(Action::ChangeClue(cell(at), Digit::new(digit)));
        check(&editor, &changed(PUZZLE, at, &digit.to_string()), PUZZLE);
        editor.apply(Action::Undo);
        check(&editor, &clues, &clues);
    }
}

#[test]
fn an_answer_follows_an_edit_of_its_puzzle_also_after_the_page_filled_in_a_cell() {
    let mut editor = editor(format!("{PUZZLE},{}\n", changed(SOLVED, 2, ".")));
    editor.apply(Action::TakePairs);
    editor.apply(Action::Complete(grid(SOLVED)));
    edit_box(&mut editor, false, |text| text.replacen('5', "1", 1));
    editor.apply(Action::Choose(1));
    check(&editor, SOLVED, &changed(PUZZLE, 0, "1"));
}
