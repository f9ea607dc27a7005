//! For a grid that the board cannot show: the way to the cause in the text.

use yew::prelude::*;

use crate::contest::judge::Judge;
use crate::editor::Action;
use crate::ui::hooks::use_language;
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: usize,
    /// The judge reads it, but it has a number that is no digit.
    pub is_out_of_range: bool,
    /// A judge that takes its size and rules, where the chosen one does not.
    pub other_judge: Option<&'static Judge>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ProblemOffer(&Props { grid, is_out_of_range, other_judge, ref on_action }: &Props) -> Html {
    let language = use_language();
    let (sentence, label) = match is_out_of_range {
        true => (&phrases::DIGITS_ONLY, &phrases::SELECT_NUMBER),
        false => (&phrases::NOT_CHECKED, &phrases::SELECT_PROBLEM),
    };
    html! {
        <div class="offer">
            <span>{ language.say(sentence) }</span>
            if let Some(judge) = other_judge {
                <button class="primary" onclick={on_action.reform(move |_| Action::PickJudge(Some(judge)))}>
                    { language.fill(&phrases::USE_JUDGE, &[&judge.title(language)]) }
                </button>
            } else {
                <button onclick={on_action.reform(move |_| Action::ShowProblem(Some(grid)))}>
                    { language.say(label) }
                </button>
            }
        </div>
    }
}
