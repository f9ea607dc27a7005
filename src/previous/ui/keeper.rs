//! Saves the work a moment after it changes, and knows when it cannot.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::events::later;
use super::message::Message;
use crate::previous::browser::storage::{self, Storage};
use crate::previous::editor::Editor;
use crate::previous::editor::saved::{self, Saved};
use crate::previous::editor::shelf::Shelf;
use crate::wording::phrases::{NOT_SAVING, NOT_SAVING_LARGE};
use crate::wording::{Language, Phrase};

const DELAY_MILLISECONDS: u32 = 200;

pub struct Keeper {
    shelf: Shelf<Storage>,
    /// Set while there are changes to save.
    timer: Option<Timeout>,
    warning: Option<&'static Phrase>,
}

impl Keeper {
    /// Also gives what was saved: the editor, and the language if the user picked one.
    pub fn open() -> (Self, Editor, Option<Language>) {
        let shared = Storage::shared();
        let warning = shared.is_blocked().then_some(&NOT_SAVING);
        let shelf = Shelf::open(shared, Storage::of_tab());
        let editor = shelf.current().map(Saved::editor).unwrap_or_default();
        let language = shelf.current().and_then(Saved::language);
        (Self { shelf, timer: None, warning }, editor, language)
    }

    pub fn has_set_aside(&self) -> bool {
        self.shelf.has_set_aside
    }

    pub fn earlier(&self) -> impl Iterator<Item = &Saved> {
        self.shelf.earlier()
    }

    pub fn warning(&self) -> Option<&'static Phrase> {
        self.warning
    }

    pub fn save_soon(&mut self, send: &Callback<Message>) {
        self.timer = Some(later(DELAY_MILLISECONDS, send, Message::Save));
    }

    /// Saves now, if anything has changed. True if it had.
    pub fn save(&mut self, editor: &Editor, language: Option<Language>) -> bool {
        if self.timer.take().is_none() {
            return false;
        }
        self.warning = match self.shelf.save(Saved::of(editor, language), &storage::stamp()) {
            true => (!saved::fits(editor.work())).then_some(&NOT_SAVING_LARGE),
            false => Some(&NOT_SAVING),
        };
        true
    }

    /// Saves the work, and keeps it as earlier work whatever is saved next.
    pub fn shelve(&mut self, editor: &Editor, language: Option<Language>) {
        self.save(editor, language);
        self.shelf.start_afresh();
    }
}
