//! The reasons for the verdict: the violations, or else whether the grid can be finished.

use std::rc::Rc;

use yew::prelude::*;

use super::violations::Violations;
use crate::editor::{Action, Work};
use crate::sudoku::{Solutions, Violation};
use crate::ui::hooks::{Sliced, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub solutions: Sliced<Solutions>,
    pub spotlight: Option<Violation>,
    pub on_action: Callback<Action>,
    pub on_leave: Callback<()>,
}

#[function_component]
pub fn Findings(Props { work, solutions, spotlight, on_action, on_leave }: &Props) -> Html {
    let language = use_language();
    let complete = |solution| {
        let on_leave = on_leave.clone();
        on_action.reform(move |_| {
            on_leave.emit(());
            Action::Complete(solution)
        })
    };
    let outlook = match solutions.done() {
        Some(none @ Solutions::None(witness)) => html! {
            <>
                <p class="dead-end">{ language.solutions(work.board(), none) }</p>
                <p class="muted">{ language.witness(work.board(), witness) }</p>
            </>
        },
        Some(found) => html! {
            <>
                <p>{ language.solutions(work.board(), found) }</p>
                if let Solutions::One(solution) | Solutions::Many(solution) = *found {
                    <button class="link" onclick={complete(solution)}>{ language.say(&phrases::COMPLETE) }</button>
                }
            </>
        },
        None if *solutions == Sliced::Running => {
            html! { <p class="muted">{ language.say(&phrases::SEARCHING) }</p> }
        }
        None if work.is_blank() => {
            html! { <p class="muted">{ language.say(&phrases::EMPTY_BOARD_HINT) }</p> }
        }
        None => Html::default(),
    };
    html! {
        <div class="findings">
            <Violations violations={work.violations()} spotlight={*spotlight} {on_action} />
            <div class="solutions" aria-live="polite">{ outlook }</div>
        </div>
    }
}
