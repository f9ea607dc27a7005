//! Web storage. Goes through web-sys, since gloo-storage throws where storage is blocked.

use gloo::utils::window;

use super::time::now;
use crate::editor::saved::{SlotKey, Store};

pub struct Storage(Option<web_sys::Storage>);

impl Storage {
    pub fn shared() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn of_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }
}

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

pub fn new_slot_key() -> SlotKey {
    SlotKey::new(now() as u64, (js_sys::Math::random() * 1e9) as u32)
}

/// Asks the browser not to clear the site's storage when it is short of room. Plain http has no way to.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        let _ = manager.persist();
    }
}
