//! What a network makes of one cell.

use std::array;
use std::ops::RangeInclusive;

/// Empty, the nine digits, and anything else.
const CLASSES: usize = 11;
const DIGITS: RangeInclusive<usize> = 1..=9;
const OTHER: usize = 10;
/// Where the other outputs start, and the units of a place, as in scripts/model/network.py.
const HANDWRITTEN: usize = CLASSES;
const TURNS: usize = HANDWRITTEN + 1;
const PLACE: usize = TURNS + 4;
const SIGNS: usize = PLACE + 3;
const OFFSET_UNIT: f32 = 0.2;
const HEIGHT_UNIT: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The chance of each class.
    classes: [f32; CLASSES],
    /// The chance that a hand wrote it.
    pub by_hand: f32,
    /// The chance that it is turned clockwise by so many quarters.
    pub turns: [f32; 4],
    pub place: Place,
    pub signs: Signs,
}

/// A digit's middle, from that of its cell, and its height. All are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub height: f32,
}

/// The chance of each thing that a cell can show of a variant.
#[derive(Clone, Copy, Debug)]
pub struct Signs {
    pub cage_outline: f32,
    pub cage_sum: f32,
    /// A line along the diagonal from the top left, and along that from the top right.
    pub diagonals: [f32; 2],
}

impl Guess {
    /// From a network's outputs.
    pub fn of(scores: &[f32]) -> Self {
        let chance = |output: usize| softmax([scores[output], 0.0])[0];
        Self {
            classes: softmax(array::from_fn(|class| scores[class])),
            by_hand: chance(HANDWRITTEN),
            turns: softmax(array::from_fn(|turn| scores[TURNS + turn])),
            place: Place {
                x: scores[PLACE] * OFFSET_UNIT,
                y: scores[PLACE + 1] * OFFSET_UNIT,
                height: scores[PLACE + 2].exp() * HEIGHT_UNIT,
            },
            signs: Signs {
                cage_outline: chance(SIGNS),
                cage_sum: chance(SIGNS + 1),
                diagonals: [chance(SIGNS + 2), chance(SIGNS + 3)],
            },
        }
    }

    /// The likeliest digit, or 0 if empty is likelier than all of them together.
    pub fn value(&self) -> u8 {
        let chance = |value: &u8| self.classes[usize::from(*value)];
        let digit = (1..=9).max_by(|a, b| chance(a).total_cmp(&chance(b)));
        digit.filter(|_| self.of_digit() > chance(&0)).unwrap_or(0)
    }

    /// The chance that [`Self::value`] is right.
    pub fn certainty(&self) -> f32 {
        self.classes[usize::from(self.value())]
    }

    /// The chance that it is any of the nine.
    pub fn of_digit(&self) -> f32 {
        self.classes[DIGITS].iter().sum()
    }

    pub fn is_by_hand(&self) -> bool {
        self.by_hand > 0.5
    }

    /// A letter, a scribble, a blot or a thumb.
    pub fn is_other(&self) -> bool {
        self.classes[OTHER] > 0.5
    }

    /// Surely empty, whatever it shows of a variant.
    pub fn blank(self) -> Self {
        Self { classes: array::from_fn(|class| f32::from(class == 0)), ..self }
    }

    /// With the odds that it is a digit multiplied by this.
    pub fn with_odds_of_digit(mut self, factor: f32) -> Self {
        self.classes[DIGITS].iter_mut().for_each(|chance| *chance *= factor);
        let sum: f32 = self.classes.iter().sum();
        Self { classes: self.classes.map(|chance| chance / sum), ..self }
    }

    /// With this chance that what looks like a digit is none.
    pub fn maybe_empty(mut self, chance: f32) -> Self {
        for digit in DIGITS {
            self.classes[0] += self.classes[digit] * chance;
            self.classes[digit] *= 1.0 - chance;
        }
        self
    }

    /// From several views of the same cell.
    pub fn averaged_with(self, others: &[Self]) -> Self {
        let all = || others.iter().chain([&self]);
        let mean =
            |class: usize| all().map(|it| it.classes[class]).sum::<f32>() / all().count() as f32;
        Self { classes: array::from_fn(mean), ..self }
    }

    /// A close-up has an equal say in the digit and its writer, but cannot tell whether it is one.
    /// A digit a fifth as tall as its cell is a few pixels in the whole view, so there it decides.
    pub fn with_close_up(mut self, close_up: Self) -> Self {
        let is_digit = self.of_digit();
        let say = (0.5 + 3.0 * (0.36 - self.place.height)).clamp(0.5, 0.95);
        for digit in DIGITS {
            self.classes[digit] += say * (is_digit * close_up.classes[digit] - self.classes[digit]);
        }
        self.by_hand = self.by_hand.midpoint(close_up.by_hand);
        self
    }
}

fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - highest).exp());
    let sum: f32 = odds.iter().sum();
    odds.map(|one| one / sum)
}
