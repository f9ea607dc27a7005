//! What must be known to trust the table.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::view::Caution;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cautions: Vec<Caution>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Cautions(Props { cautions, on_action }: &Props) -> Html {
    html! {
        if !cautions.is_empty() {
            <div class="problems">
                for &Caution { ref sentence, position } in cautions {
                    <button class="link" onclick={on_action.reform(move |_| Action::GoTo(position))}>{ sentence }</button>
                }
            </div>
        }
    }
}
