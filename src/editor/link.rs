//! Share links. `docs/storage.md` has their versions.

use crate::notation::{from_line, to_line};
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub board: Grid,
    pub clues: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
}

impl Link {
    /// With zeros, since chat programs take dots at the end of a link for punctuation.
    /// Version 2 is written as a pair, so that it also reads as one when it is pasted as text.
    pub fn fragment(&self) -> String {
        let [clues, board] = [&self.clues, &self.board].map(|grid| to_line(grid, '0'));
        if self.clues.is_empty() { format!("#v1={board}") } else { format!("#v2={clues},{board}") }
    }

    /// `fragment` has its percent escapes decoded.
    pub fn open(fragment: &str) -> Result<Self, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let link = match fragment.as_bytes() {
            [b'v', b'1', b'=', ..] => version_1(&fragment[3..]),
            [b'v', b'2', b'=', ..] => version_2(&fragment[3..]),
            [b'v', b'3'..=b'9', ..] | [b'v', b'1'..=b'2', b'0'..=b'9', b'=', ..] => {
                return Err(LinkError::Newer);
            }
            _ => version_1(fragment),
        };
        link.ok_or(LinkError::Damaged)
    }
}

fn version_1(text: &str) -> Option<Link> {
    Some(Link { board: last_cells(text)?, clues: Grid::default() })
}

fn version_2(text: &str) -> Option<Link> {
    let (clues, board) = text.split_once(',')?;
    Some(Link { board: last_cells(board)?, clues: from_line(clues)? })
}

/// 81 cells, and then at most punctuation from the sentence that the link stood in.
fn last_cells(text: &str) -> Option<Grid> {
    let (cells, rest) = text.split_at_checked(81)?;
    let is_too_long = rest.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // After empty cells written as zeros, a last dot is a full stop in the place of a lost cell.
    let is_too_short = cells.contains('0') && cells.find('.') == Some(80);
    from_line(cells).filter(|_| !is_too_long && !is_too_short)
}
