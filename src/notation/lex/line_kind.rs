//! What a line is if it has no cells.

use super::glyph::{Class, Glyph, count};
use super::token::{Kind, Token};
use crate::notation::write::COCI_RULE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Empty,
    Comment,
    /// A horizontal border.
    Rule {
        is_coci: bool,
        has_strokes: bool,
    },
    Text,
    Brackets,
    Punctuation,
}

impl LineKind {
    pub fn of(glyphs: &[Glyph], tokens: &[Token]) -> Self {
        let visible = glyphs.iter().filter(|glyph| !glyph.is_blank());
        let mut untagged =
            tokens.iter().filter(|token| !token.is_tag()).flat_map(|token| token.glyphs);
        match tokens.iter().find(|token| !token.is_blank()) {
            // Eight tabs are a row of a sheet.
            None if count(glyphs, Class::Delimiter) < 8 => Self::Empty,
            // `#` may also start a grid's number or a spreadsheet's error.
            Some(first) if first.kind == Kind::Punctuation && first.spells_any(&["#"]) => {
                Self::Comment
            }
            _ if is_rule(glyphs) => Self::Rule {
                has_strokes: count(glyphs, Class::Stroke) > 0,
                is_coci: visible.map(|glyph| glyph.character).eq(COCI_RULE.chars()),
            },
            _ if untagged.any(|glyph| matches!(glyph.class, Class::Letter | Class::Digit)) => {
                Self::Text
            }
            _ if tokens.iter().any(|token| matches!(token.kind, Kind::Open | Kind::Close)) => {
                Self::Brackets
            }
            _ => Self::Punctuation,
        }
    }
}

/// Some have an `o` at each corner, or a remark beside them.
fn is_rule(glyphs: &[Glyph]) -> bool {
    let is_stroke =
        |glyph: &&Glyph| glyph.class == Class::Stroke || matches!(glyph.character, '-' | '_' | '*');
    let (strokes, letters) =
        (glyphs.iter().filter(is_stroke).count(), || count(glyphs, Class::Letter));
    let is_bare = || count(glyphs, Class::Digit) == 0 && letters() <= 4 && strokes >= 3 * letters();
    strokes >= 3 && (is_bare() || (strokes >= 11 && (1..strokes * 3).contains(&letters())))
}

/// Whether it starts with a value, and then a comma and no empty field, or nothing more.
pub fn may_start_list(tokens: &[Token]) -> bool {
    let visible = || tokens.iter().filter(|token| !token.is_blank());
    let is_comma = |token: &Token| token.kind == Kind::Delimiter(',');
    visible().next().is_some_and(Token::is_cell_like)
        && visible().nth(1).is_none_or(is_comma)
        && !visible().zip(visible().skip(1)).any(|(one, next)| is_comma(one) && is_comma(next))
}
