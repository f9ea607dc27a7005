//! What can be said of a board that breaks no rule: whether it can be finished.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::view::Offer;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solvability: Option<(String, Vec<Offer>)>,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Solvability(Props { solvability, on_action, on_board_action }: &Props) -> Html {
    let language = use_language();
    let button = |offer: &Offer| {
        let (label, class, callback) = match offer {
            Offer::ShowMistakes => (&phrases::SHOW_MISTAKES, "reveal primary", on_action),
            Offer::HideMistakes => (&phrases::HIDE_MISTAKES, "reveal", on_action),
            Offer::Reveal(_) => (&phrases::REVEAL, "", on_board_action),
            Offer::Complete(_) => (&phrases::COMPLETE, "link", on_board_action),
        };
        let offer = offer.clone();
        let onclick = callback.reform(move |_| match offer.clone() {
            Offer::ShowMistakes => Action::ShowMistakes(true),
            Offer::HideMistakes => Action::ShowMistakes(false),
            Offer::Reveal(solution) => Action::Reveal(solution),
            Offer::Complete(solution) => Action::Complete(solution),
        });
        html! { <button {class} {onclick}>{ language.say(label) }</button> }
    };
    html! {
        <div class="offer" aria-live="polite">
            if let Some((sentence, offers)) = solvability {
                <span>{ sentence }</span>
                { offers.iter().map(button).collect::<Html>() }
            }
        </div>
    }
}
