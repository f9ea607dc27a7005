//! Keeps each tab's work in a slot of its own, so that no tab overwrites another's.
//!
//! A tab writes only over what it wrote itself. A new tab starts from the latest slot, and takes a
//! new one at its first change. Slots that cannot be read are never written to or removed.

use super::saved::Saved;

/// In the shared store, followed by the time of saving and a random part: keys sort by age.
const SLOT: &str = "sudoku-check:work:";
/// In the shared store, followed by a slot's key: the user has been told that it is unreadable.
const SET_ASIDE: &str = "sudoku-check:set-aside:";
/// In the tab's store: its slot, and a copy of its work in case that slot is gone.
const OWN_SLOT: &str = "sudoku-check:slot";
const OWN_WORK: &str = "sudoku-check:work";

const KEPT_SLOTS: usize = 8;

pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

pub struct Shelf<S> {
    shared: S,
    tab: S,
    /// This tab's slot, if it has written one.
    slot: Option<String>,
    /// What this tab last read or wrote.
    current: Option<Saved>,
    /// The other slots when the page opened, latest first.
    earlier: Vec<Saved>,
    pub has_set_aside: bool,
}

impl<S: Store> Shelf<S> {
    pub fn open(shared: S, tab: S) -> Self {
        let slot = tab.get(OWN_SLOT);
        let mut current = tab.get(OWN_WORK).and_then(|encoded| Saved::decode(&encoded));
        let (mut earlier, mut has_set_aside) = (Vec::new(), false);
        for key in slots_latest_first(&shared) {
            match read(&shared, &key) {
                Some(saved) if Some(&key) == slot.as_ref() => current = current.or(Some(saved)),
                Some(saved) => earlier.push(saved),
                None => {
                    let note = String::from(SET_ASIDE) + &key;
                    has_set_aside |= shared.get(&note).is_none();
                    shared.set(&note, "");
                }
            }
        }
        if current.is_none() && !earlier.is_empty() {
            let latest = earlier.remove(0);
            // A reload must show this again, even if another tab saves in between.
            tab.set(OWN_WORK, &latest.encode());
            current = Some(latest);
        }
        Self { shared, tab, slot, current, earlier, has_set_aside }
    }

    pub fn current(&self) -> Option<&Saved> {
        self.current.as_ref()
    }

    /// Other tabs' and earlier visits' work, where it differs from this tab's.
    pub fn earlier(&self) -> impl Iterator<Item = &Saved> {
        self.earlier.iter().enumerate().filter_map(|(at, saved)| {
            let mut later = self.current.iter().chain(&self.earlier[..at]);
            (!saved.is_blank() && !later.any(|other| other.has_same_work(saved))).then_some(saved)
        })
    }

    /// Leaves what is saved where it is, as earlier work. The next save takes a new slot.
    pub fn start_afresh(&mut self) {
        self.slot = None;
        self.shelve_current();
    }

    /// `stamp` is unique and sorts by time. False if the work could not be kept.
    pub fn save(&mut self, saved: Saved, stamp: &str) -> bool {
        if self.current.as_ref() == Some(&saved) {
            return true;
        }
        let (key, encoded) = (String::from(SLOT) + stamp, saved.encode());
        if !self.tab.set(OWN_WORK, &encoded) {
            self.tab.remove(OWN_WORK);
        }
        if !self.shared.set(&key, &encoded) {
            return false;
        }
        self.tab.set(OWN_SLOT, &key);
        match self.slot.replace(key) {
            Some(old) if read(&self.shared, &old) == self.current => self.shared.remove(&old),
            _ => {
                self.shelve_current();
                self.drop_oldest_slots();
            }
        }
        self.current = Some(saved);
        true
    }

    fn shelve_current(&mut self) {
        if let Some(current) = self.current.take() {
            self.earlier.insert(0, current);
        }
    }

    fn drop_oldest_slots(&self) {
        let slots = slots_latest_first(&self.shared).into_iter();
        for key in slots.filter(|key| read(&self.shared, key).is_some()).skip(KEPT_SLOTS) {
            if Some(&key) != self.slot.as_ref() {
                self.shared.remove(&key);
            }
        }
    }
}

fn read(store: &impl Store, key: &str) -> Option<Saved> {
    Saved::decode(&store.get(key)?)
}

fn slots_latest_first(store: &impl Store) -> Vec<String> {
    // Inserting in order keeps a sorting routine out of the page's download.
    let mut slots: Vec<String> = Vec::new();
    for key in store.keys().into_iter().filter(|key| key.starts_with(SLOT)) {
        slots.insert(slots.partition_point(|later| *later > key), key);
    }
    slots
}
