//! How the user's output compares with the judge's.

use std::rc::Rc;

use yew::prelude::*;

use crate::contest::compare::{Comparison, Difference};
use crate::editor::notice::Notice;
use crate::editor::{Action, Binding, Work, batch};
use crate::ui::hooks::{Sliced, use_copy, use_language};
use crate::wording::{Language, Thousands, phrases};

/// So much of a wrong line is quoted.
const QUOTED_CHARACTERS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    pub comparison: Sliced<Comparison>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn ComparisonReport(Props { work, comparison, on_action }: &Props) -> Html {
    let language = use_language();
    let copy = use_copy(on_action);
    let copy_test = |grids: usize| {
        let work = work.clone();
        copy.reform(move |_| (batch::test(&work, grids), Notice::Copied))
    };
    let is_readable = !matches!(work.binding(), Binding::Stale(_));
    let report = comparison.done().map(|comparison| {
        let here = comparison.difference_at(work.chosen()).filter(|_| !work.stands_alone());
        let next = comparison.next_after(work.chosen()).filter(|&next| next != work.chosen());
        html! {
            <div class={classes!("comparison", if comparison.is_clean() { "good" } else { "bad" })}>
                <strong>{ agreement(comparison, work, language) }</strong>
                if let Some(next) = next {
                    <button class="link" data-repeats="" onclick={on_action.reform(move |_| Action::Choose(next))}>
                        { language.say(&phrases::NEXT_DIFFERENCE) }
                    </button>
                }
                if let Some(here) = here {
                    <p>{ difference(here, work, language) }</p>
                    if is_readable {
                        <div class="links">
                            <button class="link" onclick={copy_test(1)}>{ language.say(&phrases::COPY_CASE) }</button>
                            if work.chosen() > 0 && work.judge().most_grids > 1 {
                                <button class="link" onclick={copy_test(usize::MAX)}>
                                    { language.say(&phrases::COPY_WITH_EARLIER) }
                                </button>
                            }
                        </div>
                    }
                }
            </div>
        }
    });
    html! {
        if matches!(comparison, Sliced::Running) {
            <div class="comparison open">{ language.say(&phrases::COMPARING) }</div>
        } else {
            { report }
        }
    }
}

fn agreement(comparison: &Comparison, work: &Work, language: Language) -> String {
    let grids = work.document().outcomes().len();
    let agreeing = grids - comparison.differences.len();
    let mut sentences =
        vec![language.fill(&phrases::AGREEMENT, &[&Thousands(agreeing), &Thousands(grids)])];
    for (phrase, lines) in [
        (&phrases::MISSING_LINES, comparison.missing_lines),
        (&phrases::EXTRA_LINES, comparison.extra_lines),
    ] {
        if lines > 0 {
            sentences.push(language.fill(phrase, &[&Thousands(lines)]));
        }
    }
    sentences.join(" ")
}

fn difference(difference: &Difference, work: &Work, language: Language) -> String {
    let expected = difference.expected(work.document().outcomes(), work.judge());
    let given = difference.given.clone().map(|line| &work.your_output[line]);
    let phrase = match given {
        None => &phrases::ANSWER_MISSING,
        Some(given) if given.eq_ignore_ascii_case(&expected) => &phrases::DIFFERS_IN_CASE,
        Some(_) => &phrases::DIFFERS,
    };
    let given: String = given.unwrap_or_default().chars().take(QUOTED_CHARACTERS).collect();
    language.fill(phrase, &[&Thousands(difference.grid + 1), &expected, &given])
}
