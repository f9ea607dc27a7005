//! Share links. `docs/storage.md` has their versions.

use super::marks::Marks;
use super::rules_code::{self, letters, numbers};
use super::work::Work;
use crate::contest::judge::Judge;
use crate::document::Text;
use crate::notation::{from_line, to_line};
use crate::sudoku::any::{CellSet, Grid};
use crate::sudoku::{AnyRules, Rules};

/// No address of the page with a link is longer.
const LONGEST: usize = 16 << 10;

const DOUBTFUL: u8 = 1;
const SUPPLIED: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// `None` while the board is dimmed.
    pub fn of(work: &Work) -> Option<Self> {
        Some(Self { board: work.grid()?.clone(), marks: work.marks().clone() })
    }

    /// With zeros, since chat programs take dots at the end of a link for punctuation.
    ///
    /// Version 2 is written as a pair, so that it also reads as one when it is pasted as text.
    /// Later ones are written in letters, so that they do not: that would drop their doubts or rules.
    pub fn fragment(&self) -> String {
        let (Marks { clues, supplied, doubtful }, rules) = (&self.marks, self.board.rules());
        let flags = |cell| {
            DOUBTFUL * u8::from(doubtful.contains(cell))
                + SUPPLIED * u8::from(supplied.get(cell).is_some())
        };
        let flags = rules.grid(rules.cells().iter().map(flags).collect());
        let word = |grid: &Grid| letters(grid.values());
        if !rules.is_classic() {
            let field = |key, grid: &Grid| match grid.is_empty() {
                true => String::new(),
                false => format!("-{key}={}", word(grid)),
            };
            let (rules, marks) =
                (rules_code::write(rules), field("clues", clues) + &field("flags", &flags));
            // The board comes last, so that a link that is cut short lacks a cell.
            return format!("#v4={rules}{marks}-board={}", word(&self.board));
        } else if !flags.is_empty() {
            return format!("#v3={}", [clues, &self.board, &flags].map(word).join(","));
        }
        let [given, board] = [clues, &self.board].map(|grid| to_line(grid, '0'));
        if clues.is_empty() { format!("#v1={board}") } else { format!("#v2={given},{board}") }
    }

    pub fn work(self, picked_judge: Option<&'static Judge>) -> Work {
        Work::new(self.board, picked_judge).with_marks(self.marks)
    }

    /// The link in letters that a pasted text holds.
    pub fn in_text(text: &Text) -> Option<Self> {
        let bytes = text.slice(0..LONGEST);
        let text = str::from_utf8(&bytes).ok()?;
        let start = text.find("#v3=").or(text.find("#v4="))?;
        Self::open(text[start..].split_whitespace().next()?).ok()
    }

    /// `fragment` has its percent escapes decoded.
    pub fn open(fragment: &str) -> Result<Self, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let link = match fragment.as_bytes() {
            [b'v', b'1', b'=', ..] => version_1(&fragment[3..]),
            [b'v', b'2', b'=', ..] => version_2(&fragment[3..]),
            [b'v', b'3', b'=', ..] => version_3(without_punctuation(&fragment[3..])),
            [b'v', b'4', b'=', ..] => version_4(without_punctuation(&fragment[3..])),
            [b'v', b'5'..=b'9', ..] | [b'v', b'1'..=b'4', b'0'..=b'9', b'=', ..] => {
                return Err(LinkError::Newer);
            }
            _ => version_1(fragment),
        };
        link.ok_or(LinkError::Damaged)
    }
}

fn version_1(text: &str) -> Option<Link> {
    last_cells(text).map(|board| Link { marks: Marks::none(&board), board })
}

fn version_2(text: &str) -> Option<Link> {
    let (clues, board) = text.split_once(',')?;
    Some(Link { board: last_cells(board)?, marks: Marks::of_clues(from_line(clues)?.into()) })
}

fn version_3(text: &str) -> Option<Link> {
    let [clues, board, flags] = text.split(',').collect::<Vec<_>>()[..] else { return None };
    in_letters(&AnyRules::default(), board, Some(clues), Some(flags))
}

fn version_4(text: &str) -> Option<Link> {
    let (rest, board) = text.split_once("-board=")?;
    let (rest, flags) = last_field(rest, "-flags=");
    let (rules, clues) = last_field(rest, "-clues=");
    in_letters(&rules_code::read(rules)?, board, clues, flags)
}

/// What stands before this key, and its value if it is there.
fn last_field<'a>(text: &'a str, key: &str) -> (&'a str, Option<&'a str>) {
    text.split_once(key).map_or((text, None), |(rest, value)| (rest, Some(value)))
}

fn in_letters(
    rules: &AnyRules,
    board: &str,
    clues: Option<&str>,
    flags: Option<&str>,
) -> Option<Link> {
    let grid = |word| rules.checked_grid(numbers(word)?);
    let or_empty = |word: Option<_>| word.map_or(Some(rules.empty_grid()), grid);
    let (board, clues, flags) = (grid(board)?, or_empty(clues)?, or_empty(flags)?);
    let flagged = |bit: u8| -> CellSet {
        rules.cells().iter().filter(|&cell| flags.value(cell) & bit != 0).collect()
    };
    let marks =
        Marks { clues, supplied: board.only(flagged(SUPPLIED)), doubtful: flagged(DOUBTFUL) };
    flags.values().iter().all(|&it| it <= DOUBTFUL + SUPPLIED).then_some(Link { board, marks })
}

/// That of the sentence that the link stood in.
fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric())
}

/// 81 cells, and then at most punctuation from the sentence that the link stood in.
fn last_cells(text: &str) -> Option<Grid> {
    let (cells, rest) = text.split_at_checked(81)?;
    let is_too_long = rest.bytes().any(|byte| byte.is_ascii_alphanumeric());
    // After empty cells written as zeros, a last dot is a full stop in the place of a lost cell.
    let is_too_short = cells.contains('0') && cells.find('.') == Some(80);
    from_line(cells).filter(|_| !is_too_long && !is_too_short).map(Grid::from)
}
