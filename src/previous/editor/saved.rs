//! The saved form of the work and the settings. Every released version must keep opening.
//!
//! Version 1 is eight lines and then two texts, of the lengths in bytes that the last two lines give:
//!
//! ```text
//! version 1
//! <81 cells>
//! <index of the chosen grid>
//! <`alone` or `in step`>
//! <judge, or nothing>
//! <language, or nothing>
//! <length of the input>
//! <length of "Your output">
//! <the input><"Your output">
//! ```
//!
//! It is not JSON because a JSON parser would be a fifteenth of the page's download.

use super::history::Change;
use super::{Editor, Work};
use crate::document::Loader;
use crate::judge::Judge;
use crate::notation::{from_line, to_line};
use crate::wording::Language;

const VERSION_1: &str = "version 1";

/// Browsers give a site about five million characters, and the shelf holds several of these.
const KEPT_BYTES: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub board: String,
    pub text: String,
    chosen: usize,
    stands_alone: bool,
    your_output: String,
    /// Here and below, empty for automatic.
    judge: String,
    language: String,
}

/// If not, "Your output" is left out, and so is the text if it is too large by itself.
pub fn fits(work: &Work) -> bool {
    work.document().text().len() + work.your_output.len() <= KEPT_BYTES
}

impl Saved {
    pub fn of(editor: &Editor, language: Option<Language>) -> Self {
        let work = editor.work();
        let text = work.document().text();
        Self {
            board: to_line(work.board(), '.'),
            text: String::from_utf8_lossy(
                &text.slice(0..if text.len() <= KEPT_BYTES { text.len() } else { 0 }),
            )
            .into(),
            chosen: work.chosen(),
            stands_alone: work.stands_alone(),
            your_output: if fits(work) { &work.your_output } else { "" }.into(),
            judge: editor.picked_judge().map_or("", |judge| judge.name).into(),
            language: language.map_or("", Language::tag).into(),
        }
    }

    /// `None` if it is damaged or from a newer version.
    pub fn decode(encoded: &str) -> Option<Self> {
        let parts: Vec<&str> = encoded.splitn(9, '\n').collect();
        let [VERSION_1, board, chosen, mode, judge, language, input, output, texts] = parts[..]
        else {
            return None;
        };
        let (text, your_output) = texts.split_at_checked(input.parse().ok()?)?;
        if from_line(board).is_none() || output.parse() != Ok(your_output.len()) {
            return None;
        }
        Some(Self {
            board: board.into(),
            text: text.into(),
            chosen: chosen.parse().ok()?,
            stands_alone: mode == "alone",
            your_output: your_output.into(),
            judge: judge.into(),
            language: language.into(),
        })
    }

    pub fn encode(&self) -> String {
        let Self { board, text, chosen, stands_alone, your_output, judge, language } = self;
        let mode = if *stands_alone { "alone" } else { "in step" };
        let (input, output) = (text.len(), your_output.len());
        format!(
            "{VERSION_1}\n{board}\n{chosen}\n{mode}\n{judge}\n{language}\n{input}\n{output}\n{text}{your_output}"
        )
    }

    pub fn work(&self) -> Work {
        let board = from_line(&self.board).unwrap_or_default();
        let document = Loader::read(self.text.as_bytes()).unwrap_or_default();
        let mut work = Work::default().with_document(document, 0);
        let stands_alone = self.stands_alone && work.has_text();
        work.apply(Change::Board { board, chosen: self.chosen, stands_alone });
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
