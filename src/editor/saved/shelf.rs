//! One tab's view of the saved pieces: it saves, lists, reopens and deletes them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::homes::Homes;
use super::overview::{Earlier, Overview, Trouble};
use super::piece::Piece;
use super::slots::{Slot, SlotKey, Slots};
use super::store::Store;
use super::visit::{self, Screen};
use crate::editor::notice::Notice;
use crate::editor::work::{PieceId, Work};
use crate::wording::Language;

pub struct Shelf<S> {
    slots: Slots<S>,
    tab: S,
    new_key: fn() -> SlotKey,
    homes: Homes,
    deleted: Vec<Slot>,
    /// The work on screen when it was last saved, and its saved form.
    work: Work,
    piece: Rc<Piece>,
    language: Option<Language>,
    /// The last change of an earlier visit reached no store.
    has_lost_change: bool,
    notice: Option<Notice>,
}

impl<S: Store> Shelf<S> {
    /// `shared` is the store of all tabs, and `tab` the one that only outlives a reload.
    pub fn open(shared: S, tab: S, new_key: fn() -> SlotKey) -> Self {
        let mut slots = Slots::open(shared);
        let (screen, language) = (Screen::load(&tab, &slots), visit::load_language(&tab, &slots));
        let work = screen.work(&slots);
        let is_migrated = slots.migrate();
        let mut shelf = Self {
            notice: slots.set_unreadable_aside().then_some(Notice::SetAside),
            homes: Homes::default(),
            deleted: Vec::new(),
            piece: Piece::of(&work).into(),
            has_lost_change: screen.is_behind && screen.copy.is_none(),
            work,
            slots,
            tab,
            new_key,
            language,
        };
        shelf.resume(screen);
        if is_migrated {
            shelf.screen().save_for_next_visit(shelf.slots.store());
        }
        shelf
    }

    fn resume(&mut self, screen: Screen) {
        if screen.is_unused() {
            // This takes the room that it needs to tell of a change that does not fit.
            return screen.save_for_reload(&self.tab);
        }
        if let Some(key) =
            screen.slot.filter(|_| !screen.is_borrowed && self.piece.is_worth_keeping())
        {
            self.homes.claim(self.work.piece, key, &self.slots);
        }
        if screen.is_behind && !self.has_lost_change {
            for piece in screen.unsaved {
                self.keep(PieceId::unique(), piece.into());
            }
            self.keep(self.work.piece, self.piece.clone());
            self.note_screen();
        } else {
            self.screen().save_for_reload(&self.tab);
        }
    }

    pub fn on_screen(&self) -> &Work {
        &self.work
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn save_language(&mut self, language: Language) {
        self.language = Some(language);
        visit::save_language(self.slots.store(), language);
    }

    /// Something that the user should hear once.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Catches up with other tabs.
    pub fn refresh(&mut self) {
        self.slots.refresh();
    }

    /// Saves the piece on screen, if it has changed.
    pub fn save(&mut self, work: &Work) {
        if *work == self.work {
            return;
        }
        (self.work, self.piece) = (work.clone(), Piece::of(work).into());
        self.has_lost_change = false;
        self.slots.refresh();
        let is_overtaken =
            self.homes.slot_of(work.piece).is_some_and(|key| self.slots.get(key).is_none());
        self.keep(work.piece, self.piece.clone());
        if is_overtaken && self.homes.slot_of(work.piece).is_some() {
            self.notice = Some(Notice::SavedApart);
        }
        self.homes.retry(&mut self.slots, Some(work.piece));
        self.note_screen();
    }

    /// Saves a piece that has left the screen.
    pub fn put_away(&mut self, work: &Work) {
        self.slots.refresh();
        self.keep(work.piece, Piece::of(work).into());
    }

    fn keep(&mut self, id: PieceId, piece: Rc<Piece>) {
        self.homes.keep(&mut self.slots, id, Slot::new((self.new_key)(), piece));
    }

    fn note_screen(&self) {
        let screen = self.screen();
        screen.save_for_reload(&self.tab);
        screen.save_for_next_visit(self.slots.store());
    }

    fn screen(&self) -> Screen {
        let own = self.homes.slot_of(self.work.piece);
        let twin = self.slots.iter().find(|slot| slot.piece.is_twin_of(&self.piece));
        let others = self.homes.unsaved().filter(|(id, _)| *id != self.work.piece);
        Screen {
            slot: own.or(twin.map(|twin| &twin.key)).cloned(),
            is_borrowed: own.is_none(),
            judge: self.piece.judge.clone(),
            is_behind: self.has_lost_change || self.homes.unsaved().next().is_some(),
            copy: (!self.has_lost_change).then(|| Piece::clone(&self.piece)),
            unsaved: others.map(|(_, slot)| Piece::clone(&slot.piece)).collect(),
        }
    }

    pub fn overview(&self) -> Overview {
        let trouble = if self.slots.store().is_blocked() {
            Some(Trouble::Blocked)
        } else if self.homes.unsaved().next().is_some() {
            Some(Trouble::Full)
        } else if self.has_lost_change {
            Some(Trouble::ChangeLost)
        } else {
            Trouble::with_size(&self.work)
        };
        Overview { earlier: self.earlier().into(), deleted: self.deleted.len(), trouble }
    }

    fn earlier(&self) -> Vec<Earlier> {
        // These have a later version than the one in their slot, or are on screen.
        let ahead = || self.homes.unsaved().map(|(id, _)| id).chain([self.work.piece]);
        let is_latest = |slot: &&Slot| ahead().all(|id| self.homes.slot_of(id) != Some(&slot.key));
        let saved = self.slots.iter().filter(is_latest).map(|slot| (slot, true));
        let mut earlier: Vec<Earlier> = saved
            .chain(self.homes.unsaved().map(|(_, slot)| (slot, false)))
            .filter(|(slot, _)| !slot.piece.is_twin_of(&self.piece))
            .map(|(slot, is_saved)| Earlier {
                key: slot.key.clone(),
                piece: slot.piece.clone(),
                is_saved,
            })
            .collect();
        earlier.sort_unstable_by_key(|earlier| Reverse(earlier.key.time()));
        earlier
    }

    /// The work to put on screen. Saving it later replaces this slot.
    pub fn reopen(&mut self, earlier: &Earlier) -> Work {
        let mut work = earlier.piece.work();
        work.piece = self.homes.piece_in(&earlier.key).unwrap_or(work.piece);
        self.homes.claim(work.piece, earlier.key.clone(), &self.slots);
        work
    }

    /// The piece that this work already is, if it has been here before.
    pub fn recognise(&mut self, work: Work) -> Work {
        let piece = Piece::of(&work);
        if piece.is_twin_of(&self.piece) {
            return self.work.clone();
        }
        let twin = self.earlier().into_iter().find(|earlier| earlier.piece.is_twin_of(&piece));
        twin.map_or(work, |twin| self.reopen(&twin))
    }

    /// Frees its room at once. The tab keeps it for [`Self::restore`].
    pub fn delete(&mut self, earlier: &Earlier) {
        self.homes.delete(&mut self.slots, &earlier.key);
        self.deleted.push(Slot::new(earlier.key.clone(), earlier.piece.clone()));
        self.homes.retry(&mut self.slots, None);
        self.note_screen();
    }

    /// Brings back the piece that was deleted last, with its time.
    pub fn restore(&mut self) {
        if let Some(slot) = self.deleted.pop() {
            self.homes.keep(&mut self.slots, PieceId::unique(), slot);
            self.note_screen();
        }
    }
}
