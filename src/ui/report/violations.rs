//! The list of violations. Pointing at one, or focusing it, makes it stand out on the board.

use yew::prelude::*;

use super::listing::Listing;
use crate::editor::{Action, Spotlight};
use crate::sudoku::{Digit, Grid, Violation};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Grid,
    pub violations: Vec<Violation>,
    pub spotlight: Option<Spotlight>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Violations(Props { board, violations, spotlight, on_action }: &Props) -> Html {
    let language = use_language();
    let tab_stop = spotlight.and_then(Spotlight::violation).or(violations.first().copied());
    html! {
        <Listing class="violations" name={language.say(&phrases::VIOLATIONS)} count={violations.len()} limit=4 {on_action}>
            for &violation in violations {
                <Item
                    key={violation.unit.index() * 9 + violation.digit.index()}
                    {violation}
                    missing={board.missing_from_full(violation.unit)}
                    is_tab_stop={tab_stop == Some(violation)}
                    {on_action}
                />
            }
        </Listing>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    violation: Violation,
    missing: Vec<Digit>,
    is_tab_stop: bool,
    on_action: Callback<Action>,
}

#[function_component]
fn Item(&ItemProps { violation, ref missing, is_tab_stop, ref on_action }: &ItemProps) -> Html {
    let language = use_language();
    let point =
        on_action.reform(move |()| Action::Spotlight(Some(Spotlight::Violation(violation))));
    html! {
        <li
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onmouseover={point.reform(|_| ())}
            onfocusin={point.reform(|_| ())}
        >
            { language.violation(&violation, missing) }
        </li>
    }
}
