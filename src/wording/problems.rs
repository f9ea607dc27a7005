//! What the reader reports, in words: the notation that it found, or what it expected.

use super::phrases::*;
use super::{Language, Thousands};
use crate::notation::{
    Fault, Form, LINE_LIMIT, NotText, Notation, PictureFormat, Problem, UNPACKED_LIMIT,
    WORKBOOK_LIMIT,
};
use crate::picture::RecognitionError;
use crate::sudoku::{Cell, Grid, RuleFault, Rules, SIZES};

impl Language {
    /// From the first grid's notation, whether a count stood before it, and the number of grids.
    #[cfg_attr(command, allow(unused))]
    pub fn found(self, first: (Notation, bool), grids: usize) -> String {
        let notation = match first {
            (Notation::Coci, _) => &COCI_FRAME,
            (Notation::Rows, true) => &COUNTED,
            (Notation::Rows, false) => &PLAIN_ROWS,
            (Notation::Framed, _) => &FRAMED,
            (Notation::Csv, _) => &CSV,
            (Notation::Spreadsheet, _) => &SPREADSHEET,
            (Notation::Table, _) => &TABLE,
            (Notation::Array, _) => &ARRAY,
            (Notation::Line, _) => &RUN,
            (Notation::Records, _) => &RECORDS,
            (Notation::Puzzle, _) => &WITH_RULES,
        };
        self.fill(&FOUND, &[&self.say(notation), &Thousands(grids)])
    }

    pub fn damaged_picture(self, format: PictureFormat) -> String {
        self.fill(&DAMAGED_PICTURE, &[&format.name()])
    }

    /// Why a picture gives no grid, and what to try.
    pub fn recognition_error(self, reason: RecognitionError) -> &'static str {
        self.say(match reason {
            RecognitionError::NoBoard => &NO_BOARD,
            RecognitionError::CutOff => &CUT_OFF,
            RecognitionError::OtherSize => &OTHER_SIZE,
            RecognitionError::NoDigits => &NO_DIGITS,
            RecognitionError::NotDigits => &NOT_DIGITS,
            RecognitionError::TooSmall => &TOO_SMALL,
            RecognitionError::TooPoor => &TOO_POOR,
        })
    }

    /// What the file is, and what to do instead.
    pub fn not_text(self, kind: NotText) -> String {
        let phrase = match kind {
            NotText::Picture(_) => &PICTURE,
            NotText::LargeWorkbook => &LARGE_WORKBOOK,
            NotText::Office => &OFFICE_DOCUMENT,
            NotText::Rtf => &RTF,
            NotText::Pdf => &PDF,
            NotText::Zip | NotText::Archive => &ARCHIVE,
            NotText::Other => &NOT_TEXT,
        };
        self.fill(phrase, &[&(WORKBOOK_LIMIT >> 20)])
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
            Fault::NotARecord(found) => self.fill(&NOT_A_RECORD, &[found]),
            Fault::UnclearLabel(found) => self.fill(&UNCLEAR_LABEL, &[found]),
            Fault::UnknownSigns(found) => self.fill(&UNKNOWN_SIGNS, &[found]),
            Fault::LostGaps => self.say(&LOST_GAPS).into(),
            Fault::BareThrees => self.say(&BARE_THREES).into(),
            Fault::NotUtf8 => self.say(&NOT_UTF8).into(),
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
            Fault::NumberedBoard => self.say(&NUMBERED_BOARD).into(),
            Fault::HeadingOrRow => self.say(&HEADING_OR_ROW).into(),
            Fault::NotADigit { found, first, last } => {
                self.fill(&NOT_A_DIGIT, &[found, first, last])
            }
            Fault::BoardRow { cells, size } => self.fill(&BOARD_ROW, &[cells, size]),
            Fault::BoardRows { rows, size } => self.fill(&BOARD_ROWS, &[rows, size]),
            Fault::BoardRun { cells, size } => {
                self.fill(&BOARD_RUN, &[cells, &(size * size), size])
            }
            Fault::UnclearZero(last) => self.fill(&UNCLEAR_ZERO, &[last]),
            Fault::ZerosTakenAsEmpty(last) => self.fill(&ZEROS_TAKEN_AS_EMPTY, &[last]),
            Fault::CountedFromOne(last) => self.fill(&COUNTED_FROM_ONE, &[last]),
            Fault::Matrix(size) => self.fill(&MATRIX, &[size]),
            Fault::OtherSize(size) => self.fill(&OTHER_BOARD, &[size]),
            Fault::OwnLink => self.say(&OWN_LINK).into(),
            Fault::OtherRules => self.say(&OTHER_RULES).into(),
            Fault::SizesDiffer([answer, puzzle]) => self.fill(&SIZES_DIFFER, &[answer, puzzle]),
            Fault::Rules(fault) => self.rule_fault(fault),
            Fault::Damaged(Form::Solo) => self.say(&DAMAGED_SOLO).into(),
            Fault::Damaged(Form::SumoCue) => self.say(&DAMAGED_SUMOCUE).into(),
            Fault::Damaged(Form::FPuzzles) => self.say(&DAMAGED_FPUZZLES).into(),
            Fault::OnlyNamed => self.say(&ONLY_NAMED).into(),
            Fault::OtherLink => self.say(&OTHER_LINK).into(),
            Fault::LinkTooLarge => self.fill(&LINK_TOO_LARGE, &[&(UNPACKED_LIMIT >> 20)]),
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

    pub fn rule_fault(self, fault: &RuleFault) -> String {
        match fault {
            RuleFault::Size(size) => self.fill(&UNKNOWN_SIZE, &[size, SIZES.start(), SIZES.end()]),
            RuleFault::NoBoxes(size) => self.fill(&NO_BOXES, &[size]),
            RuleFault::BoxesDoNotFit { shape, size } => {
                self.fill(&BOXES_DO_NOT_FIT, &[&shape.rows, &shape.columns, size])
            }
            RuleFault::MapDoesNotFit { map, size } => self.fill(&MAP_DOES_NOT_FIT, &[map, size]),
            RuleFault::RegionSize { first, cells, size } => {
                self.fill(&REGION_SIZE, &[cells, &self.place(*first), size])
            }
            RuleFault::NoWindows(size) => self.fill(&NO_WINDOWS, &[size]),
            RuleFault::CagesOverlap(cell) => self.fill(&CAGES_OVERLAP, &[&self.place(*cell)]),
            RuleFault::CageSize { first, cells, size } => {
                self.fill(&CAGE_SIZE, &[cells, &self.place(*first), size])
            }
            RuleFault::CageSum { first, cells, sum, possible } => self.fill(
                &CAGE_SUM,
                &[cells, &self.place(*first), sum, possible.start(), possible.end()],
            ),
        }
    }

    /// Names the first cell that is out of range.
    pub fn out_of_range<R: Rules>(self, grid: &Grid<R>, numbers: &[(Cell<R>, i64)]) -> String {
        let [(cell, number), others @ ..] = numbers else { return String::new() };
        let phrase = if others.is_empty() { &OUT_OF_RANGE } else { &SEVERAL_OUT_OF_RANGE };
        self.fill(
            phrase,
            &[
                &cell.row_number(),
                &cell.column_number(),
                number,
                &others.len(),
                &grid.rules().size(),
            ],
        )
    }

    /// As the page says it.
    #[cfg_attr(command, allow(unused))]
    pub fn problem(self, Problem { fault, place }: &Problem) -> String {
        match fault {
            Fault::NoGrid => self.fill(&NOTHING_TO_CHECK, &[&self.fault(fault)]),
            _ => self.fill(&PROBLEM_AT, &[&place.line, &place.column, &self.fault(fault)]),
        }
    }
}
