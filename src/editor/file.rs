//! One thing that the user brought: a text, what was read in a picture, or why neither was read.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::refusal::Refusal;
use super::text_marks::TextMarks;
use crate::check::Puzzle;
use crate::document::Document;
use crate::notation::{Entry, Format, in_signs};
use crate::picture::Reading;
use crate::sudoku::any::Grid;
use crate::sudoku::{AnyRules, Classic, Rules, Signs};
use crate::wording::text::harmless;
use crate::wording::{Language, Translated, phrases};

#[derive(Clone, Default, PartialEq)]
pub struct File {
    /// Empty for what was typed or pasted.
    pub name: Rc<str>,
    /// A picture's grid is written as a text, so that it is edited and saved as any other.
    pub document: Rc<Document>,
    pub marks: Rc<TextMarks>,
    pub picture: Option<Picture>,
    /// Those that its picture shows, unless they are the classic ones. They outrank the chosen ones.
    pub rules: Option<AnyRules>,
    /// Why it has no text.
    pub refusal: Option<Rc<Translated>>,
}

/// What is known of a picture without its pixels. Part of the saved form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// Finds the pixels, for as long as the page holds them.
    pub id: u32,
}

impl From<Document> for File {
    fn from(document: Document) -> Self {
        Self { document: document.into(), ..Self::default() }
    }
}

impl File {
    pub fn of_grid(grid: &Grid, marks: Marks) -> Self {
        let mut text_marks = TextMarks::default();
        text_marks.set(0, marks);
        let read = |text: String| Document::unread(text.as_str().into()).read_to_end();
        let document = if grid.rules().size() == Classic.size() {
            read(Format::Spaced.write(std::slice::from_ref(grid)))
        } else {
            // A board in 0 to F that has no 0 would read as another.
            Some(read(in_signs(grid, grid.rules().signs())))
                .filter(|it| it.values(0).as_ref() == Some(grid.values()))
                .unwrap_or_else(|| read(in_signs(grid, Signs::default())))
        };
        Self { marks: text_marks.into(), ..document.into() }
    }

    pub fn of_reading(Reading { grid, doubtful, clues, .. }: &Reading, id: u32) -> Self {
        let marks = Marks { doubtful: *doubtful, ..Marks::of_clues(grid.only(*clues)) };
        let rules = Some(grid.rules().clone()).filter(|rules| !rules.is_classic());
        Self { picture: Some(Picture { id }), rules, ..Self::of_grid(grid, marks) }
    }

    pub fn refused(refusal: &Refusal) -> Self {
        let reason = Translated::new(|language| refusal.reason(language));
        Self { refusal: Some(reason.into()), ..Self::default() }
    }

    /// With only the puzzle's clues, whatever is printed in its picture. So too with the puzzle's
    /// `rules`, if it has other than the classic ones.
    pub fn as_answer(&self, rules: Option<&AnyRules>) -> Self {
        let mut marks = TextMarks::default();
        for (index, own) in self.marks.iter() {
            marks.set(*index, own.without_clues());
        }
        let rules = self.rules.clone().filter(|own| rules.is_none_or(|it| it.size() != own.size()));
        Self { marks: marks.into(), rules, ..self.clone() }
    }

    /// One for each grid. A file without any has one too, which says why.
    pub fn rows(&self) -> usize {
        self.document.outcomes().len().max(1)
    }

    /// Why it has no grid.
    pub fn fault(&self, language: Language) -> &str {
        self.refusal.as_ref().map_or(language.say(&phrases::NO_GRID), |it| it.get(language))
    }

    /// Its grid with this index, as the puzzle of an answer.
    pub fn puzzle(&self, index: usize, grid: &Grid) -> Puzzle<AnyRules> {
        let marks = self.marks.of(index, grid);
        Puzzle::Known { clues: marks.puzzle(grid), doubtful: marks.doubtful }
    }

    /// What to call one of its grids: by its name, by another, or else by the file's.
    pub fn label(&self, entry: Option<&Entry>, other_name: Option<&str>) -> Option<String> {
        let label = match (entry.and_then(|entry| entry.name.as_deref()).or(other_name), entry) {
            (Some(name), _) => name.to_string(),
            _ if self.name.is_empty() => return None,
            (_, Some(entry)) if self.rows() > 1 => format!("{}:{}", self.name, entry.line),
            _ => self.name.to_string(),
        };
        Some(harmless(&label))
    }
}
