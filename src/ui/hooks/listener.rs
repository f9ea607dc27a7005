//! Events that belong to no one element.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

type Handler = Box<dyn Fn(&Event)>;

/// Listens on the window while the component is mounted, after any element's own listeners.
#[hook]
pub fn use_listener<E, F>(name: &'static str, handler: F)
where
    E: JsCast,
    F: Fn(&E) + 'static,
{
    let handler = Box::new(move |event: &Event| event.dyn_ref().into_iter().for_each(&handler));
    use_listener_in(EventListenerPhase::Bubble, name, handler);
}

#[hook]
pub fn use_listener_in(phase: EventListenerPhase, name: &'static str, handler: Handler) {
    // The handler of the latest render sees the latest props.
    let latest = use_memo((), |()| RefCell::new(None::<Handler>));
    latest.replace(Some(handler));
    // Not in an effect, which Yew may run after the page shows: a quick first key would be lost.
    use_memo(name, move |&name| {
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(&window(), name, options, move |event| {
            latest.borrow().iter().for_each(|handler| handler(event));
        })
    });
}

#[hook]
pub fn use_escape(on_escape: Callback<()>) {
    use_listener("keydown", move |event: &KeyboardEvent| {
        if event.key() == "Escape" {
            on_escape.emit(());
        }
    });
}
