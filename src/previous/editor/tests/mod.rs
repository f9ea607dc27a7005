mod comparing;
mod editing;
mod keeping;
mod links;
mod tricky;

use super::keys::Key;
use super::{Action, Editor};
use crate::document::{Document, Loader};

const VIJOS: &str = include_str!("../../../../tests/cases/contest/vijos-sample.txt");
const COCI: &str = include_str!("../../../../tests/cases/contest/coci-sample-2.txt");

fn document(text: &str) -> Box<Document> {
    Box::new(Loader::read(text.as_bytes()).unwrap())
}

fn editor(text: &str) -> Editor {
    let mut editor = Editor::default();
    editor.apply(Action::Import(document(text)));
    editor
}

fn press(editor: &mut Editor, keys: &str) {
    for key in keys.split(' ') {
        editor.apply(Action::Press(Key::of(key, "", false).unwrap()));
    }
}

fn text(editor: &Editor) -> String {
    String::from_utf8(editor.work().document().text().to_vec()).unwrap()
}
