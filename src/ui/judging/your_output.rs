//! The box for the output of the user's program.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::source::Source;
use crate::document::Text;
use crate::editor::excerpt::{BOX_BYTES, BoxEdit};
use crate::editor::{Action, PieceId, shown};
use crate::ui::hooks::{use_job_for, use_language};
use crate::ui::texts::{Bulk, TextBox};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub piece: PieceId,
    pub output: Rc<String>,
    /// Takes several files, which are no one output.
    pub on_answers: Callback<Vec<Source>>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn YourOutput(Props { piece, output, on_answers, on_action }: &Props) -> Html {
    let language = use_language();
    let is_long = output.len() > BOX_BYTES;
    let value = if is_long { String::new() } else { shown::text(output.as_bytes()) };

    // An output belongs to the input that it was brought for.
    let reading = use_job_for(*piece);
    let on_bulk = {
        let (on_action, on_answers, value) = (on_action.clone(), on_answers.clone(), value.clone());
        move |Bulk { sources, over }| {
            let [source] = match <[Source; 1]>::try_from(sources) {
                Ok(one) => one,
                Err(several) => return on_answers.emit(several),
            };
            let (on_action, old) = (on_action.clone(), Text::from(value.as_str()));
            reading.start(async move |_| {
                let text = source.read_text(&|_| ()).await;
                on_action.emit(text.map_or_else(Action::from, |text| {
                    let text = old.spliced(over.unwrap_or(0..old.len()), &text).to_vec();
                    Action::SetOutput(
                        String::from_utf8(text)
                            .unwrap_or_else(|other| shown::text(other.as_bytes())),
                    )
                }));
            });
        }
    };
    // A long output does not show, so the box has nothing of its own to erase.
    let onkeydown = {
        let on_action = on_action.clone();
        move |event: KeyboardEvent| {
            if is_long && matches!(event.key().as_str(), "Backspace" | "Delete") {
                on_action.emit(Action::SetOutput(String::new()));
            }
        }
    };
    html! {
        <div class="pane" {onkeydown}>
            <div class="pane-head">
                <label for="your-output">{ language.say(&phrases::YOUR_OUTPUT) }</label>
                if !output.is_empty() {
                    <button
                        class="link remove"
                        aria-label={language.say(&phrases::REMOVE_OUTPUT)}
                        title={language.say(&phrases::REMOVE_OUTPUT)}
                        onclick={on_action.reform(|_| Action::SetOutput(String::new()))}
                    >
                        { "✕" }
                    </button>
                }
            </div>
            <TextBox
                id="your-output"
                {value}
                placeholder={language.say(if is_long { &phrases::LONG_OUTPUT } else { &phrases::YOUR_OUTPUT_HINT })}
                on_edit={on_action.reform(|edit: BoxEdit| Action::TypeOutput(edit.value))}
                {on_bulk}
                {on_action}
            />
        </div>
    }
}
