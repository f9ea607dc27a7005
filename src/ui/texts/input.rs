//! The input box, with what was found in it and the way to open a file.

use std::rc::Rc;

use yew::prelude::*;

use super::text_box::{Bulk, TextBox};
use crate::document::Document;
use crate::editor::Action;
use crate::editor::excerpt::Excerpt;
use crate::ui::file_picker::FilePicker;
use crate::ui::hooks::{ImportHandle, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub document: Rc<Document>,
    pub excerpt: Excerpt,
    pub import: ImportHandle,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Input(Props { document, excerpt, import, on_action }: &Props) -> Html {
    let language = use_language();
    let on_edit = {
        let reading = import.job.clone();
        on_action.reform(move |edit| {
            // A file that arrived now would take the box from under the user's fingers.
            reading.cancel();
            Action::EditInput(edit)
        })
    };
    let on_bulk = {
        let (document, excerpt, import) = (document.clone(), excerpt.clone(), import.clone());
        move |Bulk { source, over }| match over {
            Some(over) => import.on_insertion.emit((
                source,
                document.clone(),
                excerpt.span_in(document.text(), over),
            )),
            None => import.on_source.emit(source),
        }
    };
    let found = match document.first_notation() {
        _ if !document.is_read() => language.say(&phrases::READING).into(),
        Some(first) => language.found(first, document.outcomes().len()),
        None => String::new(),
    };
    html! {
        <div class="pane input">
            <div class="pane-head">
                <label for="input">{ language.say(&phrases::INPUT) }</label>
                <span class="muted">{ found }</span>
                <FilePicker class="link" label={language.say(&phrases::OPEN_FILE)} on_source={&import.on_source} />
            </div>
            <TextBox
                id="input"
                value={excerpt.text().clone()}
                mark={excerpt.mark().clone()}
                placeholder={language.say(&phrases::INPUT_HINT)}
                {on_edit}
                {on_bulk}
                {on_action}
            />
        </div>
    }
}
