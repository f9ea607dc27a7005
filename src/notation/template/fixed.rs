//! A template whose cells always stand at the same offsets, as contest input's do.
//!
//! No step then waits for the length of the one before, which makes it several times as fast.

use super::{Match, Miss, Span, Step, Word, load};

#[derive(Default)]
pub struct Fixed {
    pub length: usize,
    /// The skeleton, eight bytes to each, with holes for the cells.
    words: Vec<Word>,
    holes: Vec<u16>,
    /// Every second byte is a cell, so that many can be fetched at once.
    is_spaced: bool,
    cells: Vec<Span>,
    mark: Option<u8>,
}

impl Fixed {
    pub fn of(steps: &[Step]) -> Option<Self> {
        let (mut fixed, mut bytes, mut mask) = (Self::default(), Vec::new(), Vec::new());
        for step in steps {
            let at = bytes.len();
            let word = match *step {
                Step::Text(word) => word,
                Step::Cell { filled, empty, lead, hole }
                    if empty == Word::NEVER
                        || (empty.length == filled.length && filled.starts(empty.bytes)) =>
                {
                    fixed.holes.push((at + hole) as u16);
                    fixed.cells.push(at + lead..at + filled.length);
                    fixed.mark = (empty != Word::NEVER).then(|| empty.bytes.to_le_bytes()[hole]);
                    filled
                }
                _ => return None,
            };
            bytes.extend_from_slice(&word.bytes.to_le_bytes()[..word.length]);
            mask.extend_from_slice(&word.mask.to_le_bytes()[..word.length]);
        }
        let word = |(bytes, mask): (&[u8], &[u8])| Word {
            bytes: load(bytes),
            mask: load(mask),
            length: bytes.len(),
        };
        (fixed.length, fixed.words) =
            (bytes.len(), bytes.chunks(8).zip(mask.chunks(8)).map(word).collect());
        let is_spaced = fixed.holes.windows(2).all(|pair| pair[1] - pair[0] == 2);
        fixed.is_spaced = is_spaced && fixed.cells.last()?.end < fixed.length;
        Some(fixed)
    }

    /// `text` is at least as long as the skeleton. The loops have no exits, so that they vectorise.
    pub fn read(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        let (text_words, words) = (text[..self.length].as_chunks().0, &self.words);
        let differences = text_words
            .iter()
            .zip(words)
            .map(|(text, word)| (u64::from_le_bytes(*text) & word.mask) ^ word.bytes);
        let tail = load(&text[8 * text_words.len()..]);
        let is_skeleton = differences.fold(0, |all, one| all | one) == 0
            && words.get(text_words.len()).is_none_or(|last| last.starts(tail));
        let mut wrong = u8::from(!is_skeleton);
        let (has_mark, mark) = (self.mark.is_some(), self.mark.unwrap_or(0));
        for (grid, holes) in self.holes.as_chunks::<81>().0.iter().enumerate() {
            let values = &mut found.values[grid];
            if self.is_spaced {
                let pairs = text[usize::from(holes[0])..][..2 * 81].as_chunks().0;
                values
                    .iter_mut()
                    .zip(pairs)
                    .for_each(|(value, pair)| *value = u16::from_le_bytes(*pair) as u8);
            } else {
                values
                    .iter_mut()
                    .zip(holes)
                    .for_each(|(value, &hole)| *value = text[usize::from(hole)]);
            }
            for value in values {
                let (digit, is_empty) = (value.wrapping_sub(b'0'), has_mark & (*value == mark));
                wrong |= u8::from(!(is_empty | (1..=9).contains(&digit)));
                *value = if is_empty { 0 } else { digit };
            }
            found.spans[grid] = self.cells[grid * 81].start..self.cells[grid * 81 + 80].end;
        }
        found.length = self.length;
        if wrong == 0 { Ok(()) } else { Err(Miss::Differs) }
    }
}
