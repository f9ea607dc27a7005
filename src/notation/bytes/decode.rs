//! Turns UTF-16 into UTF-8, chunk by chunk. Any other bytes pass as they are.

use std::borrow::Cow;

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that wait for the rest of their character.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// By the byte-order mark, or else by the zero half of a first ASCII character.
    fn of(start: [u8; 2]) -> Self {
        match start {
            [0xFF, 0xFE] | [1..0x80, 0] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF] | [0, 1..0x80] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }
}

impl Decoder {
    pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        if let Some(Encoding::Bytes) = self.encoding {
            return Cow::Borrowed(chunk);
        }
        self.held.extend_from_slice(chunk);
        self.encoding = self.encoding.or(self.held.first_chunk().copied().map(Encoding::of));
        Cow::Owned(match self.encoding {
            None => Vec::new(),
            Some(Encoding::Bytes) => std::mem::take(&mut self.held),
            Some(Encoding::Utf16(unit)) => self.take_utf16(unit),
        })
    }

    /// What is left at the end of the input.
    pub fn finish(self) -> Vec<u8> {
        match self.encoding {
            Some(Encoding::Utf16(_)) if !self.held.is_empty() => "\u{FFFD}".into(),
            _ => self.held,
        }
    }

    fn take_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let mut pairs = self.held.as_chunks().0;
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
        {
            pairs = whole;
        }
        let text: String = char::decode_utf16(pairs.iter().copied().map(unit))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
        self.held.drain(..pairs.len() * 2);
        text.into_bytes()
    }
}
