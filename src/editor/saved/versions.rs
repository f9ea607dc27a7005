//! Reads saved work of versions 2 to 7. Up to 4, a piece had one text, in fields of its own.

use serde::Deserialize;

use super::file::{SavedFile, SavedMarks};
use super::piece::{Piece, VERSION};
use super::text::SavedText;
use crate::editor::work::Origin;

/// The fields of all of them.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnyVersion {
    pub version: u32,
    pub origin: Origin,
    pub board: String,
    pub stands_alone: bool,
    pub chosen: usize,
    pub judge: Option<String>,

    pub text: Option<String>,
    #[serde(default)]
    pub text_is_bytes: bool,
    pub your_output: Option<String>,
    #[serde(default)]
    pub marks: Vec<SavedMarks>,
    #[serde(default)]
    pub pairs: bool,

    #[serde(default)]
    pub files: Vec<SavedFile>,
    #[serde(default)]
    pub file: usize,
    #[serde(default)]
    pub answers: bool,
    #[serde(default)]
    pub output: SavedText,

    pub rules: Option<String>,
    pub chosen_rules: Option<String>,
}

impl TryFrom<AnyVersion> for Piece {
    type Error = &'static str;

    fn try_from(saved: AnyVersion) -> Result<Self, Self::Error> {
        let AnyVersion {
            origin,
            board,
            rules,
            chosen_rules,
            stands_alone,
            chosen,
            judge,
            file,
            answers,
            marks,
            pairs,
            ..
        } = saved;
        let (files, output) = match (saved.version, saved.text, saved.your_output) {
            (2..=4, Some(text), Some(output)) => {
                let text = SavedText::of_string(text, saved.text_is_bytes);
                let file = SavedFile { text, marks, pairs, ..SavedFile::default() };
                (vec![file], SavedText::of_string(output, false))
            }
            (5..=VERSION, None, None) => (saved.files, saved.output),
            _ => return Err("unknown version"),
        };
        let piece = Self {
            version: VERSION,
            origin,
            board,
            rules,
            chosen_rules,
            stands_alone,
            files,
            file,
            chosen,
            answers,
            judge,
            output,
        };
        piece.is_readable().then_some(piece).ok_or("damaged")
    }
}
