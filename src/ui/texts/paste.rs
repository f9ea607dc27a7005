//! Keeps a paste's place in a text box until its text arrives, which may be after the next key.

use std::cell::Cell;
use std::rc::Rc;

use crate::browser::text_area::TextArea;
use crate::editor::excerpt::BoxEdit;
use crate::editor::shown;
use crate::notation::Span;

pub struct Paste {
    field: TextArea,
    value: String,
    selection: Span,
    was_all_selected: bool,
    /// All that has been pasted into the box, and how much that was at the start of this paste.
    pasted_bytes: Rc<Cell<usize>>,
    pasted_before: usize,
}

impl Paste {
    pub fn start(field: TextArea, pasted_bytes: Rc<Cell<usize>>) -> Self {
        Self {
            value: field.value(),
            selection: field.selection(),
            was_all_selected: field.is_all_selected(),
            pasted_before: pasted_bytes.get(),
            pasted_bytes,
            field,
        }
    }

    /// What it is pasted over, unless that is everything.
    pub fn partial_selection(&self) -> Option<Span> {
        (!self.was_all_selected).then(|| self.selection.clone())
    }

    pub fn insert(self, text: &str) -> BoxEdit {
        let text = shown::text(text.as_bytes());
        let is_untouched = self.field.value() == self.value;
        // A later key has taken the selection's place, and earlier pastes have moved it on.
        let start = self.selection.start + self.pasted_bytes.get() - self.pasted_before;
        self.field.replace(if is_untouched { self.selection } else { start..start }, &text);
        self.pasted_bytes.update(|bytes| bytes + text.len());
        BoxEdit {
            value: self.field.value(),
            was_all_selected: self.was_all_selected && is_untouched,
        }
    }
}
