//! A bit for each cell of the largest board.

use std::ops::{BitAnd, BitOr, Not};

use super::SIZES;
use crate::sudoku::cell::Bits;

const WORDS: usize = SIZES.end().pow(2).div_ceil(64);

#[derive(Clone, Copy, Debug, Eq)]
pub struct WideBits([u64; WORDS]);

/// Word by word: in WebAssembly, arrays are compared byte by byte.
impl PartialEq for WideBits {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, others)| own == others)
    }
}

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

    fn ones(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let word = self.0[at];
            self.0[at] &= word - 1;
            Some(at * 64 + word.trailing_zeros() as usize)
        })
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
