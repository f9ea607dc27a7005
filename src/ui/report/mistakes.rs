//! The list of cells to change. Each keeps its right digit back until it is asked for.

use std::rc::Rc;

use yew::prelude::*;

use super::listing::Listing;
use crate::editor::spoilers::{Secret, Spoilers};
use crate::editor::{Action, Spotlight};
use crate::sudoku::any::{Cell, Grid, Mistakes};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mistakes: Rc<Mistakes>,
    /// The puzzle as printed.
    pub clues: Rc<Grid>,
    pub spoilers: Spoilers,
    /// How many there is room for.
    pub shown: usize,
    pub pointed: Option<Cell>,
    pub on_action: Callback<Action>,
    /// For an action whose result is on the board.
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn MistakeList(props: &Props) -> Html {
    let &Props {
        ref mistakes,
        ref clues,
        ref spoilers,
        shown,
        pointed,
        ref on_action,
        ref on_board_action,
    } = props;
    let language = use_language();
    let tab_stop = pointed.filter(|&cell| mistakes.cells.contains(cell)).or(mistakes.cells.first());
    html! {
        <Listing class="mistakes" name={language.say(&phrases::MISTAKES)} count={mistakes.cells.len()} {shown} {on_action}>
            for cell in mistakes.cells.iter() {
                <Item
                    key={cell.index()}
                    {cell}
                    mistakes={mistakes.clone()}
                    clues={clues.clone()}
                    shows_digit={spoilers.shows_digit(mistakes, cell)}
                    is_tab_stop={tab_stop == Some(cell)}
                    {on_action}
                    {on_board_action}
                />
            }
        </Listing>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    cell: Cell,
    mistakes: Rc<Mistakes>,
    clues: Rc<Grid>,
    shows_digit: bool,
    is_tab_stop: bool,
    on_action: Callback<Action>,
    on_board_action: Callback<Action>,
}

#[function_component]
fn Item(props: &ItemProps) -> Html {
    let &ItemProps {
        cell,
        ref mistakes,
        ref clues,
        shows_digit,
        is_tab_stop,
        ref on_action,
        ref on_board_action,
    } = props;
    let language = use_language();
    let (label, onclick) = if shows_digit {
        let (right, are_clues) = (mistakes.mending(cell), mistakes.are_clues());
        (
            language.mending(mistakes, cell),
            on_board_action.reform(move |_| Action::Mend { right: right.clone(), are_clues }),
        )
    } else {
        let secret = Secret::of(mistakes, cell);
        (
            language.say(&phrases::SHOW_DIGIT).into(),
            on_action.reform(move |_| Action::ShowDigit(secret)),
        )
    };
    let point = on_action.reform(move |()| Action::Spotlight(Some(Spotlight::Mistake(cell))));
    let tabindex = if is_tab_stop { "0" } else { "-1" };
    html! {
        <li onmouseover={point.reform(|_| ())} onfocusin={point.reform(|_| ())}>
            <button class="place" {tabindex} onclick={on_board_action.reform(move |_| Action::MoveTo(cell))}>
                { language.mistake(mistakes, cell, clues, shows_digit) }
            </button>
            <button class="link" aria-live="polite" {tabindex} {onclick}>{ label }</button>
        </li>
    }
}
