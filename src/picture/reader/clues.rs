//! Tells the puzzle's own digits from the entries, by comparing the board's digits with each other.
//! Sudoku's rules can keep a digit from being a clue, but never change what is read.

use super::guess::Guess;
use super::picture::Colour;
use super::statistics::{mean, median};
use super::surface::Ink;
use crate::sudoku::Rules;
use crate::sudoku::any::{Cell, CellSet, Grid, Solutions};

/// How far one board's print spreads in each of a digit's traits, at the least.
const PRINT_SPREADS: Traits = [0.03, 0.02, 0.02, 0.04, 0.015, 0.015];
/// A hand spreads at least so many times as far, and print at most.
const HAND_SPREAD: f32 = 2.5;
/// In the logarithm of the odds: the most that a digit's own shape counts, and how much of the
/// comparison does. The traits depend on each other, so their sum would say too much.
const SUREST_SHAPE: f32 = 5.0;
const COMPARISON_WEIGHT: f32 = 0.7;
/// The logarithm of the odds that a digit is print, from the usual to the strictest.
const SURE_OF_WRITER: [f32; 3] = [0.0, 3.0, 5.5];
/// Fewer digits show nothing of how their like look.
const FEWEST_ALIKE: usize = 5;
/// Two inks differ in hue by so many levels.
const OTHER_HUE: f32 = 30.0;

/// The logarithm of a digit's height, its place across and down, and its ink's darkness, red and blue.
type Traits = [f32; 6];

/// A digit of the board.
pub struct Written {
    pub cell: Cell,
    pub guess: Guess,
    pub ink: Ink,
}

/// On paper, print is the puzzle only beside handwriting. And print that has no solution may hold
/// the user's mistake, which locking would hide.
pub fn printed_and_clues(grid: &Grid, digits: &[Written], doubtful: CellSet) -> (CellSet, CellSet) {
    let odds = odds_of_print(digits);
    let with_odds = |is_wanted: &dyn Fn(f32) -> bool| -> CellSet {
        digits
            .iter()
            .zip(&odds)
            .filter(|(_, odds)| is_wanted(**odds))
            .map(|(it, _)| it.cell)
            .collect()
    };
    let solutions = |cells: &CellSet| Solutions::of(grid.only(*cells)).finish();
    let choices = SURE_OF_WRITER.map(|sure| with_odds(&|odds| odds > sure));
    // An app's entry in another ink is unlike the print too, but no hand.
    let shaped_by_hand =
        digits.iter().filter(|it| it.guess.by_hand > 0.8).map(|it| it.cell).collect();
    if ((with_odds(&|odds| odds < -SURE_OF_WRITER[1]) & shaped_by_hand) - doubtful).is_empty() {
        // With a clue left out, a wrong entry could still have a solution, but hardly just one.
        let clues =
            in_first_ink(grid, digits).filter(|it| matches!(solutions(it), Solutions::One(_)));
        return clues.map_or((grid.filled(), CellSet::EMPTY), |clues| (clues, clues));
    }
    // On a board that is all handwriting, a few neat digits may pass for print.
    if choices[0].len() * 8 < grid.rules().cells().len() {
        return Default::default();
    }
    let mut tries = choices.into_iter().flat_map(|cells| [cells, cells - doubtful]);
    (choices[0], tries.find(|cells| solutions(cells).first().is_some()).unwrap_or_default())
}

/// As logarithms. Print has one height, place and ink all over a board, and neat handwriting has
/// not. So each digit is compared with those that look printed, and with those that do not.
fn odds_of_print(digits: &[Written]) -> Vec<f32> {
    let traits: Vec<_> = digits.iter().map(Written::traits).collect();
    let by_shape =
        |it: &Written| (1.0 / it.guess.by_hand - 1.0).ln().clamp(-SUREST_SHAPE, SUREST_SHAPE);
    let mut odds: Vec<_> = digits.iter().map(by_shape).collect();
    for _ in 0..2 {
        let [print, hand] = [true, false].map(|is_print| {
            let alike = traits.iter().zip(&odds).filter(|(_, odds)| (**odds > 0.0) == is_print);
            Vec::from_iter(alike.map(|(traits, _)| *traits))
        });
        if print.len() < FEWEST_ALIKE || hand.is_empty() {
            break;
        }
        let for_print = |own: &Traits, which: usize| {
            let least = PRINT_SPREADS[which];
            likelihood(own, &print, which, (least, HAND_SPREAD * least))
                - likelihood(own, &hand, which, (HAND_SPREAD * least, f32::MAX))
        };
        let compared =
            |own| (0..PRINT_SPREADS.len()).map(|which| for_print(own, which)).sum::<f32>();
        let each = digits.iter().zip(&traits);
        odds =
            each.map(|(digit, own)| by_shape(digit) + COMPARISON_WEIGHT * compared(own)).collect();
    }
    odds
}

/// Its logarithm, for one trait, under Student's t with 4 degrees of freedom. That forgives a blot.
fn likelihood(own: &Traits, alike: &[Traits], which: usize, (least, most): (f32, f32)) -> f32 {
    let middle = median(alike.iter().map(|traits| traits[which]));
    let spread = 1.5 * median(alike.iter().map(|traits| (traits[which] - middle).abs()));
    let spread = spread.clamp(least, most);
    -spread.ln() - 2.5 * (1.0 + ((own[which] - middle) / spread).powi(2) / 4.0).ln()
}

/// An app's clues have the plainest ink, if its entries have another. Red marks repeats, and an ink
/// for one digit the chosen one, clue or not.
fn in_first_ink(grid: &Grid, digits: &[Written]) -> Option<CellSet> {
    let is_alike = |one: &Written, other: &Written| (one.hue() - other.hue()).norm() < OTHER_HUE;
    let alike = |one| digits.iter().filter(move |other| is_alike(one, other));
    let common = digits.iter().filter(|it| alike(it).count() * 5 >= grid.rules().cells().len());
    let first = common.min_by(|a, b| a.hue().norm().total_cmp(&b.hue().norm()))?;
    let is_red = |it: &Written| it.hue().x > OTHER_HUE && it.hue().y < 0.0;
    let entries: Vec<_> = digits.iter().filter(|it| !is_alike(first, it) && !is_red(it)).collect();
    let value = |at: usize| grid.value(entries[at].cell);
    let are_entries = entries.len() == 1 || (1..entries.len()).any(|at| value(at) != value(0));
    are_entries.then(|| alike(first).map(|it| it.cell).collect())
}

impl Written {
    fn traits(&self) -> Traits {
        let (place, share) = (self.guess.place, self.ink.share_of_shade());
        let darkness = mean(share.iter().copied());
        [place.height.ln(), place.x, place.y, darkness, share.x - darkness, share.z - darkness]
    }

    fn hue(&self) -> Colour {
        self.ink.colour.add_scalar(-self.ink.colour.mean())
    }
}
