//! Tells a lone pencil mark from a digit, by the height of the board's other digits. Some apps write
//! digits a fifth as tall as their cells, and some hands marks half as tall.

use std::ops::Range;

use super::guess::Guess;
use super::statistics::{median, quantile};

/// In cells. Taller print is no mark: in Georgia, a 1 is far shorter than an 8.
const TALLEST_MARK: f32 = 0.36;
/// Beside shorter print there is no room for smaller marks, and a pixel less would pass for one.
const SHORTEST_BESIDE_MARKS: f32 = 0.19;
/// As a share of the height of the board's print. Up to the first it is a mark, and from the last
/// it is a digit. In between it is doubtful.
const IN_PRINT: Range<f32> = 0.72..0.82;
/// One digit alone may be the mark itself.
const FEWEST_BY_HAND: usize = 2;

pub fn told_apart(guesses: &[Guess]) -> Vec<Guess> {
    let heights = |is_by_hand: bool| {
        let digits =
            guesses.iter().filter(|it| it.of_digit() > 0.9 && it.is_by_hand() == is_by_hand);
        Vec::from_iter(digits.map(|guess| guess.place.height))
    };
    let print = Some(quantile(heights(false), 0.7)).filter(|usual| *usual > SHORTEST_BESIDE_MARKS);
    let hand = Some(heights(true)).filter(|all| all.len() >= FEWEST_BY_HAND).map(median);
    let compared = |&guess: &Guess| match (hand, print) {
        (Some(usual), _) if guess.is_by_hand() => by_hand(guess, guess.place.height / usual),
        // Only a screen has printed marks. On paper, it is a small entry in a neat hand.
        (None, Some(usual)) if !guess.is_by_hand() => in_print(guess, guess.place.height / usual),
        _ => guess,
    };
    guesses.iter().map(compared).collect()
}

/// One font has one height, so that decides.
fn in_print(guess: Guess, share: f32) -> Guess {
    let chance = ((IN_PRINT.end - share) / (IN_PRINT.end - IN_PRINT.start)).clamp(0.0, 1.0);
    if guess.place.height < TALLEST_MARK { guess.maybe_empty(chance) } else { guess }
}

/// One hand varies, so its height only shifts the odds: against a 4 in a corner that is half as tall
/// as the entries, and for a faint 2 that is as tall as they are.
fn by_hand(guess: Guess, share: f32) -> Guess {
    let most = if share < 1.2 && guess.of_digit() > 0.3 { 2.0 } else { 0.0 };
    guess.with_odds_of_digit((12.0 * (share - 0.8)).clamp(-3.0, most).exp())
}
