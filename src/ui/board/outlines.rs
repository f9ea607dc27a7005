//! What lies over the cells: the boxes' borders, the numbers, and each offending unit's outline.

use yew::prelude::*;

use crate::sudoku::{Unit, UnitKind};
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub offending: Vec<Unit>,
    pub chosen: Option<Unit>,
}

#[function_component]
pub fn Outlines(Props { offending, chosen }: &Props) -> Html {
    let language = use_language();
    let outline = |unit: Unit| {
        let is_chosen = *chosen == Some(unit);
        // Inside the board, a bare number would look like a pencil mark.
        let label = match unit.kind() {
            UnitKind::Row | UnitKind::Column => Some(unit.number().to_string()),
            _ => is_chosen.then(|| language.unit(unit)),
        };
        html! {
            <div class={classes!(offending.contains(&unit).then_some("offending"), is_chosen.then_some("chosen"))}>
                if let Some(label) = label {
                    <span>{ label }</span>
                }
            </div>
        }
    };
    let kinds = [(UnitKind::Row, "rows"), (UnitKind::Column, "columns"), (UnitKind::Box, "boxes")];
    html! {
        <div class="outlines" aria-hidden="true">
            for (kind, class) in kinds {
                <div {class}>
                    for unit in Unit::all().filter(|unit| unit.kind() == kind) {
                        { outline(unit) }
                    }
                </div>
            }
        </div>
    }
}
