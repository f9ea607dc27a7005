//! What the reader reports. Problems are data here; `wording` puts them in words.

use super::Numbers;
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

impl Problem {
    /// Rows or cells that make no whole number of grids are one slip, though each grid has its place.
    pub fn is_same_slip(&self, other: &Self) -> bool {
        let shares_text = matches!(self.fault, Fault::UnpartedRows { .. })
            || self.place.span.end == other.place.span.end;
        self.fault == other.fault && shares_text
    }
}

/// A string is what the user typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotACell(String),
    PencilMarks(String),
    RowLength(usize),
    /// The cells between two breaks, in a row that has nine in all.
    BoxLength(usize),
    RunLength(usize),
    UnlikeRow(String),
    /// One of ten rows, and the same as the row above.
    DoubledRow,
    CutShort(String),
    NotATriple(String),
    /// Objects that name their row and column, but do not come row by row.
    OutOfOrder,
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
    /// The lines where two equally good readings start the grid.
    TwoStarts(usize, usize),
    /// Empty columns that could be room on either side of the grid.
    UnclearColumns,
    /// The first of ten rows, and the first of nine.
    HeadingOrRow,
    HeadingForRow,
    BoardSize(usize),
    CountDiffers {
        declared: u64,
        found: usize,
    },
    NotACount(String),
    /// Skipped, and so no error.
    Scrap(String),
    /// A table's empty header that was read as its first row. No error either.
    EmptyHeader,
    /// A named row of a table of answers, with no grid in it.
    NoAnswer,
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
    /// Lines of `row column digit`, where rows and columns count from `first`.
    Triples {
        is_column_first: bool,
        first: u8,
    },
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
    pub content: Content,
    /// What the text calls it. `None` unless the stream was asked for names.
    pub name: Option<Box<str>>,
    /// The entry before it is unreadable for the same slip, which needs only one message.
    pub shares_problem: bool,
    /// Where each cell is written. Empty unless the reader was asked for it.
    pub cells: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Grid(Grid),
    /// Nine rows of integers, of which some are no digits. To a judge that does not allow those,
    /// it is unreadable `as_slip`.
    OutOfRange {
        numbers: Box<Numbers>,
        as_slip: Box<Problem>,
    },
    Unreadable(Box<Problem>),
}

/// All that a judge needs to know of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Read(State),
    OutOfRange,
    Unreadable,
}

impl Content {
    /// Why it is no grid of digits.
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Grid(_) => None,
            Self::OutOfRange { as_slip: problem, .. } | Self::Unreadable(problem) => Some(problem),
        }
    }
}

impl Entry {
    pub fn grid(&self) -> Option<Grid> {
        if let Content::Grid(grid) = self.content { Some(grid) } else { None }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.content {
            Content::Grid(grid) => Outcome::Read(grid.state()),
            Content::OutOfRange { .. } => Outcome::OutOfRange,
            Content::Unreadable(_) => Outcome::Unreadable,
        }
    }
}

/// What the reader reports as it goes, in the order of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Grid(Entry),
    /// Something that the user should know, though every grid could be read.
    Warning(Problem),
}

pub type Sink<'a> = &'a mut dyn FnMut(Finding);

/// What is known only at the end of the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub skipped_lines: usize,
    /// A problem of the input as a whole.
    pub problem: Option<Problem>,
}
