//! The list of violations. Pointing at one, or focusing it, shows it alone on the board.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::editor::{Action, Spotlight};
use crate::sudoku::Violation;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub violations: Vec<Violation>,
    pub spotlight: Option<Violation>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Violations(Props { violations, spotlight, on_action }: &Props) -> Html {
    let language = use_language();
    // The list is one tab stop, as it can have eighty items.
    let tab_stop = spotlight.or(violations.first().copied());
    html! {
        <ul
            aria-label={language.say(&phrases::VIOLATIONS)}
            onmouseout={on_action.reform(|_| Action::Spotlight(None))}
            onfocusout={on_action.reform(|_| Action::Spotlight(None))}
            onkeydown={step_through}
        >
            for &violation in violations {
                <Item
                    key={violation.unit.index() * 9 + violation.digit.index()}
                    {violation}
                    is_tab_stop={tab_stop == Some(violation)}
                    {on_action}
                />
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    violation: Violation,
    is_tab_stop: bool,
    on_action: Callback<Action>,
}

#[function_component]
fn Item(&ItemProps { violation, is_tab_stop, ref on_action }: &ItemProps) -> Html {
    let language = use_language();
    html! {
        <li
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onmouseover={on_action.reform(move |_| Action::Spotlight(Some(Spotlight::Violation(violation))))}
            onfocusin={on_action.reform(move |_| Action::Spotlight(Some(Spotlight::Violation(violation))))}
        >
            { language.violation(&violation) }
        </li>
    }
}

fn step_through(event: KeyboardEvent) {
    let item: Element = event.target_unchecked_into();
    let next = match event.key().as_str() {
        "ArrowDown" => item.next_element_sibling(),
        "ArrowUp" => item.previous_element_sibling(),
        "Home" => item.parent_element().and_then(|list| list.first_element_child()),
        "End" => item.parent_element().and_then(|list| list.last_element_child()),
        _ => return,
    };
    event.prevent_default();
    if let Some(next) = next {
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}
