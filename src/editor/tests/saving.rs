use proptest::prelude::*;

use super::tab::{Memory, Tab, reachable};
use super::*;
use crate::contest::judge::Judge;
use crate::editor::examples::Example;
use crate::editor::notice::Notice;
use crate::editor::saved::Trouble;
use crate::testing::seeded;

fn browser() -> (Memory, Tab) {
    let shared = Memory::default();
    let tab = Tab::new(&shared);
    (shared, tab)
}

#[test]
fn coming_back_and_changing_a_cell_makes_no_copy() {
    let (shared, mut tab) = browser();
    tab.import(VIJOS);
    Tab::new(&shared).apply(Action::Clear).press("1 2");
    for digit in 1..=9 {
        Tab::new(&shared).press(&digit.to_string());
    }
    assert_eq!(reachable(&shared), ["92", VIJOS]);
}

#[test]
fn every_way_to_a_new_piece_keeps_the_old_one() {
    let (shared, mut tab) = browser();
    tab.press("1").apply(Action::Clear).press("2").import(COCI).follow_link(grid("3"));
    tab.change(|editor| edit_box(editor, true, |_| "x".into()));
    tab.change(|editor| edit_box(editor, true, |_| VIJOS.into()));
    tab.apply(Action::Load(Example::CociSample)).apply(Action::Clear);
    assert_eq!(reachable(&shared), ["", VIJOS, "x", "3", COCI, "2", "1"]);
}

#[test]
fn a_change_that_is_not_yet_saved_leaves_with_its_piece() {
    let (shared, mut tab) = browser();
    tab.change(|editor| {
        for keys in ["1", "2"] {
            press(editor, keys);
            editor.apply(Action::Clear);
        }
    });
    assert_eq!(reachable(&shared), ["", "2", "1"]);
}

#[test]
fn a_lone_board_is_kept_when_the_text_takes_the_board_back() {
    let (shared, mut tab) = browser();
    tab.change(|editor| edit_box(editor, true, |_| "x".into())).press("7").apply(Action::Choose(0));
    assert_eq!(reachable(&shared), ["x", "x7"]);
}

#[test]
fn empty_work_and_untouched_examples_are_not_kept() {
    let (shared, mut tab) = browser();
    tab.press("1 Backspace").apply(Action::Load(Example::VijosSample)).apply(Action::Choose(1));
    assert_eq!(reachable(&shared), [""]);
    let mut tab = tab.reload();
    assert_eq!(tab.screen(), VIJOS);
    tab.apply(Action::Load(Example::CociSample)).press("1");
    assert_eq!(reachable(&shared), [COCI.replacen('3', "1", 1)]);
    tab.apply(Action::Undo);
    assert_eq!(reachable(&shared), [""]);
}

#[test]
fn reopening_a_piece_or_a_link_makes_no_copy() {
    let (shared, mut tab) = browser();
    tab.follow_link(grid("5")).import(VIJOS);
    for _ in 0..3 {
        Tab::new(&shared).follow_link(grid("5")).follow_link(grid("5")).reopen(0).import(VIJOS);
    }
    assert_eq!(reachable(&shared), [VIJOS, "5"]);
    Tab::new(&shared).follow_link(grid("5")).press("6").reopen(0).reopen(0).press("7");
    assert_eq!(reachable(&shared), ["7", VIJOS]);
}

#[test]
fn typing_through_another_pieces_grid_leaves_that_piece() {
    let (shared, mut tab) = browser();
    tab.press("1 2").apply(Action::Clear).press("1 2");
    tab.reload().press("ArrowRight ArrowRight 3");
    assert_eq!(reachable(&shared), ["123", "12"]);
}

#[test]
fn pieces_that_differ_only_in_output_or_judge_come_back_whole() {
    let (shared, mut tab) = browser();
    tab.import(VIJOS).apply(Action::SetOutput("a".into())).apply(Action::Choose(1));
    tab.import(VIJOS).apply(Action::SetOutput("b".into()));
    tab.import(VIJOS)
        .apply(Action::PickJudge(Judge::named("swea")))
        .apply(Action::SetOutput("b".into()));
    tab.apply(Action::Clear);

    let mut tab = Tab::new(&shared);
    let mut reopened = |index| {
        let work = tab.reopen(index).editor.work().clone();
        (work.your_output.to_string(), work.judge().name, work.chosen())
    };
    assert_eq!(reopened(2), ("a".into(), "vijos", 1));
    assert_eq!(reopened(1), ("b".into(), "vijos", 0));
    assert_eq!(reopened(0), ("b".into(), "swea", 0));
}

#[test]
fn a_deleted_piece_can_be_restored_with_its_time() {
    let (shared, mut tab) = browser();
    tab.press("1").import(COCI).import(VIJOS);
    let oldest = tab.entry(1);
    tab.shelf.delete(&oldest);
    tab.shelf.delete(&tab.entry(0));
    assert_eq!(reachable(&shared), [VIJOS]);
    tab.shelf.restore();
    tab.shelf.restore();
    assert_eq!(reachable(&shared), [VIJOS, COCI, "1"]);
    assert_eq!(tab.entry(1).key, oldest.key);
}

#[test]
fn a_duplicated_tab_and_its_original_both_keep_their_changes() {
    let (shared, mut first) = browser();
    first.press("1");
    let mut second = first.duplicate();
    second.press("2");
    let mut first = first.reload();
    assert_eq!((first.screen(), first.earlier()), ("1".into(), vec!["2".into()]));

    first.press("3");
    assert_eq!(first.shelf.take_notice(), Some(Notice::SavedApart));
    second.press("4");
    assert_eq!(second.shelf.take_notice(), None);
    assert_eq!(reachable(&shared), ["24", "3"]);
}

#[test]
fn a_tab_left_open_overwrites_nothing() {
    let (shared, mut old) = browser();
    old.press("1");
    Tab::new(&shared).press("2").import(COCI);
    old.shelf.save(old.editor.work());
    assert_eq!(reachable(&shared), [COCI, "2"]);
    old.apply(Action::Clear);
    assert_eq!(reachable(&shared), ["", "1", COCI, "2"]);
}

#[test]
fn a_full_store_says_so_and_takes_the_work_once_there_is_room() {
    let (shared, mut tab) = browser();
    tab.import(VIJOS).apply(Action::Clear).press("1");
    shared.leave_room(0);
    tab.press("2");
    assert_eq!((tab.trouble(), reachable(&shared)), (None, vec!["12".into(), VIJOS.into()]));

    tab.import(COCI).apply(Action::Clear);
    let mut tab = tab.reload();
    assert_eq!(
        (tab.trouble(), tab.earlier()),
        (Some(Trouble::Full), vec![COCI.into(), "12".into(), VIJOS.into()])
    );
    assert_eq!(Tab::new(&shared).reload().trouble(), Some(Trouble::ChangeLost));

    tab.shelf.delete(&tab.entry(2));
    assert_eq!((tab.trouble(), Tab::new(&shared).trouble()), (None, None));
    assert_eq!(reachable(&shared), ["", COCI, "12"]);
}

#[test]
fn a_change_that_reached_no_store_is_reported_after_a_reload() {
    let (shared, mut tab) = browser();
    tab.import(COCI);
    shared.leave_room(0);
    tab.own.leave_room(0);
    tab.apply(Action::SetOutput("GRESKA".into()));
    let tab = tab.reload().reload();
    assert_eq!((tab.screen(), tab.trouble()), (COCI.into(), Some(Trouble::ChangeLost)));
}

#[test]
fn a_first_change_that_finds_both_stores_full_is_reported_too() {
    let (shared, mut tab) = browser();
    shared.leave_room(0);
    tab.own.leave_room(0);
    tab.press("1");
    assert_eq!(tab.reload().trouble(), Some(Trouble::ChangeLost));
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A piece is only ever replaced by its own next version, in the tab that made that version.
    #[test]
    fn no_tab_loses_a_piece_or_stores_one_twice(
        steps in prop::collection::vec((0..3_usize, 0..9_u8, 1..4_usize), 1..30),
    ) {
        let shared = Memory::default();
        let mut tabs: Vec<Tab> = (0..3).map(|_| Tab::new(&shared)).collect();
        for (at, kind, n) in steps {
            let mut before = reachable(&shared);
            let (other, mut tab) = (tabs[n % 3].duplicate(), tabs.remove(at));
            let (piece, shown) = (tab.editor.work().piece, tab.screen());
            match kind {
                0 => tab = tab.reload(),
                1 => tab = other,
                2 => drop(tab.apply(Action::Clear)),
                3 => drop(tab.follow_link(grid(&n.to_string()))),
                4 => drop(tab.import([VIJOS, COCI][n % 2])),
                5 if tab.earlier().len() >= n => drop(tab.reopen(n - 1)),
                6 => drop(tab.apply(Action::Undo)),
                _ => drop(tab.press(&n.to_string())),
            }
            let mut after = reachable(&shared);
            let is_edited = kind > 1 && tab.editor.work().piece == piece;
            before.retain(|old| !(old.is_empty() || is_edited && *old == shown));
            prop_assert!(before.iter().all(|old| after.contains(old)), "{before:?} became {after:?}");
            if kind > 1 && tab.screen() != shown {
                prop_assert_eq!(&after[0], &tab.screen());
            }
            after.sort();
            prop_assert!(after.windows(2).all(|pair| pair[0] != pair[1]), "{after:?}");
            tabs.insert(at, tab);
        }
    }
}
