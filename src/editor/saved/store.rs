//! What saving needs from web storage.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn is_blocked(&self) -> bool;

    fn get_json<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    fn set_json(&self, key: &str, value: &impl Serialize) -> bool {
        serde_json::to_string(value).is_ok_and(|json| self.set(key, &json))
    }
}
