//! Reads saved work of version 1: eight lines, and then two texts whose lengths they give.

use super::piece::Piece;
use super::versions::AnyVersion;
use crate::wording::Language;

/// In a tab's store: the key of its slot, and a copy of its work.
pub const TAB_KEYS: [&str; 2] = ["sudoku-check:slot", "sudoku-check:work"];

/// Version 1 kept the user's language with each piece. `None` if it is damaged, or not version 1.
pub fn decode(encoded: &str) -> Option<(Piece, Option<Language>)> {
    let parts: Vec<&str> = encoded.strip_prefix("version 1\n")?.splitn(8, '\n').collect();
    let [board, chosen, mode, judge, language, text_bytes, output_bytes, texts] = parts[..] else {
        return None;
    };
    let (text, your_output) = texts.split_at_checked(text_bytes.parse().ok()?)?;
    let as_version_2 = AnyVersion {
        version: 2,
        board: board.into(),
        stands_alone: mode == "alone" && !text.trim_ascii().is_empty(),
        text: Some(text.into()),
        chosen: chosen.parse().ok()?,
        judge: (!judge.is_empty()).then(|| judge.into()),
        your_output: Some(your_output.into()),
        ..AnyVersion::default()
    };
    let is_whole = output_bytes.parse() == Ok(your_output.len());
    is_whole.then_some((as_version_2.try_into().ok()?, Language::of_tag(language)))
}
