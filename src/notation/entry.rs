//! What the reader reports. Problems are data here; `wording` puts them in words.

use crate::sudoku::{Grid, State};

/// A range of bytes in the decoded text.
pub type Span = std::ops::Range<usize>;

/// Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub span: Span,
}

impl Place {
    pub fn start_of_line(line: usize, offset: usize) -> Self {
        Self { line, column: 1, span: offset..offset }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotACell(String),
    PencilMarks(String),
    RowLength(usize),
    /// The cells between two bars, in a row that has nine in all.
    BoxLength(usize),
    RunLength(usize),
    /// A run of 81 cells in groups of different sizes.
    UnevenRun,
    RowCount {
        rows: usize,
        last_line: usize,
    },
    /// Rows for several grids, with nothing to show which grid is the odd one.
    UnpartedRows {
        rows: usize,
        first_line: usize,
        last_line: usize,
    },
    HeadingOrRow,
    BoardSize(usize),
    CountDiffers {
        declared: u64,
        found: usize,
    },
    NoGrid,
    LineTooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Coci,
    Rows,
    Framed,
    Csv,
    Spreadsheet,
    Table,
    Array,
    Line,
}

/// One grid of the input, readable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line of its first row.
    pub line: usize,
    pub span: Span,
    pub notation: Notation,
    /// Whether a count stood before the first grid.
    pub counted: bool,
    pub grid: Result<Grid, Box<Problem>>,
    /// Where each cell is written. Empty unless the reader was asked for it.
    pub cells: Vec<Span>,
}

impl Entry {
    /// `None` for an unreadable grid.
    pub fn state(&self) -> Option<State> {
        self.grid.as_ref().ok().map(Grid::state)
    }
}

/// What is known only at the end of the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub skipped_lines: usize,
    /// A problem of the input as a whole.
    pub problem: Option<Problem>,
}
