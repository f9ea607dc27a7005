//! Looks for the meeting of two lines near the place where one is expected.

use std::array;

use super::frame::{Frame, Ink, Node};
use super::pyramid::{Level, Point, Pyramid};

/// The four ways out of a node: right, left, down, up.
pub const WAYS: [Node; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// Lengths across a line count in steps, of which a cell has this many.
const STEPS: f32 = 32.0;
/// How far from the expected place a line is looked for, and how wide half of it may be.
const REACH: usize = 9;
const HALF_WIDTH: usize = 6;
const PLACES: usize = 2 * REACH + 1;
/// Where each stretch of an arm starts, and the length of one, in cells. A line shows in all three,
/// and a digit's stroke does not.
const STRETCHES: [f32; 3] = [0.1, 0.28, 0.46];
const STRETCH: f32 = 0.18;
const SAMPLES: usize = 5;
/// Some boards draw their boxes in the other ink.
const OTHER_INK_SHARE: f32 = 0.3;
/// Beside a filled cell, only the change of shade shows where the line is.
const EDGE_SHARE: f32 = 0.2;
/// In grey levels. Anything fainter may be noise.
const FAINTEST_LINE: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Junction {
    pub place: Point,
    /// In the order of [`WAYS`].
    pub arms: [Arm; 4],
}

/// The line that leaves a junction one way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arm {
    /// Against the cells on both sides, in grey levels.
    pub contrast: f32,
    /// Contrast times width.
    pub weight: f32,
}

/// The lines to look for.
#[derive(Clone, Copy)]
pub enum Stroke {
    /// Dotted ones too.
    Any,
    /// Where a whole box is taken for a cell, a column of its digits would pass for a dotted line.
    Solid,
}

/// The contrast that an arm would have at each place across it.
type Ridge = [f32; PLACES];

impl Arm {
    pub fn is_seen(self) -> bool {
        self.contrast >= FAINTEST_LINE
    }
}

impl Junction {
    /// `None` unless a line runs along each of the frame's directions.
    pub fn near(picture: &Pyramid, frame: Frame, ink: Ink, stroke: Stroke) -> Option<Self> {
        let level = picture.for_step(frame.cell_size() / STEPS);
        // The first look may start beside the junction, and so take one line for a part of another.
        let mut junction = Self::look(level, frame, ink, stroke);
        if (junction.place - frame.origin).norm() > frame.cell_size() / STEPS {
            junction = Self::look(level, Frame { origin: junction.place, ..frame }, ink, stroke);
        }
        // Beyond its edge the picture repeats itself, and so would any line that touches it.
        for (arm, way) in junction.arms.iter_mut().zip(WAYS) {
            if !picture.contains(junction.place + frame.step_to(way) * STRETCH) {
                *arm = Arm::default();
            }
        }
        let [right, left, down, up] = junction.arms.map(Arm::is_seen);
        let is_near = (junction.place - frame.origin).norm() < 0.36 * frame.cell_size();
        ((right || left) && (down || up) && is_near).then_some(junction)
    }

    pub fn is_crossing(&self) -> bool {
        self.arms.iter().all(|arm| arm.is_seen())
    }

    fn look(
        level: &Level,
        Frame { origin, across, down }: Frame,
        ink: Ink,
        stroke: Stroke,
    ) -> Self {
        let line = |along: Point, beside: Point| {
            let ridges =
                [along, -along].map(|along| ridge(level, origin, along, beside, ink, stroke));
            let (peak, middle) = crest(&ridges);
            (beside * (middle - REACH as f32) / STEPS, ridges.map(|ridge| arm(&ridge, peak)))
        };
        let (vertical_shift, [right, left]) = line(across, down);
        let (horizontal_shift, [lower, upper]) = line(down, across);
        Self {
            place: origin + vertical_shift + horizontal_shift,
            arms: [right, left, lower, upper],
        }
    }
}

fn ridge(
    level: &Level,
    origin: Point,
    along: Point,
    beside: Point,
    ink: Ink,
    stroke: Stroke,
) -> Ridge {
    let sign = if ink == Ink::Dark { 1.0 } else { -1.0 };
    let profiles = STRETCHES.map(|start| {
        array::from_fn::<f32, { PLACES + 2 * HALF_WIDTH }, _>(|step| {
            let foot = origin + beside * (step as f32 - (REACH + HALF_WIDTH) as f32) / STEPS;
            let far = |sample: usize| start + STRETCH * sample as f32 / SAMPLES as f32;
            let mut levels: [f32; SAMPLES] =
                array::from_fn(|at| level.brightness(foot + along * far(at)));
            match stroke {
                Stroke::Any => levels.iter().sum::<f32>() / SAMPLES as f32,
                Stroke::Solid => *levels.select_nth_unstable_by(SAMPLES / 2, f32::total_cmp).1,
            }
        })
    });
    array::from_fn(|place| {
        let least = |measure: &dyn Fn(&[f32]) -> f32| {
            profiles.iter().map(|profile| measure(&profile[place..])).fold(f32::INFINITY, f32::min)
        };
        let edge = least(&|profile| (profile[HALF_WIDTH + 1] - profile[HALF_WIDTH - 1]).abs());
        let [own, other] = [sign, -sign].map(|sign| least(&|profile| depth(profile, sign)));
        own.max(OTHER_INK_SHARE * other).max(EDGE_SHARE * edge)
    })
}

/// How far the value at `HALF_WIDTH` lies below both its sides.
fn depth(profile: &[f32], sign: f32) -> f32 {
    let highest = |side: &[f32]| side.iter().map(|value| sign * value).fold(f32::MIN, f32::max);
    let (before, after) = (&profile[..HALF_WIDTH], &profile[HALF_WIDTH + 1..][..HALF_WIDTH]);
    highest(before).min(highest(after)) - sign * profile[HALF_WIDTH]
}

/// The best place for a line with these two arms, and the middle of that line.
fn crest([one, other]: &[Ridge; 2]) -> (usize, f32) {
    // Roots favour two faint arms over one bold stroke.
    let heights: Ridge = array::from_fn(|place| (one[place].sqrt() + other[place].sqrt()).powi(2));
    let appeal =
        |place: &usize| heights[*place] / (1.0 + (place.abs_diff(REACH) as f32 / 5.0).powi(2));
    let peak = (0..PLACES).max_by(|a, b| appeal(a).total_cmp(&appeal(b))).unwrap_or(REACH);
    let top = || upper_half(&heights, peak);
    let mass: f32 = top().map(|place| heights[place]).sum();
    let moment: f32 = top().map(|place| heights[place] * place as f32).sum();
    (peak, if mass > FAINTEST_LINE { moment / mass } else { REACH as f32 })
}

fn arm(ridge: &Ridge, peak: usize) -> Arm {
    let near = peak.saturating_sub(1)..(peak + 2).min(PLACES);
    let peak = near.max_by(|a, b| ridge[*a].total_cmp(&ridge[*b])).unwrap_or(peak);
    Arm { contrast: ridge[peak], weight: upper_half(ridge, peak).map(|place| ridge[place]).sum() }
}

/// The places around a peak that are at least half as high.
fn upper_half(heights: &Ridge, peak: usize) -> impl Iterator<Item = usize> {
    let is_high = move |place: &usize| heights[*place] >= heights[peak] / 2.0;
    (0..peak).rev().take_while(is_high).chain((peak..PLACES).take_while(is_high))
}

#[cfg(test)]
mod tests {
    use image::{GrayImage, Luma};

    use super::*;

    #[test]
    fn a_line_that_touches_the_edge_does_not_go_on_beyond_it() {
        let cross = |x, y| Luma([if x == 2 || y == 50 { 0 } else { 255 }]);
        let picture = Pyramid::new(GrayImage::from_fn(100, 100, cross)).unwrap();
        let frame = Frame {
            origin: Point::new(2.5, 50.5),
            across: Point::new(32.0, 0.0),
            down: Point::new(0.0, 32.0),
        };
        let junction = Junction::near(&picture, frame, Ink::Dark, Stroke::Any).unwrap();
        assert_eq!(junction.arms.map(Arm::is_seen), [true, false, true, true]);
    }
}
