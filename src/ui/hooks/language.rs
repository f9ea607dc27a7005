//! The language that the page speaks.

use yew::prelude::*;

use super::saving::SharedShelf;
use crate::browser::location;
use crate::wording::Language;

/// The language in the context.
#[hook]
pub fn use_language() -> Language {
    use_context().unwrap_or_default()
}

/// The language that the user picked, or else the browser's, and the way to pick another.
#[hook]
pub fn use_language_choice(shelf: &SharedShelf) -> (Language, Callback<Language>) {
    let language =
        use_state(|| shelf.0.borrow().language().unwrap_or_else(location::preferred_language));
    use_effect_with(*language, |&language| location::declare_language(language));

    let shelf = shelf.clone();
    let on_language = use_callback(language.setter(), move |picked, setter| {
        shelf.0.borrow_mut().save_language(picked);
        setter.set(picked);
    });
    (*language, on_language)
}
