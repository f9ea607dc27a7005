//! Inputs that load in one click: a puzzle, the contests' own samples, and grids that catch usual
//! mistakes in programs.

use super::marks::Marks;
use super::work::Work;
use crate::document::Document;
use crate::notation::{Format, from_line};
use crate::sudoku::{Cell, Digit, Grid};

const SOLVED: &str =
    "581493762963712584274865931129546378436187295758329146892671453615934827347258619";
const CLUES: &str =
    "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";
/// Those clues, mostly solved. Row 5, column 7 should be 2, but repeats a digit that is right.
const ATTEMPT: &str =
    "58149376296371258427486593112954637843618719.758329.4..9.67......5....27.472...19";
const COCI_SAMPLE: &str =
    "3..6....44.98.1..7..7.496..9461578.2.2.3..745.7.28.......4....58.5.6..2.734..85..";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Puzzle,
    VijosSample,
    CociSample,
    VijosTricky,
    CociTricky,
}

impl Example {
    pub fn work(self) -> Work {
        let line = |cells| from_line(cells).unwrap_or_default();
        let text = match self {
            Self::Puzzle => {
                return Work::new(line(ATTEMPT), None).with_marks(Marks::of_clues(line(CLUES)));
            }
            Self::VijosSample => {
                Format::Vijos.write(&[solved(), grid(|row, column| (row + column) % 9 + 1)])
            }
            Self::CociSample => Format::Coci.write(&[line(COCI_SAMPLE)]),
            Self::VijosTricky => Format::Vijos.write(&full_tricky_grids()),
            Self::CociTricky => Format::Coci.write(&partial_tricky_grids()),
        };
        let document = Document::unread(text.as_str().into()).read_to_end();
        Work::new(Grid::default(), None).with_document(document.into(), 0)
    }
}

/// Good grids follow bad ones, to catch a program that does not reset between grids.
fn full_tricky_grids() -> Vec<Grid> {
    vec![
        solved(),
        // A swap inside a box leaves the box whole: rows only, then columns only.
        swapped(11, 21),
        relabelled(1),
        swapped(11, 12),
        // Boxes only.
        exchanged_rows(2, 3),
        relabelled(2),
        // The last rows only, the last columns only, the last six boxes only.
        swapped(89, 99),
        swapped(98, 99),
        relabelled(3),
        exchanged_rows(5, 8),
        // Every unit sums to 45.
        grid(|_, _| 5),
        sums_to_45(),
        relabelled(4),
    ]
}

fn partial_tricky_grids() -> Vec<Grid> {
    let sparse = |cells: &[(usize, u8)]| with(Grid::default(), cells);
    vec![
        Grid::default(),
        // A row only, a column only, a box only.
        sparse(&[(11, 4), (19, 4)]),
        solved(),
        sparse(&[(11, 4), (91, 4)]),
        sparse(&[(11, 4), (33, 4)]),
        grid(|row, column| if (row + column) % 3 == 0 { 0 } else { value(row, column) }),
        // The last row, the last column, the last box.
        sparse(&[(91, 9), (99, 9)]),
        sparse(&[(19, 1), (99, 1)]),
        sparse(&[(77, 9), (99, 9)]),
        // No repeats, yet no solution: still OK.
        with(grid(|row, column| if row == 0 && column < 8 { column + 1 } else { 0 }), &[(29, 9)]),
        sums_to_45(),
        relabelled(1),
    ]
}

/// From the value at each row and column, counted from 0.
fn grid(value: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_values(std::array::from_fn(|at| value(at / 9, at % 9) as u8))
}

fn value(row: usize, column: usize) -> usize {
    usize::from(SOLVED.as_bytes()[row * 9 + column] - b'0')
}

/// Here and below, the place 29 is row 2, column 9.
fn with(grid: Grid, cells: &[(usize, u8)]) -> Grid {
    cells.iter().fold(grid, |grid, &(place, value)| {
        grid.with(
            Cell::new(place / 10 * 9 + place % 10 - 10).unwrap_or_default(),
            Digit::new(value),
        )
    })
}

fn value_at(place: usize) -> u8 {
    value(place / 10 - 1, place % 10 - 1) as u8
}

fn solved() -> Grid {
    grid(value)
}

fn relabelled(by: usize) -> Grid {
    grid(|row, column| (value(row, column) + by - 1) % 9 + 1)
}

fn swapped(one: usize, other: usize) -> Grid {
    with(solved(), &[(one, value_at(other)), (other, value_at(one))])
}

fn exchanged_rows(one: usize, other: usize) -> Grid {
    grid(|row, column| {
        value(if row == one || row == other { one + other - row } else { row }, column)
    })
}

fn sums_to_45() -> Grid {
    let (up, down) = (|place| (place, value_at(place) + 1), |place| (place, value_at(place) - 1));
    with(solved(), &[up(11), down(12), down(21), up(22)])
}
