//! Saved work whose texts go to the database.

use proptest::prelude::*;
use proptest::sample::Index;

use super::tab::{Memory, Tab, reachable};
use super::*;
use crate::editor::notice::Notice;
use crate::editor::saved::Trouble;
use crate::testing::{SOLVED, seeded};

fn bank() -> String {
    format!("{SOLVED}\n").repeat(6200)
}

fn browser_with_bank() -> (Memory, Tab) {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    tab.import(bank()).write_texts();
    (shared, tab)
}

fn stored_texts(shared: &Memory) -> usize {
    shared.database.borrow().len()
}

#[test]
fn an_edit_is_saved_without_waiting_for_the_database() {
    let (shared, mut tab) = browser_with_bank();
    tab.apply(Action::Choose(5000)).press("9").apply(Action::Choose(17)).press("1");
    let (edited, mut tab) = (tab.screen(), tab.reload());
    assert!(edited != bank() && tab.screen() == edited && reachable(&shared) == [edited]);
    assert_eq!((tab.editor.work().chosen(), tab.trouble()), (17, None));
    assert!(shared.items.borrow().values().all(|value| value.len() < 1000));

    assert!(tab.press("7").shelf.next_to_write().is_none());
    assert_eq!(stored_texts(&shared), 1);
}

#[test]
fn a_large_output_comes_back_and_a_text_that_is_opened_twice_is_kept_once() {
    let (shared, mut tab) = browser_with_bank();
    let output = "OK\n".repeat(200_000);
    tab.import(COCI).apply(Action::SetOutput(output.clone())).import(bank()).write_texts();
    assert!(reachable(&shared) == [bank(), format!("{COCI}{output}")]);
    assert_eq!(stored_texts(&shared), 2);
}

#[test]
fn a_page_that_closes_before_the_text_is_written_says_so_and_keeps_the_last_version() {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    let into = tab.import(COCI).editor.work().document().clone();
    tab.apply(Action::Insert { into, over: 0..0, text: bank().as_str().into() });
    assert!(tab.shelf.overview().is_writing);
    let tab = tab.reload();
    assert_eq!((tab.screen(), tab.trouble()), (COCI.into(), Some(Trouble::ChangeLost)));
}

#[test]
fn a_deleted_text_frees_its_room_and_can_be_restored() {
    let (shared, mut tab) = browser_with_bank();
    tab.import(COCI);
    let mut tab = tab.reload();
    tab.delete(0).press("1");
    assert_eq!(stored_texts(&shared), 0);
    tab.shelf.restore();
    assert!(tab.press("2").write_texts().reopen(0).screen() == bank());
    assert!(Tab::new(&shared).screen() == bank());
}

#[test]
fn a_text_that_another_tab_deletes_is_written_again_with_the_next_edit() {
    let (shared, mut tab) = browser_with_bank();
    Tab::new(&shared).apply(Action::Clear).delete(0);
    assert_eq!(stored_texts(&shared), 0);
    let edited = tab.press("9").write_texts().screen();
    assert!(reachable(&shared) == [edited]);
}

#[test]
fn what_the_database_refuses_is_reported_before_and_after_a_reload() {
    let shared = Memory::default();
    shared.is_database_full.set(true);
    let mut tab = Tab::new(&shared);
    let into = tab.import(COCI).editor.work().document().clone();
    tab.apply(Action::Insert { into, over: 0..0, text: bank().as_str().into() }).write_texts();
    assert_eq!(tab.trouble(), Some(Trouble::TextTooLarge));
    assert_eq!(reachable(&shared), [SOLVED, COCI]);
    let mut tab = tab.reload();
    assert_eq!((tab.screen(), tab.trouble()), (SOLVED.into(), Some(Trouble::TextLost)));

    tab.import(COCI).apply(Action::SetOutput("OK\n".repeat(200_000))).write_texts();
    assert_eq!(tab.trouble(), Some(Trouble::OutputTooLarge));
    let tab = tab.reload();
    assert_eq!((tab.screen(), tab.trouble()), (COCI.into(), Some(Trouble::OutputLost)));
}

#[test]
fn a_text_that_does_not_come_back_is_reported_and_its_piece_stays() {
    let (shared, tab) = browser_with_bank();
    let texts = shared.database.take();
    let mut tab = tab.reload();
    assert_eq!((tab.screen(), tab.shelf.take_notice()), (String::new(), Some(Notice::TextMissing)));
    tab.press("1");
    shared.database.replace(texts);
    assert!(reachable(&shared) == ["1".into(), bank()]);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_edits_come_back(
        edits in prop::collection::vec((any::<Index>(), 0..300_usize, prop::collection::vec(any::<u8>(), 0..200)), 1..5),
    ) {
        let (_, mut tab) = browser_with_bank();
        let mut work = Work::clone(tab.editor.work());
        for (start, removed, added) in edits {
            let start = start.index(work.document().text().len() - removed);
            work = work.editing(start..start + removed, &added[..].into());
            tab.shelf.save(&work);
        }
        prop_assert!(tab.reload().editor.work().document().text().to_vec() == work.document().text().to_vec());
    }
}
