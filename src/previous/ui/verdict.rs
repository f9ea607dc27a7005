//! The verdict on the board, and the reasons for it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::events::numbered_target;
use super::memo::memo;
use super::message::{Command, Message};
use super::view::View;
use super::widgets::{Ui, announced, element, text, when};
use crate::sudoku::{Grid, Solutions, State, Violation};
use crate::wording::Thousands;
use crate::wording::phrases::*;

const ID_PREFIX: &str = "violation-";

fn is_untouched(view: &View) -> bool {
    *view.work.board() == Grid::default() && !view.work.has_text()
}

pub fn sentence(view: &View) -> Html {
    let (work, language) = (view.work, view.language);
    let (class, mut sentence) = match work.problem() {
        Some(problem) => ("verdict unreadable", language.problem(problem)),
        None if is_untouched(view) => ("verdict open", view.say(&EMPTY_BOARD).into()),
        None => {
            let class = match (work.board().state(), view.app.solver.solutions()) {
                (State::Solved, _) => "verdict good",
                (State::Conflict, _) => "verdict bad",
                (_, Some(Solutions::None(_))) => "verdict dead-end",
                _ => "verdict open",
            };
            (class, language.verdict(work.board(), &view.violations))
        }
    };
    if work.document().states().len() > 1 && !work.stands_alone() {
        sentence = view.fill(&ABOUT_GRID, &[&Thousands(work.chosen() + 1), &sentence]);
    }
    html! { <p role="status" {class}>{ sentence }</p> }
}

pub fn findings(view: &View) -> Html {
    let tab_stop = view.app.spotlight.filter(|&index| index < view.violations.len()).unwrap_or(0);
    let items = view
        .violations
        .iter()
        .enumerate()
        .map(|(index, &violation)| memo(view, (violation, index, index == tab_stop), item));
    let list = html! {
        <ul
            aria-label={view.say(&VIOLATIONS)}
            onmouseover={view.on(|event: MouseEvent| spotlight_target(&event))}
            onmouseout={view.on(|_: MouseEvent| Some(Message::Spotlight(None)))}
            onfocusin={view.on(|event: FocusEvent| spotlight_target(&event))}
            onfocusout={view.on(|_: FocusEvent| Some(Message::Spotlight(None)))}
            onkeydown={view.on(step_through)}
        >
            { Html::from_iter(items) }
        </ul>
    };
    element("div", "findings", vec![list, announced("solutions", solutions(view))])
}

fn item(ui: &Ui, (violation, index, is_tab_stop): &(Violation, usize, bool)) -> Html {
    let id = String::from(ID_PREFIX) + &index.to_string();
    html! {
        <li {id} tabindex={if *is_tab_stop { "0" } else { "-1" }}>
            { ui.language.violation(violation) }
        </li>
    }
}

fn solutions(view: &View) -> Html {
    let (board, language) = (view.work.board(), view.language);
    let Some(solutions) = view.app.solver.solutions() else {
        let hint = if is_untouched(view) { &EMPTY_BOARD_HINT } else { &SEARCHING };
        return when(is_untouched(view) || view.app.solver.is_searching(), || {
            text("p", "muted", view.say(hint))
        });
    };
    let (class, detail) = match &solutions {
        Solutions::None(witness) => {
            ("dead-end", text("p", "muted", language.witness(board, witness)))
        }
        Solutions::One(_) | Solutions::Many(_) => {
            ("", view.link_button(view.say(&COMPLETE), Command::Complete))
        }
        Solutions::Unknown => ("", Html::default()),
    };
    Html::from_iter([text("p", class, language.solutions(board, &solutions)), detail])
}

fn spotlight_target(event: &Event) -> Option<Message> {
    Some(Message::Spotlight(numbered_target(event, ID_PREFIX)))
}

/// The list is one tab stop, as it can have eighty items.
fn step_through(event: KeyboardEvent) -> Option<Message> {
    let item: Element = event.target()?.unchecked_into();
    let next = match event.key().as_str() {
        "ArrowDown" => item.next_element_sibling(),
        "ArrowUp" => item.previous_element_sibling(),
        "Home" => item.parent_element()?.first_element_child(),
        "End" => item.parent_element()?.last_element_child(),
        _ => return None,
    };
    event.prevent_default();
    let _ = next?.unchecked_into::<HtmlElement>().focus();
    None
}
