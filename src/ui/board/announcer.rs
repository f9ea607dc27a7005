//! Speaks the cursor's cell on a phone, whose screen reader ignores `aria-activedescendant`.

use gloo::events::EventListenerPhase::Capture;
use yew::prelude::*;

use crate::editor::view::Look;
use crate::sudoku::AnyRules;
use crate::ui::hooks::{use_language, use_listener, use_listener_in};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cursor: Look,
    pub rules: AnyRules,
}

#[function_component]
pub fn Announcer(Props { cursor, rules }: &Props) -> Html {
    let language = use_language();
    // With a keyboard the board has the focus, and the cell would be spoken twice.
    let is_tapping = use_state_eq(|| false);
    let note = |tapping: bool| {
        let is_tapping = is_tapping.setter();
        move |_: &Event| is_tapping.set(tapping)
    };
    use_listener("click", note(true));
    use_listener_in(Capture, "keydown", Box::new(note(false)));
    html! {
        <p class="spoken" aria-live="polite" aria-atomic="true">
            if *is_tapping {
                { cursor.name(rules, language) }
                { cursor.description(language).map(|more| format!(". {more}")) }
            }
        </p>
    }
}
