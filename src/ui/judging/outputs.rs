//! The two outputs, and what follows from them.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::comparison::ComparisonReport;
use super::judge_output::JudgeOutput;
use super::one_a_run::OneARun;
use super::your_output::YourOutput;
use crate::browser::source::Source;
use crate::contest::compare::Comparison;
use crate::editor::{Action, Work};
use crate::ui::hooks::{Sliced, use_language};
use crate::wording::phrases;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub work: Rc<Work>,
    /// `None` if "Your output" holds answers.
    pub comparison: Option<Sliced<Comparison>>,
    pub on_answers: Callback<Vec<Source>>,
    pub on_leave: Callback<()>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn Outputs(Props { work, comparison, on_answers, on_leave, on_action }: &Props) -> Html {
    let language = use_language();
    let (document, judge) = (work.document(), work.judge());
    let check_answers = || {
        let (output, on_leave) = (work.your_output.clone(), on_leave.clone());
        on_answers.reform(move |_| {
            on_leave.emit(());
            vec![Source::Text(output.as_str().into())]
        })
    };
    // Each line of the user's output stays level with the judge's.
    let outputs = use_node_ref();
    let on_scroll = use_callback(outputs.clone(), |top, outputs| {
        let yours = outputs.cast::<Element>().and_then(|it| it.query_selector("textarea").ok()?);
        yours.inspect(|yours| yours.set_scroll_top(top));
    });
    html! {
        <>
            <div ref={outputs} class={classes!("outputs", judge.is_numbered().then_some("wide"))}>
                <JudgeOutput
                    document={document.clone()}
                    {judge}
                    chosen={work.chosen()}
                    is_marked={document.outcomes().len() > 1 && !work.stands_alone()}
                    comparison={comparison.clone().and_then(Sliced::into_done)}
                    {on_scroll}
                    {on_action}
                />
                <YourOutput piece={work.piece} output={work.your_output.clone()} {on_answers} {on_action} />
            </div>
            <div class="compared" aria-live="polite">
                if let Some(comparison) = comparison {
                    <ComparisonReport work={work.clone()} comparison={comparison.clone()} {on_action} />
                } else {
                    <div class="comparison open">
                        <span>{ language.say(&phrases::LOOKS_LIKE_ANSWERS) }</span>
                        <button class="primary" onclick={check_answers()}>{ language.say(&phrases::CHECK_AS_ANSWERS) }</button>
                    </div>
                }
            </div>
            if judge.most_grids == 1 && document.outcomes().len() > 1 {
                <OneARun work={work.clone()} {on_action} />
            }
        </>
    }
}
