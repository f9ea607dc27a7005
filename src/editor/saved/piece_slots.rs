//! Which slot each piece that this tab has shown is kept in.
//!
//! A piece replaces only the slot that it was opened from or last saved to. Twins are stored once,
//! and that slot is neither's to replace: typing one grid may well pass through another.

use super::slots::{Slot, SlotKey, Slots};
use super::store::Store;
use crate::editor::work::{Origin, PieceId};

struct PieceSlot {
    piece: PieceId,
    /// The slot that its next version replaces.
    slot: Option<SlotKey>,
    /// Its latest version, if the store had no room for that.
    unsaved: Option<Slot>,
    /// The version that this tab opened. It is stored again if another grid is typed over it, since
    /// it may be all that is left of another visit.
    opened: Option<Slot>,
}

impl PieceSlot {
    fn holds(&self, key: &SlotKey) -> bool {
        self.slot.as_ref() == Some(key)
            || self.unsaved.as_ref().is_some_and(|slot| slot.key == *key)
    }
}

#[derive(Default)]
pub struct PieceSlots(Vec<PieceSlot>);

impl PieceSlots {
    pub fn slot_of(&self, piece: PieceId) -> Option<&SlotKey> {
        self.0.iter().find(|kept| kept.piece == piece)?.slot.as_ref()
    }

    pub fn piece_in(&self, key: &SlotKey) -> Option<PieceId> {
        self.0.iter().find(|kept| kept.holds(key)).map(|kept| kept.piece)
    }

    pub fn unsaved(&self) -> impl Iterator<Item = (PieceId, &Slot)> {
        self.0.iter().filter_map(|kept| Some((kept.piece, kept.unsaved.as_ref()?)))
    }

    pub fn claim(&mut self, piece: PieceId, key: SlotKey, slots: &Slots<impl Store>) {
        let opened = slots.get(&key).cloned();
        match self.0.iter_mut().find(|kept| kept.piece == piece) {
            Some(kept) => kept.opened = opened,
            None => self.0.push(PieceSlot { piece, slot: Some(key), unsaved: None, opened }),
        }
    }

    /// Stores `new` as the latest version of the piece, or holds on to it if there is no room.
    pub fn keep(&mut self, slots: &mut Slots<impl Store>, piece: PieceId, new: Slot) {
        let opened = self.keep_if_overwritten(slots, piece, &new);
        let own = self.slot_of(piece).and_then(|key| slots.get(key));
        // A text that the browser has no room for must not push out its last version that fitted.
        let own =
            own.filter(|own| new.piece.origin != Origin::WithoutText || !own.piece.has_text());
        let is_unchanged = own.is_some_and(|own| own.piece == new.piece);
        let own = own.map(|own| own.key.clone());

        let others = slots.iter().filter(|slot| Some(&slot.key) != own.as_ref());
        let twins: Vec<Slot> =
            others.filter(|slot| slot.piece.is_twin_of(&new.piece)).cloned().collect();
        let outdated: Vec<SlotKey> =
            twins.iter().map(|twin| twin.key.clone()).chain(own.clone()).collect();

        let (slot, unsaved) = if is_unchanged {
            (own, None)
        } else if !new.piece.is_worth_keeping() || twins.iter().any(|twin| twin.piece == new.piece)
        {
            own.inspect(|key| slots.remove(key));
            (None, None)
        } else if slots.replace(&outdated, &new) {
            (twins.is_empty().then_some(new.key), None)
        } else {
            (own, Some(new))
        };
        self.0.retain(|kept| kept.piece != piece);
        self.0.push(PieceSlot { piece, slot, unsaved, opened });
    }

    /// Makes the version that was opened a piece of its own, if `new` overwrites it. Otherwise gives
    /// the version to compare the next one with.
    fn keep_if_overwritten(
        &mut self,
        slots: &mut Slots<impl Store>,
        piece: PieceId,
        new: &Slot,
    ) -> Option<Slot> {
        let kept = self.0.iter_mut().find(|kept| kept.piece == piece)?;
        let opened = kept.opened.take()?;
        if !opened.piece.has_same_grid_chosen(&new.piece) {
            return Some(new.clone());
        }
        if !new.piece.overwrites(&opened.piece) {
            return Some(opened);
        }
        // Under its old key, so that a tab which still shows it goes on saving there.
        kept.slot.take_if(|key| *key == opened.key);
        self.keep(slots, PieceId::unique(), opened);
        None
    }

    /// Stores what there is room for by now.
    pub fn retry(&mut self, slots: &mut Slots<impl Store>, just_tried: Option<PieceId>) {
        let others = self.unsaved().filter(|(piece, _)| Some(*piece) != just_tried);
        let unsaved: Vec<_> = others.map(|(piece, slot)| (piece, slot.clone())).collect();
        for (piece, slot) in unsaved {
            self.keep(slots, piece, slot);
        }
    }

    /// Removes the piece with this key, and any older version of it.
    pub fn delete(&mut self, slots: &mut Slots<impl Store>, key: &SlotKey) {
        let older = self.0.extract_if(.., |kept| kept.holds(key)).filter_map(|kept| kept.slot);
        older.for_each(|older| slots.remove(&older));
        slots.remove(key);
    }
}
