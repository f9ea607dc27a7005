//! Keys that are pressed outside the board, but are meant for it.

use web_sys::Element;
use yew::prelude::*;

use super::listener::use_listener;
use crate::browser::keyboard::{is_in_text_field, stroke};
use crate::editor::Action;
use crate::editor::keys::Key;
use crate::ui::focus::focus;

const FOCUSABLE: &str = "button, summary, select, input, [tabindex]";

#[hook]
pub fn use_page_keys(board: &NodeRef, on_action: &Callback<Action>) {
    // A control keeps the focus after a click, though the user is done with it.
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
        let stroke = stroke(event);
        if stroke.key == "Tab" {
            clicked.take();
        }
        let Some(target) =
            event.target_dyn_into::<Element>().filter(|_| !event.default_prevented())
        else {
            return;
        };
        if target.closest("dialog").is_ok_and(|dialog| dialog.is_some()) {
            return;
        }
        let is_clicked = clicked.borrow().as_ref() == Some(&target);
        let is_for_board = |key: &Key| match key {
            _ if is_in_text_field(event) => false,
            // Elsewhere these scroll, or pick an option.
            Key::Move(_) => is_clicked && target.tag_name() == "BUTTON",
            Key::Enter(_) if stroke.key != " " && stroke.code != "Space" => true,
            // A control that was reached with Tab keeps its Space.
            _ => is_clicked || target.tag_name() == "BODY",
        };
        if let Some(shortcut) = stroke.shortcut() {
            event.prevent_default();
            on_action.emit(shortcut.into());
        } else if let Some(key) = stroke.on_board().filter(is_for_board) {
            event.prevent_default();
            on_action.emit(Action::Press(key));
            focus(&board);
        }
    });
}
