//! The input box, with what was found in it and the other ways to bring grids.

use std::rc::Rc;

use yew::prelude::*;

use super::answers::CheckAnswers;
use super::text_box::{Bulk, TextBox};
use crate::browser::text_area::TextArea;
use crate::browser::transfer;
use crate::document::Document;
use crate::editor::excerpt::Excerpt;
use crate::editor::{Action, shown};
use crate::ui::file_picker::{OpenFile, ReadPhoto};
use crate::ui::hooks::{ImportHandle, use_language, use_steady_while_focused};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub document: Rc<Document>,
    pub excerpt: Excerpt,
    /// An empty page offers the ways in further up.
    pub is_blank: bool,
    pub has_puzzle: bool,
    pub import: ImportHandle,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Input(Props { document, excerpt, is_blank, has_puzzle, import, on_action }: &Props) -> Html {
    let (language, node) = (use_language(), use_node_ref());
    use_steady_while_focused(&node);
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
        move |Bulk { sources, over }| match over.zip(sources.first().cloned()) {
            Some((over, source)) => import.on_insertion.emit((
                source,
                document.clone(),
                excerpt.span_in(document.text(), over),
            )),
            None => import.on_open.emit(sources),
        }
    };
    // Selecting all of a window stands for the whole text, as it does for pasting and deleting.
    let is_window = !excerpt.is_all_of(document.text());
    let take_whole = |then: fn() -> Option<Action>| {
        let (document, on_action) = (document.clone(), on_action.clone());
        move |event: Event| {
            let field = event.target_dyn_into().map(TextArea).filter(|_| is_window);
            if field.is_some_and(|field| field.is_all_selected() && !field.selection().is_empty())
                && transfer::copy_instead(&event, &shown::text(&document.text().to_vec()))
            {
                then().into_iter().for_each(|action| on_action.emit(action));
            }
        }
    };
    let found = match document.first_notation() {
        _ if !document.is_read() => language.say(&phrases::READING).into(),
        Some(first) => language.found(first, document.outcomes().len()),
        None => String::new(),
    };
    html! {
        <div ref={node} class="pane input" oncopy={take_whole(|| None)} oncut={take_whole(|| Some(Action::Clear))}>
            <div class="pane-head">
                <label for="input">{ language.say(&phrases::INPUT) }</label>
                <span class="muted">{ found }</span>
            </div>
            <div class="ways">
                if *has_puzzle {
                    <CheckAnswers on_answers={&import.on_answers} />
                }
                if !is_blank {
                    <OpenFile class="link" on_files={&import.on_open} />
                    <ReadPhoto class="link" on_files={&import.on_open} />
                }
            </div>
            <TextBox
                id="input"
                value={excerpt.text().clone()}
                mark={excerpt.mark().clone()}
                placeholder={language.say(&phrases::INPUT_HINT)}
                {is_window}
                {on_edit}
                {on_bulk}
                {on_action}
            />
        </div>
    }
}
