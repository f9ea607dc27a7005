//! The judge's output around the chosen grid, and the ways to get all of it.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::download;
use crate::browser::task::Pacer;
use crate::contest::compare::Comparison;
use crate::contest::judge::Judge;
use crate::document::Document;
use crate::editor::notice::Notice;
use crate::editor::{Action, batch};
use crate::ui::hooks::{use_copy, use_job, use_language};
use crate::ui::progress::Progress;
use crate::wording::{Thousands, phrases};

const GRIDS_AT_ONCE: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub document: Rc<Document>,
    pub judge: &'static Judge,
    pub chosen: usize,
    /// The board shows the chosen grid, and there are others.
    pub is_marked: bool,
    pub comparison: Option<Rc<Comparison>>,
    /// Gets how far it is scrolled, if it shows the start of the output.
    pub on_scroll: Callback<i32>,
    pub on_action: Callback<Action>,
}

#[function_component]
pub fn JudgeOutput(props: &Props) -> Html {
    let &Props {
        ref document,
        judge,
        chosen,
        is_marked,
        ref comparison,
        ref on_scroll,
        ref on_action,
    } = props;
    let language = use_language();
    let grids = document.outcomes().len();
    // `plain` can take a thousand characters for one grid.
    let window = batch::page(
        chosen.min(grids.saturating_sub(1)),
        grids,
        if judge.is_plain() { 50 } else { 500 },
    );
    let output =
        use_memo((document.clone(), judge, window.clone()), |(document, judge, window)| {
            judge
                .answers(document, window.clone())
                .into_iter()
                .map(AttrValue::from)
                .collect::<Vec<_>>()
        });
    let answer = |(grid, answer): (usize, &AttrValue)| {
        let differs = comparison.as_ref().is_some_and(|it| it.difference_at(grid).is_some());
        let is_chosen = is_marked && grid == chosen;
        html! {
            <span data-grid={grid.to_string()} class={differs.then_some("differs")} aria-current={is_chosen.then_some("true")}>
                { answer }
            </span>
        }
    };
    let node = use_node_ref();
    let on_scroll = Some(on_scroll.clone()).filter(|_| window.start == 0);
    use_effect_with(
        (node.clone(), chosen, is_marked, on_scroll.clone()),
        |(node, .., on_scroll)| {
            show_chosen(node)
                .zip(on_scroll.as_ref())
                .inspect(|(top, on_scroll)| on_scroll.emit(*top));
        },
    );
    let onscroll = on_scroll.map(|on_scroll| {
        on_scroll.reform(|event: Event| event.target_unchecked_into::<Element>().scroll_top())
    });
    let onclick = {
        let on_action = on_action.clone();
        move |click| _ = clicked_grid(&click).map(|grid| on_action.emit(Action::Choose(grid)))
    };

    let job = use_job();
    let export = |deliver: Callback<Array>| {
        let (job, document) = (job.clone(), document.clone());
        move |_| {
            let (document, deliver) = (Document::clone(&document), deliver.clone());
            job.start(async move |on_progress| {
                deliver.emit(whole_output(document, judge, on_progress).await)
            });
        }
    };
    let copy = use_copy(on_action).reform(|parts: Array| (parts.join("").into(), Notice::Copied));
    let save = Callback::from(|parts| drop(download::save("output.txt", &parts)));

    let name = language.say(&phrases::JUDGE_OUTPUT);
    html! {
        <div class="pane">
            <div class="pane-head"><span>{ name }</span></div>
            <div class="readout">
                <pre ref={node} role="region" aria-label={name} tabindex="0" {onclick} {onscroll}>
                    { for window.clone().zip(output.iter()).map(answer) }
                </pre>
                if window.len() < grids {
                    <p class="muted">
                        { language.fill(&phrases::OUTPUT_WINDOW, &[&Thousands(window.start + 1), &Thousands(window.end)]) }
                    </p>
                }
                <div class="links">
                    <button class="link" onclick={export(copy)}>{ language.say(&phrases::COPY) }</button>
                    <button class="link" onclick={export(save)}>{ language.say(&phrases::DOWNLOAD) }</button>
                </div>
            </div>
            <div class="notices">
                <Progress label={language.say(&phrases::WRITING)} job={job.clone()} />
            </div>
        </div>
    }
}

/// Scrolls the output alone, where `scrollIntoView` would move the page too. Gives how far.
fn show_chosen(output: &NodeRef) -> Option<i32> {
    let output: HtmlElement = output.cast()?;
    let chosen: HtmlElement = output.query_selector("[aria-current]").ok()??.unchecked_into();
    let (top, room) = (chosen.offset_top(), output.client_height() - chosen.offset_height());
    if !(0..=room).contains(&(top - output.scroll_top())) {
        output.set_scroll_top(top - room.max(0) / 2);
    }
    Some(output.scroll_top())
}

fn clicked_grid(click: &MouseEvent) -> Option<usize> {
    click.target_dyn_into::<Element>()?.get_attribute("data-grid")?.parse().ok()
}

/// In parts, which the browser holds.
async fn whole_output(mut document: Document, judge: &Judge, on_progress: &dyn Fn(usize)) -> Array {
    let (parts, mut pacer) = (Array::new(), Pacer::start());
    while !document.is_read() {
        document.read_on();
        pacer.pace().await;
    }
    let grids = document.outcomes().len();
    for start in (0..grids).step_by(GRIDS_AT_ONCE) {
        parts.push(&judge.output(&document, start..grids.min(start + GRIDS_AT_ONCE)).into());
        if pacer.pace().await {
            on_progress(start * 100 / grids);
        }
    }
    parts
}
