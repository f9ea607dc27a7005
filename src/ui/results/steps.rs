//! The ways from one grid to another.

use std::rc::Rc;

use yew::prelude::*;

use super::grid_number::GridNumber;
use crate::editor::view::Table;
use crate::editor::{Action, Work};
use crate::ui::hooks::use_language;
use crate::wording::{Phrase, Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub table: Table,
    pub has_rejected: bool,
    pub on_choose: Callback<usize>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Steps(Props { work, table, has_rejected, on_choose, on_action }: &Props) -> Html {
    let language = use_language();
    let (files, chosen) = (work.files(), work.row());
    let rows = files.unread().is_none().then(|| files.rows());
    let step = |arrow: &'static str, name: &Phrase, to: Option<usize>| {
        let onclick = to.map(|to| on_choose.reform(move |_| to));
        html! {
            <button class="step" aria-label={language.say(name)} aria-disabled={to.is_none().then_some("true")} {onclick}>
                { arrow }
            </button>
        }
    };
    let next =
        Some(chosen.map_or(0, |row| row + 1)).filter(|&next| rows.is_none_or(|rows| next < rows));
    let next_rejected = has_rejected.then(|| {
        let table = table.clone();
        on_choose.reform(move |_| table.next_rejected(chosen).unwrap_or(0))
    });
    let to_puzzle =
        work.puzzle_position().map(|puzzle| on_action.reform(move |_| Action::GoTo(puzzle)));
    let count = rows.map_or("…".into(), |rows| Thousands(rows).to_string());
    html! {
        <div class="steps" data-repeats="">
            { step("‹", &phrases::PREVIOUS_GRID, chosen.and_then(|row| row.checked_sub(1))) }
            <GridNumber {chosen} {rows} {on_choose} />
            <span class="muted">{ language.fill(&phrases::OF_GRIDS, &[&count]) }</span>
            { step("›", &phrases::NEXT_GRID, next) }
            <button aria-disabled={next_rejected.is_none().then_some("true")} onclick={next_rejected}>
                { language.say(&phrases::NEXT_REJECTED) }
            </button>
            if files.are_answers() {
                <button aria-disabled={to_puzzle.is_none().then_some("true")} onclick={to_puzzle}>
                    { language.say(&phrases::THE_PUZZLE) }
                </button>
            }
        </div>
    }
}
