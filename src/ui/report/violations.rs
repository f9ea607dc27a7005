//! The list of violations. Pointing at one, or focusing it, makes it stand out on the board.

use std::rc::Rc;

use yew::prelude::*;

use super::listing::Listing;
use crate::editor::{Action, Spotlight};
use crate::sudoku::Breach;
use crate::sudoku::any::{Grid, Violation};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Grid,
    pub violations: Rc<[Violation]>,
    /// How many there is room for.
    pub shown: usize,
    pub spotlight: Option<Spotlight>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Violations(Props { board, violations, shown, spotlight, on_action }: &Props) -> Html {
    let language = use_language();
    let tab_stop =
        spotlight.as_ref().and_then(Spotlight::violation).or(violations.first().copied());
    html! {
        <Listing class="violations" name={language.say(&phrases::VIOLATIONS)} count={violations.len()} shown={*shown} {on_action}>
            for &violation in violations.iter() {
                <Item
                    key={key(&violation)}
                    {violation}
                    digits={board.only(violation.unit.cells())}
                    is_tab_stop={tab_stop == Some(violation)}
                    {on_action}
                />
            }
        </Listing>
    }
}

fn key(Violation { unit, breach, .. }: &Violation) -> usize {
    let digit = if let Breach::Repeat(digit) = breach { digit.number() } else { 0 };
    (unit.number() * 8 + unit.kind() as usize) * 64 + usize::from(digit)
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    violation: Violation,
    /// Those of its unit alone, so that a key elsewhere does not draw it again.
    digits: Grid,
    is_tab_stop: bool,
    on_action: Callback<Action>,
}

#[function_component]
fn Item(&ItemProps { violation, ref digits, is_tab_stop, ref on_action }: &ItemProps) -> Html {
    let sentence =
        use_language().violation(digits, &violation, &digits.missing_from_full(violation.unit));
    let point =
        on_action.reform(move |()| Action::Spotlight(Some(Spotlight::Violation(violation.into()))));
    html! {
        <li
            tabindex={if is_tab_stop { "0" } else { "-1" }}
            onmouseover={point.reform(|_| ())}
            onfocusin={point.reform(|_| ())}
        >
            { sentence }
        </li>
    }
}
