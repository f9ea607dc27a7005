//! What the input box shows of the text, and how places in the two relate.

use super::Work;
use crate::notation::Span;

/// A text box takes about 50 ms to lay out this much. A longer text shows only as a window.
pub const EDITABLE_BYTES: usize = 32 << 10;

const CONTEXT_BYTES: usize = 1 << 10;

/// More than this many bytes at once were pasted, not typed.
const TYPED_BYTES: usize = 16;

pub fn is_editable(work: &Work) -> bool {
    work.document().text().len() <= EDITABLE_BYTES
}

/// The whole text, or whole lines around the chosen grid.
pub fn shown_span(work: &Work) -> Span {
    let text = work.document().text();
    if is_editable(work) {
        return 0..text.len();
    }
    let grid = work.entry().map_or(0..0, |entry| entry.span.clone());
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let mut start = grid.start.saturating_sub(CONTEXT_BYTES);
    let mut end = text.len().min(grid.end.min(grid.start + EDITABLE_BYTES) + CONTEXT_BYTES);
    if start > 0 {
        start += text.slice(start..grid.start).iter().position(is_line_end).map_or(0, |at| at + 1);
    }
    if end < text.len() {
        let last_line = text.slice(end - CONTEXT_BYTES..end).iter().rev().position(is_line_end);
        end -= last_line.unwrap_or(0);
    }
    start..end
}

/// Text as a text box holds it: valid, with LF line ends.
pub fn as_shown(bytes: &[u8]) -> String {
    let mut shown = String::with_capacity(bytes.len());
    let mut previous = ' ';
    for character in String::from_utf8_lossy(bytes).chars() {
        match (std::mem::replace(&mut previous, character), character) {
            ('\r', '\n') => {}
            (_, '\r') => shown.push('\n'),
            _ => shown.push(character),
        }
    }
    shown
}

/// Where a byte of the text is in the box: its UTF-16 offset, and the lines above it.
pub fn position_in_box(work: &Work, offset: usize) -> (usize, usize) {
    let shown = shown_span(work);
    let before =
        as_shown(&work.document().text().slice(shown.start..offset.clamp(shown.start, shown.end)));
    (
        before.chars().map(char::len_utf16).sum(),
        before.bytes().filter(|&byte| byte == b'\n').count(),
    )
}

/// Where `new` differs from `old`, if by no more than a keystroke could do.
pub fn place_of_small_edit(old: &[u8], new: &[u8]) -> Option<usize> {
    if old.len().max(new.len()) > EDITABLE_BYTES {
        return None;
    }
    let old = as_shown(old).into_bytes();
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let same = start + ends.take_while(|(a, b)| a == b).count();
    (old.len().max(new.len()) - same <= TYPED_BYTES).then_some(start)
}
