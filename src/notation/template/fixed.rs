//! A template whose cells always stand at the same offsets, as contest input's do.
//!
//! No step then waits for the length of the one before, and the text is checked 16 bytes at a time.
//! That makes it several times as fast.

use std::array;

use wide::u8x16;

use super::{Match, Miss, Span, Step, Word};

const BLOCK: usize = 16;

pub struct Fixed {
    length: usize,
    blocks: Vec<Block>,
    grids: Vec<Holes>,
    /// The byte of an empty cell.
    mark: u8,
}

/// Each byte from `start` on must be from `least` to `least + range`, or else `other`.
struct Block {
    start: usize,
    least: u8x16,
    range: u8x16,
    other: u8x16,
}

/// Where the digits of one grid stand.
struct Holes {
    offsets: [u16; 81],
    /// Their distance, if it is even. With 1 or 2, many can be fetched at once.
    stride: Option<u16>,
    span: Span,
}

impl Fixed {
    pub fn of(steps: &[Step]) -> Option<Self> {
        let (mut bytes, mut cells, mut mark) = (Vec::new(), Vec::new(), None);
        for step in steps {
            let at = bytes.len();
            let word = match *step {
                Step::Text(word) => word,
                Step::Cell { filled, empty, lead, hole }
                    if empty == Word::NEVER
                        || (empty.length == filled.length && filled.starts(empty.bytes)) =>
                {
                    cells.push(((at + hole) as u16, at + lead..at + filled.length));
                    mark = (empty != Word::NEVER).then(|| empty.bytes.to_le_bytes()[hole]);
                    filled
                }
                _ => return None,
            };
            bytes.extend(word.bytes.to_le_bytes()[..word.length].iter().map(|&it| [it, 0, it]));
        }
        for &(hole, _) in &cells {
            bytes[usize::from(hole)] = [b'1', 8, mark.unwrap_or(b'1')];
        }
        let block = |start: usize| {
            let part = |nth: usize| u8x16::from_array(array::from_fn(|at| bytes[start + at][nth]));
            Block { start, least: part(0), range: part(1), other: part(2) }
        };
        // The last block overlaps the one before it, so that no bytes are left over.
        let last = bytes.len().checked_sub(BLOCK)?;
        Some(Self {
            length: bytes.len(),
            blocks: (0..last).step_by(BLOCK).chain([last]).map(block).collect(),
            grids: cells.as_chunks().0.iter().map(Holes::of).collect(),
            mark: mark.unwrap_or(b'0'),
        })
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// `text` is at least as long as the skeleton.
    pub fn read(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        let mut wrong = u8x16::ZERO;
        for &Block { start, least, range, other } in &self.blocks {
            let bytes = u8x16::from_array(*text[start..].first_chunk().ok_or(Miss::Differs)?);
            wrong |= (bytes - least).saturating_sub(range).min(bytes ^ other);
        }
        if wrong != u8x16::ZERO {
            return Err(Miss::Differs);
        }
        for ((holes, values), span) in
            self.grids.iter().zip(&mut found.values).zip(&mut found.spans)
        {
            holes.fetch(text, self.mark, values);
            *span = holes.span.clone();
        }
        found.length = self.length;
        Ok(())
    }
}

impl Holes {
    fn of(cells: &[(u16, Span); 81]) -> Self {
        let offsets = array::from_fn(|at| cells[at].0);
        let stride = offsets[1] - offsets[0];
        let is_even = offsets.windows(2).all(|pair| pair[1] - pair[0] == stride);
        Self { offsets, stride: is_even.then_some(stride), span: cells[0].1.start..cells[80].1.end }
    }

    /// The loops have fixed lengths and no exits, so that they vectorise.
    fn fetch(&self, text: &[u8], mark: u8, values: &mut [u8; 81]) {
        let value = |byte: u8| if byte == mark { 0 } else { byte.wrapping_sub(b'0') };
        let from_first = &text[usize::from(self.offsets[0])..];
        match self.stride {
            Some(1) => {
                values.iter_mut().zip(&from_first[..81]).for_each(|(to, &it)| *to = value(it));
            }
            Some(2) => {
                let pairs = from_first[..160].as_chunks().0;
                let first = |pair: &[u8; 2]| u16::from_le_bytes(*pair) as u8;
                values.iter_mut().zip(pairs).for_each(|(to, pair)| *to = value(first(pair)));
                values[80] = value(from_first[160]);
            }
            _ => {
                let bytes = self.offsets.iter().map(|&offset| text[usize::from(offset)]);
                values.iter_mut().zip(bytes).for_each(|(to, byte)| *to = byte);
                values.iter_mut().for_each(|it| *it = value(*it));
            }
        }
    }
}
