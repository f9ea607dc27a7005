//! What would spoil a puzzle, and so waits until the user asks for it.

use crate::sudoku::any::{Cell, Mistakes};

/// Having asked holds for one grid, until it is mended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoilers {
    /// The cause of a dead end has been asked for.
    pub shows_mistakes: bool,
    digits: Vec<Secret>,
}

/// The right digit for a mistake. Another mistake in the same cell is a new secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    pub cell: Cell,
    change: (u8, u8),
}

impl Secret {
    pub fn of(mistakes: &Mistakes, cell: Cell) -> Self {
        Self { cell, change: mistakes.change(cell) }
    }
}

impl Spoilers {
    pub fn tell(&mut self, secret: Secret) {
        self.digits.push(secret);
    }

    /// Either half of a swap tells the digits of both.
    pub fn shows_digit(&self, mistakes: &Mistakes, cell: Cell) -> bool {
        let is_told = |cell| self.digits.contains(&Secret::of(mistakes, cell));
        !self.digits.is_empty()
            && (is_told(cell) || mistakes.swapped_with(cell).is_some_and(is_told))
    }
}
