//! What the reader reports, in words: the notation that it found, or what it expected.

use super::phrases::*;
use super::{Language, Thousands};
use crate::notation::{Binary, Fault, LINE_LIMIT, Notation, Problem};
use crate::picture::Unread;
use crate::sudoku::Cell;

impl Language {
    /// From the first grid's notation, whether a count stood before it, and the number of grids.
    pub fn found(self, first: (Notation, bool), grids: usize) -> String {
        let notation = match first {
            (Notation::Coci, _) => &COCI_FRAME,
            (Notation::Rows, true) => &COUNTED,
            (Notation::Rows, false) => &NINE_ROWS,
            (Notation::Framed, _) => &FRAMED,
            (Notation::Csv, _) => &CSV,
            (Notation::Spreadsheet, _) => &SPREADSHEET,
            (Notation::Table, _) => &TABLE,
            (Notation::Array, _) => &ARRAY,
            (Notation::Line, _) => &RUN,
            (Notation::Triples { .. }, _) => &TRIPLES,
        };
        self.fill(&FOUND, &[&self.say(notation), &Thousands(grids)])
    }

    /// Why a picture gives no grid, and what to try.
    pub fn unread(self, reason: Unread) -> &'static str {
        self.say(match reason {
            Unread::NoBoard => &NO_BOARD,
            Unread::OtherSize => &OTHER_SIZE,
            Unread::NoDigits => &NO_DIGITS,
            Unread::TooPoor => &TOO_POOR,
        })
    }

    /// What the file is, and what to do instead.
    pub fn binary(self, kind: Binary) -> &'static str {
        self.say(match kind {
            Binary::Picture(_) => &PICTURE,
            Binary::Workbook => &WORKBOOK,
            Binary::Pdf => &PDF,
            Binary::Archive => &ARCHIVE,
            Binary::Other => &NOT_TEXT,
        })
    }

    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::NotACell(found) => self.fill(&NOT_A_CELL, &[found]),
            Fault::PencilMarks(found) => self.fill(&PENCIL_MARKS, &[found]),
            Fault::RowLength(cells) => self.fill(&ROW_LENGTH, &[cells]),
            Fault::BoxLength(cells) => self.fill(&BOX_LENGTH, &[cells]),
            // The reader sees a long line in pieces, so it does not know the whole length.
            Fault::RunLength(2000..) => self.say(&ENDLESS_RUN).into(),
            Fault::RunLength(cells) => self.fill(&RUN_LENGTH, &[cells]),
            Fault::UnlikeRow(found) => self.fill(&UNLIKE_ROW, &[found]),
            Fault::DoubledRow => self.say(&DOUBLED_ROW).into(),
            Fault::CutShort(found) => self.fill(&CUT_SHORT, &[found]),
            Fault::NotATriple(found) => self.fill(&NOT_A_TRIPLE, &[found]),
            Fault::OutOfOrder => self.say(&OUT_OF_ORDER).into(),
            Fault::RowCount { rows, last_line } => self.fill(&ROW_COUNT, &[rows, last_line]),
            Fault::UnpartedRows { rows, first_line, last_line } if rows % 9 == 0 => {
                self.fill(&UNCLEAR_ROWS, &[first_line, last_line])
            }
            Fault::UnpartedRows { rows, first_line, last_line } => {
                self.fill(&UNPARTED_ROWS, &[rows, first_line, last_line])
            }
            Fault::TwoStarts(one, other) => self.fill(&TWO_STARTS, &[one, other]),
            Fault::UnclearColumns => self.say(&UNCLEAR_COLUMNS).into(),
            Fault::HeadingForRow => self.say(&HEADING_FOR_ROW).into(),
            Fault::HeadingOrRow => self.say(&HEADING_OR_ROW).into(),
            Fault::BoardSize(size) => self.fill(&BOARD_SIZE, &[size]),
            Fault::CountDiffers { declared, found } => {
                self.fill(&COUNT_DIFFERS, &[declared, found])
            }
            Fault::NotACount(found) => self.fill(&NOT_A_COUNT, &[found]),
            Fault::Scrap(found) => self.fill(&SCRAP, &[found]),
            Fault::EmptyHeader => self.say(&EMPTY_HEADER).into(),
            Fault::NoAnswer => self.say(&NO_ANSWER_IN_ROW).into(),
            Fault::NoGrid => self.say(&NO_GRID).into(),
            Fault::LineTooLong => self.fill(&LINE_TOO_LONG, &[&(LINE_LIMIT >> 20)]),
        }
    }

    /// Names the first cell that is out of range.
    pub fn out_of_range(self, numbers: &[(Cell, i64)]) -> String {
        let [(cell, number), others @ ..] = numbers else { return String::new() };
        let phrase = if others.is_empty() { &OUT_OF_RANGE } else { &SEVERAL_OUT_OF_RANGE };
        self.fill(phrase, &[&cell.row_number(), &cell.column_number(), number, &others.len()])
    }

    pub fn problem(self, Problem { fault, place }: &Problem) -> String {
        match fault {
            Fault::NoGrid => self.fill(&NOTHING_TO_CHECK, &[&self.fault(fault)]),
            _ => self.fill(&PROBLEM_AT, &[&place.line, &place.column, &self.fault(fault)]),
        }
    }
}
