//! The offer to take a text's grids as puzzles and their answers.

use yew::prelude::*;

use crate::editor::Action;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn PairOffer(Props { on_action }: &Props) -> Html {
    let language = use_language();
    html! {
        <p class="offer">
            <span>{ language.say(&phrases::LOOKS_PAIRED) }</span>
            <button class="primary" onclick={on_action.reform(|_| Action::TakePairs)}>
                { language.say(&phrases::TAKE_PAIRS) }
            </button>
        </p>
    }
}
