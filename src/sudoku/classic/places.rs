//! The cells where one digit may stand, and the rules that narrow them.
//!
//! This is the search's hot path. The cells are one vector, with a lane for each band of three rows
//! and a bit for each cell of it, so that a rule covers the board in a few instructions and without
//! a branch. In octal, a figure is the three cells that a row shares with a box.

use wide::{u8x16, u32x4};

use crate::sudoku::{CellSet, Grid};

pub type Places = u32x4;

const fn in_each_band(cells: u32) -> Places {
    Places::from_array([cells, cells, cells, 0])
}

pub const NOWHERE: Places = Places::ZERO;
pub const EVERYWHERE: Places = in_each_band(0o777_777_777);
const FIRST_ROW: Places = in_each_band(0o000_000_777);
const FIRST_COLUMN: Places = in_each_band(0o001_001_001);
const LAST_COLUMN: Places = in_each_band(0o400_400_400);
const LAST_BOX: Places = in_each_band(0o700_700_700);
const FIRST_COLUMN_OF_BOXES: Places = in_each_band(0o111_111_111);
const LAST_COLUMN_OF_BOXES: Places = in_each_band(0o444_444_444);

pub fn from_set(cells: CellSet) -> Places {
    let [top, middle, bottom] = cells.bands();
    Places::from_array([top, middle, bottom, 0])
}

/// The cells of `grid` with this value. Each band is compared as two overlapping runs of 16.
pub fn holding(grid: &Grid, value: u8) -> Places {
    let run = |start: usize| {
        let values = u8x16::from_array(grid.values()[start..].as_chunks().0[0]);
        values.simd_eq(u8x16::splat(value)).to_bitmask()
    };
    let band = |start: usize| run(start) | run(start + 11) << 11;
    Places::from_array([band(0), band(27), band(54), 0])
}

pub fn to_set(places: Places) -> CellSet {
    let [top, middle, bottom, _] = places.to_array();
    CellSet::from_bands([top, middle, bottom])
}

/// The whole of each band that has no place.
pub fn empty_bands(places: Places) -> Places {
    places.simd_eq(NOWHERE) & EVERYWHERE
}

/// The whole of each row that has a place.
pub fn whole_rows(places: Places) -> Places {
    // Any of a row's first eight bits carries into its last.
    let first_eight = EVERYWHERE & !LAST_COLUMN;
    let last = (((places & first_eight) + first_eight) | places) & LAST_COLUMN;
    (last << 1) - (last >> 8)
}

/// Without the first place of each row.
pub fn after_first_of_row(places: Places) -> Places {
    places & ((places | LAST_COLUMN) - FIRST_COLUMN)
}

/// In a band, the digit takes each row in another box. This drops the places that no such choice
/// uses, and empties a band that has no choice left.
pub fn fit_to_bands(places: Places) -> Places {
    let crossings = (places | places >> 1 | places >> 2) & FIRST_COLUMN_OF_BOXES;
    let next_row = |cells: Places| cells >> 9 | (cells & FIRST_ROW) << 18;
    let next_box = |cells: Places| (cells >> 3 & !LAST_BOX) | (cells << 6 & LAST_BOX);
    let kept = on_transversals(crossings, next_row, next_box);
    places & ((kept << 3) - kept)
}

/// The same for each stack of three boxes, and its columns.
pub fn fit_to_stacks(places: Places) -> Places {
    let crossings = (places | places >> 9 | places >> 18) & FIRST_ROW;
    let next_band = |cells: Places| {
        let [top, middle, bottom, spare] = cells.to_array();
        Places::from_array([middle, bottom, top, spare])
    };
    let next_column =
        |cells: Places| (cells >> 1 & !LAST_COLUMN_OF_BOXES) | (cells << 2 & LAST_COLUMN_OF_BOXES);
    let kept = on_transversals(crossings, next_band, next_column);
    places & (kept | kept << 9 | kept << 18)
}

/// The bits of 3 x 3 matrices that are one of three with no row or column in common. `down` and
/// `right` give each bit the value of its neighbour, going round at the edge.
fn on_transversals(
    matrices: Places,
    down: impl Fn(Places) -> Places,
    right: impl Fn(Places) -> Places,
) -> Places {
    let (second, third) = (down(matrices), down(down(matrices)));
    matrices & right((second & right(third)) | (right(second) & third))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

    /// Tries every 3 x 3 matrix of crossings. `cell` gives one cell of a crossing.
    fn check(fit: fn(Places) -> Places, within: CellSet, cell: fn(usize, usize) -> usize) {
        let crossing = |i, j| CellSet::of(crate::sudoku::Cell::new(cell(i, j)).unwrap());
        for matrix in 0..512 {
            let bits = (0..9).filter(|at| matrix >> at & 1 != 0);
            let cells = bits.fold(CellSet::EMPTY, |cells, at| cells | crossing(at / 3, at % 3));
            let choices = ORDERS.map(|[a, b, c]| crossing(0, a) | crossing(1, b) | crossing(2, c));
            let possible = choices.into_iter().filter(|&choice| (choice - cells).is_empty());
            let expected = possible.fold(CellSet::EMPTY, |all, choice| all | choice);
            assert_eq!(to_set(fit(from_set(cells | (CellSet::ALL - within)))) & within, expected);
        }
    }

    #[test]
    fn keeps_exactly_the_places_that_some_choice_uses() {
        let cells = |keep: fn(usize) -> bool| {
            crate::sudoku::Cell::all().filter(|cell| keep(cell.index())).collect()
        };
        check(fit_to_bands, cells(|at| at >= 54), |row, block| 54 + row * 10 + block * 3);
        check(fit_to_stacks, cells(|at| at % 9 >= 6), |band, column| band * 27 + column * 10 + 6);
    }
}
