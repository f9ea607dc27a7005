mod answers;
mod batches;
mod clues;
mod comparing;
mod doubts;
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
mod saving;
mod tab;
mod typing;
mod verdicts;

use super::excerpt::BoxEdit;
use super::keys::{Key, Stroke};
use super::view::{Checker, Diagnosis, Headline, Table, Totals};
use super::{Action, Editor, Work};
use crate::check::Check;
use crate::document::{Document, Loader};
use crate::sudoku::{Cell, Grid, Solutions, Witness};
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

/// `keys` are names as in a keyboard event, or `Skip`, parted by spaces.
fn press(editor: &mut Editor, keys: &str) {
    for key in keys.split(' ') {
        let stroke = Stroke { key: key.into(), ..Stroke::default() };
        editor.apply(Action::Press(if key == "Skip" {
            Key::Skip
        } else {
            stroke.on_board().unwrap()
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
    Cell::new(index).unwrap()
}

fn type_all(editor: &mut Editor, cells: &str) {
    cells.chars().for_each(|cell| press(editor, &cell.to_string()));
}

/// With every search done that the page would run.
fn diagnosis(editor: &Editor) -> Diagnosis {
    let mut found = Diagnosis::of(editor.work(), editor.spoilers().clone());
    if let Some(check) = found.wanted_search() {
        found.add_search(Check::clone(&check).searched().finish().into());
    }
    Diagnosis {
        puzzle_solutions: found.wanted_puzzle().map(|clues| Solutions::of(clues).finish()),
        witness: found.wanted_witness().map(|dead_end| Witness::of(dead_end).finish()),
        mistakes: found.wanted_mistakes().map(|case| case.mistakes().finish().into()),
        ..found
    }
}

fn headline(editor: &Editor) -> Headline {
    Headline::of(editor.work(), &diagnosis(editor), English)
}

/// With every row checked.
fn table(editor: &Editor) -> Table {
    let work = editor.work();
    let mut checker = Checker::new(work.files().clone(), work.judge());
    let results = std::iter::repeat_with(|| checker.step()).flatten().next();
    Table::new(work, results.map(Into::into), true)
}

fn totals(editor: &Editor) -> Vec<String> {
    let table = table(editor);
    let totals = table.in_words(table.totals(&Totals::default()).unwrap(), English);
    totals.into_iter().map(|total| total.words).collect()
}
