//! Keyboard events, as data.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::editor::keys::Stroke;

pub fn stroke(event: &KeyboardEvent) -> Stroke {
    Stroke {
        key: event.key(),
        code: event.code(),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    }
}

/// Whether the event is at a field that takes typing.
pub fn is_in_text_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("textarea, input[type=number]").unwrap_or(false))
}
