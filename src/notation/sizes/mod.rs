//! Boards of other sizes: N rows of N cells, read strictly.
//!
//! Whatever could be a 9 x 9 grid with labels, room or a slip is left to the other stages.
//!
//! | file | job |
//! |---|---|
//! | `row` | a line to its cells |
//! | `lines` | the lines that make one table |
//! | `table` | rows to boards, without their labels and with the boxes that they draw |
//! | `run` | a board in one word or list |
//! | `spelling` | cells to digits, in whichever signs they are written |
//! | `likeness` | how much some digits look like a Sudoku |

mod likeness;
mod lines;
mod row;
mod run;
mod spelling;
mod table;

pub use lines::{Gathered, Gatherer, boards_of_lines};
pub use row::{Row, Token};
pub use run::{run, runs_in};
pub use table::boards;

use crate::sudoku::{Classic, Rules, SIZES};

const CLASSIC: usize = Classic::WIDTH;

/// With a label, or with room beside it.
const WIDEST_ROW: usize = *SIZES.end() + 4;

pub fn is_other_size(size: usize) -> bool {
    SIZES.contains(&size) && size != CLASSIC
}
