//! Problems, and what else the user should know about the text.

use std::rc::Rc;

use js_sys::Uint8Array;
use yew::prelude::*;

use crate::browser::download;
use crate::contest::judge::Judge;
use crate::document::Document;
use crate::editor::Action;
use crate::editor::view::{Standing, Totals};
use crate::notation::Fault;
use crate::ui::hooks::use_language;
use crate::wording::{Thousands, phrases};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub document: Rc<Document>,
    pub judge: &'static Judge,
    pub stands_alone: bool,
    /// The input box shows only a part of the text.
    pub is_window: bool,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Notes(Props { document, judge, stands_alone, is_window, on_action }: &Props) -> Html {
    let language = use_language();
    let of_text = document
        .problem()
        .filter(|problem| problem.fault != Fault::NoGrid)
        .map(|problem| (None, problem));
    // A number that the judge allows is no problem of the text.
    let of_grids = (document.grid_problems().iter())
        .filter(|(grid, _)| judge.state(document.outcomes()[*grid]).is_none())
        .map(|(grid, problem)| (Some(*grid), problem));
    let totals = use_memo(document.outcomes().clone(), |outcomes| Totals::of(outcomes));
    let unlisted = totals
        .count(|it| matches!(it, Standing::Grid(outcome, _) if judge.state(outcome).is_none()))
        .saturating_sub(of_grids.clone().count());
    let problems: Vec<_> = of_text.into_iter().chain(of_grids).collect();

    let save_text = {
        let text = document.text().clone();
        move |_| {
            drop(download::save(
                "input.txt",
                &text.parts(0..text.len()).map(Uint8Array::from).collect(),
            ))
        }
    };
    html! {
        <div class="notes muted">
            if !problems.is_empty() {
                <div class="problems">
                    for (grid, problem) in problems {
                        <button class="link" onclick={on_action.reform(move |_| Action::ShowProblem(grid))}>
                            { language.problem(problem) }
                        </button>
                    }
                    if unlisted > 0 {
                        <p>{ language.fill(&phrases::MORE_PROBLEMS, &[&Thousands(unlisted)]) }</p>
                    }
                </div>
            }
            if !document.warnings().is_empty() {
                <div class="problems">
                    for (index, warning) in document.warnings().iter().enumerate() {
                        <button class="link" onclick={on_action.reform(move |_| Action::ShowWarning(index))}>
                            { language.problem(warning) }
                        </button>
                    }
                </div>
            }
            if *stands_alone {
                <p>{ language.say(&phrases::STANDS_ALONE) }</p>
            }
            if document.skipped_lines() > 0 {
                <p>{ language.fill(&phrases::SKIPPED, &[&Thousands(document.skipped_lines())]) }</p>
            }
            if *is_window {
                <p>
                    { language.say(&phrases::WINDOW) }{ " " }
                    <button class="link" onclick={save_text}>{ language.say(&phrases::DOWNLOAD_TEXT) }</button>
                </p>
            }
        </div>
    }
}
