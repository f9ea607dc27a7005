//! Decides which rules a board shows. It looks at lines, shades and signs, and never at digits.

mod regions;
mod units;

use super::guess::Guess;
use super::statistics::share;
use super::surface::Surface;
use crate::sudoku::{AnyRules, Description, Variant};

/// How well a board shows a rule. From the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shown {
    No,
    Maybe,
    Yes,
}

/// A rule that it may have is unchecked, so that the user is asked.
pub fn rules(surface: &Surface, guesses: &[Guess]) -> Option<AnyRules> {
    let has_cages = has_cages(guesses);
    let (partition, is_sure) = regions::partition(surface, has_cages);
    let (diagonals, windows) =
        (units::diagonals(surface, guesses), units::windows(surface, guesses));
    let unchecked = [
        (Variant::Diagonal, diagonals == Shown::Maybe),
        (Variant::Windows, windows == Shown::Maybe),
        (Variant::Jigsaw, !is_sure),
        (Variant::Killer, has_cages),
    ];
    let unchecked = unchecked.into_iter().filter(|(_, is)| *is).map(|(it, _)| it.name().into());
    let description = Description {
        partition,
        diagonals: [diagonals == Shown::Yes; 2],
        windows: windows == Shown::Yes,
        unchecked: unchecked.collect(),
        ..Description::plain(surface.size)
    };
    AnyRules::draft(description).ok()
}

fn has_cages(guesses: &[Guess]) -> bool {
    // A sum of one digit looks like a pencil mark, so the network is seldom sure.
    let has_sum = |guess: &Guess| guess.signs.cage_sum > 0.35;
    let outlined = share(guesses.iter().map(|guess| guess.signs.cage_outline > 0.5));
    let summed = share(guesses.iter().map(has_sum));
    // Where colours show the cages, only their sums tell. Pencil marks in a corner look the same,
    // but they leave a cell when its digit comes, and no puzzle is all marks.
    let digits = || guesses.iter().filter(|guess| guess.value() != 0);
    let are_sums = digits().filter(|guess| has_sum(guess)).count() >= 3.min(digits().count() / 5);
    // Outlines without any sums are the bevels of tiles.
    outlined > 0.4 && summed > 0.04 || summed > 0.15 && (outlined > 0.1 || are_sums)
}
