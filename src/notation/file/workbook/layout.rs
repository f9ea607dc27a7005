//! Writes a sheet's cells as text, with the room around them that a grid may need.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::notation::file::{NotText, WORKBOOK_LIMIT};
use crate::sudoku::{Classic, Rules, SIZES};

/// More empty rows or columns together than this are written as this many.
const MOST_ROOM: u32 = 20;

/// As many rows or columns as can be empty at the edge of a puzzle.
const EDGE: u32 = 2;

/// The memory that the cells may still take. A few bytes of a file can stand for millions of them.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(WORKBOOK_LIMIT)
    }
}

pub struct Sheet {
    name: String,
    /// By row and column, from 0.
    values: BTreeMap<[u32; 2], String>,
    /// The rows and the columns of all cells, also those that only have a border.
    formatted: Option<[Range<u32>; 2]>,
}

impl Sheet {
    pub fn named(name: &str) -> Self {
        Self { name: on_one_line(name), values: BTreeMap::new(), formatted: None }
    }

    pub fn add(
        &mut self,
        place: [u32; 2],
        value: &str,
        budget: &mut Budget,
    ) -> Result<(), NotText> {
        const BYTES_OF_A_CELL: usize = 16;
        budget.0 =
            budget.0.checked_sub(BYTES_OF_A_CELL + value.len()).ok_or(NotText::LargeWorkbook)?;
        let ranges = self.formatted.get_or_insert(place.map(|at| at..at));
        for (range, at) in ranges.iter_mut().zip(place) {
            *range = range.start.min(at)..range.end.max(at.saturating_add(1));
        }
        if !value.trim().is_empty() {
            self.values.insert(place, on_one_line(value));
        }
        Ok(())
    }

    pub fn write(&self, text: &mut String) -> Result<(), NotText> {
        let Some([rows, columns]) = self.area() else { return Ok(()) };
        if text.len() + rows.len().saturating_mul(columns.len()) > WORKBOOK_LIMIT {
            return Err(NotText::LargeWorkbook);
        }
        text.extend([if text.is_empty() { "# " } else { "\n# " }, &self.name, "\n"]);
        for &row in &rows {
            let value = |&column: &u32| self.values.get(&[row, column]).map_or("", String::as_str);
            text.extend([&columns.iter().map(value).collect::<Vec<_>>().join("\t"), "\n"]);
        }
        Ok(())
    }

    /// The rows and columns to write. A file does not hold the empty ones at a grid's edge, so
    /// unless the grid's place is plain, they are added as room for the reader to weigh.
    fn area(&self) -> Option<[Vec<u32>; 2]> {
        let used =
            [0, 1].map(|axis| self.values.keys().map(|at| at[axis]).collect::<BTreeSet<_>>());
        let (last_row, last_column) = (*used[0].last()?, *used[1].last()?);
        let ranges = match self.formatted.clone()? {
            ranges if ranges.iter().all(|range| range.len() == 9) => ranges,
            ranges if self.is_small_board(&ranges) => ranges,
            _ if last_row < 9 && last_column < 9 => [0..9, 0..9],
            _ => {
                let starts_in_a = used[1].contains(&0);
                let columns = last_column.saturating_add(if starts_in_a { 1 } else { 1 + EDGE });
                [0..last_row.saturating_add(1 + EDGE), 0..columns.max(9)]
            }
        };
        Some([0, 1].map(|axis| near(&used[axis], &ranges[axis])))
    }

    /// Whether these rows and columns are a square of a smaller size. The corner of a classic grid
    /// would have greater digits.
    fn is_small_board(&self, [rows, columns]: &[Range<u32>; 2]) -> bool {
        let size = rows.len();
        let numbers = || self.values.values().filter_map(|value| value.parse::<usize>().ok());
        let fits =
            || numbers().filter(|&number| number > size).count() <= 1 && numbers().count() >= size;
        size == columns.len() && (*SIZES.start()..Classic::WIDTH).contains(&size) && fits()
    }
}

/// The part of `range` that is not far from a used row or column.
fn near(used: &BTreeSet<u32>, range: &Range<u32>) -> Vec<u32> {
    let around = |at: &u32| at.saturating_sub(MOST_ROOM / 2)..=at.saturating_add(MOST_ROOM / 2);
    let near: BTreeSet<u32> = used.iter().flat_map(around).collect();
    near.range(range.clone()).copied().collect()
}

fn on_one_line(value: &str) -> String {
    value.trim().replace(['\t', '\r', '\n'], " ")
}
