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

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Files,
    Pictures,
    /// Chrome on Android offers it only to an input that takes nothing else.
    Camera,
}

#[function_component]
pub fn OpenFile(props: &Props) -> Html {
    picker(props, use_language().say(&phrases::OPEN_FILE), Wanted::Files)
}

#[function_component]
pub fn ReadPhoto(props: &Props) -> Html {
    let language = use_language();
    html! {
        <>
            { picker(props, language.say(&phrases::TAKE_A_PHOTO), Wanted::Camera) }
            { picker(props, language.say(&phrases::READ_A_PHOTO), Wanted::Pictures) }
        </>
    }
}

#[function_component]
pub fn ChooseAnswers(props: &Props) -> Html {
    picker(props, use_language().say(&phrases::CHECK_ANSWERS), Wanted::Files)
}

fn picker(Props { class, on_files }: &Props, label: &'static str, wanted: Wanted) -> Html {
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
    let is_camera = wanted == Wanted::Camera;
    let accept = (wanted != Wanted::Files).then_some("image/*");
    html! {
        <label class={classes!(*class, "file", is_camera.then_some("camera"))}>
            { label }
            <input type="file" title="" multiple={!is_camera} {accept} capture={is_camera.then_some("environment")} {onchange} />
        </label>
    }
}
