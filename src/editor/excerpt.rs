//! The part of the text that the input box shows: all of a short one, a window of a long one.

use std::rc::Rc;

use super::shown;
use crate::document::Text;
use crate::notation::Span;

/// A text box takes about 50 ms to lay out this much.
pub const BOX_BYTES: usize = 32 << 10;

/// How much a window shows on each side of what it is about.
const CONTEXT_BYTES: usize = 2 << 10;

/// More than this many bytes at once were pasted or cut, not typed.
const TYPED_BYTES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    span: Span,
    text: Rc<str>,
    mark: Mark,
}

/// The place in a box's text to bring into sight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub span: Span,
    pub is_selected: bool,
    /// Tells a new request from the last one, since the user may have scrolled in between.
    request: usize,
}

/// What a text box holds after the user changed it.
#[derive(Clone, Debug)]
pub struct BoxEdit {
    pub value: String,
    pub was_all_selected: bool,
}

/// A [`BoxEdit`] as a change to the whole text.
pub struct Splice {
    pub span: Span,
    pub text: Text,
    pub kind: SpliceKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpliceKind {
    Typed,
    Pasted,
    /// What the box holds now is another text, and no version of the old one.
    Replaced,
}

impl Excerpt {
    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    pub fn mark(&self) -> &Mark {
        &self.mark
    }

    pub fn is_all_of(&self, text: &Text) -> bool {
        self.span.len() == text.len()
    }

    pub fn contains(&self, span: &Span) -> bool {
        self.span.start <= span.start && span.end <= self.span.end
    }

    /// The excerpt that has `place` in sight.
    pub fn moved_to(&self, text: &Text, place: Span, is_selected: bool) -> Self {
        let start = place.start.min(text.len());
        let place = start..place.end.min(start + BOX_BYTES / 2);
        let span = if text.len() <= BOX_BYTES { 0..text.len() } else { window(text, &place) };
        let bytes = text.slice(span.clone());
        let marked = shown::span_in_text(&bytes, place.start - span.start..place.end - span.start);
        let mark = Mark { span: marked, is_selected, request: self.mark.request + 1 };
        Self { span, text: shown::text(&bytes).into(), mark }
    }

    /// The excerpt of `text`, which is what `splice` made. It holds still under the caret.
    pub fn after(&self, splice: &Splice, text: &Text) -> Self {
        let span = self.span.start..self.span.end + splice.text.len() - splice.span.len();
        if span.len() > 2 * BOX_BYTES {
            let caret = splice.span.start + splice.text.len();
            return self.moved_to(text, caret..caret, true);
        }
        Self { text: shown::text(&text.slice(span.clone())).into(), span, mark: self.mark.clone() }
    }

    /// Where a part of the box is in the whole text.
    pub fn span_in(&self, text: &Text, in_box: Span) -> Span {
        let span = shown::span_in_bytes(&text.slice(self.span.clone()), in_box);
        self.span.start + span.start..self.span.start + span.end
    }

    /// Only what differs is replaced, so other lines keep their line ends and encoding.
    pub fn splice(&self, text: &Text, edit: &BoxEdit) -> Option<Splice> {
        let (removed, added) = shown::difference(&self.text, &edit.value);
        let is_most_removed = self.is_all_of(text) && removed.len() > self.text.len() / 2;
        let kind = match removed.len().max(added.len()) {
            0 => return None,
            1..=TYPED_BYTES => SpliceKind::Typed,
            _ if edit.was_all_selected || is_most_removed => SpliceKind::Replaced,
            _ => SpliceKind::Pasted,
        };
        // The box has only LF, and new lines are to end as the text's first does.
        let bytes = text.slice(self.span.clone());
        let line_end =
            match bytes.iter().position(|byte| b"\r\n".contains(byte)).map(|at| &bytes[at..]) {
                Some([b'\r', b'\n', ..]) => "\r\n",
                Some([b'\r', ..]) => "\r",
                _ => "\n",
            };
        let added = edit.value[added].replace('\n', line_end);
        Some(Splice { span: self.span_in(text, removed), text: added.as_str().into(), kind })
    }
}

/// Whole lines around `place`, or whole characters where the lines are long.
fn window(text: &Text, place: &Span) -> Span {
    let before = text.slice(place.start.saturating_sub(CONTEXT_BYTES)..place.start);
    let after = text.slice(place.end..place.end + CONTEXT_BYTES);
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let starts_character = |byte: &u8| !(0x80..0xC0).contains(byte);

    let mut start = place.start - before.len();
    if start > 0 {
        let line_end = before.iter().position(is_line_end);
        let line = line_end.map(|at| at + 1 + usize::from(before[at..].starts_with(b"\r\n")));
        start += line.or(before.iter().position(starts_character)).unwrap_or(0);
    }
    let mut end = text.len();
    if place.end + after.len() < end {
        let line_end = after.iter().rposition(is_line_end);
        let line = line_end.map(|at| at - usize::from(after[..=at].ends_with(b"\r\n")));
        end = place.end + line.or(after.iter().rposition(starts_character)).unwrap_or(0);
    }
    start..end
}
