//! Nine rows of nine integers, which some contests allow where others promise digits.

#[cfg(not(target_arch = "wasm32"))]
use super::Outcome;
use crate::sudoku::{Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// With an empty cell for each of the others.
    pub digits: Grid,
    /// Those below 0 or above 9, in reading order.
    pub out_of_range: Vec<(Cell, i64)>,
}

impl Numbers {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn outcome(&self) -> Outcome {
        match self.out_of_range[..] {
            [] => Outcome::Read(self.digits.state()),
            _ => Outcome::OutOfRange,
        }
    }
}

impl From<Grid> for Numbers {
    fn from(digits: Grid) -> Self {
        Self { digits, out_of_range: Vec::new() }
    }
}
