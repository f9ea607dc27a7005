//! A template whose cells always stand at the same offsets, as contest input's do.
//!
//! No step then waits for the length of the one before, and the text is checked 16 bytes at a time.
//! That makes it several times as fast.

use std::array;

use wide::{i16x8, u8x16};

use super::{Match, Miss, Span, Step, Word};

const BLOCK: usize = 16;

pub struct Fixed {
    length: usize,
    blocks: Vec<Block>,
    /// It overlaps the others, so that no bytes are left over.
    last_block: Block,
    grids: Vec<Holes>,
    /// The byte of an empty cell.
    mark: u8,
}

/// Each byte must be from `least` to `least + range`, or else `other`.
struct Block {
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
            Block { least: part(0), range: part(1), other: part(2) }
        };
        let last = bytes.len().checked_sub(BLOCK)?;
        Some(Self {
            length: bytes.len(),
            blocks: (0..last).step_by(BLOCK).map(block).collect(),
            last_block: block(last),
            grids: cells.as_chunks().0.iter().map(Holes::of).collect(),
            mark: mark.unwrap_or(b'0'),
        })
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// `text` is at least as long as the skeleton.
    pub fn read(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        let text = &text[..self.length];
        let last = self.last_block.wrong_bytes(text.last_chunk().ok_or(Miss::Differs)?);
        let blocks = self.blocks.iter().zip(text.as_chunks().0);
        if blocks.fold(last, |wrong, (block, bytes)| wrong | block.wrong_bytes(bytes))
            != u8x16::ZERO
        {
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

impl Block {
    /// Zero for each byte that fits.
    fn wrong_bytes(&self, bytes: &[u8; BLOCK]) -> u8x16 {
        let bytes = u8x16::from_array(*bytes);
        (bytes - self.least).saturating_sub(self.range).min(bytes ^ self.other)
    }
}

impl Holes {
    fn of(cells: &[(u16, Span); 81]) -> Self {
        let offsets = array::from_fn(|at| cells[at].0);
        let stride = offsets[1] - offsets[0];
        let is_even = offsets.windows(2).all(|pair| pair[1] - pair[0] == stride);
        Self { offsets, stride: is_even.then_some(stride), span: cells[0].1.start..cells[80].1.end }
    }

    fn fetch(&self, text: &[u8], mark: u8, values: &mut [u8; 81]) {
        let from_first = &text[usize::from(self.offsets[0])..];
        let digits = |bytes: u8x16| {
            ((bytes - u8x16::splat(b'0')) & !bytes.simd_eq(u8x16::splat(mark))).to_array()
        };
        let blocks = values.as_chunks_mut::<BLOCK>().0.iter_mut();
        match self.stride {
            Some(1) => blocks
                .zip(from_first[..80].as_chunks().0)
                .for_each(|(to, &bytes)| *to = digits(u8x16::from_array(bytes))),
            Some(2) => blocks
                .zip(from_first[..160].as_chunks().0)
                .for_each(|(to, pairs)| *to = digits(every_other(pairs))),
            _ => blocks.zip(self.offsets.as_chunks::<BLOCK>().0).for_each(|(to, offsets)| {
                *to = digits(u8x16::from_array(offsets.map(|at| text[usize::from(at)])));
            }),
        }
        let last = text[usize::from(self.offsets[80])];
        values[80] = if last == mark { 0 } else { last - b'0' };
    }
}

fn every_other(bytes: &[u8; 2 * BLOCK]) -> u8x16 {
    let pair = |at: usize| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
    let half = |start: usize| {
        i16x8::from_array(array::from_fn(|at| pair(start + at))) & i16x8::splat(0xFF)
    };
    u8x16::narrow_i16x8(half(0), half(8))
}
