//! Tells what kind of line it is, from more than its strips.

use crate::notation::lex::{Class, Glyph, Kind, Token, count};
use crate::notation::write::COCI_RULE;

/// A horizontal border. Some have an `o` at each corner, or a remark beside them.
pub fn is_rule(glyphs: &[Glyph]) -> bool {
    let dashes = glyphs.iter().filter(|glyph| matches!(glyph.character, '-' | '_' | '*')).count();
    let (strokes, letters) = (dashes + count(glyphs, Class::Stroke), count(glyphs, Class::Letter));
    let is_bare = count(glyphs, Class::Digit) == 0 && letters <= 4 && strokes >= 3 * letters.max(1);
    is_bare || (strokes >= 11 && letters > 0 && strokes * 3 > letters)
}

pub fn is_coci_rule(glyphs: &[Glyph]) -> bool {
    glyphs
        .iter()
        .filter(|glyph| !glyph.is_blank())
        .map(|glyph| glyph.character)
        .eq(COCI_RULE.chars())
}

/// `#` starts a comment, unless it starts a grid's number or a spreadsheet's error.
pub fn is_comment(tokens: &[Token]) -> bool {
    let first = tokens.iter().find(|token| !token.is_blank());
    first.is_some_and(|first| first.kind == Kind::Other && first.spells_any(&["#"]))
}

/// Whether it has more than brackets, tags and punctuation.
pub fn is_text(tokens: &[Token]) -> bool {
    let mut glyphs = tokens.iter().filter(|token| !token.is_tag()).flat_map(|token| token.glyphs);
    glyphs.any(|glyph| matches!(glyph.class, Class::Letter | Class::Digit))
}

/// Whether the column comes first, if the line names a row, a column and a digit, and little else.
pub fn triple_heading(tokens: &[Token]) -> Option<bool> {
    let at = |names: &[&str]| tokens.iter().position(|token| token.spells_any(names));
    let (row, column) = (at(&["row", "r"])?, at(&["column", "col", "c"])?);
    let digit = tokens.iter().position(Token::is_value_key)?;
    (digit > row.max(column) && tokens.len() < 16).then_some(column < row)
}

/// Whether it starts with a value, and then a comma and no empty field, or nothing more.
pub fn may_start_list(tokens: &[Token]) -> bool {
    let visible = || tokens.iter().filter(|token| !token.is_blank());
    let is_comma = |token: &Token| token.kind == Kind::Delimiter(',');
    visible().next().is_some_and(Token::is_cell_like)
        && visible().nth(1).is_none_or(is_comma)
        && !visible().zip(visible().skip(1)).any(|(one, next)| is_comma(one) && is_comma(next))
}
