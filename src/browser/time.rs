//! The browser's clock, and dates as its user writes them.

use js_sys::{Date, Object, Reflect};

use crate::wording::Language;

/// Milliseconds since 1970.
pub fn now() -> f64 {
    Date::now()
}

pub fn in_words(time: u64, language: Language) -> String {
    let options = Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &style.into());
    }
    Date::new(&(time as f64).into()).to_locale_string(language.tag(), &options).into()
}
