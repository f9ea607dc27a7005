//! Keys that are meant for the board, whether it has the focus or not.

use gloo::events::EventListenerPhase::Capture;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::listener::{use_listener, use_listener_in};
use crate::browser::keyboard::{is_in_text_field, stroke};
use crate::editor::Action;
use crate::editor::keys::Focus;
use crate::ui::focus::focus;

const FOCUSABLE: &str = "button, summary, select, input, label, [tabindex], body";

#[hook]
pub fn use_page_keys(
    board: &NodeRef,
    has_text: bool,
    takes_letters: bool,
    on_action: &Callback<Action>,
) {
    // Before Yew searches the event's path for listeners, which would cost a key a twentieth more.
    use_listener_in(Capture, "keydown", {
        let (board, on_action) = (board.clone(), on_action.clone());
        Box::new(move |event| {
            if event.target_dyn_into() == board.get()
                && let Some(key) = event.dyn_ref().and_then(|it| stroke(it).on_board(takes_letters))
            {
                event.prevent_default();
                event.stop_propagation();
                on_action.emit(Action::Press(key));
            }
        })
    });

    let clicked = use_mut_ref(|| None::<Element>);
    use_listener("mousedown", {
        let clicked = clicked.clone();
        move |event: &MouseEvent| {
            let target = event.target_dyn_into::<Element>();
            clicked.replace(target.and_then(|target| target.closest(FOCUSABLE).ok()?));
        }
    });

    let (board, on_action) = (board.clone(), on_action.clone());
    use_listener("keydown", move |event: &KeyboardEvent| {
        let Some(target) =
            event.target_dyn_into::<Element>().filter(|_| !event.default_prevented())
        else {
            return;
        };
        let stroke = stroke(event);
        if stroke.key == "Tab" {
            clicked.take();
        }
        if target.closest("dialog").is_ok_and(|dialog| dialog.is_some()) {
            return;
        }
        let place = match clicked.borrow().as_ref() {
            _ if is_in_text_field(event) => Focus::TextField,
            clicked => focus_at(&target, clicked),
        };
        if let Some(shortcut) = stroke.shortcut() {
            event.prevent_default();
            on_action.emit(shortcut.into());
        } else if let Some(key) = stroke.off_board(place, has_text, takes_letters) {
            event.prevent_default();
            on_action.emit(Action::Press(key));
            focus(&board);
        }
    });
}

fn focus_at(target: &Element, clicked: Option<&Element>) -> Focus {
    let is = |element: &Element, selector| element.matches(selector).unwrap_or(false);
    // Safari leaves the focus on the page when a button is clicked, as all do when the button goes.
    let has_it = |clicked: &Element| {
        clicked == target || (is(clicked, "label") && clicked.contains(Some(target)))
    };
    match clicked.filter(|&clicked| has_it(clicked) || is(target, "body")) {
        Some(clicked) if is(clicked, ".play button") => Focus::ClickedTool,
        Some(clicked) if is(clicked, "button") => Focus::ClickedButton,
        Some(_) => Focus::ClickedElsewhere,
        None if is(target, "body") => Focus::Start,
        None => Focus::Tabbed,
    }
}
