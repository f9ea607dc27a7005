//! The page's address and language.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsValue;

use crate::wording::{Language, phrases};

/// The address without its fragment.
pub fn page_address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Gives the fragment and removes it, so that a reload shows the user's edits and not the link.
pub fn take_fragment() -> Option<String> {
    let fragment = window().location().hash().ok().filter(|fragment| !fragment.is_empty())?;
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&page_address()));
    }
    Some(js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
}

/// The first of the browser's languages that the page speaks.
pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::of_tag(&tag.as_string()?)).unwrap_or_default()
}

pub fn declare_language(language: Language) {
    let _ = document_element().set_attribute("lang", language.tag());
    document().set_title(language.say(&phrases::TITLE));
}
