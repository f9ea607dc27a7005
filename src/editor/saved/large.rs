//! The large texts that this tab holds. Web storage has no room for them, so they go to a database.
//!
//! Writing there takes time, and may not finish as a page closes. So a large text is written once,
//! and its edits go with the piece, which is saved at once.

use std::rc::Rc;

use super::text::{SavedText, TextKey};
use crate::document::Text;

/// Browsers give a site about five million characters of web storage, for all its pieces.
pub const KEPT_BYTES: usize = 500_000;

#[derive(Clone)]
pub struct LargeText {
    /// `None` if it is not in the database.
    pub key: Option<TextKey>,
    pub text: Text,
}

#[derive(Default)]
pub struct LargeTexts {
    /// Those without a key were refused by the database.
    held: Vec<LargeText>,
    /// Each "Your output" that is in use, and the same as a text.
    outputs: Vec<(Rc<String>, Text)>,
}

/// Why a text has no saved form.
pub enum Unsaved {
    /// It has to be written to the database first.
    Unwritten(Text),
    Refused,
}

impl LargeTexts {
    pub fn add(&mut self, large: LargeText) {
        self.held.retain(|held| !held.text.is(&large.text));
        self.held.push(large);
    }

    pub fn get(&self, key: &TextKey) -> Option<&Text> {
        self.held.iter().find(|held| held.key.as_ref() == Some(key)).map(|held| &held.text)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&LargeText) -> bool) {
        self.held.retain(is_kept);
    }

    /// `room` is how many more bytes its piece may hold.
    pub(super) fn save(&self, text: &Text, room: &mut usize) -> Result<SavedText, Unsaved> {
        if let Some(left) = room.checked_sub(text.len()) {
            *room = left;
            return Ok(SavedText::whole(text.to_vec()));
        }
        let same = self.held.iter().filter(|held| held.text.is(text));
        let no_key = TextKey::new(0, 0);
        for LargeText { key, text: large } in same.chain(self.held.iter().rev()) {
            if let Some(saved) = SavedText::since(key.as_ref().unwrap_or(&no_key), large, text) {
                return key.as_ref().map(|_| saved).ok_or(Unsaved::Refused);
            }
        }
        Err(Unsaved::Unwritten(text.clone()))
    }

    pub(super) fn save_output(
        &mut self,
        output: &Rc<String>,
        room: &mut usize,
    ) -> Result<SavedText, Unsaved> {
        self.outputs.retain(|(output, _)| Rc::strong_count(output) > 1);
        let known = self.outputs.iter().find(|(known, _)| Rc::ptr_eq(known, output));
        let text = known.map(|(_, text)| text.clone()).unwrap_or_else(|| {
            let text = Text::from(output.as_str());
            self.outputs.push((output.clone(), text.clone()));
            text
        });
        self.save(&text, room)
    }

    pub(super) fn open(&self, saved: &SavedText) -> Option<Text> {
        saved.text(|key| self.get(key))
    }

    pub(super) fn open_output(&mut self, saved: &SavedText) -> Option<Rc<String>> {
        let text = self.open(saved)?;
        let output = Rc::new(String::from_utf8(text.to_vec()).ok()?);
        self.outputs.push((output.clone(), text));
        Some(output)
    }
}
