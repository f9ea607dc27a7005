//! The input box, what was found in it, and the examples.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::memo::memo;
use super::message::{Command, Message};
use super::text_boxes::INPUT_ID;
use super::view::View;
use super::widgets::{Ui, element, label, text, text_box, when};
use crate::notation::{Fault, Notation};
use crate::previous::editor::examples::Example;
use crate::previous::editor::window;
use crate::wording::phrases::*;
use crate::wording::{Phrase, Thousands};

pub fn view(view: &View) -> Html {
    memo(view, (found(view), window::is_editable(view.work)), pane)
}

fn pane(ui: &Ui, (found, is_editable): &(String, bool)) -> Html {
    let file = html! { <input type="file" onchange={ui.on(open_file)} /> };
    let head = vec![
        label(INPUT_ID, ui.say(&INPUT)),
        text("span", "muted", found.clone()),
        element("label", "link file", vec![ui.say(&OPEN_FILE).into(), file]),
    ];
    let field = text_box(
        INPUT_ID,
        ui.say(&INPUT_HINT),
        !is_editable,
        ui.on(|_| Some(Message::InputEdited)),
    );
    element("div", "pane input", vec![element("div", "pane-head", head), field])
}

fn open_file(event: Event) -> Option<Message> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let file = input.files()?.get(0)?;
    // Otherwise, choosing the same file again would be no change.
    input.set_value("");
    Some(Message::Open(file.into()))
}

fn found(view: &View) -> String {
    let document = view.work.document();
    let notation = match document.first_notation() {
        None => return String::new(),
        Some((Notation::Coci, _)) => &COCI_FRAME,
        Some((Notation::Rows, true)) => &COUNTED,
        Some((Notation::Rows, false)) => &NINE_ROWS,
        Some((Notation::Framed, _)) => &FRAMED,
        Some((Notation::Csv, _)) => &CSV,
        Some((Notation::Spreadsheet, _)) => &SPREADSHEET,
        Some((Notation::Table, _)) => &TABLE,
        Some((Notation::Array, _)) => &ARRAY,
        Some((Notation::Line, _)) => &RUN,
    };
    view.fill(&FOUND, &[&view.say(notation), &Thousands(document.states().len())])
}

/// Problems, and what else the user should know about the text.
pub fn notes(view: &View) -> Html {
    let (work, document) = (view.work, view.work.document());
    let whole = document
        .problem()
        .into_iter()
        .filter(|problem| problem.fault != Fault::NoGrid)
        .map(|problem| (None, problem));
    let grids = document.grid_problems().iter().map(|(grid, problem)| (Some(*grid), problem));
    let mut problems: Vec<Html> = whole
        .chain(grids)
        .map(|(grid, problem)| {
            view.link_button(view.language.problem(problem), Command::ShowProblem(grid))
        })
        .collect();
    let unlisted = view.app.editor.results().unreadable() - document.grid_problems().len();
    if unlisted > 0 {
        problems.push(text("p", "muted", view.fill(&MORE_PROBLEMS, &[&Thousands(unlisted)])));
    }

    let notes = vec![
        when(!problems.is_empty(), || element("div", "problems", problems)),
        when(work.stands_alone(), || text("p", "muted", view.say(&STANDS_ALONE))),
        when(document.skipped_lines() > 0, || {
            text("p", "muted", view.fill(&SKIPPED, &[&Thousands(document.skipped_lines())]))
        }),
        when(!window::is_editable(work), || {
            let save = view.link_button(view.say(&DOWNLOAD_TEXT), Command::DownloadText);
            element("p", "muted", vec![view.say(&WINDOW).into(), " ".into(), save])
        }),
    ];
    element("div", "notes", notes)
}

pub fn examples(ui: &Ui, (): &()) -> Html {
    let example = |phrase: &Phrase, contest: &str, example| {
        ui.link_button(ui.fill(phrase, &[&contest]), Command::Load(example))
    };
    let parts = vec![
        text("span", "", ui.say(&EXAMPLES)),
        example(&SAMPLE, "Vijos", Example::VijosSample),
        example(&SAMPLE, "COCI", Example::CociSample),
        example(&TRICKY_TESTS, "Vijos", Example::VijosTricky),
        example(&TRICKY_TESTS, "COCI", Example::CociTricky),
    ];
    element("div", "links examples", parts)
}
