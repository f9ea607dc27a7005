//! Tells a digit that was rubbed out, or that shows through from the back, from faint pencil, by
//! the board's other digits.

use std::ops::Range;

use super::guess::Guess;
use super::statistics::quantile;
use super::surface::Ink;

/// As a share of the contrast of the board's fainter digits. Up to the first it is a ghost, and
/// from the last it is a digit. In between it is doubtful.
const FAINT: Range<f32> = 0.2..0.33;
/// No ghost has more contrast.
const PLAINEST_GHOST: f32 = 0.2;
const SURE: f32 = 0.97;

/// `inks` has one for each guess.
pub fn emptied(guesses: Vec<Guess>, inks: &[Ink]) -> Vec<Guess> {
    let is_sure = |guess: &Guess| guess.value() != 0 && guess.certainty() > SURE;
    let sure = guesses.iter().zip(inks).filter(|(guess, _)| is_sure(guess));
    let contrasts = sure.map(|(_, ink)| ink.contrast());
    // Where a whole attempt was rubbed out, the fainter digits are ghosts too.
    let fainter = quantile(contrasts.clone(), 0.2).max(0.3 * quantile(contrasts, 0.9));
    let empty = |(guess, ink): (&Guess, &Ink)| {
        if ink.contrast() > PLAINEST_GHOST || fainter == 0.0 {
            return *guess;
        }
        let chance = (FAINT.end - ink.contrast() / fainter) / (FAINT.end - FAINT.start);
        // It may be the only entry, in pencil among print, so a well-formed one stays doubtful.
        guess.maybe_empty(chance.clamp(0.0, if is_sure(guess) { 0.7 } else { 1.0 }))
    };
    guesses.iter().zip(inks).map(empty).collect()
}
