//! Which large texts the database has. The list is in web storage, where it is read without waiting.

use super::store::Store;
use super::text::TextKey;

const ALL: &str = "sudoku-check:";
const TEXT: &str = "sudoku-check:text:";

fn entry(key: &TextKey) -> String {
    [TEXT, key.as_str()].concat()
}

pub fn keys(shared: &impl Store) -> Vec<TextKey> {
    shared.keys().iter().filter_map(|key| Some(TextKey(key.strip_prefix(TEXT)?.into()))).collect()
}

pub fn has(shared: &impl Store, key: &TextKey) -> bool {
    shared.get(&entry(key)).is_some()
}

/// False if the store is full.
pub fn add(shared: &impl Store, key: &TextKey) -> bool {
    shared.set(&entry(key), "")
}

/// Removes those that nothing in either store names. A slot of a newer version names its own too.
pub fn take_unused<S: Store>(shared: &S, tab: &S) -> Vec<TextKey> {
    let mut unused = keys(shared);
    for store in [shared, tab] {
        for key in store.keys().iter().filter(|key| key.starts_with(ALL)) {
            let value = if unused.is_empty() { None } else { store.get(key) }.unwrap_or_default();
            unused.retain(|key| !value.contains(key.as_str()));
        }
    }
    unused.iter().for_each(|key| shared.remove(&entry(key)));
    unused
}
