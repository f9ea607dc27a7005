//! Tabs of a browser, with stores in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::*;
use crate::editor::saved::{
    Earlier, LargeText, LargeTexts, Shelf, SlotKey, Store, TextKey, Trouble,
};
use crate::notation::to_line;

#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    /// Of the shared store: the large texts, by key.
    pub database: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub is_database_full: Rc<Cell<bool>>,
}

impl Memory {
    /// Leaves room for only so many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }

    fn read_all(&self, keys: Vec<TextKey>) -> Vec<LargeText> {
        let text = |key: &TextKey| Some(self.database.borrow().get(key.as_str())?[..].into());
        keys.into_iter()
            .filter_map(|key| Some(LargeText { text: text(&key)?, key: Some(key) }))
            .collect()
    }

    fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = self.used() - freed + key.len() + value.len();
        let fits = self.quota.get().is_none_or(|quota| needed <= quota);
        if fits {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn is_blocked(&self) -> bool {
        false
    }
}

fn next_key() -> SlotKey {
    thread_local!(static CLOCK: Cell<u64> = const { Cell::new(2_000_000_000_000) });
    SlotKey::new(CLOCK.replace(CLOCK.get() + 1), 0)
}

pub struct Tab {
    pub editor: Editor,
    pub shelf: Shelf<Memory>,
    pub own: Memory,
    shared: Memory,
}

impl Tab {
    pub fn new(shared: &Memory) -> Self {
        Self::with(shared, Memory::default())
    }

    pub fn with(shared: &Memory, own: Memory) -> Self {
        let mut texts = LargeTexts::default();
        let keys = Shelf::first_texts(shared.clone(), own.clone());
        shared.read_all(keys).into_iter().for_each(|large| texts.add(large));
        let shelf = Shelf::open(shared.clone(), own.clone(), texts, next_key);
        let mut editor = Editor::new(shelf.on_screen().clone());
        finish_reading(&mut editor);
        let mut tab = Self { editor, shelf, own, shared: shared.clone() };
        tab.delete_unused_texts();
        tab
    }

    fn delete_unused_texts(&mut self) {
        for key in self.shelf.take_unused_texts() {
            self.shared.database.borrow_mut().remove(key.as_str());
        }
    }

    pub fn write_texts(&mut self) -> &mut Self {
        while let Some(LargeText { key, text }) = self.shelf.next_to_write() {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(text.to_vec());
            let key = Some(key.unwrap_or(TextKey::new(text.len(), hash)));
            let key = key.filter(|_| !self.shared.is_database_full.get());
            if let Some(key) = &key {
                self.shared.database.borrow_mut().insert(key.as_str().into(), text.to_vec());
            }
            self.shelf.finish_writing(LargeText { key, text });
        }
        self
    }

    pub fn delete(&mut self, index: usize) -> &mut Self {
        let earlier = self.loaded(index);
        self.shelf.delete(&earlier);
        self.delete_unused_texts();
        self
    }

    fn loaded(&mut self, index: usize) -> Earlier {
        let earlier = self.entry(index);
        self.shelf.add_texts(self.shared.read_all(self.shelf.missing_texts(&earlier)));
        earlier
    }

    pub fn reload(self) -> Self {
        Self::with(&self.shared, self.own)
    }

    pub fn duplicate(&self) -> Self {
        let items = Rc::new(self.own.items.as_ref().clone());
        Self::with(&self.shared, Memory { items, ..Memory::default() })
    }

    /// Does something, and then saves as the page does.
    pub fn change(&mut self, change: impl FnOnce(&mut Editor)) -> &mut Self {
        change(&mut self.editor);
        self.editor.put_away().iter().for_each(|work| self.shelf.put_away(work));
        self.editor.apply(Action::Shelved(self.editor.put_away().len()));
        self.shelf.save(self.editor.work());
        self
    }

    pub fn apply(&mut self, action: Action) -> &mut Self {
        self.change(|editor| editor.apply(action))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |tab, key| tab.change(|editor| press(editor, key)))
    }

    pub fn import(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.apply(pasted(text))
    }

    pub fn follow_link(&mut self, board: Grid) -> &mut Self {
        let work = self.shelf.recognise(Work::new(board, self.editor.work().picked_judge()));
        self.apply(Action::Open(work.into()))
    }

    pub fn reopen(&mut self, index: usize) -> &mut Self {
        let earlier = self.loaded(index);
        let work = self.shelf.reopen(&earlier).unwrap();
        self.apply(Action::Open(work.into())).change(finish_reading)
    }

    pub fn entry(&self, index: usize) -> Earlier {
        self.shelf.overview().earlier[index].clone()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.shelf.overview().trouble
    }

    pub fn screen(&self) -> String {
        describe(self.editor.work())
    }

    pub fn earlier(&self) -> Vec<String> {
        let open = |earlier: &Earlier| {
            let mut texts = LargeTexts::default();
            self.shared
                .read_all(earlier.piece.keys())
                .into_iter()
                .for_each(|large| texts.add(large));
            describe(&earlier.piece.work(&mut texts).unwrap())
        };
        self.shelf.overview().earlier.iter().map(open).collect()
    }
}

/// What a new tab can reach, starting with what it opens.
pub fn reachable(shared: &Memory) -> Vec<String> {
    let tab = Tab::new(shared);
    [tab.screen()].into_iter().chain(tab.earlier()).collect()
}

/// Its text, then its board if the text does not have it, then its output.
pub fn describe(work: &Work) -> String {
    let text = String::from_utf8_lossy(&work.document().text().to_vec()).into_owned();
    let board = if work.has_text() && !work.stands_alone() {
        String::new()
    } else {
        to_line(work.board(), '.')
    };
    [&text, board.trim_end_matches('.'), &work.your_output].concat()
}
