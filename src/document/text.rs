//! The bytes of a text, in chunks that its edited versions share.
//!
//! An edit copies a chunk or two however long the text is, so the history can keep every version.

use std::collections::HashMap;
use std::rc::Rc;

use crate::notation::Span;

const CHUNK_BYTES: usize = if cfg!(test) { 100 } else { 64 << 10 };

/// Usually UTF-8, but any bytes are kept as they are.
#[derive(Clone, Debug, Default)]
pub struct Text(Rc<Vec<Chunk>>);

#[derive(Clone, Debug)]
struct Chunk {
    start: usize,
    bytes: Rc<[u8]>,
}

impl Chunk {
    fn end(&self) -> usize {
        self.start + self.bytes.len()
    }

    fn part(&self, span: &Span) -> &[u8] {
        &self.bytes[span.start.saturating_sub(self.start)..span.end.min(self.end()) - self.start]
    }
}

impl Text {
    pub fn len(&self) -> usize {
        self.0.last().map_or(0, Chunk::end)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both are the same version, which takes no comparing of bytes.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// The bytes of `span`, piece by piece. The span may reach past the end.
    pub fn parts(&self, span: Span) -> impl Iterator<Item = &[u8]> {
        self.chunks_over(&span).iter().map(move |chunk| chunk.part(&span))
    }

    pub fn slice(&self, span: Span) -> Vec<u8> {
        self.parts(span).collect::<Vec<_>>().concat()
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.slice(0..self.len())
    }

    pub fn push(&mut self, bytes: &[u8]) {
        bytes.chunks(CHUNK_BYTES).for_each(|bytes| self.push_chunk(bytes.into()));
    }

    /// The text with `replacement` in place of `span`.
    pub fn spliced(&self, span: Span, replacement: &Self) -> Self {
        let mut text = Self::default();
        text.append(self, 0..span.start);
        text.append(replacement, 0..replacement.len());
        text.append(self, span.end..self.len());
        text
    }

    pub fn append(&mut self, other: &Self, span: Span) {
        for chunk in other.chunks_over(&span) {
            let part = chunk.part(&span);
            let is_whole = part.len() == chunk.bytes.len();
            self.push_chunk(if is_whole { chunk.bytes.clone() } else { part.into() });
        }
    }

    /// The spans of `base` that this version no longer shares, each with the span here that has taken
    /// its place. They are whole chunks, so they may start and end with bytes that are the same.
    pub fn changes_from(&self, base: &Self) -> Vec<(Span, Span)> {
        let starts: HashMap<_, _> = base.0.iter().map(|it| (it.bytes.as_ptr(), it.start)).collect();
        let (mut changes, mut old, mut new) = (Vec::new(), 0, 0);
        for chunk in self.0.iter() {
            if let Some(&start) = starts.get(&chunk.bytes.as_ptr()).filter(|&&start| start >= old) {
                changes.push((old..start, new..chunk.start));
                (old, new) = (start + chunk.bytes.len(), chunk.end());
            }
        }
        changes.push((old..base.len(), new..self.len()));
        changes.retain(|(old, new)| !(old.is_empty() && new.is_empty()));
        changes
    }

    /// Whether a copy or an edited version of it is still in use.
    pub fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0) > 1 || self.0.iter().any(|it| Rc::strong_count(&it.bytes) > 1)
    }

    /// Joins small neighbours, so that edits do not crumble the text.
    fn push_chunk(&mut self, bytes: Rc<[u8]>) {
        let start = self.len();
        let chunks = Rc::make_mut(&mut self.0);
        match chunks.last_mut() {
            Some(last) if last.bytes.len() + bytes.len() <= CHUNK_BYTES => {
                last.bytes = [&*last.bytes, &*bytes].concat().into();
            }
            _ => chunks.push(Chunk { start, bytes }),
        }
    }

    fn chunks_over(&self, span: &Span) -> &[Chunk] {
        if span.is_empty() {
            return &[];
        }
        let from_start = &self.0[self.0.partition_point(|chunk| chunk.end() <= span.start)..];
        &from_start[..from_start.partition_point(|chunk| chunk.start < span.end)]
    }
}

impl From<&[u8]> for Text {
    fn from(bytes: &[u8]) -> Self {
        let mut text = Self::default();
        text.push(bytes);
        text
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.as_bytes().into()
    }
}

#[cfg(all(test, command))]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::testing::seeded;

    fn bytes(most: usize) -> impl Strategy<Value = Vec<u8>> {
        prop::collection::vec(any::<u8>(), 0..most)
    }

    #[test]
    fn an_edit_shares_the_chunks_that_it_does_not_touch() {
        let text = Text::from("0123456789".repeat(100).as_str());
        let edited = text.spliced(555..556, &"x".into());
        let is_shared = |(old, new): (&Chunk, &Chunk)| Rc::ptr_eq(&old.bytes, &new.bytes);
        assert_eq!(text.0.iter().zip(&*edited.0).filter(|&pair| is_shared(pair)).count(), 9);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_edits_as_a_vector_does(
            mut expected in bytes(600),
            edits in prop::collection::vec((any::<Index>(), 0..250_usize, bytes(250)), 1..8),
        ) {
            let mut text = Text::from(&expected[..]);
            for (start, length, replacement) in edits {
                let start = start.index(expected.len() + 1);
                let span = start..expected.len().min(start + length);
                prop_assert_eq!(text.slice(start..start + length), &expected[span.clone()]);
                text = text.spliced(span.clone(), &replacement[..].into());
                expected.splice(span, replacement);
                prop_assert_eq!((text.len(), &text.to_vec()), (expected.len(), &expected));
            }
        }
    }
}
