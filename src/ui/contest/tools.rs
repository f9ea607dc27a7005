//! The judge, and a drawer for the rest, which a contest input opens.

use std::rc::Rc;

use yew::prelude::*;

use super::copy_as::CopyAs;
use super::examples::Examples;
use super::judge_picker::JudgePicker;
use crate::editor::{Action, Work};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ContestTools(Props { work, on_action }: &Props) -> Html {
    let language = use_language();
    let is_open = use_state_eq(|| !work.judge().is_plain());
    // Only the user closes it, so that a slip in the input does not move the page.
    use_effect_with(!work.judge().is_plain(), {
        let is_open = is_open.clone();
        move |&is_contest| is_open.set(*is_open || is_contest)
    });
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class="contest">
            <JudgePicker picked={work.picked_judge} document={work.document().clone()} {on_action} />
            <button class="link drawer" aria-expanded={is_open.to_string()} onclick={toggle}>
                { language.say(&phrases::CONTEST_TOOLS) }
            </button>
            if *is_open {
                <Examples {on_action} />
                <CopyAs board={(!work.is_stale()).then(|| *work.board())} {on_action} />
            }
        </div>
    }
}
