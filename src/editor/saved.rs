//! The saved form of the work and the settings. Every released version must keep opening.

use serde::{Deserialize, Serialize};

use super::history::Change;
use super::{Editor, Work};
use crate::judge::Judge;
use crate::notation::{Document, from_line, to_line};
use crate::wording::Language;

const VERSION: u64 = 1;

/// Browsers give a site about five million characters, and the shelf holds several of these.
const KEPT_BYTES: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    version: u64,
    pub board: String,
    pub text: String,
    chosen: u64,
    stands_alone: bool,
    your_output: String,
    /// Here and below, empty for automatic.
    judge: String,
    language: String,
}

/// If not, only the board and the settings are saved.
pub fn fits(work: &Work) -> bool {
    work.document().text().len() + work.your_output.len() <= KEPT_BYTES
}

impl Saved {
    pub fn of(editor: &Editor, language: Option<Language>) -> Self {
        let work = editor.work();
        let text = work.document().text();
        Self {
            version: VERSION,
            board: to_line(work.board(), '.'),
            text: String::from_utf8_lossy(if text.len() <= KEPT_BYTES { text } else { &[] }).into(),
            chosen: work.chosen() as u64,
            stands_alone: work.stands_alone(),
            your_output: if fits(work) { &work.your_output } else { "" }.into(),
            judge: editor.picked_judge().map_or("", |judge| judge.name).into(),
            language: language.map_or("", Language::tag).into(),
        }
    }

    /// `None` if it is damaged or from a newer version.
    pub fn from_json(json: &str) -> Option<Self> {
        let saved: Self = serde_json::from_str(json).ok()?;
        (saved.version == VERSION && from_line(&saved.board).is_some()).then_some(saved)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn work(&self) -> Work {
        let board = from_line(&self.board).unwrap_or_default();
        let document = Document::read(self.text.as_bytes()).unwrap_or_default();
        let mut work = Work::default().with_document(document, 0);
        let stands_alone = self.stands_alone && work.has_text();
        work.apply(Change::Board { board, chosen: self.chosen as usize, stands_alone });
        work.your_output = self.your_output.as_str().into();
        work
    }

    pub fn editor(&self) -> Editor {
        Editor::new(self.work(), Judge::named(&self.judge))
    }

    pub fn language(&self) -> Option<Language> {
        Language::of_tag(&self.language)
    }

    pub fn filled_cells(&self) -> usize {
        self.board.bytes().filter(|&cell| cell != b'.').count()
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.filled_cells() == 0
    }

    pub fn has_same_work(&self, other: &Self) -> bool {
        self.text == other.text
            && (self.board == other.board || !self.stands_alone && !self.text.is_empty())
    }
}
