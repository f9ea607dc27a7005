//! The keypad and the buttons under the board.

use yew::prelude::*;

use super::app::Command;
use super::view::{Button, View, element, text};
use crate::editor::keys::Key;
use crate::notation::Format;
use crate::sudoku::Digit;
use crate::wording::phrases::*;

pub fn keypad(view: &View) -> Html {
    let key = |label: AttrValue, key: Key, class: &'static str| {
        Button::new(label, Command::Press(key)).class(class).without_tab_stop().view(view)
    };
    let digits = Digit::all()
        .map(|digit| key(digit.number().to_string().into(), Key::Enter(Some(digit)), "digit"));
    let skip = key(view.say(&SKIP).into(), Key::Enter(None), "skip");
    let erase = key(view.say(&ERASE).into(), Key::Backspace, "erase");
    // The focus stays on the board, so that the keypad and the keyboard can take turns.
    let keep_focus = view.on(|event: MouseEvent| {
        event.prevent_default();
        None
    });
    html! {
        <div class="keypad" role="group" aria-label={view.say(&KEYPAD)} onmousedown={keep_focus}>
            { Html::from_iter(digits.chain([skip, erase])) }
        </div>
    }
}

pub fn tools(view: &View) -> Html {
    let editor = &view.app.editor;
    let tool = |phrase, command, is_enabled| {
        Button::new(view.say(phrase), command).enabled(is_enabled).view(view)
    };
    let copy_as = |label: &'static str, format| {
        let name = [view.say(&COPY_AS), " ", label].concat();
        Button::new(label, Command::CopyAs(format)).class("link").named(name).view(view)
    };
    let formats = vec![
        text("span", "", view.say(&COPY_AS)),
        copy_as("Vijos", Format::Vijos),
        copy_as("COCI", Format::Coci),
        copy_as(view.say(&ONE_LINE), Format::Line),
    ];
    let tools = vec![
        tool(&UNDO, Command::Undo, editor.can_undo()),
        tool(&REDO, Command::Redo, editor.can_redo()),
        tool(&CLEAR, Command::Clear, true),
        tool(&SHARE, Command::Share, true),
        element("div", "links", formats),
    ];
    element("div", "tools", tools)
}
