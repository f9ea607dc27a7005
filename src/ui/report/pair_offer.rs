//! The offer to take a text's grids as puzzles and their answers.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::text_marks::is_in_a_pair;
use crate::editor::{Action, Work};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn PairOffer(Props { work, on_action }: &Props) -> Html {
    let language = use_language();
    let is_pair = *use_memo((work.document().clone(), work.chosen()), |(document, chosen)| {
        is_in_a_pair(document, *chosen)
    });
    html! {
        if is_pair && work.shows_grid_of_text() && !work.text_marks().takes_pairs {
            <p class="offer">
                <span>{ language.say(&phrases::LOOKS_PAIRED) }</span>
                <button class="primary" onclick={on_action.reform(|_| Action::TakePairs)}>
                    { language.say(&phrases::TAKE_PAIRS) }
                </button>
            </p>
        }
    }
}
