//! The judge's answers beside the user's, a row for each grid around the chosen one.

use std::rc::Rc;

use yew::prelude::*;

use crate::contest::compare::Comparison;
use crate::editor::{Work, batch};
use crate::notation::Span;
use crate::ui::hooks::use_language;
use crate::wording::{Thousands, phrases};

/// So much of a wrong answer shows.
const SHOWN_CHARACTERS: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub comparison: Rc<Comparison>,
}

#[function_component]
pub fn SideBySide(Props { work, comparison }: &Props) -> Html {
    let language = use_language();
    let outcomes = work.document().outcomes();
    let shown = batch::listed(work.chosen().min(outcomes.len()), outcomes.len());
    let mark = html! { <td><span role="img" aria-label={language.say(&phrases::DIFFERENT)}>{ "≠" }</span></td> };
    let yours = |span: &Span| -> String {
        work.your_output[span.clone()].chars().take(SHOWN_CHARACTERS).collect()
    };
    let row = |grid: usize| {
        let answer = work.judge().verdict(grid, outcomes[grid]);
        let (answer, difference) = (answer.trim_end(), comparison.difference_at(grid));
        let is_chosen = grid == work.chosen() && !work.stands_alone();
        html! {
            <tr class={difference.map(|_| "bad")} aria-current={is_chosen.then_some("true")}>
                <th scope="row">{ Thousands(grid + 1).to_string() }</th>
                <td>{ answer }</td>
                if let Some(difference) = difference {
                    { mark.clone() }
                    if let Some(given) = &difference.whole_answer {
                        <td>{ yours(given) }</td>
                    } else {
                        <td class="absent">{ language.say(&phrases::NO_ANSWER) }</td>
                    }
                } else {
                    <td />
                    <td>{ answer }</td>
                }
            </tr>
        }
    };
    html! {
        <table class="side-by-side" aria-label={language.say(&phrases::SIDE_BY_SIDE)}>
            <thead>
                <tr>
                    <th scope="col">{ language.say(&phrases::GRID_COLUMN) }</th>
                    <th scope="col">{ language.say(&phrases::EXPECTED_COLUMN) }</th>
                    <td />
                    <th scope="col">{ language.say(&phrases::YOURS_COLUMN) }</th>
                </tr>
            </thead>
            <tbody>
                { shown.clone().map(row).collect::<Html>() }
                if let Some(extra) = comparison.extra.as_ref().filter(|_| shown.end == outcomes.len()) {
                    <tr class="bad">
                        <td />
                        <td class="absent">{ language.say(&phrases::NO_ANSWER) }</td>
                        { mark }
                        <td>{ yours(extra) }{ if comparison.extra_lines > 1 { "\n…" } else { "" } }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
