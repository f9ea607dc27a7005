//! The saved form of a piece of work.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::editor::marks::Marks;
use crate::editor::text_marks::TextMarks;
use crate::editor::work::{Origin, Work};
use crate::notation::{from_line, to_line};
use crate::sudoku::{Cell, Grid};

/// Emptying or changing this many digits of a board makes it another grid, and no correction of it.
const OVERWRITTEN_DIGITS: usize = 9;

/// On a board with few digits, so does changing most of them, if they are this many.
const FEWEST_OVERWRITTEN_DIGITS: usize = 3;

/// Browsers give a site about five million characters, for all its pieces.
const KEPT_BYTES: usize = 500_000;

/// It is written as the newest. Each since 2 only added fields, so all of those read alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(super) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        4
    }
}

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        (2..=Self.into()).contains(&number).then_some(Self).ok_or("unknown version")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub(super) version: Version,
    pub(super) origin: Origin,
    pub(super) board: String,
    pub(super) stands_alone: bool,
    pub(super) text: String,
    /// The text is not UTF-8, so each of its characters stands for the byte with that number.
    pub(super) text_is_bytes: bool,
    pub(super) chosen: usize,
    pub(super) judge: Option<String>,
    pub(super) your_output: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<SavedMarks>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMarks {
    /// The index of a grid of the text. `None` for the board, if that shows none of them.
    grid: Option<usize>,
    clues: String,
    supplied: String,
    /// The cells' indexes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<usize>,
}

impl SavedMarks {
    fn new(grid: Option<usize>, marks: &Marks) -> Self {
        let doubtful = marks.doubtful.iter().map(Cell::index).collect();
        Self {
            grid,
            clues: to_line(&marks.clues, '.'),
            supplied: to_line(&marks.supplied, '.'),
            doubtful,
        }
    }

    fn read(&self) -> Option<Marks> {
        Some(Marks {
            clues: from_line(&self.clues)?,
            supplied: from_line(&self.supplied)?,
            doubtful: self.doubtful.iter().map(|index| Cell::new(*index)).collect::<Option<_>>()?,
        })
    }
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
        let of_text = work.text_marks().iter().filter(|_| has_text);
        let mut marks: Vec<_> =
            of_text.map(|(grid, marks)| SavedMarks::new(Some(*grid), marks)).collect();
        if !(work.marks().is_empty() || has_text && work.is_in_step()) {
            marks.push(SavedMarks::new(None, work.marks()));
        }
        Self {
            version: Version,
            origin,
            board: to_line(work.board(), '.'),
            stands_alone: has_text && work.stands_alone(),
            text,
            text_is_bytes,
            chosen: if has_text { work.chosen() } else { 0 },
            judge: work.picked_judge().map(|judge| judge.name.into()),
            your_output: if has_output { work.your_output.to_string() } else { String::new() },
            marks,
            pairs: has_text && work.document().is_paired(),
        }
    }

    /// False if it is damaged.
    pub(super) fn is_readable(&self) -> bool {
        from_line(&self.board).is_some() && self.marks.iter().all(|marks| marks.read().is_some())
    }

    pub fn board(&self) -> Grid {
        from_line(&self.board).unwrap_or_default()
    }

    /// Its text, still to be read.
    pub fn document(&self) -> Document {
        let document = Document::unread(if self.text_is_bytes {
            Text::from(&self.text.chars().map(|byte| byte as u8).collect::<Vec<_>>()[..])
        } else {
            Text::from(self.text.as_str())
        });
        if self.pairs { document.paired(true, 0) } else { document }
    }

    pub fn work(&self) -> Work {
        self.work_with(self.document().read_to_end().into())
    }

    /// `document` is [`Self::document`], once it has been read.
    pub fn work_with(&self, document: Rc<Document>) -> Work {
        let judge = self.judge.as_deref().and_then(Judge::named);
        let (mut of_board, mut of_text) = (Marks::default(), TextMarks::default());
        for saved in &self.marks {
            match (saved.grid, saved.read().unwrap_or_default()) {
                (Some(index), marks) => of_text.set(index, marks),
                (None, marks) => of_board = marks,
            }
        }
        let mut work = Work::new(self.board(), judge)
            .with_marks(of_board)
            .with_text_marks(of_text)
            .with_document(document, self.chosen);
        work.origin = self.origin;
        work.your_output = self.your_output.clone().into();
        if self.stands_alone { work.with_lone_board(self.board(), of_board) } else { work }
    }

    /// Empty work and untouched examples are not.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match self.origin {
            Origin::User => {
                self.has_text() || !self.board().is_empty() || !self.your_output.is_empty()
            }
            Origin::Example => false,
            Origin::WithoutText | Origin::WithoutOutput => true,
        }
    }

    pub(super) fn has_text(&self) -> bool {
        !self.text.trim_ascii().is_empty()
    }

    /// Whether its board is another grid than that of `older`, which has the same grid chosen.
    pub(super) fn overwrites(&self, older: &Self) -> bool {
        let (lost, digits) =
            (older.board().differing(&self.board()).len(), older.board().filled().len());
        lost >= OVERWRITTEN_DIGITS || (lost >= FEWEST_OVERWRITTEN_DIGITS && lost * 2 > digits)
    }

    /// They differ at most in which grid is chosen, or in a judge that has no text to judge.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        let is_board_in_text = self.has_text() && !self.stands_alone;
        (self.origin, self.stands_alone) == (other.origin, other.stands_alone)
            && (&self.text, self.text_is_bytes) == (&other.text, other.text_is_bytes)
            && (&self.marks, self.pairs) == (&other.marks, other.pairs)
            && self.your_output == other.your_output
            && (is_board_in_text || self.board == other.board)
            && (!self.has_text() || self.judge == other.judge)
    }
}
