//! Says what is not being saved.

use yew::prelude::*;

use crate::editor::saved::Trouble;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub trouble: Option<Trouble>,
    /// There is earlier work that could be deleted.
    pub can_make_room: bool,
    /// Opens or closes the list of it.
    pub on_earlier: Callback<bool>,
}

#[function_component]
pub fn SaveWarning(Props { trouble, can_make_room, on_earlier }: &Props) -> Html {
    let language = use_language();
    let phrase = trouble.map(|trouble| match trouble {
        Trouble::Blocked => &phrases::STORAGE_BLOCKED,
        Trouble::Full => &phrases::STORAGE_FULL,
        Trouble::TextTooLarge => &phrases::TEXT_TOO_LARGE,
        Trouble::OutputTooLarge => &phrases::OUTPUT_TOO_LARGE,
        Trouble::TextLost => &phrases::TEXT_LOST,
        Trouble::OutputLost => &phrases::OUTPUT_LOST,
        Trouble::ChangeLost => &phrases::CHANGE_LOST,
    });
    html! {
        <p class="saving" aria-live="polite">
            if let Some(phrase) = phrase {
                <span>{ language.say(phrase) }</span>
            }
            if *can_make_room && matches!(trouble, Some(Trouble::Full | Trouble::ChangeLost)) {
                <button class="link" onclick={on_earlier.reform(|_| true)}>{ language.say(&phrases::MAKE_ROOM) }</button>
            }
        </p>
    }
}
