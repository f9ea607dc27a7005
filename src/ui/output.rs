//! The judge, its output, and the comparison with the user's.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::app::{Command, Message};
use super::text_boxes::YOUR_OUTPUT_ID;
use super::transfer::Destination;
use super::view::{View, element, text, when};
use crate::editor::Action;
use crate::editor::compare::Difference;
use crate::editor::window::EDITABLE_BYTES;
use crate::judge::{JUDGES, Judge};
use crate::sudoku::State;
use crate::wording::Thousands;
use crate::wording::phrases::*;

/// So much of a wrong line is quoted.
const QUOTED_CHARACTERS: usize = 40;

pub fn view(view: &View) -> Html {
    let (results, grids) = (view.app.editor.results(), view.work.document().states().len());
    let window = when(results.window.len() < grids, || {
        let (first, last) = (Thousands(results.window.start + 1), Thousands(results.window.end));
        text("p", "muted", view.fill(&OUTPUT_WINDOW, &[&first, &last]))
    });
    let exports = vec![
        view.link_button(view.say(&COPY), Command::Export(Destination::Clipboard)),
        view.link_button(view.say(&DOWNLOAD), Command::Export(Destination::File)),
    ];
    let is_long = view.work.your_output.len() > EDITABLE_BYTES;
    html! {
        <div class="outputs" hidden={!view.work.has_text()}>
            <div class="pane">
                { element("div", "pane-head", vec![text("span", "", view.say(&JUDGE_OUTPUT))]) }
                <pre role="region" aria-label={view.say(&JUDGE_OUTPUT)} tabindex="0">{ &results.output }</pre>
                { window }
                { element("div", "links", exports) }
            </div>
            <div class="pane">
                <div class="pane-head"><label for={YOUR_OUTPUT_ID}>{ view.say(&YOUR_OUTPUT) }</label></div>
                <textarea
                    id={YOUR_OUTPUT_ID}
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    placeholder={view.say(if is_long { &LONG_OUTPUT } else { &YOUR_OUTPUT_HINT })}
                    oninput={view.on(|_| Some(Message::YourOutputEdited))}
                />
            </div>
        </div>
    }
}

pub fn judge(view: &View) -> Html {
    let title =
        |judge: &'static Judge| if judge.is_plain() { view.say(&PLAIN_JUDGE) } else { judge.title };
    let picked = view.app.editor.picked_judge().map_or("", |judge| judge.name);
    let option = |value: &'static str, label: AttrValue| {
        html! { <option {value} selected={value == picked}>{ label }</option> }
    };
    let automatic = view.fill(&AUTOMATIC, &[&title(Judge::for_document(view.work.document()))]);
    let judges = JUDGES.iter().map(|judge| option(judge.name, title(judge).into()));
    let accepts = match view.judge {
        judge if judge.is_plain() => &ACCEPTS_PLAIN,
        judge if judge.accepts_incomplete => &ACCEPTS_INCOMPLETE,
        _ => &ACCEPTS_SOLVED,
    };
    let pick = view.on(|event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        Some(Message::Edit(Action::PickJudge(Judge::named(&name))))
    });
    html! {
        <div class="judge">
            <label for="judge">{ view.say(&JUDGE) }</label>
            <select id="judge" onchange={pick}>
                { option("", automatic.into()) }
                { Html::from_iter(judges) }
            </select>
            { text("span", "muted", view.fill(accepts, &[&view.judge.word(Some(State::Solved))])) }
        </div>
    }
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
    html! { <div class="compared" aria-live="polite">{ content }</div> }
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
