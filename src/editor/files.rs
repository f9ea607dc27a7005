//! The files of a piece of work. Their grids, one file after another, are the rows of its results.

use std::rc::Rc;

use super::file::File;
use crate::check::{CountsDiffer, Role};
use crate::contest::judge::{Judge, PLAIN};
use crate::document::Document;
use crate::notation::Span;
use crate::sudoku::AnyRules;

/// Never empty.
#[derive(Clone, PartialEq)]
pub struct Files {
    list: Rc<Vec<File>>,
    /// The first file has the puzzles and no rows. The grids of the others are their answers.
    are_answers: bool,
    choices: Choices,
}

/// What the user has picked, for all the files.
#[derive(Clone, Default, PartialEq)]
pub struct Choices {
    /// `None` leaves it to each text.
    pub judge: Option<&'static Judge>,
    /// For the grids of their size that state none, under the judge `plain`.
    pub rules: Option<AnyRules>,
}

/// A grid among the files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub file: usize,
    pub grid: usize,
}

impl Default for Files {
    fn default() -> Self {
        Self::new(Vec::new(), false)
    }
}

impl Files {
    pub fn new(mut list: Vec<File>, are_answers: bool) -> Self {
        list.resize_with(list.len().max(1), File::default);
        Self {
            are_answers: are_answers && list.len() > 1,
            list: list.into(),
            choices: Choices::default(),
        }
    }

    pub fn list(&self) -> &[File] {
        &self.list
    }

    pub fn get_mut(&mut self, file: usize) -> &mut File {
        &mut Rc::make_mut(&mut self.list)[file]
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn with_choices(mut self, choices: Choices) -> Self {
        self.choices = choices;
        for file in 0..self.list.len() {
            self.set_document(file, self.list[file].document.clone());
        }
        self
    }

    pub fn judge(&self, file: usize) -> &'static Judge {
        self.judge_of(&self.list[file].document)
    }

    fn judge_of(&self, document: &Document) -> &'static Judge {
        match self.choices.judge {
            _ if self.are_answers => PLAIN,
            picked => picked.unwrap_or(Judge::for_document(document)),
        }
    }

    /// It is read again if its judge takes other boards, or other rules, than it was read for.
    pub fn set_document(&mut self, file: usize, mut document: Rc<Document>) {
        // Twice, since a text that had not been read may then turn out to have another judge.
        for _ in 0..2 {
            let rules = self.list[file].rules.as_ref().or(self.choices.rules.as_ref());
            let scope = self.judge_of(&document).scope(rules);
            if *document.scope() != scope {
                document = document.with_scope(scope).into();
            }
        }
        let file = self.get_mut(file);
        Rc::make_mut(&mut file.marks).follow(&document);
        file.refusal.take_if(|_| !document.text().is_empty());
        file.document = document;
    }

    pub fn are_several(&self) -> bool {
        self.list.len() > 1
    }

    /// Whether there is more than one grid to choose from, or may be once the text has been read.
    pub fn have_table(&self) -> bool {
        self.are_several() || self.rows() > 1 || self.unread().is_some()
    }

    pub fn are_answers(&self) -> bool {
        self.are_answers
    }

    pub fn puzzles(&self) -> Option<&File> {
        self.list.first().filter(|_| self.are_answers)
    }

    pub fn has_pairs(&self) -> bool {
        self.list.iter().any(|file| file.document.is_paired())
    }

    /// A text that has yet to be read to its end.
    pub fn unread(&self) -> Option<&Rc<Document>> {
        self.list.iter().map(|file| &file.document).find(|document| !document.is_read())
    }

    /// Each file that has rows, by its index, with those rows.
    pub fn spans(&self) -> impl Iterator<Item = (usize, Span)> {
        let files = self.list.iter().enumerate().skip(self.are_answers.into());
        files.scan(0, |end, (index, file)| {
            *end += file.rows();
            Some((index, *end - file.rows()..*end))
        })
    }

    pub fn rows(&self) -> usize {
        self.spans().last().map_or(0, |(_, rows)| rows.end)
    }

    /// `None` for a puzzle that has a file of its own.
    pub fn row(&self, Position { file, grid }: Position) -> Option<usize> {
        self.spans().find(|(index, _)| *index == file).map(|(_, rows)| rows.start + grid)
    }

    /// A row past the end is in the last file.
    pub fn position(&self, row: usize) -> Position {
        let found = self.spans().take_while(|(_, rows)| rows.start <= row).last();
        found.map_or_else(Position::default, |(file, rows)| Position {
            file,
            grid: row - rows.start,
        })
    }

    pub fn counts_differ(&self) -> Option<CountsDiffer> {
        CountsDiffer::of(self.puzzles().filter(|_| self.unread().is_none())?.rows(), self.rows())
    }

    pub fn role(&self, Position { file, grid }: Position) -> Option<Role> {
        match self.are_answers {
            true => Some(if file == 0 { Role::Puzzle } else { Role::Answer }),
            false => self.list[file].document.role(grid),
        }
    }
}
