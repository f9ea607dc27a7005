//! Saves the work a moment after it changes, and at once when it leaves the screen.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::listener::use_listener;
use crate::browser::storage::{Storage, new_slot_key};
use crate::editor::saved::{Earlier, Overview, Shelf};
use crate::editor::{Action, Editor, Origin};

const DELAY_MILLISECONDS: u32 = 200;

pub type SharedShelf = Rc<RefCell<Shelf<Storage>>>;

pub enum ShelfAction {
    Open(Earlier),
    Delete(Earlier),
    Restore,
}

#[hook]
pub fn use_shelf() -> SharedShelf {
    use_mut_ref(|| Shelf::open(Storage::shared(), Storage::of_tab(), new_slot_key))
}

#[hook]
pub fn use_saving(
    shelf: &SharedShelf,
    editor: &UseReducerHandle<Editor>,
) -> (Overview, Callback<ShelfAction>) {
    let overview = use_state_eq(|| shelf.borrow().overview());
    let saver = Saver { shelf: shelf.clone(), editor: editor.clone(), overview: overview.setter() };

    use_effect_with((editor.work().clone(), editor.put_away().len()), {
        let saver = saver.clone();
        move |_| {
            let timer = if saver.editor.put_away().is_empty() {
                Some(Timeout::new(DELAY_MILLISECONDS, move || saver.save()))
            } else {
                saver.save();
                None
            };
            move || drop(timer)
        }
    });
    use_listener("pagehide", saver.on_event(Saver::save));
    use_listener("visibilitychange", saver.on_event(Saver::save));
    use_listener("storage", saver.on_event(|saver| saver.change(Shelf::refresh)));

    ((*overview).clone(), Callback::from(move |action| saver.apply(action)))
}

#[derive(Clone)]
struct Saver {
    shelf: SharedShelf,
    /// Gives the latest state, even if the page closes before that is drawn.
    editor: UseReducerHandle<Editor>,
    overview: UseStateSetter<Overview>,
}

impl Saver {
    fn on_event(&self, react: fn(&Self)) -> impl Fn(&Event) + use<> {
        let saver = self.clone();
        move |_| react(&saver)
    }

    fn save(&self) {
        let put_away = self.editor.put_away();
        self.change(|shelf| {
            put_away.iter().for_each(|work| shelf.put_away(work));
            shelf.save(self.editor.work());
        });
        if !put_away.is_empty() {
            self.editor.dispatch(Action::Shelved(put_away.len()));
        }
    }

    fn apply(&self, action: ShelfAction) {
        match action {
            ShelfAction::Open(earlier) => {
                let saved = self.shelf.borrow_mut().reopen(&earlier);
                // The history still has the whole of a piece that was too large to save.
                let whole = self
                    .editor
                    .history()
                    .last_version(saved.piece)
                    .filter(|_| saved.origin != Origin::User);
                self.editor.dispatch(Action::Open(whole.cloned().unwrap_or(saved).into()));
            }
            ShelfAction::Delete(earlier) => self.change(|shelf| shelf.delete(&earlier)),
            ShelfAction::Restore => self.change(Shelf::restore),
        }
    }

    fn change(&self, change: impl FnOnce(&mut Shelf<Storage>)) {
        let mut shelf = self.shelf.borrow_mut();
        change(&mut shelf);
        self.overview.set(shelf.overview());
        if let Some(notice) = shelf.take_notice() {
            self.editor.dispatch(Action::Notify(notice));
        }
    }
}
