//! The saved form of a piece of work, version 2.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::document::{Document, Text};
use crate::editor::work::{Origin, Work};
use crate::judge::Judge;
use crate::notation::{from_line, to_line};
use crate::sudoku::Grid;

pub const VERSION: u32 = 2;

/// Browsers give a site about five million characters, for all its pieces.
const KEPT_BYTES: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub(super) version: u32,
    pub(super) origin: Origin,
    pub(super) board: String,
    pub(super) stands_alone: bool,
    pub(super) text: String,
    /// The text is not UTF-8, so each of its characters stands for the byte with that number.
    pub(super) text_is_bytes: bool,
    pub(super) chosen: usize,
    pub(super) judge: Option<String>,
    pub(super) your_output: String,
}

/// What the saved form of this work is. It leaves out what is too large, and says so.
pub fn saved_origin(work: &Work) -> Origin {
    match work.document().text().len() {
        text if text > KEPT_BYTES => Origin::WithoutText,
        text if text + work.your_output.len() > KEPT_BYTES => Origin::WithoutOutput,
        _ => work.origin,
    }
}

impl Piece {
    pub fn of(work: &Work) -> Self {
        let origin = saved_origin(work);
        let has_text = origin != Origin::WithoutText;
        let has_output = has_text && origin != Origin::WithoutOutput;
        let bytes = if has_text { work.document().text().to_vec() } else { Vec::new() };
        let (text, text_is_bytes) = match String::from_utf8(bytes) {
            Ok(text) => (text, false),
            Err(error) => (error.into_bytes().into_iter().map(char::from).collect(), true),
        };
        Self {
            version: VERSION,
            origin,
            board: to_line(work.board(), '.'),
            stands_alone: has_text && work.stands_alone(),
            text,
            text_is_bytes,
            chosen: if has_text { work.chosen() } else { 0 },
            judge: work.picked_judge.map(|judge| judge.name.into()),
            your_output: if has_output { work.your_output.to_string() } else { String::new() },
        }
    }

    /// False if it is damaged or from a newer version.
    pub(super) fn is_readable(&self) -> bool {
        self.version == VERSION && from_line(&self.board).is_some()
    }

    pub fn board(&self) -> Grid {
        from_line(&self.board).unwrap_or_default()
    }

    /// Its text, still to be read.
    pub fn document(&self) -> Document {
        Document::unread(if self.text_is_bytes {
            Text::from(&self.text.chars().map(|byte| byte as u8).collect::<Vec<_>>()[..])
        } else {
            Text::from(self.text.as_str())
        })
    }

    pub fn work(&self) -> Work {
        self.work_with(self.document().read_to_end().into())
    }

    /// `document` is [`Self::document`], once it has been read.
    pub fn work_with(&self, document: Rc<Document>) -> Work {
        let judge = self.judge.as_deref().and_then(Judge::named);
        let mut work = Work::new(self.board(), judge).with_document(document, self.chosen);
        work.origin = self.origin;
        work.your_output = self.your_output.clone().into();
        if self.stands_alone { work.with_lone_board(self.board()) } else { work }
    }

    /// Empty work and untouched examples are not.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match self.origin {
            Origin::User => {
                self.has_text() || self.board() != Grid::default() || !self.your_output.is_empty()
            }
            Origin::Example => false,
            Origin::WithoutText | Origin::WithoutOutput => true,
        }
    }

    pub(super) fn has_text(&self) -> bool {
        !self.text.trim_ascii().is_empty()
    }

    /// They differ at most in which grid is chosen, or in a judge that has no text to judge.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        let is_board_in_text = self.has_text() && !self.stands_alone;
        (self.origin, self.stands_alone) == (other.origin, other.stands_alone)
            && (&self.text, self.text_is_bytes) == (&other.text, other.text_is_bytes)
            && self.your_output == other.your_output
            && (is_board_in_text || self.board == other.board)
            && (!self.has_text() || self.judge == other.judge)
    }
}
