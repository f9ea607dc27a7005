//! How many grids get each of the judge's words, or each verdict.

use yew::prelude::*;

use crate::contest::judge::Judge;
use crate::editor::view::Totals;
use crate::ui::hooks::use_language;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub totals: Totals,
    pub judge: &'static Judge,
}

#[function_component]
pub fn TotalsLine(Props { totals, judge }: &Props) -> Html {
    let language = use_language();
    html! {
        <span class="totals">
            for (tone, words) in totals.in_words(judge, language) {
                <span class={tone.class()}>{ words }</span>
            }
        </span>
    }
}
