//! The saved form of a file, and of the marks of a grid.

use serde::{Deserialize, Serialize};

use super::large::{LargeTexts, Unsaved};
use super::text::SavedText;
use crate::document::Document;
use crate::editor::file::{File, Picture};
use crate::editor::marks::Marks;
use crate::editor::rules_code;
use crate::editor::text_marks::TextMarks;
use crate::notation::{from_any_line, to_line};
use crate::sudoku::Rules;
use crate::wording::Translated;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFile {
    pub name: String,
    pub text: SavedText,
    pub marks: Vec<SavedMarks>,
    pub pairs: bool,
    pub picture: Option<Picture>,
    pub rules: Option<String>,
    pub refusal: Option<Translated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMarks {
    /// The index of a grid of the text. `None` for the board, if that shows none of them.
    pub grid: Option<usize>,
    clues: String,
    supplied: String,
    /// The cells' indexes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<usize>,
}

impl SavedFile {
    pub fn of(file: &File, texts: &LargeTexts, room: &mut usize) -> Result<Self, Unsaved> {
        Ok(Self {
            name: file.name.to_string(),
            text: texts.save(file.document.text(), room)?,
            marks: file.marks.iter().map(|(grid, it)| SavedMarks::new(Some(*grid), it)).collect(),
            pairs: file.document.is_paired(),
            picture: file.picture,
            rules: file.rules.as_ref().map(rules_code::write),
            refusal: file.refusal.as_deref().cloned(),
        })
    }

    /// Its text is still to be read. `None` if `texts` lacks that.
    pub fn file(&self, texts: &LargeTexts, has_answers: bool) -> Option<File> {
        let text = texts.open(&self.text)?;
        let document =
            if has_answers { Document::of_answers(text) } else { Document::unread(text) };
        let mut marks = TextMarks::default();
        for saved in &self.marks {
            if let Some((grid, of_grid)) = saved.grid.zip(saved.read()) {
                marks.set(grid, of_grid);
            }
        }
        Some(File {
            name: self.name.as_str().into(),
            document: if self.pairs { document.paired(true, 0) } else { document }.into(),
            marks: marks.into(),
            picture: self.picture,
            rules: self.rules.as_deref().and_then(rules_code::read),
            refusal: self.refusal.clone().map(Into::into),
        })
    }

    /// Whatever they are called, and wherever they came from.
    pub fn has_content_of(&self, other: &Self) -> bool {
        (&self.text, &self.marks, self.pairs, &self.rules)
            == (&other.text, &other.marks, other.pairs, &other.rules)
    }
}

impl SavedMarks {
    pub fn new(grid: Option<usize>, marks: &Marks) -> Self {
        let doubtful =
            marks.doubtful.iter().map(|cell| marks.clues.rules().position(cell)).collect();
        Self {
            grid,
            clues: to_line(&marks.clues, '.'),
            supplied: to_line(&marks.supplied, '.'),
            doubtful,
        }
    }

    /// Under the usual rules of their size.
    pub fn read(&self) -> Option<Marks> {
        let (clues, supplied) = (from_any_line(&self.clues)?, from_any_line(&self.supplied)?);
        let cell = |&index: &usize| clues.rules().description().cells().nth(index);
        let doubtful = self.doubtful.iter().map(cell).collect::<Option<_>>()?;
        (clues.rules() == supplied.rules()).then_some(Marks { clues, supplied, doubtful })
    }
}
