//! A few rows of the table. They are found in their files only when they come into sight.

use std::rc::Rc;

use yew::prelude::*;

use crate::contest::compare::Comparison;
use crate::editor::view::{Line, Table};
use crate::ui::hooks::use_language;
use crate::wording::{Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    /// How many the table lists above them.
    pub start: usize,
    pub rows: Vec<usize>,
    pub chosen: Option<usize>,
    pub comparison: Option<Rc<Comparison>>,
    pub on_pick: Callback<usize>,
}

#[function_component]
pub fn Rows(
    &Props { ref table, start, ref rows, chosen, ref comparison, ref on_pick }: &Props,
) -> Html {
    let language = use_language();
    let lines = use_memo((table.clone(), rows.clone(), language), |(table, rows, language)| {
        table.lines(rows, *language)
    });
    let draw = |(index, &Line { row, ref name, verdict, tone, ref reason })| {
        let number = Thousands(row + 1);
        let differs = comparison.as_ref().is_some_and(|it| it.difference_at(row).is_some());
        let label = language.fill(&phrases::GRID_VERDICT, &[&number, &verdict]);
        let label = if differs { language.fill(&phrases::GRID_DIFFERS, &[&label]) } else { label };
        html! {
            <tr
                class={tone.class()}
                aria-rowindex={usize::to_string(&index)}
                aria-current={(chosen == Some(row)).then_some("true")}
                onclick={on_pick.reform(move |_| row)}
            >
                <td><button tabindex="-1" aria-label={label}>{ number.to_string() }</button></td>
                <th scope="row" title={name.clone()}>{ name }</th>
                <td class={classes!("word", differs.then_some("differs"))}>{ verdict }</td>
                <td>{ reason }</td>
            </tr>
        }
    };
    html! { <tbody>{ for (start + 2..).zip(lines.iter()).map(draw) }</tbody> }
}
