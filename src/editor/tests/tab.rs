//! Tabs of a browser, with stores in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::editor::saved::{Earlier, Shelf, SlotKey, Store, Trouble};
use crate::notation::to_line;

#[derive(Clone, Default)]
pub struct Memory {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    /// Leaves room for only so many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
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
        let shelf = Shelf::open(shared.clone(), own.clone(), next_key);
        Self { editor: Editor::new(shelf.on_screen().clone()), shelf, own, shared: shared.clone() }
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
        self.apply(Action::Import(document(text)))
    }

    pub fn follow_link(&mut self, board: Grid) -> &mut Self {
        let work = self.shelf.recognise(Work::new(board, self.editor.work().picked_judge()));
        self.apply(Action::Open(work.into()))
    }

    pub fn reopen(&mut self, index: usize) -> &mut Self {
        let work = self.shelf.reopen(&self.entry(index));
        self.apply(Action::Open(work.into()))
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
        self.shelf
            .overview()
            .earlier
            .iter()
            .map(|earlier| describe(&earlier.piece.work()))
            .collect()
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
