//! The board, with its highlights.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::app::Message;
use super::events::{self, numbered_target};
use super::view::{View, element, text};
use crate::editor::Action;
use crate::sudoku::{Cell, CellSet, Impasse, Solutions, Unit, Violation};
use crate::wording::phrases::*;

const ID_PREFIX: &str = "cell-";
const DIGITS: [&str; 10] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// What stands out on the board.
#[derive(Default)]
struct Marks {
    units: Vec<Unit>,
    repeated: CellSet,
    witness: CellSet,
    /// The empty cells that a plain dead end is about.
    stuck: CellSet,
}

impl Marks {
    fn of(view: &View) -> Self {
        let mut marks = Self::default();
        let spotlit = view.app.spotlight.and_then(|index| view.violations.get(index..=index));
        for Violation { unit, cells, .. } in spotlit.unwrap_or(&view.violations) {
            marks.repeated = marks.repeated | *cells;
            if marks.units.last() != Some(unit) {
                marks.units.push(*unit);
            }
        }
        if let Some(Solutions::None(witness)) = view.app.solver.solutions() {
            marks.witness = witness.cells;
            marks.stuck = match Impasse::of(view.work.board()) {
                Some(Impasse::NoDigitFits(cell)) => CellSet::of(cell),
                Some(Impasse::NoPlaceFor(_, unit)) => unit.cells() - view.work.board().filled(),
                None => CellSet::EMPTY,
            };
        }
        marks
    }

    fn classes(&self, cell: Cell) -> &'static str {
        let units = self.units.iter().filter(|unit| unit.cells().contains(cell)).count();
        match units {
            0 if self.witness.contains(cell) => "witness",
            0 if self.stuck.contains(cell) => "stuck",
            _ if self.repeated.contains(cell) => {
                ["", "in-1 repeated", "in-2 repeated", "in-3 repeated"][units]
            }
            _ => ["", "in-1", "in-2", "in-3"][units],
        }
    }
}

pub fn view(view: &View) -> Html {
    let marks = Marks::of(view);
    let mut cells = Cell::all();
    let rows = (0..9).map(|_| {
        let row: Html = cells.by_ref().take(9).map(|cell| gridcell(view, &marks, cell)).collect();
        html! { <div role="row">{ row }</div> }
    });
    let rows: Html = rows.collect();

    let mut units = Unit::all();
    let outlines = ["rows", "columns", "boxes"].map(|kind| {
        let outline = |unit: Unit| {
            let class = if marks.units.contains(&unit) { "offending" } else { "" };
            element("div", class, vec![text("span", "", DIGITS[unit.number()])])
        };
        element("div", kind, units.by_ref().take(9).map(outline).collect())
    });

    html! {
        <div class={if view.work.is_stale() { "board stale" } else { "board" }}>
            <div
                role="grid"
                aria-label={view.say(&BOARD)}
                onkeydown={view.on(|event| events::board_key(&event))}
                onfocusin={view.on(|event: FocusEvent| move_to_target(&event))}
            >
                { rows }
            </div>
            <div class="outlines" aria-hidden="true">{ Html::from_iter(outlines) }</div>
        </div>
    }
}

fn gridcell(view: &View, marks: &Marks, cell: Cell) -> Html {
    let language = view.app.language;
    let digit = DIGITS[view.work.board().get(cell).map_or(0, |digit| digit.number().into())];
    let own = view.violations.iter().filter(|violation| violation.cells.contains(cell));
    let units: Vec<String> = own.map(|violation| language.unit(violation.unit)).collect();
    let content = match digit {
        "" => view.say(&CELL_EMPTY).into(),
        _ if !units.is_empty() => view.fill(&CELL_REPEATED, &[&digit, &language.list(&units)]),
        _ if marks.witness.contains(cell) => view.fill(&CELL_IN_WITNESS, &[&digit]),
        _ => digit.into(),
    };
    html! {
        <div
            role="gridcell"
            id={id(cell)}
            class={marks.classes(cell)}
            tabindex={if cell == view.app.editor.cursor() { "0" } else { "-1" }}
            aria-label={view.fill(&CELL, &[&cell.row_number(), &cell.column_number(), &content])}
            aria-invalid={(!units.is_empty()).then_some("true")}
        >
            { digit }
        </div>
    }
}

fn id(cell: Cell) -> String {
    String::from(ID_PREFIX) + &cell.index().to_string()
}

fn move_to_target(event: &Event) -> Option<Message> {
    Some(Message::Edit(Action::MoveTo(Cell::new(numbered_target(event, ID_PREFIX)?)?)))
}

const CURSOR: &str = "[role=gridcell][tabindex='0']";

pub fn focus_cursor() {
    if let Ok(Some(cell)) = document().query_selector(CURSOR) {
        let _ = cell.unchecked_into::<HtmlElement>().focus();
    }
}

/// If the keyboard is on the board, it follows the cursor.
pub fn keep_focus_on(cursor: Cell) {
    let focused = document().active_element().map(|element| element.id()).unwrap_or_default();
    if focused.starts_with(ID_PREFIX) && focused != id(cursor) {
        focus_cursor();
    }
}
