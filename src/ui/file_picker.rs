//! A control that opens a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::source::Source;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub label: &'static str,
    #[prop_or_default]
    pub accept: Option<&'static str>,
    pub on_source: Callback<Source>,
}

#[function_component]
pub fn FilePicker(&Props { class, label, accept, ref on_source }: &Props) -> Html {
    let on_source = on_source.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_source.emit(Source::File(file.into()));
        }
        // Otherwise, choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class={classes!(class, "file")}>
            { label }
            <input type="file" title="" {accept} {onchange} />
        </label>
    }
}
