//! Typing another grid over work from an earlier visit.

use super::tab::{Memory, Tab, reachable};
use super::*;
use crate::editor::notice::Notice;
use crate::notation::to_line;
use crate::testing::{NEWSPAPER, PUZZLE, SOLVED, changed};

/// Key by key, with a save after each.
fn type_slowly<'a>(tab: &'a mut Tab, cells: &str) -> &'a mut Tab {
    cells.chars().fold(tab, |tab, cell| tab.press(&cell.to_string()))
}

fn other() -> String {
    to_line(&grid(NEWSPAPER), '.')
}

fn visit_with_puzzle(is_locked: bool) -> (Memory, Tab) {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    type_slowly(&mut tab, PUZZLE);
    if is_locked {
        tab.apply(Action::LockClues);
    }
    (shared, tab)
}

#[test]
fn both_puzzles_are_kept_whole_at_any_speed_with_or_without_clues() {
    for (is_locked, is_quick) in [(false, false), (false, true), (true, false), (true, true)] {
        let (shared, first) = visit_with_puzzle(is_locked);
        let mut second = Tab::new(&shared);
        match is_quick {
            true => second.change(|editor| type_all(editor, NEWSPAPER)),
            false => type_slowly(&mut second, NEWSPAPER),
        };
        assert_eq!(reachable(&shared), [other(), PUZZLE.into()]);
        assert!(!second.editor.work().marks().has_clues());
        assert_eq!(second.reopen(0).editor.work().marks(), first.editor.work().marks());
    }
}

#[test]
fn the_tab_that_still_shows_the_first_goes_on_without_a_copy() {
    let (shared, mut first) = visit_with_puzzle(false);
    type_slowly(&mut Tab::new(&shared), NEWSPAPER);
    first.apply(Action::MoveTo(cell(2))).press("1");
    assert_eq!(first.shelf.take_notice(), None);
    assert_eq!(reachable(&shared), [changed(PUZZLE, 2, "1"), other()]);
}

#[test]
fn a_pasted_grid_and_a_reopened_piece_are_kept_too() {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    tab.import(PUZZLE).apply(Action::Clear).reopen(0);
    type_slowly(&mut tab, NEWSPAPER);
    assert_eq!(reachable(&shared), [other(), PUZZLE.into()]);
}

#[test]
fn undo_goes_back_to_the_puzzle_with_its_clues() {
    let (shared, first) = visit_with_puzzle(true);
    let mut second = Tab::new(&shared);
    type_slowly(&mut second, NEWSPAPER);
    assert_eq!(second.editor.notice().map(AsRef::as_ref), Some(&Notice::TypedAnew));
    while second.editor.history().can_undo() {
        second.apply(Action::Undo);
    }
    assert_eq!(
        (second.screen(), second.editor.work().marks()),
        (PUZZLE.into(), first.editor.work().marks())
    );
}

#[test]
fn answering_or_correcting_on_a_later_visit_stays_one_piece() {
    let slips = [2, 11, 20, 42, 60]
        .iter()
        .fold(SOLVED.into(), |cells: String, &at| changed(&cells, at, "6"));
    let (shared, _) = visit_with_puzzle(true);
    for answer in [&slips, SOLVED] {
        let mut tab = Tab::new(&shared);
        type_slowly(&mut tab, answer);
        assert_eq!(
            (tab.editor.work().marks().clues.clone(), reachable(&shared)),
            (grid(PUZZLE), vec![answer.into()])
        );
    }
}
