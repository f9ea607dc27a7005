//! The board, with its highlights.
//!
//! The grid keeps the focus and names the cursor as its active descendant: moving the focus from
//! cell to cell would make each keystroke cost half as much again.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::events::{self, numbered_target};
use super::memo::memo;
use super::message::Message;
use super::view::View;
use super::widgets::{Ui, element, text};
use crate::previous::editor::Action;
use crate::sudoku::{Cell, CellSet, Digit, Impasse, Solutions, Unit, Violation};
use crate::wording::phrases::*;

const BOARD_ID: &str = "board";
const ID_PREFIX: &str = "cell-";
const DIGITS: [&str; 10] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// Everything that decides how one cell is drawn.
#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    cell: Cell,
    digit: Option<Digit>,
    /// Its row, column and box, where its digit repeats there.
    repeated_in: [Option<Unit>; 3],
    /// How many outlined units it is in.
    tint: u8,
    mark: Option<Mark>,
    has_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Repeated,
    Witness,
    /// An empty cell that a plain dead end is about.
    Stuck,
}

/// The look of each cell, and the units to outline.
fn looks(view: &View) -> (Vec<Look>, Vec<Unit>) {
    let board = view.work.board();
    let mut looks: Vec<Look> =
        Cell::all().map(|cell| Look { cell, digit: board.get(cell), ..Look::default() }).collect();
    looks[view.app.editor.cursor().index()].has_cursor = true;
    let mut change = |cells: CellSet, change: &dyn Fn(&mut Look)| {
        cells.iter().for_each(|cell| change(&mut looks[cell.index()]))
    };

    for &Violation { unit, cells, .. } in &view.violations {
        change(cells, &|look| look.repeated_in[unit.kind() as usize] = Some(unit));
    }
    let mut outlined = Vec::new();
    let spotlit = view.app.spotlight.and_then(|index| view.violations.get(index..=index));
    for &Violation { unit, cells, .. } in spotlit.unwrap_or(&view.violations) {
        change(cells, &|look| look.mark = Some(Mark::Repeated));
        if outlined.last() != Some(&unit) {
            outlined.push(unit);
            change(unit.cells(), &|look| look.tint += 1);
        }
    }
    if let Some(Solutions::None(witness)) = view.app.solver.solutions() {
        let stuck = match Impasse::of(board) {
            Some(Impasse::NoDigitFits(cell)) => CellSet::of(cell),
            Some(Impasse::NoPlaceFor(_, unit)) => unit.cells() - board.filled(),
            None => CellSet::EMPTY,
        };
        change(witness.cells, &|look| look.mark = Some(Mark::Witness));
        change(stuck, &|look| look.mark = Some(Mark::Stuck));
    }
    (looks, outlined)
}

impl Look {
    fn class(&self) -> &'static str {
        let tint = usize::from(self.tint);
        match self.mark {
            None => ["", "in-1", "in-2", "in-3"][tint],
            Some(Mark::Repeated) => ["", "in-1 repeated", "in-2 repeated", "in-3 repeated"][tint],
            Some(Mark::Witness) => "witness",
            Some(Mark::Stuck) => "stuck",
        }
    }
}

pub fn view(view: &View) -> Html {
    let (looks, outlined) = looks(view);
    let grid = html! {
        <div
            role="grid"
            id={BOARD_ID}
            tabindex="0"
            aria-activedescendant={id(view.app.editor.cursor())}
            aria-label={view.say(&BOARD)}
            onkeydown={view.on(|event| events::board_key(&event))}
            onfocusin={view.on(|event: FocusEvent| move_to_target(&event))}
        >
            { Html::from_iter(looks.as_chunks().0.iter().map(|&nine| memo(view, nine, row))) }
        </div>
    };
    let class = if view.work.is_stale() { "board stale" } else { "board" };
    element("div", class, vec![grid, memo(view, outlined, |_, units| outlines(units))])
}

fn row(ui: &Ui, looks: &[Look; 9]) -> Html {
    html! { <div role="row">{ Html::from_iter(looks.iter().map(|look| gridcell(ui, look))) }</div> }
}

fn gridcell(ui: &Ui, look: &Look) -> Html {
    let digit = DIGITS[look.digit.map_or(0, |digit| digit.number().into())];
    let units: Vec<String> =
        look.repeated_in.iter().flatten().map(|&unit| ui.language.unit(unit)).collect();
    let content = match digit {
        "" => ui.say(&CELL_EMPTY).into(),
        _ if !units.is_empty() => ui.fill(&CELL_REPEATED, &[&digit, &ui.language.list(&units)]),
        _ if look.mark == Some(Mark::Witness) => ui.fill(&CELL_IN_WITNESS, &[&digit]),
        _ => digit.into(),
    };
    let (row, column) = (look.cell.row_number(), look.cell.column_number());
    html! {
        <div
            role="gridcell"
            id={id(look.cell)}
            class={look.class()}
            tabindex="-1"
            data-cursor={look.has_cursor.then_some("")}
            aria-label={ui.fill(&CELL, &[&row, &column, &content])}
            aria-invalid={(!units.is_empty()).then_some("true")}
        >
            { digit }
        </div>
    }
}

fn outlines(offending: &[Unit]) -> Html {
    let outline = |unit: Unit| {
        let class = if offending.contains(&unit) { "offending" } else { "" };
        element("div", class, vec![text("span", "", DIGITS[unit.number()])])
    };
    let mut units = Unit::all();
    let kinds = ["rows", "columns", "boxes"]
        .map(|kind| element("div", kind, units.by_ref().take(9).map(outline).collect()));
    html! { <div class="outlines" aria-hidden="true">{ Html::from_iter(kinds) }</div> }
}

fn id(cell: Cell) -> String {
    String::from(ID_PREFIX) + &cell.index().to_string()
}

fn move_to_target(event: &Event) -> Option<Message> {
    let cell = Cell::new(numbered_target(event, ID_PREFIX)?)?;
    focus();
    Some(Message::Edit(Action::MoveTo(cell)))
}

pub fn focus() {
    if let Some(board) = document().get_element_by_id(BOARD_ID) {
        let _ = board.unchecked_into::<HtmlElement>().focus();
    }
}
