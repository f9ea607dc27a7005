//! What takes the keypad's place while clues are marked one by one.

use yew::prelude::*;

use super::hooks::{use_escape, use_language};
use crate::editor::Action;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clues: usize,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn MarkingBar(Props { clues, on_board_action }: &Props) -> Html {
    let language = use_language();
    let on_done = on_board_action.reform(|()| Action::MarkClues(false));
    use_escape(on_done.clone());
    html! {
        <div class="marking">
            <p>
                { language.say(&phrases::MARKING_HINT) }{ " " }
                <strong aria-live="polite">{ language.fill(&phrases::CLUE_COUNT, &[clues]) }</strong>
            </p>
            <button class="primary" onclick={on_done.reform(|_| ())}>{ language.say(&phrases::DONE) }</button>
        </div>
    }
}
