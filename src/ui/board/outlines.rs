//! What lies over the cells: the boxes' borders, the numbers, and each offending unit's outline.

use yew::prelude::*;

use crate::sudoku::{Unit, UnitKind};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub offending: Vec<Unit>,
}

#[function_component]
pub fn Outlines(Props { offending }: &Props) -> Html {
    let kinds = [(UnitKind::Row, "rows"), (UnitKind::Column, "columns"), (UnitKind::Box, "boxes")];
    html! {
        <div class="outlines" aria-hidden="true">
            for (kind, class) in kinds {
                <div {class}>
                    for unit in Unit::all().filter(|unit| unit.kind() == kind) {
                        <div class={offending.contains(&unit).then_some("offending")}>
                            <span>{ unit.number() }</span>
                        </div>
                    }
                </div>
            }
        </div>
    }
}
