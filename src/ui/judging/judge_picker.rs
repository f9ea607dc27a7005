//! The choice of judge, and what that judge accepts.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::contest::judge::{JUDGES, Judge};
use crate::document::Document;
use crate::editor::Action;
use crate::notation::Outcome;
use crate::sudoku::State;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picked: Option<&'static Judge>,
    pub document: Rc<Document>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn JudgePicker(Props { picked, document, on_action }: &Props) -> Html {
    let language = use_language();
    let automatic = Judge::for_document(document);
    let judge = picked.unwrap_or(automatic);

    // Once the user has picked an option, the list ignores the options' `selected` attribute.
    let list = use_node_ref();
    use_effect_with((list.clone(), *picked), |(list, picked)| {
        if let Some(list) = list.cast::<HtmlSelectElement>() {
            list.set_value(picked.map_or("", |judge| judge.name));
        }
    });
    let onchange = on_action.reform(|event: Event| {
        Action::PickJudge(Judge::named(&event.target_unchecked_into::<HtmlSelectElement>().value()))
    });
    let accepts = match judge {
        judge if judge.is_plain() => &phrases::ACCEPTS_PLAIN,
        judge if judge.accepts_incomplete => &phrases::ACCEPTS_INCOMPLETE,
        _ => &phrases::ACCEPTS_SOLVED,
    };
    html! {
        <div class="judge">
            <label for="judge">{ language.say(&phrases::JUDGE) }</label>
            <select id="judge" ref={list} {onchange}>
                <option value="">{ language.fill(&phrases::AUTOMATIC, &[&automatic.title(language)]) }</option>
                for judge in &JUDGES {
                    <option value={judge.name}>{ judge.title(language) }</option>
                }
            </select>
            <span class="muted">{ language.fill(accepts, &[&judge.word(Outcome::Read(State::Solved))]) }</span>
        </div>
    }
}
