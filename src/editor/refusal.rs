//! Why a file or a paste was not read.

use crate::notation::{NotText, PictureFormat, Problem};
use crate::picture::RecognitionError;
use crate::wording::{Language, phrases};

/// The most that the page takes in.
pub const INPUT_LIMIT: usize = 200 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    NotText(NotText),
    TooLarge,
    /// The browser could not read it.
    ReadFailed,
    Problem(Problem),
    Damaged(PictureFormat),
    /// The browser could not decode it.
    UnsupportedPicture(PictureFormat),
    NoPictureReader,
    NoWorkbookReader,
    Unrecognised(RecognitionError),
}

impl Refusal {
    pub fn reason(&self, language: Language) -> String {
        match self {
            Self::Empty => language.say(&phrases::EMPTY_INPUT).into(),
            Self::NotText(kind) => language.not_text(*kind),
            Self::TooLarge => language.fill(&phrases::TOO_LARGE, &[&(INPUT_LIMIT >> 20)]),
            Self::ReadFailed => language.say(&phrases::UNREADABLE_FILE).into(),
            Self::Problem(problem) => language.fault(&problem.fault),
            Self::Damaged(format) => language.damaged_picture(*format),
            Self::UnsupportedPicture(format) => {
                language.fill(&phrases::UNSUPPORTED_PICTURE, &[&format.name()])
            }
            Self::NoPictureReader => language.say(&phrases::NO_PICTURE_READER).into(),
            Self::NoWorkbookReader => language.say(&phrases::NO_WORKBOOK_READER).into(),
            Self::Unrecognised(reason) => language.recognition_error(*reason).into(),
        }
    }
}
