//! For a text of several grids: totals, a verdict for each, and the ways to move among them.

use std::rc::Rc;

use yew::prelude::*;

use super::grid_number::GridNumber;
use super::one_a_run::OneARun;
use super::solution_counts::SolutionCounts;
use super::totals::TotalsLine;
use crate::contest::compare::Comparison;
use crate::editor::batch;
use crate::editor::view::{Results, Standing, Totals};
use crate::editor::{Action, Work};
use crate::ui::hooks::{Sliced, use_language, use_results};
use crate::wording::{Language, Phrase, Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub comparison: Sliced<Comparison>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Batch(Props { work, comparison, on_action }: &Props) -> Html {
    let language = use_language();
    let (document, chosen, judge) = (work.document(), work.chosen(), work.judge());
    let (grids, is_read) = (document.outcomes().len(), document.is_read());
    let (results, totals) = use_results(work);
    let has_solution_counts = document.is_paired()
        || totals.as_ref().map_or(results == Sliced::Running, Totals::has_incomplete);

    let step = |arrow: &'static str, name: &Phrase, to: Option<usize>| {
        let onclick = to.map(|to| on_action.reform(move |_| Action::Choose(to)));
        html! {
            <button class="step" aria-label={language.say(name)} aria-disabled={to.is_none().then_some("true")} {onclick}>
                { arrow }
            </button>
        }
    };
    let has_rejected =
        totals.as_ref().is_some_and(|totals| totals.count(|it| it.is_rejected(judge)) > 0);
    let next_rejected = has_rejected.then(|| {
        let (document, results) = (document.clone(), results.clone());
        on_action.reform(move |_| {
            Action::Choose(
                Results::next_rejected(results.done(), &document, judge, chosen).unwrap_or(chosen),
            )
        })
    });
    let count = if is_read { Thousands(grids).to_string() } else { "…".into() };
    html! {
        <div class="batch">
            <div class="steps" data-repeats="">
                { step("‹", &phrases::PREVIOUS_GRID, chosen.checked_sub(1)) }
                <GridNumber {chosen} {grids} is_wide={grids >= 1000} on_choose={on_action.reform(Action::Choose)} />
                <span class="muted">
                    { language.fill(&phrases::OF_GRIDS, &[&count]) }
                </span>
                { step("›", &phrases::NEXT_GRID, Some(chosen + 1).filter(|&next| next < grids)) }
                <button aria-disabled={next_rejected.is_none().then_some("true")} onclick={next_rejected}>
                    { language.say(&phrases::NEXT_REJECTED) }
                </button>
                if let Some(totals) = totals {
                    <TotalsLine {totals} {judge} />
                } else if is_read {
                    <span class="totals muted">{ language.say(&phrases::CHECKING_ANSWERS) }</span>
                }
            </div>
            if has_solution_counts {
                <SolutionCounts results={results.clone()} {chosen} {on_action} />
            }
            if judge.most_grids == 1 {
                <OneARun work={work.clone()} {on_action} />
            }
            <div class="verdicts">
                for grid in batch::listed(chosen, grids) {
                    { verdict(grid, Results::standing(results.done(), document, grid), work, comparison.done(), language, on_action) }
                }
            </div>
        </div>
    }
}

fn verdict(
    grid: usize,
    standing: Standing,
    work: &Work,
    comparison: Option<&Comparison>,
    language: Language,
    on_action: &Callback<Action>,
) -> Html {
    let (number, word) = (Thousands(grid + 1), standing.word(work.judge(), language));
    let differs = comparison.is_some_and(|comparison| comparison.difference_at(grid).is_some());
    let name = language.fill(&phrases::GRID_VERDICT, &[&number, &word]);
    html! {
        <button
            class={classes!(standing.tone(work.judge()).class(), differs.then_some("differs"))}
            aria-label={if differs { language.fill(&phrases::GRID_DIFFERS, &[&name]) } else { name }}
            aria-current={(grid == work.chosen() && !work.stands_alone()).then_some("true")}
            onclick={on_action.reform(move |_| Action::Choose(grid))}
        >
            { format!("#{number} {word}") }
        </button>
    }
}
