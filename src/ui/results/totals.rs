//! The line of totals. Each filters the table, and goes to the next grid of its kind.

use yew::prelude::*;

use crate::editor::view::{Filter, Total};
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` until they are known.
    pub totals: Option<Vec<Total>>,
    /// Otherwise the solutions are still being counted.
    pub is_final: bool,
    pub filter: Option<Filter>,
    pub on_filter: Callback<Option<Filter>>,
}

#[function_component]
pub fn TotalsLine(&Props { ref totals, is_final, filter, ref on_filter }: &Props) -> Html {
    let language = use_language();
    let button = |own: Option<Filter>, class: &'static str, words: &str| {
        // With a key, a button keeps its meaning under the focus when later totals come.
        let key = format!("{own:?}");
        html! {
            <button {key} {class} aria-pressed={(filter == own).to_string()} onclick={on_filter.reform(move |_| own)}>
                { words }
            </button>
        }
    };
    let waiting = if totals.is_some() { &phrases::COUNTING_SOLUTIONS } else { &phrases::CHECKING };
    html! {
        <div class="totals" role="group" aria-label={language.say(&phrases::TOTALS)} data-repeats="">
            { button(None, "all", language.say(&phrases::ALL_ROWS)) }
            for total in totals.iter().flatten() {
                { button(Some(total.filter), total.tone.class(), &total.words) }
            }
            if !is_final {
                <span class="muted">{ language.say(waiting) }</span>
            }
        </div>
    }
}
