mod answers;
mod batches;
mod clues;
mod comparing;
mod doubts;
mod drawing;
mod editing;
mod examples;
mod formats;
mod importing;
mod input_devices;
mod large_work;
mod links;
mod long_texts;
mod one_verdict;
mod overtyping;
mod pictures;
mod rules;
mod saving;
mod sizes;
mod tab;
mod typing;
mod verdicts;

use super::excerpt::BoxEdit;
use super::keys::{Key, Stroke};
use super::view::{Checker, Diagnosis, Headline, Table, Tone, Totals};
use super::{Action, Editor, Mode, Work};
use crate::check::{Check, searches};
use crate::document::{Document, Loader};
use crate::notation::to_line;
use crate::sudoku::Rules;
use crate::sudoku::any::{Cell, CellSet, Grid, Mistakes};
use crate::wording::Language::English;

const VIJOS: &str = include_str!("../../../tests/cases/contest/vijos-sample.txt");
const COCI: &str = include_str!("../../../tests/cases/contest/coci-sample-2.txt");

fn document(text: impl AsRef<[u8]>) -> Document {
    Loader::read(text.as_ref()).unwrap()
}

fn pasted(text: impl AsRef<[u8]>) -> Action {
    Action::Import(vec![document(text).into()])
}

fn blank() -> Editor {
    Editor::new(Work::new(Grid::default(), None))
}

fn editor(text: impl AsRef<[u8]>) -> Editor {
    let mut editor = blank();
    editor.apply(pasted(text));
    editor
}

/// `keys` are names as in a keyboard event, or `Skip` or `Space`, parted by spaces. `+` holds Shift.
fn press(editor: &mut Editor, keys: &str) {
    for key in keys.split(' ') {
        let (shift, name) = (key.starts_with('+'), key.trim_start_matches('+'));
        let stroke = Stroke { key: name.replace("Space", " "), shift, ..Stroke::default() };
        editor.apply(Action::Press(if key == "Skip" {
            Key::Skip
        } else {
            stroke.on_board(true).unwrap()
        }));
    }
}

/// Changes what the input box holds, and lets the text be read to its end as the page does.
fn edit_box(editor: &mut Editor, was_all_selected: bool, change: impl FnOnce(&str) -> String) {
    let value = change(editor.excerpt().text());
    editor.apply(Action::EditInput(BoxEdit { value, was_all_selected }));
    finish_reading(editor);
}

fn finish_reading(editor: &mut Editor) {
    while let Some(unread) = editor.work().files().unread() {
        let read = Document::clone(unread).read_to_end();
        editor.apply(Action::FinishReading(read.into()));
    }
}

fn text(editor: &Editor) -> String {
    String::from_utf8(editor.work().document().text().to_vec()).unwrap()
}

fn output(editor: &Editor) -> String {
    let document = editor.work().document();
    editor.work().judge().output(document, 0..document.outcomes().len())
}

fn cell(index: usize) -> Cell {
    Cell::at(index / 9, index % 9)
}

/// A classic one: the cells given, then empty ones.
fn grid(start: &str) -> Grid {
    crate::testing::grid(start).into()
}

/// Among the cells of its board, in reading order.
fn cursor(editor: &Editor) -> usize {
    editor.work().rules().position(editor.cursor().cell())
}

/// The first of Solo's puzzles with these parameters.
fn solo(parameters: &str) -> &'static str {
    let mut ids = include_str!("../../../tests/cases/rules/solo-ids.txt").lines();
    ids.find(|id| id.split(':').next() == Some(parameters)).unwrap()
}

/// The one solution of the board, as a run.
fn solution(editor: &Editor) -> String {
    to_line(&searches::solutions(editor.work().board()).finish().first().unwrap(), '.')
}

fn type_all(editor: &mut Editor, cells: &str) {
    cells.chars().for_each(|cell| press(editor, &cell.to_string()));
}

/// With every search done that the page would run.
fn diagnosis(editor: &Editor) -> Diagnosis {
    let mut found = Diagnosis::of(editor.work(), editor.spoilers().clone());
    if let Some(check) = found.wanted_search() {
        found.add_search(searches::check(Check::clone(&check)).finish().into());
    }
    Diagnosis {
        puzzle_solutions: found
            .wanted_puzzle()
            .map(|clues| searches::solutions(&clues).finish().into()),
        witness: found
            .wanted_witness()
            .map(|dead_end| searches::witness(&dead_end).finish().into()),
        mistakes: found.wanted_mistakes().map(|case| searches::mistakes(&case).finish().into()),
        ..found
    }
}

fn headline(editor: &Editor) -> Headline {
    Headline::of(editor.work(), &diagnosis(editor), English)
}

/// With every row checked.
fn table(editor: &Editor) -> Table {
    let work = editor.work();
    let mut checker = Checker::new(work.files().clone());
    let results = std::iter::repeat_with(|| checker.step()).flatten().next();
    Table::new(work, results.map(Into::into), true)
}

fn totals(editor: &Editor) -> Vec<String> {
    let table = table(editor);
    let totals = table.in_words(table.totals(&Totals::default()).unwrap(), English);
    totals.into_iter().map(|total| total.words).collect()
}
