//! The controls that open files.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::hooks::use_language;
use crate::browser::source::Source;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub on_files: Callback<Vec<Source>>,
}

#[function_component]
pub fn OpenFile(props: &Props) -> Html {
    picker(props, use_language().say(&phrases::OPEN_FILE), None)
}

#[function_component]
pub fn ReadPhoto(props: &Props) -> Html {
    picker(props, use_language().say(&phrases::READ_A_PHOTO), Some("image/*"))
}

#[function_component]
pub fn ChooseAnswers(props: &Props) -> Html {
    picker(props, use_language().say(&phrases::CHECK_ANSWERS), None)
}

fn picker(
    Props { class, on_files }: &Props,
    label: &'static str,
    accept: Option<&'static str>,
) -> Html {
    let on_files = on_files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = Source::all_of(input.files());
        if !files.is_empty() {
            on_files.emit(files);
        }
        // Otherwise, choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class={classes!(*class, "file")}>
            { label }
            <input type="file" title="" multiple=true {accept} {onchange} />
        </label>
    }
}
