mod batches;
mod clues;
mod comparing;
mod doubts;
mod editing;
mod examples;
mod formats;
mod importing;
mod links;
mod long_texts;
mod saving;
mod tab;
mod typing;

use super::excerpt::BoxEdit;
use super::keys::{Key, Stroke};
use super::{Action, Editor, Work};
use crate::document::{Document, Loader};
use crate::sudoku::Grid;

const VIJOS: &str = include_str!("../../../tests/cases/contest/vijos-sample.txt");
const COCI: &str = include_str!("../../../tests/cases/contest/coci-sample-2.txt");

fn document(text: impl AsRef<[u8]>) -> Document {
    Loader::read(text.as_ref()).unwrap()
}

fn blank() -> Editor {
    Editor::new(Work::new(Grid::default(), None))
}

fn editor(text: impl AsRef<[u8]>) -> Editor {
    let mut editor = blank();
    editor.apply(Action::Import(document(text)));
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
    let read = Document::clone(editor.work().document()).read_to_end();
    editor.apply(Action::FinishReading(read.into()));
}

fn text(editor: &Editor) -> String {
    String::from_utf8(editor.work().document().text().to_vec()).unwrap()
}

fn output(editor: &Editor) -> String {
    let document = editor.work().document();
    editor.work().judge().output(document, 0..document.outcomes().len())
}
