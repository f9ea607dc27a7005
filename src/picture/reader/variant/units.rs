//! Finds diagonals and windows, whether they are shaded or drawn.

use super::Shown;
use crate::picture::reader::guess::Guess;
use crate::picture::reader::picture::Colour;
use crate::picture::reader::statistics::{median, share};
use crate::picture::reader::surface::{Border, Surface, difference};
use crate::sudoku::{BoxShape, Description};

/// The shares of a unit that must stand out, for it to be likely and to be sure. An app's shading
/// of the chosen cell's row, column and box hides some of it.
const LIKELY: f32 = 0.65;
const SURE: f32 = 0.8;
/// A smaller step between two shades is noise.
const FAINTEST_SHADING: f32 = 0.02;
/// How much heavier than a thin line a window's outline is, or else how much more coloured.
const OUTLINE_WEIGHT: f32 = 1.5;
const OUTLINE_TINT: f32 = 0.08;

/// One alone may be a rule of its own, or an app's shading of the chosen cell's units.
pub fn diagonals(surface: &Surface, guesses: &[Guess]) -> Shown {
    let size = surface.size;
    let both: [Vec<usize>; 2] = [
        (0..size).map(|at| at * (size + 1)).collect(),
        (1..=size).map(|at| at * (size - 1)).collect(),
    ];
    let shown = [0, 1].map(|which| {
        let is_lined = |at: usize| guesses[at].signs.diagonals[which] > 0.5;
        let others = (0..size * size).filter(|at| !both[which].contains(at));
        let drawn = share(both[which].iter().map(|&at| is_lined(at))) - share(others.map(is_lined));
        // A digit can hide a faint line.
        by_share(drawn + 0.2).max(shaded(surface, guesses, &both[which], &both.concat()))
    });
    if shown == [Shown::Yes; 2] { Shown::Yes } else { shown[0].max(shown[1]).min(Shown::Maybe) }
}

pub fn windows(surface: &Surface, guesses: &[Guess]) -> Shown {
    let plain = Description::plain(surface.size);
    let Some(windows) = plain.window_cells().filter(|all| all.len() > 1) else { return Shown::No };
    let cells = windows.iter().flat_map(|window| window.iter());
    let cells: Vec<_> = cells.map(|cell| plain.position(cell)).collect();

    let boxes = Vec::from_iter(BoxShape::usual(surface.size).labels());
    let thin = surface.borders.iter().filter(|it| boxes[it.cells[0]] == boxes[it.cells[1]]);
    let (around, others): (Vec<&_>, Vec<_>) =
        thin.partition(|it| cells.contains(&it.cells[0]) != cells.contains(&it.cells[1]));
    let heavy = OUTLINE_WEIGHT * median(others.iter().map(|it| it.weight_around)) + 0.002;
    let tinted = median(others.iter().map(|it| it.tint)) + OUTLINE_TINT;
    let is_outline = |border: &&Border| border.weight_around > heavy || border.tint > tinted;
    let [around, others] = [around, others].map(|all| share(all.iter().map(is_outline)));
    by_share(around - others).max(shaded(surface, guesses, &cells, &cells))
}

/// Each of `cells` is compared with those up to two steps away that are not `alike`, since on a
/// chequered board it differs from all its neighbours.
fn shaded(surface: &Surface, guesses: &[Guess], cells: &[usize], alike: &[usize]) -> Shown {
    let size = surface.size;
    let is_near = |one: usize, other: usize| {
        let apart = [(one / size).abs_diff(other / size), (one % size).abs_diff(other % size)];
        matches!(apart, [0, 1 | 2] | [1 | 2, 0])
    };
    let steps_from = |&at: &usize| {
        let near =
            (0..size * size).filter(move |other| is_near(at, *other) && !alike.contains(other));
        near.map(move |other| difference(surface.shades[at], surface.shades[other]))
    };
    let steps: Vec<_> = cells.iter().flat_map(steps_from).collect();
    let usual = Colour::from_fn(|channel, _| median(steps.iter().map(|step| step[channel])));
    let agreeing = share(steps.iter().map(|step| step.dot(&usual) > 0.4 * usual.norm_squared()));
    let plain = surface.borders.iter().filter(|it| !it.cells.iter().any(|at| alike.contains(at)));
    let noise = median(plain.map(|border| surface.step(border)));
    // Some apps shade their clues, and a setter may have put those in an X.
    let may_be_clues = agreeing < 0.97 && cells.iter().all(|&at| guesses[at].value() != 0);
    match by_share(agreeing) {
        _ if usual.norm() < FAINTEST_SHADING + 2.0 * noise => Shown::No,
        Shown::Yes if may_be_clues => Shown::Maybe,
        shown => shown,
    }
}

fn by_share(share: f32) -> Shown {
    match share {
        SURE.. => Shown::Yes,
        LIKELY.. => Shown::Maybe,
        _ => Shown::No,
    }
}
