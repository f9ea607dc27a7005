//! Contest inputs that load in one click.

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
pub fn Examples(Props { on_action }: &Props) -> Html {
    let language = use_language();
    let examples = [
        (Example::VijosSample, &phrases::SAMPLE, "Vijos"),
        (Example::CociSample, &phrases::SAMPLE, "COCI"),
        (Example::VijosTricky, &phrases::TRICKY_TESTS, "Vijos"),
        (Example::CociTricky, &phrases::TRICKY_TESTS, "COCI"),
    ];
    html! {
        <div class="links">
            <span>{ language.say(&phrases::EXAMPLES) }</span>
            for (example, phrase, contest) in examples {
                <button class="link" onclick={on_action.reform(move |_| Action::Load(example))}>
                    { language.fill(phrase, &[&contest]) }
                </button>
            }
        </div>
    }
}
