//! The fast path: a text that repeats the last grid's skeleton byte for byte is another grid.
//!
//! Only the cells may differ, and the labels around the grid. Anything else is left to the other stages.

mod fast_path;
mod fixed;
mod label;
mod learn;
mod trimmed;
mod word;

use super::shapes::{may_be_candidates, may_be_numbered_board};
use super::{Notation, Span};
pub use fast_path::{FastPath, Start};
use fixed::Fixed;
use label::Label;
pub use learn::Period;
use word::{Word, load};

/// A puzzle and its solution.
const MOST_GRIDS: usize = 2;

pub struct Template {
    steps: Vec<Step>,
    fixed: Option<Fixed>,
    /// Each grid's notation, and the line ends before it.
    grids: Vec<(Notation, usize)>,
    line_ends: usize,
    skipped_lines: usize,
    /// Whether its end shows that a grid has ended. If not, a later row could belong to it.
    is_closed: bool,
}

enum Step {
    Text(Word),
    Label(Label),
    /// Nine cells between tabs, without the tabs after the last digit.
    TrimmedRow,
    /// Either word is `lead` bytes of skeleton and then the cell. `hole` is where the digit is.
    Cell {
        filled: Word,
        empty: Word,
        lead: usize,
        hole: usize,
    },
}

/// The cells and the span of each grid in a text that matched.
#[derive(Clone)]
pub struct Match {
    values: [[u8; 81]; MOST_GRIDS],
    spans: [Span; MOST_GRIDS],
    pub length: usize,
}

impl Default for Match {
    fn default() -> Self {
        Self { values: [[0; 81]; MOST_GRIDS], spans: Default::default(), length: 0 }
    }
}

#[derive(PartialEq)]
pub enum Miss {
    Differs,
    /// It agrees as far as the text goes.
    TextEnds,
}

impl Template {
    /// Matches the start of `text`.
    pub fn read(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        if let Some(fixed) = self.fixed.as_ref().filter(|fixed| fixed.length() <= text.len()) {
            fixed.read(text, found)?;
        } else {
            self.read_by_steps(text, found)?;
        }
        // One test rules out most grids, since all of these start with an empty cell or a 1.
        let is_doubtful = |(grid, (notation, _)): (&[u8; 81], &(Notation, usize))| {
            grid[0] <= 1 && may_be_no_grid(grid, *notation)
        };
        if found.values.iter().zip(&self.grids).any(is_doubtful) {
            Err(Miss::Differs)
        } else {
            Ok(())
        }
    }

    #[inline(never)] // Its large stack frame would slow a fixed template down.
    fn read_by_steps(&self, text: &[u8], found: &mut Match) -> Result<(), Miss> {
        let mut spans = [[0_u32; 2]; 81 * MOST_GRIDS];
        found.length = self.walk(text, |cell, value, span| {
            found.values.as_flattened_mut()[cell] = value;
            spans[cell] = [span.start as u32, span.end as u32];
        })?;
        found.spans = [0, 81].map(|first| spans[first][0] as usize..spans[first + 80][1] as usize);
        Ok(())
    }

    /// The span of each cell in a text that matches.
    fn cells(&self, text: &[u8]) -> Vec<Span> {
        let mut spans = Vec::new();
        let _ = self.walk(text, |_, _, span| spans.push(span));
        spans
    }

    /// Gives the length. `on_cell` gets each cell's index, value and span.
    fn walk(&self, text: &[u8], mut on_cell: impl FnMut(usize, u8, Span)) -> Result<usize, Miss> {
        let (mut at, mut cell) = (0, 0);
        for step in &self.steps {
            let next = match text.get(at..at + 8) {
                Some(eight) => load(eight),
                None => step.last_bytes(text.get(at..))?,
            };
            let (is_match, length) = match *step {
                Step::Text(word) => (word.starts(next), word.length),
                Step::Label(label) => (true, label.length(&text[at..])?),
                Step::TrimmedRow => {
                    cell += 9;
                    (
                        true,
                        trimmed::row(text, at, |column, value, span| {
                            on_cell(cell - 9 + column, value, span)
                        })?,
                    )
                }
                // Without branches, since which cells are empty cannot be predicted.
                Step::Cell { filled, empty, lead, hole } => {
                    let digit = ((next >> (8 * hole)) as u8).wrapping_sub(b'0');
                    let is_filled = filled.starts(next) & (1..=9).contains(&digit);
                    let length =
                        std::hint::select_unpredictable(is_filled, filled.length, empty.length);
                    on_cell(cell, digit * u8::from(is_filled), at + lead..at + length);
                    cell += 1;
                    (is_filled | empty.starts(next), length)
                }
            };
            if !is_match {
                return Err(Miss::Differs);
            }
            at += length;
        }
        if at <= text.len() { Ok(at) } else { Err(Miss::Differs) }
    }
}

/// Whether it may have a heading in the place of a row, or be room under a sheet or pencil marks.
#[cold]
fn may_be_no_grid(grid: &[u8; 81], notation: Notation) -> bool {
    let may_be_empty = if notation == Notation::Table { &grid[..9] } else { grid };
    grid[..9] == [0, 1, 2, 3, 4, 5, 6, 7, 8]
        || may_be_numbered_board(grid)
        || may_be_empty.iter().all(|&value| value == 0)
        || (matches!(grid[1], 0 | 2)
            && may_be_candidates(grid.iter().copied())
            && grid.contains(&0))
}

impl Step {
    /// The end of a text as a word, unless only more text can show how the step matches.
    #[cold]
    fn last_bytes(&self, text: Option<&[u8]>) -> Result<u64, Miss> {
        let text = text.ok_or(Miss::Differs)?;
        let is_open = match *self {
            Self::Text(word) => word.may_start(text),
            Self::Label(_) | Self::TrimmedRow => false,
            Self::Cell { filled, empty, .. } => filled.may_start(text) || empty.may_start(text),
        };
        if is_open { Err(Miss::TextEnds) } else { Ok(load(text)) }
    }
}
