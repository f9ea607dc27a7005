//! The group of them: at the foot of the page, until a contest input brings it forward.

use yew::prelude::*;

use super::copy_as::CopyAs;
use super::examples::Examples;
use super::stress::StressHint;
use crate::contest::judge::Judge;
use crate::editor::Action;
use crate::sudoku::Grid;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while the board is dimmed.
    pub board: Option<Grid>,
    pub judge: &'static Judge,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ContestTools(&Props { board, judge, ref on_action }: &Props) -> Html {
    let name = use_language().say(&phrases::CONTEST_TOOLS);
    let is_forward = !judge.is_plain();
    html! {
        <section class={classes!("contest", is_forward.then_some("forward"))} aria-label={name}>
            <h2>{ name }</h2>
            <Examples {on_action} />
            <CopyAs {board} {on_action} />
            if is_forward {
                <StressHint {judge} />
            }
        </section>
    }
}
