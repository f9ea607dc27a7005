//! Pastes and drops outside the text fields, which replace the input.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::listener::use_listener;
use crate::browser::keyboard::is_in_text_field;
use crate::browser::source::Source;
use crate::browser::transfer;

const MIDDLE_BUTTON: i16 = 1;
const CLICK_MILLISECONDS: f64 = 1000.0;

#[hook]
pub fn use_page_transfers(on_open: &Callback<Vec<Source>>) {
    let is_middle_click = use_middle_click();
    use_listener("paste", {
        let on_open = on_open.clone();
        move |event: &Event| {
            if !is_in_text_field(event) && !is_middle_click(event) {
                transfer::take_paste(event).into_iter().for_each(|sources| on_open.emit(sources));
            }
        }
    });

    // Otherwise the browser would leave the page to show the file.
    use_listener("dragover", Event::prevent_default);
    let on_open = on_open.clone();
    use_listener("drop", move |event: &DragEvent| match transfer::dropped(event) {
        _ if event.default_prevented() => {}
        Some(sources) if matches!(sources[..], [Source::Text(_)]) && is_in_text_field(event) => {}
        sources => {
            event.prevent_default();
            sources.into_iter().for_each(|sources| on_open.emit(sources));
        }
    });
}

/// Tells whether a paste comes from a middle click, which on Linux pastes the selected text.
#[hook]
fn use_middle_click() -> Rc<dyn Fn(&Event) -> bool> {
    let clicked_at = use_mut_ref(|| None::<f64>);
    let note = {
        let clicked_at = clicked_at.clone();
        move |event: &Event| {
            let is_middle =
                event.dyn_ref::<MouseEvent>().is_some_and(|click| click.button() == MIDDLE_BUTTON);
            clicked_at.replace(is_middle.then(|| event.time_stamp()));
        }
    };
    use_listener("mouseup", note.clone());
    use_listener("keydown", note);
    Rc::new(move |paste| {
        clicked_at.borrow().is_some_and(|time| paste.time_stamp() - time < CLICK_MILLISECONDS)
    })
}
