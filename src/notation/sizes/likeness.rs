//! How much some rows of digits look like a Sudoku of their size.

use super::CLASSIC;
use crate::sudoku::{BoxShape, SIZES};

pub struct Likeness {
    size: usize,
    pub cells: usize,
    /// Those that hold neither a digit of the board nor an empty mark.
    pub strays: usize,
    pub filled: usize,
    pub different: usize,
    /// How many digits repeat an earlier one, counted once for each row, column and box.
    pub repeats: usize,
}

impl Likeness {
    /// `None` stands for a stray.
    pub fn of(rows: &[Vec<Option<u8>>], size: usize) -> Self {
        let cells = rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, &value)| (row, column, value))
        });
        let digits = cells
            .clone()
            .filter_map(|(row, column, value)| Some((row, column, value.filter(|&it| it > 0)?)));
        let repeats = |unit: &dyn Fn(usize, usize) -> usize| {
            let mut seen = vec![0_u64; size];
            let is_repeat = |&(row, column, value): &(usize, usize, u8)| {
                let seen = &mut seen[unit(row, column) % size];
                std::mem::replace(seen, *seen | 1 << value) >> value & 1 != 0
            };
            digits.clone().filter(is_repeat).count()
        };
        let in_boxes = |shape: BoxShape| {
            repeats(&|row, column| row / shape.rows * shape.rows + column / shape.columns)
        };
        let shape = BoxShape::usual(size);
        Self {
            size,
            cells: cells.clone().count(),
            strays: cells.filter(|(.., value)| value.is_none()).count(),
            filled: digits.clone().count(),
            different: digits.clone().fold(0_u64, |all, (.., value)| all | 1 << value).count_ones()
                as usize,
            repeats: repeats(&|row, _| row)
                + repeats(&|_, column| column)
                + in_boxes(shape).min(in_boxes(shape.turned())),
        }
    }

    /// A matrix of `1 2 3 4 / 5 6 7 8 / …` has too many strays.
    pub fn is_mostly_in_range(&self) -> bool {
        self.strays * 8 <= self.cells
    }

    /// The identity matrix has too few different digits.
    pub fn has_most_digits(&self) -> bool {
        self.different * 2 > self.size
    }

    /// As a 10 x 10 board in 0 to 9 is. Classic grids side by side make a multiple of their size.
    pub fn is_sound_without_high_digits(&self) -> bool {
        self.is_nearly_sound()
            && self.repeats * 5 <= self.filled
            && !self.size.is_multiple_of(CLASSIC)
    }

    /// A 4 x 4 grid may have only one wrong cell, or the matrix `1 2 3 4 / 2 3 4 1 / …` would pass.
    pub fn is_nearly_sound(&self) -> bool {
        let filled_for_each = if self.size == *SIZES.start() { 5 } else { 2 };
        self.strays == 0 && self.has_most_digits() && self.repeats * filled_for_each <= self.filled
    }
}
