//! What comes of a picture.

use crate::sudoku::{CellSet, Grid};

/// A board's four corners, as x and y in pixels, in any order.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Each cell as it looks, whether or not that breaks a rule.
    pub grid: Grid,
    pub doubtful: CellSet,
    pub printed: CellSet,
    /// The printed digits that can be taken as the puzzle. None, unless there is handwriting too.
    pub clues: CellSet,
    /// Boards of about the same size that the picture shows too, and that were not read.
    pub other_boards: usize,
}

/// Why a picture gives no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    NoBoard,
    OtherSize,
    NoDigits,
    TooPoor,
}
