//! The ways to bring answers to the puzzle: choosing files, or pasting.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::source::Source;
use crate::browser::transfer;
use crate::ui::file_picker::ChooseAnswers;
use crate::ui::focus::focus;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

/// So much at once was not typed. An Android keyboard pastes without a paste event.
const GRID_BYTES: usize = 81;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_answers: Callback<Vec<Source>>,
}

#[function_component]
pub fn CheckAnswers(Props { on_answers }: &Props) -> Html {
    let language = use_language();
    // A paste anywhere else replaces the input, so answers need a field of their own.
    let (field, is_open) = (use_node_ref(), use_state_eq(|| false));
    use_effect_with((field.clone(), *is_open), |(field, _)| focus(field));
    let set_open = Callback::from({
        let is_open = is_open.setter();
        move |to| is_open.set(to)
    });
    let taking = |sources_of: fn(&Event) -> Option<Vec<Source>>| {
        let (on_answers, set_open) = (on_answers.clone(), set_open.clone());
        Callback::from(move |event: Event| {
            if let Some(sources) = sources_of(&event) {
                event.prevent_default();
                set_open.emit(false);
                on_answers.emit(sources);
            }
        })
    };
    let label = language.say(&phrases::PASTE_ANSWERS);
    html! {
        <>
            <ChooseAnswers class="link" on_files={on_answers} />
            if *is_open {
                <textarea
                    ref={field}
                    class="answers"
                    aria-label={label}
                    placeholder={language.say(&phrases::PASTE_HERE)}
                    onpaste={taking(transfer::take_paste)}
                    oninput={taking(inserted).reform(InputEvent::into)}
                    onblur={set_open.reform(|_| false)}
                />
            } else {
                <button class="link answers" onclick={set_open.reform(|_| true)}>{ label }</button>
            }
        </>
    }
}

fn inserted(event: &Event) -> Option<Vec<Source>> {
    let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    (text.len() >= GRID_BYTES).then(|| vec![Source::Text(text.into())])
}
