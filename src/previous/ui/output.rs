//! The judge, its output, and the comparison with the user's.

use std::rc::Rc;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::memo::memo;
use super::message::{Command, Message};
use super::text_boxes::YOUR_OUTPUT_ID;
use super::transfer::Destination;
use super::view::View;
use super::widgets::{Ui, announced, element, label, text, text_box, when};
use crate::judge::{JUDGES, Judge};
use crate::notation::Span;
use crate::previous::editor::Action;
use crate::previous::editor::compare::Difference;
use crate::previous::editor::window::EDITABLE_BYTES;
use crate::sudoku::State;
use crate::wording::Thousands;
use crate::wording::phrases::*;

/// So much of a wrong line is quoted.
const QUOTED_CHARACTERS: usize = 40;

#[derive(PartialEq)]
struct Outputs {
    is_shown: bool,
    judges: Rc<str>,
    /// The grids that it answers, if not all.
    window: Option<Span>,
    is_yours_long: bool,
}

pub fn view(view: &View) -> Html {
    let (results, grids) = (view.app.editor.results(), view.work.document().states().len());
    let shown = Outputs {
        is_shown: view.work.has_text(),
        judges: results.output.clone(),
        window: Some(results.window.clone()).filter(|window| window.len() < grids),
        is_yours_long: view.work.your_output.len() > EDITABLE_BYTES,
    };
    memo(view, shown, outputs)
}

fn outputs(ui: &Ui, shown: &Outputs) -> Html {
    let window = shown.window.as_ref().map(|window| {
        let (first, last) = (Thousands(window.start + 1), Thousands(window.end));
        text("p", "muted", ui.fill(&OUTPUT_WINDOW, &[&first, &last]))
    });
    let exports = vec![
        ui.link_button(ui.say(&COPY), Command::Export(Destination::Clipboard)),
        ui.link_button(ui.say(&DOWNLOAD), Command::Export(Destination::File)),
    ];
    let name = ui.say(&JUDGE_OUTPUT);
    let readout = vec![
        html! { <pre role="region" aria-label={name} tabindex="0">{ AttrValue::from(shown.judges.clone()) }</pre> },
        window.unwrap_or_default(),
        element("div", "links", exports),
    ];
    let judges = vec![
        element("div", "pane-head", vec![text("span", "", name)]),
        element("div", "readout", readout),
    ];
    let hint = ui.say(if shown.is_yours_long { &LONG_OUTPUT } else { &YOUR_OUTPUT_HINT });
    let yours = vec![
        element("div", "pane-head", vec![label(YOUR_OUTPUT_ID, ui.say(&YOUR_OUTPUT))]),
        text_box(YOUR_OUTPUT_ID, hint, false, ui.on(|_| Some(Message::YourOutputEdited))),
    ];
    let class = if shown.is_shown { "outputs" } else { "hidden" };
    element("div", class, vec![element("div", "pane", judges), element("div", "pane", yours)])
}

pub fn judge(view: &View) -> Html {
    memo(
        view,
        (view.app.editor.picked_judge(), Judge::for_document(view.work.document())),
        judge_list,
    )
}

fn judge_list(ui: &Ui, &(picked, automatic): &(Option<&'static Judge>, &'static Judge)) -> Html {
    let judge = picked.unwrap_or(automatic);
    let title =
        |judge: &'static Judge| if judge.is_plain() { ui.say(&PLAIN_JUDGE) } else { judge.title };
    let picked = picked.map_or("", |judge| judge.name);
    let option = |value: &'static str, label: AttrValue| {
        html! { <option {value} selected={value == picked}>{ label }</option> }
    };
    let automatic = ui.fill(&AUTOMATIC, &[&title(automatic)]);
    let judges = JUDGES.iter().map(|judge| option(judge.name, title(judge).into()));
    let accepts = match judge {
        judge if judge.is_plain() => &ACCEPTS_PLAIN,
        judge if judge.accepts_incomplete => &ACCEPTS_INCOMPLETE,
        _ => &ACCEPTS_SOLVED,
    };
    let pick = ui.on(|event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        Some(Message::Edit(Action::PickJudge(Judge::named(&name))))
    });
    let options: Html = [option("", automatic.into())].into_iter().chain(judges).collect();
    let parts = vec![
        label("judge", ui.say(&JUDGE)),
        html! { <select id="judge" onchange={pick}>{ options }</select> },
        text("span", "muted", ui.fill(accepts, &[&judge.word(Some(State::Solved))])),
    ];
    element("div", "judge", parts)
}

pub fn comparison(view: &View) -> Html {
    let content = view.app.editor.results().comparison.as_ref().map(|comparison| {
        let (work, differences) = (view.work, comparison.differences.len());
        let grids = work.document().states().len();
        let mut summary =
            view.fill(&AGREEMENT, &[&Thousands(grids - differences), &Thousands(grids)]);
        for (phrase, lines) in
            [(&MISSING_LINES, comparison.missing_lines), (&EXTRA_LINES, comparison.extra_lines)]
        {
            if lines > 0 {
                summary = summary + " " + &view.fill(phrase, &[&Thousands(lines)]);
            }
        }
        let here = comparison.difference_at(work.chosen()).filter(|_| !work.stands_alone());
        let next = comparison.next_after(work.chosen()).filter(|&next| next != work.chosen());
        let parts = vec![
            text("strong", "", summary),
            next.map(|next| view.link_button(view.say(&NEXT_DIFFERENCE), Command::Choose(next)))
                .unwrap_or_default(),
            here.map(|difference| text("p", "", in_words(view, difference))).unwrap_or_default(),
            when(here.is_some() && !work.is_stale(), || {
                view.link_button(view.say(&COPY_CASE), Command::CopyAs(view.judge.format))
            }),
        ];
        let agrees = differences == 0 && comparison.extra_lines == 0;
        element("div", if agrees { "comparison good" } else { "comparison bad" }, parts)
    });
    announced("compared", content.unwrap_or_default())
}

fn in_words(view: &View, difference: &Difference) -> String {
    let expected = difference.expected(view.work.document().states(), view.judge);
    let given = difference.given.clone().map(|line| &view.work.your_output[line]);
    let phrase = match given {
        None => &ANSWER_MISSING,
        Some(given) if given.eq_ignore_ascii_case(&expected) => &DIFFERS_IN_CASE,
        Some(_) => &DIFFERS,
    };
    let given: String = given.unwrap_or_default().chars().take(QUOTED_CHARACTERS).collect();
    view.fill(phrase, &[&Thousands(difference.grid + 1), &expected, &given])
}
