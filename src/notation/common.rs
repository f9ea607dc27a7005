//! Recognises, straight from the bytes, the few line layouts that data sets are made of.
//!
//! This is only a short cut: the general stages read each of these lines to the same result.

use super::row::{Layout, Nine};

pub enum Common {
    Empty,
    CociRule,
    Row(Nine, Layout),
}

pub const COCI_RULE: &str = "+---+---+---+";

/// The line at the start of `text`, and its length without the line end.
#[inline(always)]
pub fn line(text: &[u8; 24]) -> Option<(Common, usize)> {
    let word = |at: usize| text[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
    let (first_eight, ninth, layout, length) = match text {
        [b'\n' | b'\r', ..] => return Some((Common::Empty, 0)),
        [_, b' ', ..] => {
            let first_eight = without_spaces(word(0))? | without_spaces(word(8))? << 32;
            (first_eight, text[16], Layout::Spaced, 17)
        }
        [b'+', ..] => {
            let is_rule = text.starts_with(COCI_RULE.as_bytes());
            return is_rule.then_some((Common::CociRule, COCI_RULE.len()));
        }
        [b'|', a, b, c, b'|', d, e, f, b'|', g, h, ninth, b'|', ..] => {
            (u64::from_le_bytes([*a, *b, *c, *d, *e, *f, *g, *h]), *ninth, Layout::Framed, 13)
        }
        _ => (word(0), text[8], Layout::Packed, 9),
    };
    let nine = Nine { first_eight: eight_values(first_eight)?, ninth: value(ninth)? };
    Some((Common::Row(nine, layout), length))
}

/// Nine spaced rows and an empty line at the start of `text`. Gives where the last row ends, and
/// where the empty line does.
#[inline(always)]
pub fn spaced_grid(text: &[u8], values: &mut [u8; 81]) -> Option<(usize, usize)> {
    let (mut row_end, mut next) = (0, 0);
    for row in values.as_chunks_mut().0 {
        let rest = text.get(next..)?;
        let (Common::Row(nine, Layout::Spaced), length) = line(rest.first_chunk()?)? else {
            return None;
        };
        nine.write_to(row);
        row_end = next + length;
        next = row_end + line_end(&rest[length..])?;
    }
    Some((row_end, next + line_end(&text[next..])?))
}

/// The 81 cells at the start of `text`.
pub fn run(text: &[u8]) -> Option<[u8; 81]> {
    let text: &[u8; 81] = text.first_chunk()?;
    let mut values = [0; 81];
    for (eight, bytes) in values.as_chunks_mut().0.iter_mut().zip(text.as_chunks().0) {
        *eight = eight_values(u64::from_le_bytes(*bytes))?.to_le_bytes();
    }
    values[80] = value(text[80])?;
    Some(values)
}

/// The length of the line end at the start of `text`, with one trailing space.
#[inline(always)]
pub fn line_end(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r' | b' ', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

#[inline(always)]
fn value(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'.' => Some(0),
        _ => None,
    }
}

/// `a b c d ` becomes `abcd`.
#[inline(always)]
fn without_spaces(word: u64) -> Option<u64> {
    let cells = word ^ 0x2000_2000_2000_2000;
    if cells & 0xFF00_FF00_FF00_FF00 != 0 {
        return None;
    }
    let pairs = (cells | cells >> 8) & 0x0000_FFFF_0000_FFFF;
    Some((pairs | pairs >> 16) & 0xFFFF_FFFF)
}

/// [`value`] for eight bytes at once.
#[inline(always)]
fn eight_values(word: u64) -> Option<u64> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    const HIGH: u64 = 0x80 * EACH;
    // No byte is above 0x7F by the time that a sum is used, so none carries into the next.
    let values = word ^ (b'0' as u64 * EACH);
    let above_nine = (values.wrapping_add(0x76 * EACH) | word) & HIGH;
    if above_nine == 0 {
        return Some(values);
    }
    let not_dots = (word ^ (b'.' as u64 * EACH)).wrapping_add(0x7F * EACH) & HIGH;
    if word & HIGH != 0 || above_nine & not_dots != 0 {
        return None;
    }
    Some(values & ((not_dots >> 7) * 0xFF))
}
