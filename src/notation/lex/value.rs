//! What a word says when it stands for one cell.

use super::glyph::{Class, Glyph, spells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Also `0`, since that can be a label as well as an empty cell.
    Digit(u8),
    /// An empty cell, by the character that it starts with.
    Mark(char),
    /// An empty cell only in a grid that has no other.
    MinusOne,
    /// Nothing between two delimiters: an empty cell, or room around the grid.
    Void,
    /// Stands where a cell should.
    Stranger,
}

const EMPTY_WORDS: [&str; 8] =
    ["null", "none", "nil", "nan", "na", "nothing", "undefined", "empty"];

impl Value {
    /// A space in a frame, `""` or `<td></td>`.
    pub const BLANK: Self = Self::Mark(' ');

    pub fn of_glyph(glyph: &Glyph) -> Self {
        match glyph.class {
            Class::Digit => Self::Digit(glyph.character as u8 - b'0'),
            Class::Mark => Self::Mark(glyph.character),
            _ => Self::Stranger,
        }
    }

    /// `5`, `.`, `05`, `5.0`, `**5**`, `-1` or `null`.
    pub fn of_word(word: &[Glyph]) -> Option<Self> {
        let is_digit = |glyph: &Glyph| glyph.class == Class::Digit;
        match word {
            [cell] if cell.is_cell() => Some(Self::of_glyph(cell)),
            [zero, digit] if zero.character == '0' && is_digit(digit) => {
                Some(Self::of_glyph(digit))
            }
            [digit, fraction @ ..] if is_digit(digit) && is_zero_fraction(fraction) => {
                Some(Self::of_glyph(digit))
            }
            [a, b, digit, c, d] if [a, b, c, d].iter().all(|star| star.character == '*') => {
                is_digit(digit).then(|| Self::of_glyph(digit))
            }
            _ if spells(word, "-1") => Some(Self::MinusOne),
            _ => EMPTY_WORDS.iter().any(|empty| spells(word, empty)).then_some(Self::Mark('n')),
        }
    }

    /// 0 for anything but a digit.
    pub fn number(self) -> u8 {
        if let Self::Digit(digit) = self { digit } else { 0 }
    }

    pub fn is_blank(self) -> bool {
        self == Self::Void || self == Self::BLANK
    }

    /// Whether something is written that can be a cell.
    pub fn is_written(self) -> bool {
        !self.is_blank() && self != Self::Stranger
    }
}

/// `.`, `.0`, `.000e+00` or `E+00`, as numpy and spreadsheets write them.
fn is_zero_fraction(glyphs: &[Glyph]) -> bool {
    let exponent = glyphs.len().checked_sub(4).filter(|&at| spells(&glyphs[at..], "e+00"));
    match &glyphs[..exponent.unwrap_or(glyphs.len())] {
        [] => true,
        [point, zeros @ ..] => {
            point.character == '.' && zeros.iter().all(|zero| zero.character == '0')
        }
    }
}
