//! The actions that bring other work.

use super::Editor;
use crate::editor::cursor::Cursor;
use crate::editor::examples::Example;
use crate::editor::file::File;
use crate::editor::files::{Files, Position};
use crate::editor::link::Link;
use crate::editor::work::{Origin, Work};
use crate::notation::Outcome;

impl Editor {
    pub(super) fn import(&mut self, files: Vec<File>) {
        let judge = self.work.picked_judge();
        if let [File { document, .. }] = &files[..]
            && matches!(document.outcomes()[..], [] | [Outcome::Unreadable])
            && let Some(link) = Link::in_text(document.text())
        {
            return self.open(link.work(judge));
        }
        // If the new text's first grid is unreadable, the old board stays, dimmed.
        let work = Work::new(self.work.board().clone(), judge)
            .with_files(Files::new(files, false), Position::default())
            .following(&self.work);
        let (board, marks) = (work.board().clone(), work.marks().clone());
        self.open(match work.files().list() {
            // A picture on its own needs no text.
            [File { name, picture: picture @ Some(_), .. }] => {
                let file = File { name: name.clone(), picture: *picture, ..File::default() };
                let files = Files::new(vec![file], false);
                work.with_files(files, Position::default()).with_lone_board(board, marks)
            }
            _ if work.has_text() => work,
            // White space stays in the box.
            _ => self.work.cleared().with_files(work.files().clone(), Position::default()),
        });
    }

    /// The puzzle may have gone while they were being read.
    pub(super) fn check_answers(&mut self, answers: &[File]) {
        if self.work.has_puzzle() {
            self.commit(self.work.checking(answers), Cursor::default());
        } else {
            self.import(answers.to_vec());
        }
    }

    pub(super) fn reread(&mut self, picture: u32, read: File) {
        match self.work.with_picture(picture, &read) {
            Some(work) => self.change(work),
            None => self.import(vec![read]),
        }
    }

    pub(super) fn load(&mut self, example: Example) {
        let mut work = example.work();
        work.origin = Origin::Example;
        self.open(work);
    }

    pub(super) fn open(&mut self, work: Work) {
        let is_empty = |work: &Work| work.is_blank() && work.document().text().is_empty();
        let is_nothing_new = is_empty(&work)
            && is_empty(&self.work)
            && (work.origin, work.rules()) == (self.work.origin, self.work.rules());
        if work.piece != self.work.piece && !is_nothing_new {
            self.commit(work, Cursor::default());
        }
        self.cursor = Cursor::default();
    }
}
