//! A line of bytes to tokens. Nothing here knows what a row is.

mod blanks;
mod glyph;
mod token;
mod value;
mod wrappers;

pub use glyph::{Class, Glyph, count};
pub use token::{Kind, Token};
pub use value::Value;

/// `offset` is where the line starts.
pub fn glyphs(line: &[u8], offset: usize) -> Vec<Glyph> {
    let mut glyphs = glyph::scan(without_far_columns(line), offset);
    blanks::mark_in_frame(&mut glyphs);
    glyphs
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
