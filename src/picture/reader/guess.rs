//! What a network makes of one cell.

use std::array;
use std::ops::RangeInclusive;

/// Empty, the nine digits, and anything else.
const CLASSES: usize = 11;
const DIGITS: RangeInclusive<usize> = 1..=9;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The chance of each class.
    classes: [f32; CLASSES],
    /// The chance that a hand wrote it.
    pub by_hand: f32,
    /// The chance that it is turned clockwise by so many quarters.
    pub turns: [f32; 4],
}

impl Guess {
    /// From a network's outputs.
    pub fn of(scores: &[f32]) -> Self {
        Self {
            classes: softmax(array::from_fn(|class| scores[class])),
            by_hand: softmax([scores[CLASSES], 0.0])[0],
            turns: softmax(array::from_fn(|turn| scores[CLASSES + 1 + turn])),
        }
    }

    /// The likeliest of empty, as 0, and the digits.
    pub fn value(&self) -> u8 {
        let chance = |value: &u8| self.classes[usize::from(*value)];
        (0..=9).max_by(|a, b| chance(a).total_cmp(&chance(b))).unwrap_or(0)
    }

    /// The chance that [`Self::value`] is right.
    pub fn certainty(&self) -> f32 {
        self.classes[usize::from(self.value())]
    }

    /// From several views of the same cell.
    pub fn averaged_with(self, others: &[Self]) -> Self {
        let all = || others.iter().chain([&self]);
        let mean =
            |class: usize| all().map(|it| it.classes[class]).sum::<f32>() / all().count() as f32;
        Self { classes: array::from_fn(mean), ..self }
    }

    /// A close-up has an equal say in the digit and its writer, but cannot tell whether it is one.
    pub fn with_close_up(mut self, close_up: Self) -> Self {
        let is_digit: f32 = self.classes[DIGITS].iter().sum();
        for digit in DIGITS {
            self.classes[digit] = self.classes[digit].midpoint(is_digit * close_up.classes[digit]);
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
