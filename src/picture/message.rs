//! A reading as bytes, on its way from the worker to the page.

use super::{Reading, Unread};
use crate::sudoku::{Cell, CellSet, Grid};

const UNREAD: [Unread; 4] = [Unread::NoBoard, Unread::OtherSize, Unread::NoDigits, Unread::TooPoor];

/// One byte for why nothing was read. Or else four for each cell, and then the other boards.
#[cfg(any(not(target_arch = "wasm32"), feature = "reader"))]
pub(super) fn encode(read: Result<Reading, Unread>) -> Vec<u8> {
    match read {
        Err(unread) => vec![unread as u8],
        Ok(Reading { grid, doubtful, printed, clues, other_boards }) => {
            let flags = |cell| [doubtful, printed, clues].map(|set| u8::from(set.contains(cell)));
            let cells =
                Cell::all().flat_map(|cell| [grid.value(cell)].into_iter().chain(flags(cell)));
            cells.chain([other_boards.try_into().unwrap_or(u8::MAX)]).collect()
        }
    }
}

/// `None` if the bytes are no answer.
pub fn decode(bytes: &[u8]) -> Option<Result<Reading, Unread>> {
    let (cells, &[last]) = bytes.as_chunks::<4>() else { return None };
    let Ok(cells) = <&[_; 81]>::try_from(cells) else {
        return UNREAD.into_iter().find(|unread| *unread as u8 == last).map(Err);
    };
    let flagged = |flag: usize| -> CellSet {
        Cell::all().filter(|it| cells[it.index()][flag] != 0).collect()
    };
    Some(Ok(Reading {
        grid: Grid::from_values(cells.map(|[value, ..]| value)),
        doubtful: flagged(1),
        printed: flagged(2),
        clues: flagged(3),
        other_boards: last.into(),
    }))
}
