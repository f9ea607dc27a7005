//! How far a long job has come, with a way to cancel it.

use yew::prelude::*;

use super::hooks::{JobHandle, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub job: JobHandle,
}

#[function_component]
pub fn Progress(Props { label, job }: &Props) -> Html {
    let language = use_language();
    let onclick = {
        let job = job.clone();
        move |_| job.cancel()
    };
    html! {
        if let Some(percent) = job.percent() {
            <div class="notice">
                <p>{ label }</p>
                <progress max="100" value={percent.to_string()} aria-label={label} />
                <button {onclick}>{ language.say(&phrases::CANCEL) }</button>
            </div>
        }
    }
}
