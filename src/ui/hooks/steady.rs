//! Keeps a text box still while the findings above it grow and shrink with each key.
//!
//! Safari has no scroll anchoring, and the others suspend theirs when the layout changes.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// Scrolls `node` back to its place in the window when it moves in the page, while a text box in it
/// has the focus.
#[hook]
pub fn use_steady_while_focused(node: &NodeRef) {
    use_effect_with(node.clone(), |node| {
        let (node, last) = (node.clone(), Cell::new(None::<Top>));
        let hold = Rc::new(move || {
            let Some(node) = node.cast::<Element>() else { return };
            let now = Top::of(&node);
            let has_focus = node.query_selector("textarea:focus").is_ok_and(|it| it.is_some());
            let before_move = last.get().filter(|last| (now.in_page - last.in_page).abs() >= 1.0);
            if let Some(last) = before_move.filter(|_| has_focus && is_one_column()) {
                // Not by the move itself: the browser may have scrolled too, to show the caret.
                window().scroll_by_with_x_and_y(0.0, now.in_window - last.in_window);
            }
            last.set(Some(Top::of(&node)));
        });
        let scrolls = EventListener::new(&window(), "scroll", {
            let hold = hold.clone();
            move |_| hold()
        });
        let on_resize = Closure::<dyn Fn()>::new(move || hold());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(&body()));
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop((scrolls, on_resize));
        }
    });
}

/// Where an element's upper edge is, in pixels.
#[derive(Clone, Copy)]
struct Top {
    in_window: f64,
    in_page: f64,
}

impl Top {
    fn of(element: &Element) -> Self {
        let in_window = element.get_bounding_client_rect().top();
        Self { in_window, in_page: in_window + window().scroll_y().unwrap_or(0.0) }
    }
}

/// At a desk, the first screen has a fixed place for everything.
fn is_one_column() -> bool {
    let style = window().get_computed_style(&body()).ok().flatten();
    style
        .and_then(|style| style.get_property_value("--columns").ok())
        .is_some_and(|it| it.trim() == "1")
}
