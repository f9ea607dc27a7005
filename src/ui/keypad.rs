//! The digits under the board, for fingers and the mouse.

use yew::prelude::*;

use super::hooks::{use_language, use_style_number};
use crate::editor::Action;
use crate::editor::keys::Key;
use crate::sudoku::{Digit, Signs};
use crate::wording::phrases;

/// Of keys, on a phone.
const MOST_COLUMNS: usize = 10;

/// Of digits, at a desk.
const MOST_IN_A_ROW: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: usize,
    pub signs: Signs,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Keypad(&Props { size, signs, ref on_action }: &Props) -> Html {
    let language = use_language();
    // Where one row is too narrow, a column has "Erase" at its top, and "Skip" fills the last row.
    let (node, keys) = (use_node_ref(), size + 2);
    let columns = keys.div_ceil(keys.div_ceil(MOST_COLUMNS).max(2));
    use_style_number(&node, "--before-erase", columns - 1);
    use_style_number(&node, "--spare", keys.next_multiple_of(columns) - keys + 1);
    use_style_number(&node, "--half", size.div_ceil(2));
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
        <div class={classes!("keypad", (size > MOST_IN_A_ROW).then_some("large"), (columns > 7).then_some("narrow"))} ref={node} role="group" data-repeats="" aria-label={language.say(&phrases::KEYPAD)} {onmousedown}>
            for digit in (1..=size as u8).filter_map(Digit::of_value) {
                { button("digit", signs.of(digit), Key::Enter(Some(digit))) }
            }
            { button("skip", language.say(&phrases::SKIP).into(), Key::Skip) }
            { button("erase", language.say(&phrases::ERASE).into(), Key::Backspace) }
        </div>
    }
}
