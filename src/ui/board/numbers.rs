//! The numbers of the rows, or of the columns, beside the board.

use yew::prelude::*;

use crate::sudoku::UnitKind;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: UnitKind,
    pub size: usize,
    pub offending: Vec<usize>,
}

#[function_component]
pub fn Numbers(Props { kind, size, offending }: &Props) -> Html {
    html! {
        <div class={if *kind == UnitKind::Row { "numbers rows" } else { "numbers columns" }} aria-hidden="true">
            for number in 1..=*size {
                <span class={offending.contains(&number).then_some("marked")}>{ number }</span>
            }
        </div>
    }
}
