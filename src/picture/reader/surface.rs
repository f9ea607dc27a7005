//! Measures what a board is drawn with: the shade of each cell, the ink of each digit, and the
//! weight of each line.

use super::find::{Mesh, Point};
use super::guess::Guess;
use super::picture::{Colour, Picture, brightness};
use super::statistics::median;
use super::view::View;
use crate::sudoku::any::Cell;

/// A line is looked for so far to each side of its place, in steps of so many cells.
const STEPS: i32 = 12;
const STEP: f32 = 0.0125;
/// Where along a cell's side. Their median leaves out a digit that crosses it.
const ALONG: [f32; 7] = [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3];

/// Added to a brightness that something is a share of, or noise in the dark would count for much.
const DIMMEST: f32 = 30.0;
/// Uneven light makes steps up to this between cells of one shade.
const SAME_SHADE: f32 = 0.06;

pub struct Surface {
    pub size: usize,
    /// For each cell, in reading order.
    pub shades: Vec<Colour>,
    pub borders: Vec<Border>,
}

/// The side that two cells share.
#[derive(Clone, Copy)]
pub struct Border {
    /// Their positions in reading order.
    pub cells: [usize; 2],
    /// Its line's width in cells, times its contrast as a share of the cells' brightness.
    pub weight: f32,
    /// The same, with any lines that run close beside it.
    pub weight_around: f32,
    /// The sharpest change of brightness across it, whether a line or two shades make that.
    pub contrast: f32,
    /// How far its hue is from that of its cells.
    pub tint: f32,
}

#[derive(Clone, Copy)]
pub struct Ink {
    /// Of the part of a digit's strokes that stands out most.
    pub colour: Colour,
    /// Of its cell.
    shade: Colour,
}

impl Surface {
    pub fn of(picture: &Picture, mesh: &Mesh) -> Self {
        let size = mesh.size();
        let views = View::of_each_cell(mesh);
        let shade = |view: &View| median_colour(&colours(picture, mesh, *view));
        let shades: Vec<_> = views.iter().map(shade).collect();
        let in_rows = (0..size * size).filter(|at| at % size > 0).map(|at| [at - 1, at]);
        let in_columns = (size..size * size).map(|at| [at - size, at]);
        let level = picture.grey.for_step(mesh.cell_size() * STEP * 1.6);
        let border = |cells: [usize; 2]| {
            let levels = cells.map(|at| brightness(shades[at]));
            let places = places_across(mesh, cells.map(|at| views[at]));
            let profile: Vec<_> =
                places.iter().map(|it| median(it.map(|at| level.brightness(at)))).collect();
            let middles = places.iter().map(|along| picture.colour(along[ALONG.len() / 2]));
            let tint = tint(middles, cells.map(|at| shades[at]));
            let weights = weights(&profile, levels);
            let (weight, weight_around) = (of_middle_line(&weights), weights.iter().sum());
            Border { cells, weight, weight_around, contrast: contrast(&profile), tint }
        };
        Self { size, borders: in_rows.chain(in_columns).map(border).collect(), shades }
    }

    /// The level ones and the upright ones. Seen at a slant, the lines of one kind are thinner.
    pub fn by_direction(&self) -> [&[Border]; 2] {
        let (upright, level) = self.borders.split_at(self.borders.len() / 2);
        [level, upright]
    }

    /// How much the cells on its two sides differ, as a share of their brightness.
    pub fn step(&self, border: &Border) -> f32 {
        let [one, other] = border.cells.map(|at| self.shades[at]);
        difference(one, other).norm()
    }

    pub fn is_in_one_shade(&self, border: &Border) -> bool {
        self.step(border) < SAME_SHADE
    }

    /// The same for their hues alone, which the edge of a shadow leaves as they are.
    pub fn hue_step(&self, border: &Border) -> f32 {
        let [one, other] = border.cells.map(|at| self.shades[at].add_scalar(DIMMEST).normalize());
        3.0 * (one - other).norm()
    }
}

impl Border {
    pub fn is_upright(&self) -> bool {
        self.cells[0] + 1 == self.cells[1]
    }
}

/// As a share of their brightness, so that it is the same in a shadow.
pub fn difference(one: Colour, other: Colour) -> Colour {
    (one - other) / (brightness(one).max(brightness(other)) + DIMMEST)
}

impl Ink {
    /// Where the guess has its digit, even if it more likely has none.
    pub fn of(picture: &Picture, mesh: &Mesh, cell: Cell, guess: &Guess, shade: Colour) -> Self {
        let mut colours = colours(picture, mesh, View::of(cell).close_up(guess.place));
        let (count, apart) =
            (colours.len() / 20, |colour: &Colour| (colour - shade).norm_squared());
        let (strongest, ..) =
            colours.select_nth_unstable_by(count, |a, b| apart(b).total_cmp(&apart(a)));
        Self { colour: median_colour(strongest), shade }
    }

    /// From 0 to nearly 1.
    pub fn contrast(&self) -> f32 {
        difference(self.colour, self.shade).norm() / 3_f32.sqrt()
    }

    /// For each channel. It is the same in a shadow.
    pub fn share_of_shade(&self) -> Colour {
        self.colour.add_scalar(DIMMEST).component_div(&self.shade.add_scalar(DIMMEST))
    }
}

fn colours(picture: &Picture, mesh: &Mesh, view: View) -> Vec<Colour> {
    view.inside(mesh).map(|place| picture.colour(place)).collect()
}

fn median_colour(colours: &[Colour]) -> Colour {
    Colour::from_fn(|channel, _| median(colours.iter().map(|colour| colour[channel])))
}

/// For each step across the side that two cells share, the places along it.
fn places_across(mesh: &Mesh, [one, other]: [View; 2]) -> Vec<[Point; ALONG.len()]> {
    let (x, y) = (one.across.midpoint(other.across), one.down.midpoint(other.down));
    let (across, down) = (other.across - one.across, other.down - one.down);
    let at_step = |step: i32| {
        let out = step as f32 * STEP;
        ALONG.map(|along| {
            mesh.place(x + across * out + down * along, y + down * out + across * along)
        })
    };
    (-STEPS..=STEPS).map(at_step).collect()
}

fn tint(colours: impl Iterator<Item = Colour>, shades: [Colour; 2]) -> f32 {
    let hue_apart = |one, other| {
        let step = difference(one, other);
        step.add_scalar(-step.mean()).norm()
    };
    colours.map(|it| hue_apart(it, shades[0]).min(hue_apart(it, shades[1]))).fold(0.0, f32::max)
}

/// For each step. Only what is darker or lighter than both cells counts, since the rest may be a
/// part of one.
fn weights(profile: &[f32], [one, other]: [f32; 2]) -> Vec<f32> {
    let (darker, lighter) = (one.min(other), one.max(other));
    let beyond = |level: &f32| {
        ((darker - level) / (darker + DIMMEST)).max((level - lighter) / (255.0 - lighter + DIMMEST))
    };
    profile.iter().map(|level| beyond(level).max(0.0) * STEP).collect()
}

/// From the heaviest step near the middle to the valley on each side, beyond which a cage's outline runs.
fn of_middle_line(weights: &[f32]) -> f32 {
    let near_middle = weights.len() / 3..weights.len() * 2 / 3;
    let peak = near_middle.max_by(|a, b| weights[*a].total_cmp(&weights[*b])).unwrap_or(0);
    let flank = |steps: &mut dyn Iterator<Item = &f32>| -> f32 {
        let falling = |last: &mut f32, &weight: &f32| {
            let is_past_valley = *last < 0.6 * weights[peak] && weight > *last;
            *last = weight;
            (!is_past_valley).then_some(weight)
        };
        steps.scan(weights[peak], falling).sum()
    };
    flank(&mut weights[..peak].iter().rev())
        + flank(&mut weights[peak + 1..].iter())
        + weights[peak]
}

fn contrast(profile: &[f32]) -> f32 {
    let change = |run: &[f32]| (run[5] - run[0]).abs() / (run[5].max(run[0]) + DIMMEST);
    profile.windows(6).map(change).fold(0.0, f32::max)
}
