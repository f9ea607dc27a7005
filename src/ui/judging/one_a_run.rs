//! For a contest whose input is one grid: the chosen grid alone, and its answer.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::notice::Notice;
use crate::editor::{Action, Work, batch};
use crate::ui::hooks::{use_copy, use_language};
use crate::wording::{Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn OneARun(Props { work, on_action }: &Props) -> Html {
    let language = use_language();
    let copy = use_copy(on_action);
    let answer = work.entry().map_or("", |entry| work.judge().word(entry.outcome()));
    let copy_grid = {
        let work = work.clone();
        copy.reform(move |_| (batch::test(&work, 1), Notice::Copied))
    };
    html! {
        <div class="links">
            <span>{ language.say(&phrases::ONE_GRID_A_RUN) }</span>
            if work.is_in_step() {
                <button class="link" onclick={copy_grid}>
                    { language.fill(&phrases::COPY_GRID, &[&Thousands(work.chosen() + 1)]) }
                </button>
                <button class="link" onclick={copy.reform(move |_| (format!("{answer}\n"), Notice::Copied))}>
                    { language.fill(&phrases::COPY_ANSWER, &[&answer]) }
                </button>
            }
        </div>
    }
}
