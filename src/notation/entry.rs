//! What the reader reports. Problems are data here; `wording` puts them in words.

use super::pattern::Pattern;
use super::{Board, Numbers};
use crate::sudoku::{Grid, RuleFault, State};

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
    NotARecord(String),
    /// Cells or rows whose labels are not in reading order, and do not say where they go.
    OutOfOrder,
    /// Such as `A5`, where the letter may be the row or the column.
    UnclearLabel(String),
    /// Laid out as a grid, in signs that are not read.
    UnknownSigns(String),
    /// Rows of digits whose empty cells have left no trace.
    LostGaps,
    /// Such as `(0, 4, 7)`, with no heading that names the three.
    BareThrees,
    NotUtf8,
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
    /// Nine rows that may be an 8 x 8 board with its rows and columns numbered.
    NumberedBoard,
    /// Of a board of another size, whose digits are written `first` to `last`.
    NotADigit {
        found: String,
        first: String,
        last: String,
    },
    BoardRow {
        cells: usize,
        size: usize,
    },
    BoardRows {
        rows: usize,
        size: usize,
    },
    BoardRun {
        cells: usize,
        size: usize,
    },
    /// It may be a digit or an empty cell. This and the next two give the greatest digit's sign.
    UnclearZero(String),
    /// The likelier of two spellings was taken. These two are no errors.
    ZerosTakenAsEmpty(String),
    CountedFromOne(String),
    /// Skipped, since it is more like a matrix than like a board of this size. No error either.
    Matrix(usize),
    /// A readable board, for whoever takes only classic ones.
    OtherSize(usize),
    OtherRules,
    /// Of an answer, and of its puzzle.
    SizesDiffer([usize; 2]),
    Rules(RuleFault),
    Damaged(Form),
    /// A link or a seed that does not hold its puzzle.
    OnlyNamed,
    OtherLink,
    OwnLink,
    LinkTooLarge,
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

/// A way to write a puzzle with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Solo,
    SumoCue,
    FPuzzles,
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
    /// Cells that each say their row and column.
    Records,
    /// A [`Form`] that states its rules. Its cells have no places of their own.
    Puzzle,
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
    /// How to add a cell that a list of records leaves out.
    pub pattern: Option<Box<Pattern>>,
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
    /// Another size, or other rules. To whoever takes only classic grids, or only digits if it has
    /// other numbers, it is unreadable `as_slip`.
    Board {
        board: Box<Board>,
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
    /// Why it is no classic grid of digits.
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Grid(_) => None,
            Self::OutOfRange { as_slip: problem, .. }
            | Self::Board { as_slip: problem, .. }
            | Self::Unreadable(problem) => Some(problem),
        }
    }
}

impl Entry {
    pub fn grid(&self) -> Option<Grid> {
        if let Content::Grid(grid) = self.content { Some(grid) } else { None }
    }

    /// A digit or 0 for each cell, whatever its size and rules. `None` if it has anything else.
    pub fn values(&self) -> Option<&[u8]> {
        match &self.content {
            Content::Grid(grid) => Some(grid.values()),
            Content::Board { board, .. } if board.out_of_range.is_empty() => Some(&board.values),
            _ => None,
        }
    }

    /// For a fault of the grid as a whole.
    pub fn problem(&self, fault: Fault) -> Problem {
        Problem { fault, place: Place { line: self.line, column: 1, span: self.span.clone() } }
    }

    /// For a judge of classic grids.
    pub fn outcome(&self) -> Outcome {
        match &self.content {
            Content::Grid(grid) => Outcome::Read(grid.state()),
            Content::OutOfRange { .. } => Outcome::OutOfRange,
            Content::Board { .. } | Content::Unreadable(_) => Outcome::Unreadable,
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
