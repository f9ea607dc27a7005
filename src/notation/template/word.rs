//! Up to eight bytes of a skeleton, to compare at once.

#[derive(Clone, Copy, PartialEq)]
pub struct Word {
    pub bytes: u64,
    pub mask: u64,
    pub length: usize,
}

impl Word {
    pub const NEVER: Self = Self { bytes: 1, mask: 0, length: 0 };

    /// Any byte matches at `hole`. `None` for more than eight bytes.
    pub fn new(bytes: &[u8], hole: Option<usize>) -> Option<Self> {
        let length = Some(bytes.len()).filter(|&length| length <= 8)?;
        let mask = load(&[0xFF; 8][..length]) & !hole.map_or(0, |at| 0xFF << (8 * at));
        Some(Self { bytes: load(bytes) & mask, mask, length })
    }

    /// The two are at most eight bytes together.
    pub fn then(self, next: Self) -> Self {
        let shifted = |word: u64| word.checked_shl(8 * self.length as u32).unwrap_or(0);
        Self {
            bytes: self.bytes | shifted(next.bytes),
            mask: self.mask | shifted(next.mask),
            length: self.length + next.length,
        }
    }

    pub fn starts(self, text: u64) -> bool {
        text & self.mask == self.bytes
    }

    /// Whether `text` is too short for it, and agrees as far as it goes.
    pub fn may_start(self, text: &[u8]) -> bool {
        text.len() < self.length
            && self.starts(load(text) | self.bytes >> (8 * text.len()) << (8 * text.len()))
    }
}

/// The first eight bytes, or as many as there are.
pub fn load(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(eight) => u64::from_le_bytes(*eight),
        None => text.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
