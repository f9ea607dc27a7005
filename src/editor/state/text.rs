//! The actions on the input text.

use std::rc::Rc;

use super::{Editor, LastEdit};
use crate::document::{Document, Text};
use crate::editor::excerpt::{BoxEdit, Splice, SpliceKind};
use crate::editor::file::File;
use crate::editor::files::Position;
use crate::editor::link::Link;
use crate::notation::Span;

impl Editor {
    pub(super) fn choose(&mut self, grid: usize) {
        self.go_to(Position { grid, ..self.work.position() });
    }

    pub(super) fn go_to(&mut self, position: Position) {
        if !self.work.has_text() || position.file >= self.work.files().list().len() {
            return;
        }
        let work = self.work.choosing(position);
        if work.piece == self.work.piece {
            self.show(work.into(), self.resting_cursor());
        } else {
            self.commit(work, self.resting_cursor());
        }
        self.follow_chosen_grid();
    }

    pub(super) fn show_problem(&mut self, grid: Option<usize>) {
        self.choose(grid.unwrap_or(0));
        let document = self.work.document();
        if let Some(problem) = grid.map_or(document.problem(), |_| self.work.problem()) {
            self.excerpt = self.excerpt.moved_to(document.text(), problem.place.span.clone(), true);
        }
    }

    pub(super) fn show_warning(&mut self, index: usize) {
        let document = self.work.document();
        if let Some(warning) = document.warnings().get(index) {
            self.excerpt = self.excerpt.moved_to(document.text(), warning.place.span.clone(), true);
        }
    }

    pub(super) fn follow_chosen_grid(&mut self) {
        let grid = self.work.entry().map_or(0..0, |entry| entry.span.clone());
        self.excerpt = self.excerpt.moved_to(self.work.document().text(), grid, false);
    }

    pub(super) fn edit_input(&mut self, edit: &BoxEdit, last_edit: Option<LastEdit>) {
        let Some(splice) = self.excerpt.splice(self.work.document().text(), edit) else {
            // Inserting several lines at once fires an event for each, all with the final text.
            self.last_edit = last_edit;
            return;
        };
        let is_link = || !self.work.has_text() && Link::in_text(&splice.text).is_some();
        if splice.kind == SpliceKind::Replaced || is_link() {
            let document = Document::unread(edit.value.as_str().into()).read_to_end();
            return self.import(vec![document.into()]);
        }
        self.last_edit = (splice.kind == SpliceKind::Typed).then_some(LastEdit::TypedInput);
        self.edit_text(&splice, last_edit.is_some() && last_edit == self.last_edit);
    }

    pub(super) fn insert(&mut self, into: &Document, span: Span, text: &Text) {
        if into.text().is(self.work.document().text()) && self.excerpt.contains(&span) {
            self.edit_text(&Splice { span, text: text.clone(), kind: SpliceKind::Pasted }, false);
        } else {
            // The user has moved on while the paste was arriving, and neither may be lost.
            self.import(vec![into.edited(span, text).into()]);
        }
    }

    fn edit_text(&mut self, splice: &Splice, extends_last_step: bool) {
        let work = self.work.editing(splice.span.clone(), &splice.text);
        let excerpt = self.excerpt.after(splice, work.document().text());
        self.commit_or_extend(work, self.resting_cursor(), extends_last_step);
        self.excerpt = excerpt;
    }

    pub(super) fn finish_reading(&mut self, document: Rc<Document>) {
        let files = self.work.files().list();
        let is_its =
            |file: &File| !file.document.is_read() && document.is_version_of(&file.document);
        if let Some(file) = files.iter().position(is_its) {
            let was_waiting = self.work.entry().is_none();
            self.work = self.work.with_reading(file, document).into();
            if was_waiting && self.last_edit.is_none() {
                self.follow_chosen_grid();
            }
        }
    }
}
