use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::previous::editor::saved::Saved;
use crate::previous::editor::shelf::{Shelf, Store};
use crate::testing::grid;
use crate::wording::Language;

const VERSION_1: &str = include_str!("../../../../tests/saved/version-1.txt");

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

fn saved(text: &str) -> Saved {
    Saved::of(&editor(text), None)
}

fn new_tab(shared: &Memory) -> Shelf<Memory> {
    Shelf::open(shared.clone(), Memory::default())
}

/// The texts that a new tab can reach, the one that it opens first.
fn reachable(shared: &Memory) -> Vec<String> {
    let shelf = new_tab(shared);
    shelf.current().into_iter().chain(shelf.earlier()).map(|saved| saved.text.clone()).collect()
}

#[test]
fn version_1_opens_whole() {
    let saved = Saved::decode(VERSION_1).unwrap();
    let editor = saved.editor();
    let work = editor.work();
    assert_eq!(
        (&*text(&editor), &*work.your_output),
        (&*format!("样例\n{VIJOS}"), "Right\nright\n")
    );
    assert_eq!((*work.board(), work.chosen(), work.stands_alone()), (grid("7"), 1, true));
    assert_eq!((editor.judge().name, saved.language()), ("swea", Some(Language::Chinese)));
    assert_eq!(Saved::of(&editor, saved.language()).encode(), VERSION_1);
}

#[test]
fn a_form_that_is_cut_short_or_newer_does_not_open() {
    for (end, _) in VERSION_1.char_indices() {
        assert_eq!(Saved::decode(&VERSION_1[..end]), None);
    }
    assert_eq!(Saved::decode(&VERSION_1.replacen('1', "2", 1)), None);
}

#[test]
fn tabs_keep_their_own_work() {
    let (shared, first_tab) = (Memory::default(), Memory::default());
    let mut first = Shelf::open(shared.clone(), first_tab.clone());
    first.save(saved("a"), "1");
    new_tab(&shared).save(saved("b"), "2");
    first.save(saved("c"), "3");
    assert_eq!(reachable(&shared), ["c", "b"]);

    let duplicate = Memory(Rc::new(RefCell::new(first_tab.0.borrow().clone())));
    Shelf::open(shared.clone(), duplicate).save(saved("d"), "4");
    let mut reloaded = Shelf::open(shared.clone(), first_tab);
    assert_eq!(reloaded.current(), Some(&saved("c")));
    reloaded.save(saved("e"), "5");
    assert_eq!(reachable(&shared), ["e", "d", "b"]);
}

#[test]
fn unreadable_slots_outlive_all_others_and_are_reported_once() {
    let shared = Memory::default();
    shared.set("sudoku-check:work:0", "version 2\n");
    assert!(new_tab(&shared).has_set_aside && !new_tab(&shared).has_set_aside);
    (10..30).for_each(|visit| {
        assert!(new_tab(&shared).save(saved(&format!("v{visit}")), &visit.to_string()))
    });
    assert_eq!(shared.get("sudoku-check:work:0").unwrap(), "version 2\n");
    assert_eq!(
        reachable(&shared),
        (22..30).rev().map(|visit| format!("v{visit}")).collect::<Vec<_>>()
    );
}
