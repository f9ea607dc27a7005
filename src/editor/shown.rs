//! Bytes as a text box holds them, and how places in the two relate.
//!
//! A box holds only valid text with LF line ends. Other bytes show as Latin-1.

use crate::notation::Span;

pub fn text(bytes: &[u8]) -> String {
    characters(bytes).map(|(character, _)| character).collect()
}

/// Where a span of the bytes is in [`text`].
pub fn span_in_text(bytes: &[u8], span: Span) -> Span {
    let lengths = || characters(bytes).map(|(character, length)| (length, character.len_utf8()));
    convert(span.start, lengths())..convert(span.end, lengths())
}

/// Where a span of [`text`] is in the bytes.
pub fn span_in_bytes(bytes: &[u8], span: Span) -> Span {
    let lengths = || characters(bytes).map(|(character, length)| (character.len_utf8(), length));
    convert(span.start, lengths())..convert(span.end, lengths())
}

/// The part of `old` that was replaced, and the part of `new` that replaced it.
pub fn difference(old: &str, new: &str) -> (Span, Span) {
    let start = common_length(old.chars().zip(new.chars()));
    let end = common_length(old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - end, start..new.len() - end)
}

fn common_length(pairs: impl Iterator<Item = (char, char)>) -> usize {
    pairs.take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}

/// Turns an offset from one measure into another, given each character's length in both.
pub fn convert(offset: usize, lengths: impl Iterator<Item = (usize, usize)>) -> usize {
    let mut passed = 0;
    let before = lengths.take_while(|(length, _)| {
        passed += length;
        passed <= offset
    });
    before.map(|(_, other)| other).sum()
}

/// Each character, with the number of bytes that it stands for.
fn characters(bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    let mut decoded = bytes
        .utf8_chunks()
        .flat_map(|chunk| {
            let valid = chunk.valid().chars().map(|character| (character, character.len_utf8()));
            valid.chain(chunk.invalid().iter().map(|&byte| (latin_1(byte), 1)))
        })
        .peekable();
    std::iter::from_fn(move || match decoded.next()? {
        ('\r', _) if decoded.next_if_eq(&('\n', 1)).is_some() => Some(('\n', 2)),
        ('\r', _) => Some(('\n', 1)),
        other => Some(other),
    })
}

fn latin_1(byte: u8) -> char {
    Some(char::from(byte))
        .filter(|letter| !letter.is_control())
        .unwrap_or(char::REPLACEMENT_CHARACTER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_match_past_line_ends_and_other_encodings() {
        let bytes = b"caf\xE9\r\n\xEF\xBC\x95\r\x85x";
        assert_eq!(text(bytes), "café\n５\n\u{FFFD}x");
        assert_eq!(&text(bytes)[span_in_text(bytes, 6..9)], "５");
        assert_eq!(span_in_bytes(bytes, 6..9), 6..9);
        assert_eq!(span_in_bytes(bytes, 13..14), 11..12);
    }

    #[test]
    fn a_difference_is_whole_characters_and_never_overlaps_itself() {
        assert_eq!(difference("1５2", "1６2"), (1..4, 1..4));
        assert_eq!(difference("11", "111"), (2..2, 2..3));
        assert_eq!(difference("same", "same"), (4..4, 4..4));
    }
}
