//! Share links. Version 1 is the fragment `#v1=` and 81 cells; the cells alone open too.

use crate::notation::{from_line, to_line};
use crate::sudoku::Grid;

#[derive(Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
}

/// With zeros, since chat programs take dots at the end of a link for punctuation.
pub fn fragment(grid: &Grid) -> String {
    String::from("#v1=") + &to_line(grid, '0')
}

pub fn open(fragment: &str) -> Result<Grid, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    match fragment.as_bytes() {
        [b'v', b'1', b'=', ..] => from_line(&fragment[3..]).ok_or(LinkError::Damaged),
        [b'v', b'2'..=b'9', ..] | [b'v', b'1', b'0'..=b'9', b'=', ..] => Err(LinkError::Newer),
        _ => from_line(fragment).ok_or(LinkError::Damaged),
    }
}
