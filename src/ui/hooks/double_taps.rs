//! Makes a double tap on a button one action.
//!
//! A button often changes or goes when it is pressed, and the second tap would land on whatever has
//! taken its place. Buttons that are meant to be tapped in a row have `data-repeats`, or are in it.

use std::cell::Cell;

use gloo::events::EventListenerPhase::Capture;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener_in;
use crate::editor::taps::Tap;

const ACTS_ONCE: &str = ":is(button, summary):not([data-repeats], [data-repeats] *)";

#[hook]
pub fn use_double_tap_guard() {
    let state = use_memo((), |()| (Cell::new(None::<Tap>), Cell::new(false)));
    let guard = move |event: &Event| {
        let ((first, is_touch), mouse) = (&*state, event.unchecked_ref::<MouseEvent>());
        match event.type_().as_str() {
            "pointerdown" => {
                is_touch.set(event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse")
            }
            // It comes from a key.
            _ if mouse.detail() == 0 => return,
            _ => {}
        }
        let tap = Tap {
            milliseconds: event.time_stamp(),
            place: [mouse.screen_x(), mouse.screen_y()],
            clicks: mouse.detail(),
            is_touch: is_touch.get(),
        };
        if first.get().is_some_and(|first| tap.doubles(&first)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else if event.type_() == "click" {
            let button =
                event.target_dyn_into::<Element>().and_then(|it| it.closest(ACTS_ONCE).ok()?);
            first.set(button.map(|_| tap));
        }
    };
    use_listener_in(Capture, "pointerdown", Box::new(guard.clone()));
    use_listener_in(Capture, "mousedown", Box::new(guard.clone()));
    use_listener_in(Capture, "click", Box::new(guard));
}
