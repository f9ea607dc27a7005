//! A text area, with places as byte offsets into its value. The browser counts UTF-16 units.

use web_sys::{HtmlElement, HtmlTextAreaElement};

use crate::editor::shown;
use crate::notation::Span;

pub struct TextArea(pub HtmlTextAreaElement);

impl TextArea {
    pub fn value(&self) -> String {
        self.0.value()
    }

    /// Writes only if the value differs, as writing corrupts what an input method is composing.
    pub fn show(&self, value: &str) {
        let old = self.value();
        if old != value {
            self.0.set_value(value);
            if self.0.matches(":focus").unwrap_or(false) {
                let caret = shown::difference(&old, value).1.end;
                self.select(caret..caret);
            }
        }
    }

    pub fn selection(&self) -> Span {
        let value = self.value();
        let offset = |units: Option<u32>| {
            let lengths =
                value.chars().map(|character| (character.len_utf16(), character.len_utf8()));
            shown::convert(units.unwrap_or(0) as usize, lengths)
        };
        offset(self.0.selection_start().ok().flatten())
            ..offset(self.0.selection_end().ok().flatten())
    }

    /// White space at the ends does not count, so this is true of an empty box.
    pub fn is_all_selected(&self) -> bool {
        let (value, selection) = (self.value(), self.selection());
        value[..selection.start].trim().is_empty() && value[selection.end..].trim().is_empty()
    }

    /// Takes the focus too, so that typing replaces the selection.
    pub fn select(&self, span: Span) {
        let value = self.value();
        let units =
            |offset| value.get(..offset).map_or(0, |before| before.encode_utf16().count() as u32);
        let _ = self.0.set_selection_range(units(span.start), units(span.end));
        let _ = self.0.focus();
    }

    /// The caret ends up after the new text.
    pub fn replace_selection(&self, text: &str) {
        let (mut value, selection) = (self.value(), self.selection());
        let caret = selection.start + text.len();
        value.replace_range(selection, text);
        self.0.set_value(&value);
        self.select(caret..caret);
    }

    /// `ruler` is a hidden line in the box's font, since nothing tells where a character is drawn.
    pub fn scroll_to(&self, offset: usize, ruler: &HtmlElement) {
        let value = self.value();
        let before = value.get(..offset).unwrap_or_default();
        ruler.set_text_content(before.rsplit('\n').next());
        let size = ruler.get_bounding_client_rect();
        ruler.set_text_content(None);

        // One line of what comes before stays in sight: the count, or the frame's top. The box's
        // padding is half a line.
        let line = before.matches('\n').count();
        let hidden_lines = if line > 1 { line as f64 - 0.5 } else { 0.0 };
        self.0.set_scroll_top((hidden_lines * size.height()) as i32);
        let (left, width) = (size.width() as i32, self.0.client_width());
        self.0.set_scroll_left(if left < width * 3 / 4 { 0 } else { left - width / 4 });
    }
}
