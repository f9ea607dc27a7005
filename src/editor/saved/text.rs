//! The saved form of a text: the text itself, or spans of a large one with the edits between them.

use serde::{Deserialize, Serialize};

use crate::document::Text;
use crate::notation::Span;

/// Past this, a text has so little left of the large one that it is stored anew.
const MOST_CHANGED_BYTES: usize = 2 << 20;
const MOST_EDITED_BYTES: usize = 200_000;

/// Names a large text in the database, after its length and its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TextKey(pub(super) String);

impl TextKey {
    pub fn new(length: usize, hash: u64) -> Self {
        Self(format!("{length}-{hash:016x}"))
    }

    pub fn length(&self) -> Option<usize> {
        self.0.split('-').next()?.parse().ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedText(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Text(String),
    /// What is not UTF-8: each character stands for the byte with its number.
    Bytes(String),
    /// With the start and the end of the span.
    Large(TextKey, usize, usize),
}

impl Part {
    fn of(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::Text(text),
            Err(error) => Self::Bytes(error.into_bytes().into_iter().map(char::from).collect()),
        }
    }

    fn len(&self) -> usize {
        match self {
            Self::Text(text) | Self::Bytes(text) => text.len(),
            Self::Large(_, start, end) => end.saturating_sub(*start),
        }
    }
}

impl SavedText {
    fn new(parts: impl IntoIterator<Item = Part>) -> Self {
        Self(parts.into_iter().filter(|part| part.len() > 0).collect())
    }

    pub(super) fn whole(bytes: Vec<u8>) -> Self {
        Self::new([Part::of(bytes)])
    }

    /// As versions 1 to 4 have it.
    pub(super) fn of_string(text: String, is_bytes: bool) -> Self {
        Self::new([if is_bytes { Part::Bytes(text) } else { Part::Text(text) }])
    }

    /// `None` unless `text` is `large`, or that with a few edits.
    pub(super) fn since(key: &TextKey, large: &Text, text: &Text) -> Option<Self> {
        let changes = text.changes_from(large);
        if changes.iter().map(|(_, new)| new.len()).sum::<usize>() > MOST_CHANGED_BYTES {
            return None;
        }
        let (mut parts, mut kept, mut edited) = (Vec::new(), 0, 0);
        for (old, new) in changes {
            let (old, new) = without_same_ends(large, old, text, new);
            parts.extend([
                Part::Large(key.clone(), kept, old.start),
                Part::of(text.slice(new.clone())),
            ]);
            (kept, edited) = (old.end, edited + new.len());
        }
        parts.push(Part::Large(key.clone(), kept, large.len()));
        (edited <= MOST_EDITED_BYTES.min(text.len() / 2)).then(|| Self::new(parts))
    }

    /// `None` if `large` lacks a text that it needs.
    pub(super) fn text<'a>(&self, large: impl Fn(&TextKey) -> Option<&'a Text>) -> Option<Text> {
        let mut text = Text::default();
        for part in &self.0 {
            match part {
                Part::Text(part) => text.push(part.as_bytes()),
                Part::Bytes(part) => {
                    text.push(&part.chars().map(|it| it as u8).collect::<Vec<_>>())
                }
                Part::Large(key, start, end) => text.append(large(key)?, *start..*end),
            }
        }
        Some(text)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &TextKey> {
        self.0
            .iter()
            .filter_map(|part| if let Part::Large(key, ..) = part { Some(key) } else { None })
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().fold(0, |length, part| length.saturating_add(part.len()))
    }

    /// White space alone is no text.
    pub(super) fn is_blank(&self) -> bool {
        self.0.iter().all(|part| matches!(part, Part::Text(text) if text.trim_ascii().is_empty()))
    }
}

fn without_same_ends(large: &Text, old: Span, text: &Text, new: Span) -> (Span, Span) {
    let most = old.len().min(new.len());
    let (old_start, bytes) = (large.slice(old.start..old.start + most), text.slice(new.clone()));
    let same_start = old_start.iter().zip(&bytes).take_while(|(one, other)| one == other).count();
    let old_end = large.slice(old.end - (most - same_start)..old.end);
    let ends = old_end.iter().rev().zip(bytes.iter().rev());
    let same_end = ends.take_while(|(one, other)| one == other).count();
    (old.start + same_start..old.end - same_end, new.start + same_start..new.end - same_end)
}
