//! One tab's view of the saved pieces: it saves, lists, reopens and deletes them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::catalogue;
use super::large::{LargeText, LargeTexts};
use super::overview::{Earlier, Overview, Trouble};
use super::piece::Piece;
use super::piece_slots::PieceSlots;
use super::slots::{Slot, SlotKey, Slots};
use super::store::Store;
use super::text::TextKey;
use super::visit::{self, Screen};
use crate::document::Text;
use crate::editor::notice::Notice;
use crate::editor::work::{PieceId, Work};
use crate::wording::Language;

pub struct Shelf<S> {
    slots: Slots<S>,
    tab: S,
    new_key: fn() -> SlotKey,
    piece_slots: PieceSlots,
    deleted: Vec<Slot>,
    texts: LargeTexts,
    /// Each piece that cannot be saved until this text of it is in the database.
    waiting: Vec<(Work, Text)>,
    /// The work on screen when it was last saved, and its saved form.
    work: Work,
    piece: Rc<Piece>,
    language: Option<Language>,
    /// The last change of an earlier visit reached no store.
    has_lost_change: bool,
    notice: Option<Notice>,
}

impl<S: Store> Shelf<S> {
    /// The large texts that [`Self::open`] will need.
    pub fn first_texts(shared: S, tab: S) -> Vec<TextKey> {
        if catalogue::keys(&shared).is_empty() {
            return Vec::new();
        }
        let slots = Slots::open(shared);
        Screen::load(&tab, &slots).piece(&slots).map(Piece::keys).unwrap_or_default()
    }

    /// `shared` is the store of all tabs, and `tab` the one that only outlives a reload.
    pub fn open(shared: S, tab: S, mut texts: LargeTexts, new_key: fn() -> SlotKey) -> Self {
        let mut slots = Slots::open(shared);
        let (screen, language) = (Screen::load(&tab, &slots), visit::load_language(&tab, &slots));
        let work = screen.work(&slots, &mut texts);
        let missing = work.is_none().then_some(Notice::TextMissing);
        let work = work.unwrap_or_else(|| screen.blank_work());
        let is_migrated = slots.migrate();
        let mut shelf = Self {
            notice: slots.set_unreadable_aside().then_some(Notice::SetAside).or(missing),
            piece_slots: PieceSlots::default(),
            deleted: Vec::new(),
            piece: Piece::of(&work, &mut texts).unwrap_or_else(|_| Piece::of_board(&work)).into(),
            texts,
            waiting: Vec::new(),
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
            self.piece_slots.claim(self.work.piece, key, &self.slots);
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
        self.work = work.clone();
        self.has_lost_change = false;
        self.save_on_screen();
    }

    fn save_on_screen(&mut self) {
        let work = self.work.clone();
        let Some(piece) = self.saved_form(&work) else {
            self.piece = Piece::of_board(&work).into();
            return self.note_screen();
        };
        self.piece = piece;
        self.slots.refresh();
        let is_overtaken =
            self.piece_slots.slot_of(work.piece).is_some_and(|key| self.slots.get(key).is_none());
        self.keep(work.piece, self.piece.clone());
        if is_overtaken && self.piece_slots.slot_of(work.piece).is_some() {
            self.notice = Some(Notice::SavedApart);
        }
        self.piece_slots.retry(&mut self.slots, Some(work.piece));
        self.note_screen();
        self.release_texts();
    }

    /// Lets go of those that no work uses, unless this may be the only copy.
    fn release_texts(&mut self) {
        let deleted: Vec<TextKey> = self.deleted.iter().flat_map(|it| it.piece.keys()).collect();
        let shared = self.slots.store();
        let is_only_copy = |key: &TextKey| deleted.contains(key) || !catalogue::has(shared, key);
        self.texts.retain(|it| it.text.is_shared() || it.key.as_ref().is_some_and(is_only_copy));
    }

    /// Saves a piece that has left the screen.
    pub fn put_away(&mut self, work: &Work) {
        self.slots.refresh();
        if let Some(piece) = self.saved_form(work) {
            self.keep(work.piece, piece);
        }
    }

    /// `None` if the work has to wait for the database.
    fn saved_form(&mut self, work: &Work) -> Option<Rc<Piece>> {
        self.waiting.retain(|(other, _)| other.piece != work.piece);
        match Piece::of(work, &mut self.texts) {
            Ok(piece) => return Some(piece.into()),
            Err(text) => self.waiting.push((work.clone(), text)),
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.waiting.iter().any(|(work, _)| work.piece == self.work.piece)
    }

    /// Whether the piece on screen is one that the browser should never clear.
    pub fn has_work_to_keep(&self) -> bool {
        self.piece.is_worth_keeping()
    }

    fn keep(&mut self, id: PieceId, piece: Rc<Piece>) {
        self.piece_slots.keep(&mut self.slots, id, Slot::new((self.new_key)(), piece));
    }

    fn note_screen(&self) {
        let screen = self.screen();
        screen.save_for_reload(&self.tab);
        screen.save_for_next_visit(self.slots.store());
    }

    fn screen(&self) -> Screen {
        let own = self.piece_slots.slot_of(self.work.piece);
        let twin = self.slots.iter().find(|slot| slot.piece.is_twin_of(&self.piece));
        let others = self.piece_slots.unsaved().filter(|(id, _)| *id != self.work.piece);
        Screen {
            slot: own.or(twin.map(|twin| &twin.key)).cloned(),
            is_borrowed: own.is_none(),
            judge: self.piece.judge.clone(),
            is_behind: self.has_lost_change
                || !self.waiting.is_empty()
                || self.piece_slots.unsaved().next().is_some(),
            copy: (!self.has_lost_change && !self.is_waiting()).then(|| Piece::clone(&self.piece)),
            unsaved: others.map(|(_, slot)| Piece::clone(&slot.piece)).collect(),
        }
    }

    pub fn overview(&self) -> Overview {
        let trouble = if self.slots.store().is_blocked() {
            Some(Trouble::Blocked)
        } else if self.piece_slots.unsaved().next().is_some() {
            Some(Trouble::Full)
        } else if self.has_lost_change {
            Some(Trouble::ChangeLost)
        } else {
            Trouble::with_size(&self.work, &self.piece).filter(|_| !self.is_waiting())
        };
        let (deleted, is_writing) = (self.deleted.len(), self.next_to_write().is_some());
        Overview { earlier: self.earlier().into(), deleted, trouble, is_writing }
    }

    fn earlier(&self) -> Vec<Earlier> {
        // These have a later version than the one in their slot, or are on screen.
        let ahead = || self.piece_slots.unsaved().map(|(id, _)| id).chain([self.work.piece]);
        let is_latest =
            |slot: &&Slot| ahead().all(|id| self.piece_slots.slot_of(id) != Some(&slot.key));
        let saved = self.slots.iter().filter(is_latest).map(|slot| (slot, true));
        let mut earlier: Vec<Earlier> = saved
            .chain(self.piece_slots.unsaved().map(|(_, slot)| (slot, false)))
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

    /// The work to put on screen. Saving it later replaces this slot. `None` if a text is missing.
    pub fn reopen(&mut self, earlier: &Earlier) -> Option<Work> {
        let mut work = earlier.piece.work(&mut self.texts)?;
        work.piece = self.piece_slots.piece_in(&earlier.key).unwrap_or(work.piece);
        self.piece_slots.claim(work.piece, earlier.key.clone(), &self.slots);
        Some(work)
    }

    /// The piece that this work already is, if it has been here before.
    pub fn recognise(&mut self, work: Work) -> Work {
        let Ok(piece) = Piece::of(&work, &mut self.texts) else { return work };
        if piece.is_twin_of(&self.piece) {
            return self.work.clone();
        }
        let twin = self.earlier().into_iter().find(|earlier| earlier.piece.is_twin_of(&piece));
        twin.and_then(|twin| self.reopen(&twin)).unwrap_or(work)
    }

    /// Frees its room at once. The tab keeps it for [`Self::restore`].
    pub fn delete(&mut self, earlier: &Earlier) {
        self.piece_slots.delete(&mut self.slots, &earlier.key);
        self.deleted.push(Slot::new(earlier.key.clone(), earlier.piece.clone()));
        self.piece_slots.retry(&mut self.slots, None);
        self.note_screen();
        // The database may now have room for what it refused.
        self.texts.retain(|large| large.key.is_some());
        if self.piece.origin != self.work.origin {
            self.save_on_screen();
        }
    }

    /// Brings back the piece that was deleted last, with its time.
    pub fn restore(&mut self) {
        if let Some(slot) = self.deleted.pop() {
            self.piece_slots.keep(&mut self.slots, PieceId::unique(), slot);
            self.note_screen();
        }
    }
}

/// The database, which the caller reads and writes, since that takes waiting.
impl<S: Store> Shelf<S> {
    /// Those of this piece that the tab does not hold.
    pub fn missing_texts(&self, earlier: &Earlier) -> Vec<TextKey> {
        earlier.piece.keys().into_iter().filter(|key| self.texts.get(key).is_none()).collect()
    }

    pub fn add_texts(&mut self, loaded: Vec<LargeText>) {
        loaded.into_iter().for_each(|large| self.texts.add(large));
    }

    /// It has its key if it was there before, as that of a piece that was deleted and restored.
    pub fn next_to_write(&self) -> Option<LargeText> {
        if let Some((_, text)) = self.waiting.first() {
            return Some(LargeText { key: None, text: text.clone() });
        }
        let keys = self.slots.iter().flat_map(|slot| slot.piece.keys());
        keys.filter(|key| !self.has_written(key))
            .find_map(|key| Some(LargeText { text: self.texts.get(&key)?.clone(), key: Some(key) }))
    }

    pub fn has_written(&self, key: &TextKey) -> bool {
        catalogue::has(self.slots.store(), key)
    }

    /// Saves what was waiting for this text, which has no key if the database refused it. False
    /// if it is of no use there.
    pub fn finish_writing(&mut self, LargeText { key, text }: LargeText) -> bool {
        let key = key.filter(|key| catalogue::add(self.slots.store(), key));
        let is_kept = key.is_some();
        self.texts.add(LargeText { key, text });
        for (work, _) in std::mem::take(&mut self.waiting) {
            if work.piece != self.work.piece {
                self.put_away(&work);
            }
        }
        self.save_on_screen();
        is_kept
    }

    /// No piece needs these any more, and they are to be deleted.
    pub fn take_unused_texts(&mut self) -> Vec<TextKey> {
        catalogue::take_unused(self.slots.store(), &self.tab)
    }
}
