//! The digits under the board, for fingers and the mouse.

use yew::prelude::*;

use super::hooks::use_language;
use crate::editor::Action;
use crate::editor::keys::Key;
use crate::sudoku::Digit;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Keypad(Props { on_action }: &Props) -> Html {
    let language = use_language();
    // No tab stops: a keyboard has these keys itself.
    let button = |class: &'static str, label: String, key: Key| {
        let onclick = on_action.reform(move |_| Action::Press(key));
        html! { <button {class} tabindex="-1" {onclick}>{ label }</button> }
    };
    // The focus stays on the board, so that the keypad and the keyboard can take turns.
    let onmousedown = |event: MouseEvent| {
        if event.button() == 0 {
            event.prevent_default();
        }
    };
    html! {
        <div class="keypad" role="group" data-repeats="" aria-label={language.say(&phrases::KEYPAD)} {onmousedown}>
            for digit in Digit::all() {
                { button("digit", digit.number().to_string(), Key::Enter(Some(digit))) }
            }
            { button("skip", language.say(&phrases::SKIP).into(), Key::Skip) }
            { button("erase", language.say(&phrases::ERASE).into(), Key::Backspace) }
        </div>
    }
}
