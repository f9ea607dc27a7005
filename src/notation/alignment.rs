//! Where nothing parts the grids, a lost row shifts all that follow. Their digits show whether one
//! has: rows from two puzzles seldom fit together, and are never solved.

use crate::sudoku::{Grid, State};

/// How many grids it takes to tell.
pub const GRIDS: usize = 12;

/// How well nine rows fit together. A solved grid counts for several that only fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Poor = 0,
    /// A puzzle without a repeat, or an answer with a few.
    Good = 1,
    Solved = 4,
}

const ENOUGH: usize = Fit::Solved as usize;

impl Fit {
    pub fn of(values: &[u8; 81]) -> Self {
        match Grid::from_values(*values).state() {
            State::Solved => Self::Solved,
            State::Incomplete => Self::Good,
            State::Conflict if values.contains(&0) => Self::Poor,
            State::Conflict => {
                let (mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9]);
                for (at, value) in values.iter().enumerate() {
                    columns[at % 9] |= 1 << value;
                    boxes[at / 27 * 3 + at % 9 / 3] |= 1 << value;
                }
                let are_most_whole = |units: [u16; 9]| {
                    units.iter().filter(|digits| digits.count_ones() == 9).count() >= 5
                };
                if are_most_whole(columns) && are_most_whole(boxes) {
                    Self::Good
                } else {
                    Self::Poor
                }
            }
        }
    }
}

#[derive(PartialEq, Eq)]
pub enum Alignment {
    Right,
    Shifted,
    Unknown,
}

impl Alignment {
    /// Of grids that follow each other.
    pub fn of(grids: &[[u8; 81]]) -> Self {
        let cells = grids.as_flattened();
        let scores = |shift: usize| {
            let shifted = cells.get(9 * shift..).unwrap_or_default().as_chunks().0.iter();
            shifted.map(|values| Fit::of(values) as usize)
        };
        if scores(0).any(|score| score == ENOUGH) {
            return Self::Right;
        }
        let (own, best): (usize, usize) =
            (scores(0).sum(), (1..9).map(|shift| scores(shift).sum()).max().unwrap_or(0));
        if own > best + ENOUGH {
            Self::Right
        } else if best >= own + ENOUGH {
            Self::Shifted
        } else {
            Self::Unknown
        }
    }
}
