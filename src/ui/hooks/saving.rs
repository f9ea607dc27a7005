//! Saves the work a moment after it changes, and at once when it leaves the screen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::latest::use_latest;
use super::listener::use_listener;
use crate::browser::database;
use crate::browser::storage::{Storage, ask_to_persist, new_slot_key};
use crate::editor::notice::Notice;
use crate::editor::saved::{Earlier, LargeText, LargeTexts, Overview, Shelf};
use crate::editor::{Action, Editor, Origin};

const DELAY_MILLISECONDS: u32 = 200;

#[derive(Clone)]
pub struct SharedShelf(pub Rc<RefCell<Shelf<Storage>>>);

impl PartialEq for SharedShelf {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl SharedShelf {
    /// It waits only if the work to start with has a large text.
    pub async fn open() -> Self {
        let mut texts = LargeTexts::default();
        let keys = Shelf::first_texts(Storage::shared(), Storage::of_tab());
        database::read_all(keys).await.into_iter().for_each(|large| texts.add(large));
        let shelf = Shelf::open(Storage::shared(), Storage::of_tab(), texts, new_slot_key);
        let shelf = Self(Rc::new(shelf.into()));
        spawn_local(shelf.clone().delete_unused_texts());
        shelf
    }

    async fn delete_unused_texts(self) {
        let unused = self.0.borrow_mut().take_unused_texts();
        for key in unused {
            let _ = database::delete(&key).await;
        }
    }

    async fn load_texts(&self, earlier: &Earlier) {
        let keys = self.0.borrow().missing_texts(earlier);
        let loaded = database::read_all(keys).await;
        self.0.borrow_mut().add_texts(loaded);
    }
}

pub enum ShelfAction {
    Open(Earlier),
    Delete(Earlier),
    Restore,
}

#[hook]
pub fn use_saving(
    shelf: &SharedShelf,
    editor: &UseReducerHandle<Editor>,
) -> (Overview, Callback<ShelfAction>) {
    let overview = use_state_eq(|| shelf.0.borrow().overview());
    let (shelf, flags) = (shelf.clone(), use_memo((), |()| Flags::default()));
    // A new one at each render, since a handle holds on to every state that it has given.
    let saver =
        Rc::new(Saver { shelf, editor: editor.clone(), overview: overview.setter(), flags });

    use_effect_with((editor.work().clone(), editor.put_away().len()), {
        let saver = saver.clone();
        move |&(_, put_away)| {
            let timer = if put_away == 0 {
                Some(Timeout::new(DELAY_MILLISECONDS, move || saver.save()))
            } else {
                saver.save();
                None
            };
            move || drop(timer)
        }
    });
    use_listener("pagehide", saver.on_event(|saver, _| saver.save()));
    use_listener("visibilitychange", saver.on_event(|saver, _| saver.save()));
    use_listener("storage", saver.on_event(|saver, _| saver.change(Shelf::refresh)));
    use_listener("beforeunload", saver.on_event(Saver::warn_if_writing));

    let saver = use_latest(saver);
    let on_shelf = use_callback(saver, |action, saver| spawn_local(saver.emit(()).apply(action)));
    ((*overview).clone(), on_shelf)
}

struct Saver {
    shelf: SharedShelf,
    /// Gives the latest state, even if the page closes before that is drawn.
    editor: UseReducerHandle<Editor>,
    overview: UseStateSetter<Overview>,
    flags: Rc<Flags>,
}

#[derive(Default)]
struct Flags {
    is_writing: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
}

impl Saver {
    fn on_event(self: &Rc<Self>, react: fn(&Rc<Self>, &Event)) -> impl Fn(&Event) + use<> {
        let saver = self.clone();
        move |event| react(&saver, event)
    }

    fn save(self: &Rc<Self>) {
        let put_away = self.editor.put_away();
        self.change(|shelf| {
            put_away.iter().for_each(|work| shelf.put_away(work));
            shelf.save(self.editor.work());
            if shelf.has_work_to_keep() && !self.flags.has_asked_to_persist.replace(true) {
                ask_to_persist();
            }
        });
        if !put_away.is_empty() {
            self.editor.dispatch(Action::Shelved(put_away.len()));
        }
    }

    /// The browser then asks whether to leave.
    fn warn_if_writing(self: &Rc<Self>, event: &Event) {
        self.save();
        if self.flags.is_writing.get() {
            event.prevent_default();
        }
    }

    async fn apply(self: Rc<Self>, action: ShelfAction) {
        match action {
            ShelfAction::Open(earlier) => {
                self.shelf.load_texts(&earlier).await;
                self.open(&earlier);
            }
            ShelfAction::Delete(earlier) => {
                // "Restore" needs them.
                self.shelf.load_texts(&earlier).await;
                self.change(|shelf| shelf.delete(&earlier));
                self.shelf.clone().delete_unused_texts().await;
            }
            ShelfAction::Restore => self.change(Shelf::restore),
        }
    }

    fn open(&self, earlier: &Earlier) {
        let Some(saved) = self.shelf.0.borrow_mut().reopen(earlier) else {
            return self.editor.dispatch(Action::Notify(Notice::TextMissing));
        };
        // The history still has the whole of a piece that the browser had no room for.
        let whole = self
            .editor
            .history()
            .last_version(saved.piece)
            .filter(|_| saved.origin != Origin::User);
        self.editor.dispatch(Action::Open(whole.cloned().unwrap_or(saved).into()));
    }

    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Shelf<Storage>)) {
        let (overview, notice) = {
            let mut shelf = self.shelf.0.borrow_mut();
            change(&mut shelf);
            (shelf.overview(), shelf.take_notice())
        };
        if overview.is_writing && !self.flags.is_writing.replace(true) {
            spawn_local(self.clone().write_texts());
        }
        self.overview.set(overview);
        if let Some(notice) = notice {
            self.editor.dispatch(Action::Notify(notice));
        }
    }

    async fn write_texts(self: Rc<Self>) {
        let next = || self.shelf.0.borrow().next_to_write();
        while let Some(LargeText { key, text }) = next() {
            let key = match key {
                Some(key) => key,
                None => database::key_of(&text).await,
            };
            let is_known = self.shelf.0.borrow().has_written(&key);
            let is_written = is_known || database::write(&key, &text).await.is_ok();
            let large = LargeText { key: is_written.then(|| key.clone()), text };
            let mut is_kept = true;
            self.change(|shelf| is_kept = shelf.finish_writing(large));
            if is_written && !is_kept {
                let _ = database::delete(&key).await;
            }
        }
        self.flags.is_writing.set(false);
    }
}
