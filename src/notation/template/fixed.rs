//! A template whose cells always stand at the same offsets, as contest input's do.
//!
//! No step then waits for the length of the one before, which makes it several times as fast.

use super::{Match, Miss, Span, Step, Word};

#[derive(Default)]
pub struct Fixed {
    /// The skeleton, whose mask has holes for the cells.
    bytes: Vec<u8>,
    mask: Vec<u8>,
    holes: Vec<u16>,
    /// Every byte or every second byte is a cell, so that many can be fetched at once.
    is_packed: bool,
    is_spaced: bool,
    cells: Vec<Span>,
    mark: Option<u8>,
}

impl Fixed {
    pub fn of(steps: &[Step]) -> Option<Self> {
        let mut fixed = Self::default();
        for step in steps {
            let at = fixed.length();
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
            fixed.bytes.extend_from_slice(&word.bytes.to_le_bytes()[..word.length]);
            fixed.mask.extend_from_slice(&word.mask.to_le_bytes()[..word.length]);
        }
        let has_stride = |stride| fixed.holes.windows(2).all(|pair| pair[1] - pair[0] == stride);
        fixed.is_packed = has_stride(1);
        fixed.is_spaced = has_stride(2) && fixed.cells.last()?.end < fixed.length();
        Some(fixed)
    }

    pub fn length(&self) -> usize {
        self.bytes.len()
    }

    /// `text` is at least as long as the skeleton. The loops have no exits, so that they vectorise.
    pub fn read(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        let skeleton = text.iter().zip(&self.mask).zip(&self.bytes);
        let mut wrong = skeleton.fold(0, |all, ((text, mask), byte)| all | ((text & mask) ^ byte));
        let (has_mark, mark) = (self.mark.is_some(), self.mark.unwrap_or(0));
        for (grid, holes) in self.holes.as_chunks::<81>().0.iter().enumerate() {
            let values = &mut found.values[grid];
            if self.is_packed {
                values.copy_from_slice(&text[usize::from(holes[0])..][..81]);
            } else if self.is_spaced {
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
        found.length = self.length();
        if wrong == 0 { Ok(()) } else { Err(Miss::Differs) }
    }
}
