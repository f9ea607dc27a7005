//! What a word says when it stands for one cell.

use super::glyph::{Class, Glyph, fingerprint, spells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Also `0`, since that can be a label as well as an empty cell.
    Digit(u8),
    /// An empty cell, by the character that it starts with.
    Mark(char),
    /// An integer that is no digit. -1 is an empty cell in a grid that has no other.
    Number(i64),
    /// Anything else without a digit, by its fingerprint. It too may be a grid's only empty mark.
    Sign(char),
    /// A sign that stands for every empty cell of its row, of which there are several.
    Filler(char),
    /// Nothing between two delimiters: an empty cell, or room around the grid.
    EmptyField,
    /// Stands where a cell should.
    Invalid,
}

const EMPTY_WORDS: [&str; 8] =
    ["null", "none", "nil", "nan", "na", "nothing", "undefined", "empty"];

pub fn is_empty_word(word: &[u8]) -> bool {
    EMPTY_WORDS.iter().any(|empty| word.eq_ignore_ascii_case(empty.as_bytes()))
}

impl Value {
    /// A space in a frame, `""` or `<td></td>`.
    pub const BLANK: Self = Self::Mark(' ');

    pub fn of_glyph(glyph: &Glyph) -> Self {
        match glyph.class {
            Class::Digit => Self::Digit(glyph.character as u8 - b'0'),
            Class::Mark => Self::Mark(glyph.character),
            _ => Self::Sign(glyph.character),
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
            _ if spells(word, "-1") => Some(Self::Number(-1)),
            _ => EMPTY_WORDS.iter().any(|empty| spells(word, empty)).then_some(Self::Mark('n')),
        }
    }

    /// For what stands in the place of one cell, and is none.
    pub fn of_other(glyphs: &[Glyph]) -> Self {
        let characters = glyphs.iter().map(|glyph| glyph.character);
        match glyphs {
            [only] => Self::of_glyph(only),
            _ if !characters.clone().any(|character| character.is_ascii_digit()) => {
                Self::Sign(fingerprint(characters))
            }
            _ => {
                let text: String = characters.take(21).collect();
                // As a program would print it.
                text.parse()
                    .ok()
                    .filter(|number: &i64| number.to_string() == text)
                    .map_or(Self::Invalid, Self::Number)
            }
        }
    }

    /// 0 for anything but a digit.
    pub fn number(self) -> u8 {
        if let Self::Digit(digit) = self { digit } else { 0 }
    }

    pub fn integer(self) -> Option<i64> {
        match self {
            Self::Digit(digit) => Some(digit.into()),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Its spelling, if it is an empty cell only in a grid that has no other.
    pub fn unusual_mark(self) -> Option<char> {
        match self {
            Self::Sign(sign) | Self::Filler(sign) => Some(sign),
            Self::Number(-1) => Some('-'),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        self == Self::EmptyField || self == Self::BLANK
    }

    pub fn is_invalid(self) -> bool {
        matches!(self, Self::Invalid | Self::Sign(_) | Self::Number(..=-2 | 0..))
    }

    /// Whether something is written that can be a cell.
    pub fn is_written(self) -> bool {
        !self.is_blank() && !self.is_invalid()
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
