//! The keypad and the buttons under the board.

use yew::prelude::*;

use super::memo::memo;
use super::message::Command;
use super::view::View;
use super::widgets::{Button, Ui, element, text};
use crate::notation::Format;
use crate::previous::editor::keys::Key;
use crate::sudoku::Digit;
use crate::wording::phrases::*;

pub fn view(view: &View) -> Html {
    let history = (view.app.editor.can_undo(), view.app.editor.can_redo());
    Html::from_iter([memo(view, (), keypad), memo(view, history, tools)])
}

fn keypad(ui: &Ui, (): &()) -> Html {
    let key = |label: AttrValue, key: Key, class: &'static str| {
        Button::new(label, Command::Press(key)).class(class).without_tab_stop().view(ui)
    };
    let digits = Digit::all()
        .map(|digit| key(digit.number().to_string().into(), Key::Enter(Some(digit)), "digit"));
    let skip = key(ui.say(&SKIP).into(), Key::Enter(None), "skip");
    let erase = key(ui.say(&ERASE).into(), Key::Backspace, "erase");
    // The focus stays on the board, so that the keypad and the keyboard can take turns.
    let keep_focus = ui.on(|event: MouseEvent| {
        event.prevent_default();
        None
    });
    html! {
        <div class="keypad" role="group" aria-label={ui.say(&KEYPAD)} onmousedown={keep_focus}>
            { Html::from_iter(digits.chain([skip, erase])) }
        </div>
    }
}

fn tools(ui: &Ui, &(can_undo, can_redo): &(bool, bool)) -> Html {
    let tool = |phrase, command, is_enabled| {
        Button::new(ui.say(phrase), command).enabled(is_enabled).view(ui)
    };
    let copy_as = |label: &'static str, format| {
        let name = [ui.say(&COPY_AS), " ", label].concat();
        Button::new(label, Command::CopyAs(format)).class("link").named(name).view(ui)
    };
    let formats = vec![
        text("span", "", ui.say(&COPY_AS)),
        copy_as("Vijos", Format::Vijos),
        copy_as("COCI", Format::Coci),
        copy_as(ui.say(&ONE_LINE), Format::Line),
    ];
    let tools = vec![
        tool(&UNDO, Command::Undo, can_undo),
        tool(&REDO, Command::Redo, can_redo),
        tool(&CLEAR, Command::Clear, true),
        tool(&SHARE, Command::Share, true),
        element("div", "links", formats),
    ];
    element("div", "tools", tools)
}
