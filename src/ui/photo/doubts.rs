//! The cells that the reader was not sure of, each with its cut-out and a key for every answer.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ImageBitmap};
use yew::prelude::*;

use super::canvas::Canvas;
use crate::editor::{Action, Work};
use crate::sudoku::any::Cell;
use crate::sudoku::{Digit, Rules};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    /// `None` after a reload.
    pub straightened: Option<ImageBitmap>,
    pub on_action: Callback<Action>,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Doubts(Props { work, straightened, on_action, on_board_action }: &Props) -> Html {
    let language = use_language();
    let (name, doubtful) = (language.say(&phrases::DOUBTFUL_CELLS), work.marks().doubtful);
    let read = work.marks().own_digits(work.board());
    // The item goes, so the keyboard moves on to another, or after the last to the board.
    let on_settle = if doubtful.has_several() { on_action } else { on_board_action };

    // Only the confirming key is a tab stop: a keyboard corrects a cell on the board.
    let key = |cell: Cell, digit: Option<Digit>| {
        let is_read = digit == read.get(cell);
        let label = if is_read { &phrases::CONFIRM } else { &phrases::CHANGE_TO };
        let on_settle = on_settle.clone();
        let onclick = move |click: MouseEvent| {
            focus_next_item(&click);
            on_settle.emit(Action::Settle(cell, digit));
        };
        html! {
            <button
                class={is_read.then_some("primary")}
                tabindex={if is_read { "0" } else { "-1" }}
                aria-label={language.fill(label, &[&language.content(digit)])}
                {onclick}
            >
                { language.content(digit) }
            </button>
        }
    };
    html! {
        <div class="doubts">
            <h2>{ name }</h2>
            <ul aria-label={name}>
                for cell in doubtful.iter() {
                    <li key={cell.index()}>
                        <button class="place" onclick={on_board_action.reform(move |_| Action::MoveTo(cell))}>
                            if let Some(picture) = straightened {
                                <Canvas picture={picture.clone()} cell={(cell, work.rules().size())} />
                            }
                            { language.fill(&phrases::DOUBT, &[&cell.row_number(), &cell.column_number(), &language.content(read.get(cell))]) }
                        </button>
                        <div>
                            for digit in work.rules().digits().map(Some).chain([None]) {
                                { key(cell, digit) }
                            }
                        </div>
                    </li>
                }
            </ul>
        </div>
    }
}

fn focus_next_item(click: &MouseEvent) -> Option<()> {
    let item = click.target_dyn_into::<Element>()?.closest("li").ok()??;
    let next = item.next_element_sibling().or(item.previous_element_sibling())?;
    next.query_selector(".primary").ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
