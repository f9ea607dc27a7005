//! What comes of a picture.

use serde::{Deserialize, Serialize};

use crate::sudoku::any::{CellSet, Grid};

/// A board's four corners, as x and y in pixels, in any order.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Each cell as it looks, whether or not that breaks a rule, under the rules that the board
    /// shows. Those that are only suspected, and a killer's cages, are unchecked.
    pub grid: Grid,
    pub doubtful: CellSet,
    /// The digits that look like the puzzle's own: by their print, or on a screen by their colour.
    pub printed: CellSet,
    /// Those of them that can be taken as the puzzle. None, unless there are entries too.
    pub clues: CellSet,
}

/// Why a picture, or one board in it, gives no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecognitionError {
    NoBoard,
    CutOff,
    OtherSize,
    NoDigits,
    NotDigits,
    TooSmall,
    TooPoor,
}
