//! The pieces in the store that all tabs share.
//!
//! What a slot holds never changes. A tab saves to a new slot and then removes the one that it
//! had, so two tabs that change the same piece leave two slots, however their writes interleave.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use super::store::Store;
use super::version_1;

const SLOT: &str = "sudoku-check:work:";
/// Followed by a slot's key: the user has been told that it is unreadable.
const SET_ASIDE: &str = "sudoku-check:set-aside:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SlotKey(String);

impl SlotKey {
    /// `random` tells apart tabs that save in the same millisecond.
    pub fn new(time: u64, random: u32) -> Self {
        Self(format!("{SLOT}{time}-{random}"))
    }

    /// When it was saved, in milliseconds since 1970.
    pub fn time(&self) -> u64 {
        let stamp = self.0.strip_prefix(SLOT).and_then(|stamp| stamp.split('-').next());
        stamp.and_then(|time| time.parse().ok()).unwrap_or(0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub key: SlotKey,
    pub piece: Rc<Piece>,
    /// The store held it in the old form when it was read.
    is_version_1: bool,
}

impl Slot {
    pub fn new(key: SlotKey, piece: Rc<Piece>) -> Self {
        Self { key, piece, is_version_1: false }
    }
}

pub struct Slots<S> {
    store: S,
    /// What the store held at the last look.
    known: Vec<Slot>,
}

impl<S: Store> Slots<S> {
    pub fn open(store: S) -> Self {
        let mut slots = Self { store, known: Vec::new() };
        slots.refresh();
        slots
    }

    pub fn store(&self) -> &S {
        &self.store
    }

    pub fn iter(&self) -> impl Iterator<Item = &Slot> {
        self.known.iter()
    }

    pub fn get(&self, key: &SlotKey) -> Option<&Slot> {
        self.iter().find(|slot| slot.key == *key)
    }

    pub fn latest(&self) -> Option<&SlotKey> {
        self.iter().map(|slot| &slot.key).max_by_key(|key| key.time())
    }

    /// Catches up with other tabs. Only slots that are new to this one are read.
    pub fn refresh(&mut self) {
        let slots =
            self.keys().filter_map(|key| self.get(&key).cloned().or_else(|| self.read(key)));
        self.known = slots.collect();
    }

    fn keys(&self) -> impl Iterator<Item = SlotKey> {
        self.store.keys().into_iter().filter(|key| key.starts_with(SLOT)).map(SlotKey)
    }

    fn read(&self, key: SlotKey) -> Option<Slot> {
        let encoded = self.store.get(&key.0)?;
        let (piece, is_version_1) = match version_1::decode(&encoded) {
            Some((piece, _)) => (piece, true),
            None => (serde_json::from_str(&encoded).ok()?, false),
        };
        Some(Slot { key, piece: piece.into(), is_version_1 })
    }

    /// Rewrites version 1 under the same keys, which needs no room for a second copy. A slot that
    /// does not fit stays as it is, and still opens. True if any was rewritten or, being empty, removed.
    pub fn migrate(&mut self) -> bool {
        let mut is_changed = false;
        for Slot { key, piece, is_version_1 } in &self.known {
            if !piece.is_worth_keeping() {
                self.store.remove(&key.0);
                is_changed = true;
            } else if *is_version_1 {
                is_changed |= self.store.set_json(&key.0, &**piece);
            }
        }
        self.refresh();
        is_changed
    }

    /// Whether a slot cannot be read, and the user is yet to hear of it. Such slots stay untouched.
    pub fn set_unreadable_aside(&self) -> bool {
        let notes = self
            .keys()
            .filter(|key| self.get(key).is_none())
            .map(|key| [SET_ASIDE, &key.0].concat());
        let new: Vec<String> = notes.filter(|note| self.store.get(note).is_none()).collect();
        for note in &new {
            self.store.set(note, "");
        }
        !new.is_empty()
    }

    /// Stores `slot` in place of the `outdated` ones. False, with nothing changed, if it does not fit.
    pub fn replace(&mut self, outdated: &[SlotKey], slot: &Slot) -> bool {
        let Ok(encoded) = serde_json::to_string(&*slot.piece) else { return false };
        let is_stored =
            self.store.set(&slot.key.0, &encoded) || self.swap(outdated, &slot.key, &encoded);
        if is_stored {
            outdated.iter().for_each(|key| self.store.remove(&key.0));
            self.known.push(slot.clone());
        }
        self.refresh();
        is_stored
    }

    /// For a store that has no room for the old and the new together.
    fn swap(&self, outdated: &[SlotKey], key: &SlotKey, encoded: &str) -> bool {
        let take = |key: &SlotKey| self.store.get(&key.0).inspect(|_| self.store.remove(&key.0));
        let taken: Vec<Option<String>> = outdated.iter().map(take).collect();
        if self.store.set(&key.0, encoded) {
            return true;
        }
        for (key, encoded) in outdated.iter().zip(taken) {
            if let Some(encoded) = encoded {
                self.store.set(&key.0, &encoded);
            }
        }
        false
    }

    pub fn remove(&mut self, key: &SlotKey) {
        self.store.remove(&key.0);
        self.known.retain(|slot| slot.key != *key);
    }
}
