//! Speaks the cursor's cell on a phone, whose screen reader ignores `aria-activedescendant`.

use gloo::events::EventListenerPhase::Capture;
use yew::prelude::*;

use crate::editor::view::Look;
use crate::sudoku::AnyRules;
use crate::ui::hooks::{use_language, use_listener, use_listener_in};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while a keyboard is used: the board then has the focus, and would be spoken twice.
    pub cursor: Option<(Look, AnyRules)>,
    /// Gets whether the user is tapping.
    pub on_tapping: UseStateSetter<bool>,
}

#[function_component]
pub fn Announcer(Props { cursor, on_tapping }: &Props) -> Html {
    let language = use_language();
    let note = |tapping: bool| {
        let on_tapping = on_tapping.clone();
        move |_: &Event| on_tapping.set(tapping)
    };
    use_listener("click", note(true));
    use_listener_in(Capture, "keydown", Box::new(note(false)));
    html! {
        <p class="spoken" aria-live="polite" aria-atomic="true">
            if let Some((cursor, rules)) = cursor {
                { cursor.name(rules, language) }
                { cursor.description(language).map(|more| format!(". {more}")) }
            }
        </p>
    }
}
