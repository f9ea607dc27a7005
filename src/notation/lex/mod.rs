//! A line of bytes to tokens. Nothing here knows what a row is.

mod blanks;
mod glyph;
mod line_kind;
mod signs;
mod token;
mod value;
mod wrappers;

pub use blanks::mark_in_string;
pub use glyph::{Class, Glyph, fingerprint, scan};
pub use line_kind::{LineKind, may_start_list};
pub use token::{Kind, Token};
pub use value::{Value, is_empty_word};

use super::Span;

/// `offset` is where the line starts.
pub fn glyphs(line: &[u8], offset: usize) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    scan(without_far_columns(line), offset, &mut glyphs);
    glyphs
}

/// What a text says that is known to be one cell, and where that stands. `None` if it is blank.
pub fn cell(glyphs: &[Glyph]) -> Option<(Value, Span)> {
    let start = glyphs.iter().position(|glyph| !glyph.is_blank())?;
    let word = &glyphs[start..=glyphs.iter().rposition(|glyph| !glyph.is_blank())?];
    let value = Value::of_word(word).unwrap_or_else(|| Value::of_other(word));
    Some((value, word[0].span.start..word[word.len() - 1].span.end))
}

/// Finds the cells that only their place on the line shows.
pub fn find_cells(line: &mut Vec<Glyph>) {
    if line.iter().any(|glyph| !glyph.is_cell() && !glyph.is_blank()) {
        line.split_mut(|glyph| glyph.class == Class::Quote)
            .skip(1)
            .step_by(2)
            .for_each(mark_in_string);
        blanks::mark_in_frame(line);
        signs::mark(line);
    } else if line.len() == 81 {
        mark_in_string(line);
    }
}

/// A spreadsheet saves every column that was ever formatted. Only the first few hundred empty
/// ones are kept, so that a row costs the same however wide it is.
fn without_far_columns(line: &[u8]) -> &[u8] {
    const KEPT: usize = 300;
    let Some(delimiter) = line.last().filter(|last| line.len() > KEPT && b",;\t".contains(last))
    else {
        return line;
    };
    let empty = line.iter().rev().take_while(|byte| *byte == delimiter).count();
    let used = line[..line.len() - empty].iter().filter(|byte| *byte == delimiter).count();
    &line[..line.len() - empty + empty.min(KEPT.saturating_sub(used).max(1))]
}

pub fn tokens(glyphs: &[Glyph]) -> Vec<Token<'_>> {
    let mut tokens = wrappers::unwrap(token::split(glyphs));
    make_spaces_of_indentation(&mut tokens);
    tokens
}

/// Tabs that only start a line are empty cells before one cell, and indentation before anything else.
fn make_spaces_of_indentation(tokens: &mut [Token]) {
    let (indentation, rest) =
        tokens.split_at_mut(tokens.iter().take_while(|token| token.is_blank()).count());
    let mut visible = rest.iter().filter(|token| token.kind != Kind::Space);
    let is_one_cell = visible.next().is_none_or(Token::is_cell_like) && visible.next().is_none();
    if !is_one_cell && rest.iter().all(|token| token.kind != Kind::Delimiter('\t')) {
        indentation.iter_mut().for_each(|token| token.kind = Kind::Space);
    }
}
