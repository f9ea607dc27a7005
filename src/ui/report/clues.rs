//! The one place for clues. It asks which digits are printed: all of them, or only some.

use yew::prelude::*;

use crate::editor::Action;
use crate::ui::hooks::use_language;
use crate::wording::{Phrase, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub clues: usize,
    pub advice: Option<&'static Phrase>,
    pub is_marking: bool,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Clues(&Props { clues, advice, is_marking, ref on_board_action }: &Props) -> Html {
    let language = use_language();
    let (all, label, some) = match clues {
        0 => (&phrases::ALL_PRINTED, &phrases::LOCK_CLUES, &phrases::SOME_PRINTED),
        _ => (&phrases::CLUES_LOCKED, &phrases::UNLOCK_CLUES, &phrases::OTHERS_PRINTED),
    };
    let lock = on_board_action
        .reform(move |_| if clues == 0 { Action::LockClues } else { Action::UnlockClues });
    html! {
        <div class="clues">
            <p>
                { language.fill(all, &[&clues]) }
                <button onclick={lock}>{ language.say(label) }</button>
            </p>
            <p>
                { language.say(some) }
                <button aria-pressed={is_marking.to_string()} onclick={on_board_action.reform(move |_| Action::MarkClues(!is_marking))}>
                    { language.say(&phrases::MARK_CLUES) }
                </button>
            </p>
            if let Some(advice) = advice {
                <p class="advice">{ language.say(advice) }</p>
            }
        </div>
    }
}
