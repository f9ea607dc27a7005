//! The group of them: at the foot of the page.

use yew::prelude::*;

use super::copy_as::CopyAs;
use super::examples::Examples;
use super::stress::StressHint;
use crate::contest::judge::Judge;
use crate::editor::Action;
use crate::editor::link::Link;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gives `None` while the board is dimmed.
    pub link: Callback<(), Option<Link>>,
    /// The board's.
    pub size: usize,
    pub judge: &'static Judge,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ContestTools(&Props { ref link, size, judge, ref on_action }: &Props) -> Html {
    let name = use_language().say(&phrases::CONTEST_TOOLS);
    html! {
        <section class="contest" aria-label={name}>
            <h2>{ name }</h2>
            <Examples {on_action} />
            <CopyAs {link} {size} {on_action} />
            if !judge.is_plain() {
                <StressHint {judge} />
            }
        </section>
    }
}
