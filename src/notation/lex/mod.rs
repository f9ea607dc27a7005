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
    wrappers::unwrap(token::split(glyphs))
}
