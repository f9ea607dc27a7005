//! What a reload or a new visit starts with.

use serde::{Deserialize, Serialize};

use super::large::LargeTexts;
use super::piece::Piece;
use super::slots::{SlotKey, Slots};
use super::store::Store;
use super::version_1;
use crate::contest::judge::Judge;
use crate::editor::work::Work;
use crate::sudoku::any::Grid;
use crate::wording::Language;

const SCREEN: &str = "sudoku-check:screen";
const LANGUAGE: &str = "sudoku-check:language";

/// What was on screen. The shared store has the last one of any tab, without the copies.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    /// The slot that holds the piece, or an older version of it.
    pub slot: Option<SlotKey>,
    /// The slot belongs to a twin of the piece, so changing the piece must leave it alone.
    pub is_borrowed: bool,
    pub judge: Option<String>,
    /// Something did not reach the shared store.
    pub is_behind: bool,
    /// A tab's own copy of the piece, since another tab may change or delete its slot.
    pub copy: Option<Piece>,
    /// Other pieces that did not reach the shared store.
    pub unsaved: Vec<Piece>,
}

impl Screen {
    pub fn load(tab: &impl Store, slots: &Slots<impl Store>) -> Self {
        let own = tab.get_json::<Self>(SCREEN).filter(|own| !own.is_unused());
        own.or_else(|| Self::of_version_1(tab, slots)).unwrap_or_else(|| Self::of_last_visit(slots))
    }

    /// The tab has shown no work yet, so it follows the last visit as a new one does.
    pub fn is_unused(&self) -> bool {
        self.slot.is_none() && self.copy.is_none() && !self.is_behind
    }

    /// A tab that was open before the upgrade may hold the only copy of its work.
    fn of_version_1(tab: &impl Store, slots: &Slots<impl Store>) -> Option<Self> {
        let (copy, _) = version_1::decode(&tab.get(version_1::TAB_KEYS[1])?)?;
        let slot =
            slots.iter().find(|slot| slot.piece.is_twin_of(&copy)).map(|slot| slot.key.clone());
        Some(Self { is_behind: slot.is_none(), slot, copy: Some(copy), ..Self::default() })
    }

    fn of_last_visit(slots: &Slots<impl Store>) -> Self {
        let latest = slots.latest().cloned();
        match slots.store().get_json::<Self>(SCREEN) {
            Some(last) if last.slot.as_ref().is_none_or(|key| slots.get(key).is_some()) => last,
            last => Self { slot: latest, ..last.unwrap_or_default() },
        }
    }

    pub fn piece<'a>(&'a self, slots: &'a Slots<impl Store>) -> Option<&'a Piece> {
        self.copy.as_ref().or_else(|| Some(&*slots.get(self.slot.as_ref()?)?.piece))
    }

    /// `None` if `texts` lacks one that its piece needs.
    pub fn work(&self, slots: &Slots<impl Store>, texts: &mut LargeTexts) -> Option<Work> {
        self.piece(slots).map_or_else(|| Some(self.blank_work()), |piece| piece.work(texts))
    }

    pub fn blank_work(&self) -> Work {
        Work::new(Grid::default(), self.judge.as_deref().and_then(Judge::named))
    }

    pub fn save_for_reload(&self, tab: &impl Store) {
        version_1::TAB_KEYS.iter().for_each(|key| tab.remove(key));
        if !tab.set_json(SCREEN, self) && !tab.set_json(SCREEN, &self.without_copies()) {
            tab.remove(SCREEN);
        }
    }

    pub fn save_for_next_visit(&self, shared: &impl Store) {
        let screen = Self { is_borrowed: false, ..self.without_copies() };
        if shared.set_json(SCREEN, &screen) {
            return;
        }
        // Even a full store takes this, as `true` is shorter than `false`.
        match shared.get_json::<Self>(SCREEN).filter(|_| self.is_behind) {
            Some(last) => drop(shared.set_json(SCREEN, &Self { is_behind: true, ..last })),
            None => shared.remove(SCREEN),
        }
    }

    fn without_copies(&self) -> Self {
        let (slot, judge) = (self.slot.clone(), self.judge.clone());
        Self { slot, judge, copy: None, unsaved: Vec::new(), ..*self }
    }
}

/// The language that the user picked, if any.
pub fn load_language(tab: &impl Store, slots: &Slots<impl Store>) -> Option<Language> {
    let shared = slots.store();
    if let Some(tag) = shared.get_json::<String>(LANGUAGE) {
        return Language::of_tag(&tag);
    }
    let in_latest_slot = || shared.get(slots.latest()?.as_str());
    let (_, language) =
        version_1::decode(&tab.get(version_1::TAB_KEYS[1]).or_else(in_latest_slot)?)?;
    language.inspect(|&language| save_language(shared, language))
}

pub fn save_language(shared: &impl Store, language: Language) {
    shared.set_json(LANGUAGE, &language.tag());
}
