//! The reader's problems in words: what was found, and what was expected.

use super::Language;
use super::phrases::*;
use crate::notation::{Fault, LINE_LIMIT, Problem};

impl Language {
    pub fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::NotACell(found) => self.fill(&NOT_A_CELL, &[found]),
            Fault::PencilMarks(found) => self.fill(&PENCIL_MARKS, &[found]),
            Fault::RowLength(cells) => self.fill(&ROW_LENGTH, &[cells]),
            Fault::BoxLength(cells) => self.fill(&BOX_LENGTH, &[cells]),
            // The reader sees a long line in pieces, so it does not know the whole length.
            Fault::RunLength(2000..) => self.say(&ENDLESS_RUN).into(),
            Fault::RunLength(cells) => self.fill(&RUN_LENGTH, &[cells]),
            Fault::UnevenRun => self.say(&UNEVEN_RUN).into(),
            Fault::RowCount { rows, last_line } => self.fill(&ROW_COUNT, &[rows, last_line]),
            Fault::UnpartedRows { rows, first_line, last_line } => {
                self.fill(&UNPARTED_ROWS, &[rows, first_line, last_line])
            }
            Fault::HeadingOrRow => self.say(&HEADING_OR_ROW).into(),
            Fault::BoardSize(size) => self.fill(&BOARD_SIZE, &[size]),
            Fault::CountDiffers { declared, found } => {
                self.fill(&COUNT_DIFFERS, &[declared, found])
            }
            Fault::NoGrid => self.say(&NO_GRID).into(),
            Fault::LineTooLong => self.fill(&LINE_TOO_LONG, &[&(LINE_LIMIT >> 20)]),
        }
    }

    pub fn problem(self, Problem { fault, place }: &Problem) -> String {
        match fault {
            Fault::NoGrid => self.fill(&NOTHING_TO_CHECK, &[&self.fault(fault)]),
            _ => self.fill(&PROBLEM_AT, &[&place.line, &place.column, &self.fault(fault)]),
        }
    }
}
