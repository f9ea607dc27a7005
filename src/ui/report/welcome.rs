//! What an empty page says: how to check a puzzle from paper, and an example.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::examples::Example;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Welcome(Props { on_action }: &Props) -> Html {
    let language = use_language();
    html! {
        <div class="welcome">
            for step in language.say(&phrases::FIRST_STEPS).lines() {
                <p>{ step }</p>
            }
            <button class="primary" onclick={on_action.reform(|_| Action::Load(Example::Puzzle))}>
                { language.say(&phrases::SEE_EXAMPLE) }
            </button>
        </div>
    }
}
