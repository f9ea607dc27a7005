//! The page's state and what changes it. Knows no DOM.

pub mod compare;
mod history;
pub mod keys;
pub mod results;
pub mod saved;
pub mod shelf;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod window;
mod work;

use std::rc::Rc;

use crate::document::Document;
pub use crate::editor::{examples, link};
use crate::judge::Judge;
use crate::sudoku::{Cell, Digit, Grid};
use history::{Change, History};
use keys::Key;
use results::Results;
pub use work::Work;

pub enum Action {
    Press(Key),
    MoveTo(Cell),
    /// Replaces the whole board, as one step.
    Fill(Grid),
    Import(Box<Document>),
    /// The input box was edited by hand, and now holds this.
    EditText(Box<Document>),
    /// Opens a link's board, or earlier work.
    Open(Box<Work>),
    Choose(usize),
    PickJudge(Option<&'static Judge>),
    SetYourOutput(Rc<str>),
    Clear,
    Undo,
    Redo,
}

#[derive(Default)]
pub struct Editor {
    work: Work,
    history: History,
    /// Not part of the history.
    cursor: Cell,
    picked_judge: Option<&'static Judge>,
    results: Results,
    /// The last action was typing in the input box, which is one step however many keys it takes.
    is_typing: bool,
}

impl Editor {
    pub fn new(work: Work, picked_judge: Option<&'static Judge>) -> Self {
        let mut editor = Self { work, picked_judge, ..Self::default() };
        editor.refresh_results();
        editor
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn picked_judge(&self) -> Option<&'static Judge> {
        self.picked_judge
    }

    pub fn judge(&self) -> &'static Judge {
        self.picked_judge.unwrap_or(Judge::for_document(self.work.document()))
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn apply(&mut self, action: Action) {
        let was_typing = std::mem::take(&mut self.is_typing);
        let before = (self.work.revision(), self.judge());
        match action {
            Action::Press(key) => self.press(key),
            Action::MoveTo(cell) => self.cursor = cell,
            Action::Fill(grid) => self.fill(grid),
            Action::Import(document) => self.replace(self.work.with_document(*document, 0)),
            Action::EditText(document) => self.edit_text(*document, was_typing),
            Action::Open(work) => self.replace(*work),
            Action::Choose(index) => self.choose(index),
            Action::PickJudge(judge) => self.picked_judge = judge,
            Action::SetYourOutput(text) => return self.compare_with(text),
            Action::Clear => {
                self.replace(Work::default());
                self.cursor = Cell::default();
            }
            Action::Undo => self.history.undo(&mut self.work),
            Action::Redo => self.history.redo(&mut self.work),
        }
        if before != (self.work.revision(), self.judge()) {
            self.refresh_results();
        } else {
            self.results.follow(&self.work, self.judge());
        }
    }

    fn refresh_results(&mut self) {
        self.results = Results::of(&self.work, self.judge());
    }

    fn press(&mut self, key: Key) {
        let is_filled = self.work.board().get(self.cursor).is_some();
        match key {
            Key::Enter(digit) => self.set_cell(digit),
            Key::Delete => self.set_cell(None),
            Key::Backspace if is_filled => return self.set_cell(None),
            _ => {}
        }
        self.cursor = key.moves(self.cursor);
        if key == Key::Backspace {
            self.set_cell(None);
        }
    }

    fn set_cell(&mut self, digit: Option<Digit>) {
        self.fill(self.work.board().with(self.cursor, digit));
    }

    fn fill(&mut self, grid: Grid) {
        if grid != *self.work.board() || self.work.is_stale() {
            let undo = self.work.set_board(grid);
            self.history.record(undo);
        }
    }

    fn replace(&mut self, work: Work) {
        if !(work.is_blank() && self.work.is_blank()) {
            let old = std::mem::replace(&mut self.work, work);
            self.history.record(Change::Work(Box::new(old)));
        }
    }

    fn edit_text(&mut self, document: Document, was_typing: bool) {
        // Inserting several lines at once fires an event for each, all with the final text.
        if self.work.document().text().to_vec() == document.text().to_vec() {
            self.is_typing = was_typing;
            return;
        }
        let typed_at = window::place_of_small_edit(
            &self.work.document().text().to_vec(),
            &document.text().to_vec(),
        );
        let chosen = typed_at.map_or(0, |offset| document.grid_at(offset));
        let work = self.work.with_document(document, chosen);
        self.is_typing = typed_at.is_some();
        if was_typing && self.is_typing {
            self.work = work;
        } else {
            self.replace(work);
        }
    }

    fn choose(&mut self, index: usize) {
        if index < self.work.document().states().len() {
            // A stand-alone board is in no text, so only the history can keep it.
            let undo = self.work.stands_alone().then(|| self.work.snapshot_board());
            self.work.choose(index);
            undo.into_iter().for_each(|undo| self.history.record(undo));
        }
    }

    fn compare_with(&mut self, text: Rc<str>) {
        self.work.your_output = text;
        self.refresh_results();
        if let Some(first) =
            self.results.comparison.as_ref().and_then(|all| all.differences.first())
        {
            self.apply(Action::Choose(first.grid));
        }
    }
}
