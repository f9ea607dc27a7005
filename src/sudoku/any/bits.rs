//! A bit for each cell of the largest board.

use std::ops::{BitAnd, BitOr, Not};

use super::SIZES;
use crate::sudoku::cell::{Bits, ones};

const WORDS: usize = SIZES.end().pow(2).div_ceil(64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideBits([u64; WORDS]);

impl Bits for WideBits {
    const NONE: Self = Self([0; WORDS]);

    fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn ones(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |at| ones(self.0[at]).map(move |bit| at * 64 + bit))
    }
}

impl BitAnd for WideBits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for WideBits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl Not for WideBits {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
