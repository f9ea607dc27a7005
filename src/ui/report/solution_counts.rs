//! How many unfinished grids have no solution, one or many. Each count leads to the next of its kind.

use yew::prelude::*;

use crate::editor::Action;
use crate::editor::view::{Results, SolutionCount, Tone};
use crate::ui::hooks::{Sliced, use_language};
use crate::wording::{Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Sliced<Results>,
    pub chosen: usize,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn SolutionCounts(&Props { ref results, chosen, ref on_action }: &Props) -> Html {
    let language = use_language();
    let button = |(count, grids)| {
        let (phrase, tone) = match count {
            SolutionCount::None => (&phrases::WITH_NO_SOLUTION, Tone::DeadEnd),
            SolutionCount::Many => (&phrases::WITH_MANY_SOLUTIONS, Tone::Open),
            SolutionCount::Unknown => (&phrases::WITH_UNKNOWN_SOLUTIONS, Tone::Open),
            SolutionCount::One => (&phrases::WITH_ONE_SOLUTION, Tone::Good),
        };
        let next = results.done().and_then(|results| results.next_with(count, chosen));
        html! {
            <button
                key={count as usize}
                class={classes!("link", tone.class())}
                title={language.say(&phrases::NEXT_OF_KIND)}
                onclick={next.map(|next| on_action.reform(move |_| Action::Choose(next)))}
            >
                { language.fill(phrase, &[&Thousands(grids)]) }
            </button>
        }
    };
    html! {
        <div class="links solution-counts" data-repeats="">
            if let Some(results) = results.done() {
                { results.solution_counts().map(button).collect::<Html>() }
            } else {
                { language.say(&phrases::COUNTING_SOLUTIONS) }
            }
        </div>
    }
}
