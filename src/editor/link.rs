//! Share links. Version 1 is the fragment `#v1=` and 81 cells; the cells alone open too.

use crate::notation::{from_line, to_line};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
}

/// With zeros, since chat programs take dots at the end of a link for punctuation.
pub fn fragment(grid: &Grid) -> String {
    format!("#v1={}", to_line(grid, '0'))
}

/// `fragment` has its percent escapes decoded.
pub fn open(fragment: &str) -> Result<Grid, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    match fragment.as_bytes() {
        [b'v', b'1', b'=', ..] => cells(&fragment[3..]).ok_or(LinkError::Damaged),
        [b'v', b'2'..=b'9', ..] | [b'v', b'1', b'0'..=b'9', b'=', ..] => Err(LinkError::Newer),
        _ => cells(fragment).ok_or(LinkError::Damaged),
    }
}

/// 81 cells, and then at most punctuation from the sentence that the link stood in.
fn cells(text: &str) -> Option<Grid> {
    let (cells, rest) = text.split_at_checked(81)?;
    let is_too_long = rest.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // After empty cells written as zeros, a last dot is a full stop in the place of a lost cell.
    let is_too_short = cells.contains('0') && cells.find('.') == Some(80);
    from_line(cells).filter(|_| !is_too_long && !is_too_short)
}
