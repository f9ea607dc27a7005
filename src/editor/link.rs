//! Share links. `docs/storage.md` has their versions.

use super::marks::Marks;
use super::work::Work;
use crate::contest::judge::Judge;
use crate::document::Text;
use crate::notation::{from_line, to_line};
use crate::sudoku::{Cell, CellSet, Grid};

/// No address of the page with a link is longer.
const LONGEST: usize = 2 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub board: Grid,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
}

impl Link {
    /// With zeros, since chat programs take dots at the end of a link for punctuation.
    ///
    /// Version 2 is written as a pair, so that it also reads as one when it is pasted as text.
    /// Version 3 is written in letters, so that it does not: that would drop its doubts.
    pub fn fragment(&self) -> String {
        let Marks { clues, supplied, doubtful } = self.marks;
        if !doubtful.is_empty() || !supplied.is_empty() {
            let flags = Cell::all().map(|cell| {
                u8::from(doubtful.contains(cell)) + 2 * u8::from(supplied.get(cell).is_some())
            });
            let lists = [clues.values().to_vec(), self.board.values().to_vec(), flags.collect()];
            let words = lists
                .map(|list| list.iter().map(|value| char::from(b'a' + value)).collect::<String>());
            return format!("#v3={}", words.join(","));
        }
        let [given, board] = [&clues, &self.board].map(|grid| to_line(grid, '0'));
        if clues.is_empty() { format!("#v1={board}") } else { format!("#v2={given},{board}") }
    }

    pub fn work(&self, picked_judge: Option<&'static Judge>) -> Work {
        Work::new(self.board, picked_judge).with_marks(self.marks)
    }

    /// The link of version 3 that a pasted text holds.
    pub fn in_text(text: &Text) -> Option<Self> {
        let bytes = text.slice(0..LONGEST);
        let (_, rest) = str::from_utf8(&bytes).ok()?.split_once("#v3=")?;
        version_3(rest.split_whitespace().next()?)
    }

    /// `fragment` has its percent escapes decoded.
    pub fn open(fragment: &str) -> Result<Self, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let link = match fragment.as_bytes() {
            [b'v', b'1', b'=', ..] => version_1(&fragment[3..]),
            [b'v', b'2', b'=', ..] => version_2(&fragment[3..]),
            [b'v', b'3', b'=', ..] => version_3(&fragment[3..]),
            [b'v', b'4'..=b'9', ..] | [b'v', b'1'..=b'3', b'0'..=b'9', b'=', ..] => {
                return Err(LinkError::Newer);
            }
            _ => version_1(fragment),
        };
        link.ok_or(LinkError::Damaged)
    }
}

fn version_1(text: &str) -> Option<Link> {
    Some(Link { board: last_cells(text)?, marks: Marks::default() })
}

fn version_2(text: &str) -> Option<Link> {
    let (clues, board) = text.split_once(',')?;
    Some(Link { board: last_cells(board)?, marks: Marks::of_clues(from_line(clues)?) })
}

fn version_3(text: &str) -> Option<Link> {
    let mut words = text.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric()).split(',');
    let mut values = |most: u8| {
        let values =
            <[u8; 81]>::try_from(words.next()?.as_bytes()).ok()?.map(|it| it.wrapping_sub(b'a'));
        values.iter().all(|&value| value <= most).then_some(values)
    };
    let (clues, board, flags) = (values(9)?, Grid::from_values(values(9)?), values(3)?);
    let flagged = |bit: u8| -> CellSet {
        Cell::all().filter(|cell| flags[cell.index()] & bit != 0).collect()
    };
    let marks = Marks {
        clues: Grid::from_values(clues),
        supplied: board.only(flagged(2)),
        doubtful: flagged(1),
    };
    words.next().is_none().then_some(Link { board, marks })
}

/// 81 cells, and then at most punctuation from the sentence that the link stood in.
fn last_cells(text: &str) -> Option<Grid> {
    let (cells, rest) = text.split_at_checked(81)?;
    let is_too_long = rest.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // After empty cells written as zeros, a last dot is a full stop in the place of a lost cell.
    let is_too_short = cells.contains('0') && cells.find('.') == Some(80);
    from_line(cells).filter(|_| !is_too_long && !is_too_short)
}
