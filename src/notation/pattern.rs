//! How a list of records writes a cell, so that one can be added.

use crate::sudoku::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// From the end of one record's last number to the end of the next one's.
    pub parts: Vec<Part>,
    /// The number of the first row, column or index.
    pub first: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(String),
    Row,
    Column,
    Index,
    Value,
}

impl Pattern {
    pub fn write(&self, cell: Cell, value: &str) -> String {
        let write = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Row => (cell.index() / 9 + self.first).to_string(),
            Part::Column => (cell.index() % 9 + self.first).to_string(),
            Part::Index => (cell.index() + self.first).to_string(),
            Part::Value => value.into(),
        };
        self.parts.iter().map(write).collect()
    }
}
