//! What can be said of a board that breaks no rule: whether it can be finished.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Action, Work};
use crate::sudoku::{Solutions, State};
use crate::ui::hooks::{Diagnosis, Sliced, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub diagnosis: Diagnosis,
    pub on_board_action: Callback<Action>,
}

#[function_component]
pub fn Outlook(Props { work, diagnosis, on_board_action }: &Props) -> Html {
    let language = use_language();
    let (board, marks, shows) = (work.board(), work.marks(), diagnosis.shows_mistakes);
    let is_dead_end = match diagnosis.solutions {
        Sliced::Running => shows,
        _ => matches!(diagnosis.solutions.done(), Some(Solutions::None)),
    };
    let outlook = match diagnosis.solutions.done() {
        _ if is_dead_end => html! {
            <>
                <span>{ language.say(&phrases::HIDDEN_MISTAKE) }</span>
                <button class={classes!("reveal", (!shows).then_some("primary"))} onclick={diagnosis.on_show.reform(move |_| !shows)}>
                    { language.say(if shows { &phrases::HIDE_MISTAKES } else { &phrases::SHOW_MISTAKES }) }
                </button>
            </>
        },
        Some(found) => html! {
            <>
                <span>{ language.solutions(board, found) }</span>
                if let Some(solution) = found.first() {
                    <button onclick={on_board_action.reform(move |_| Action::Complete(solution))}>
                        { language.say(&phrases::COMPLETE) }
                    </button>
                }
            </>
        },
        None if board.state() != State::Solved || work.is_stale() || work.breaks_a_rule() => {
            Html::default()
        }
        None if !marks.supplied.is_empty() => {
            html! { language.say(&phrases::SUPPLIED_HINT) }
        }
        None if marks.has_clues() => {
            html! { language.fill(&phrases::CLUES_KEPT, &[&marks.clues.filled().len()]) }
        }
        None => html! { language.say(&phrases::ALL_CHECKED) },
    };
    html! { <div class="offer" aria-live="polite">{ outlook }</div> }
}
