//! Picks the shapes that may be single cells. One true cell is enough to grow its grid from.

use std::cmp::Reverse;

use super::frame::{Frame, Ink};
use super::pyramid::Point;
use super::shapes::Shape;

/// Each frame starts at a corner of its cell. Those among others of their size come first.
pub fn seeds(shapes: &[(Ink, Vec<Shape>)]) -> Vec<(Frame, Ink)> {
    let mut seeds = Vec::new();
    for (ink, shapes) in shapes {
        let cells: Vec<_> = shapes.iter().filter_map(as_cell).collect();
        seeds.extend(cells.iter().map(|cell| (peers(cell, &cells), *cell, *ink)));
    }
    seeds.sort_by_key(|(peers, ..)| Reverse(*peers));
    seeds.into_iter().map(|(_, cell, ink)| (cell, ink)).collect()
}

/// `None` unless it has four corners, however rounded.
fn as_cell(shape: &Shape) -> Option<Frame> {
    let points = &shape.outline;
    let most = |measure: &dyn Fn(Point) -> f32| {
        points.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)))
    };
    let first = most(&|point| (point - points[0]).norm())?;
    let third = most(&|point| (point - first).norm())?;
    let second = most(&|point| (point - first).perp(&(third - first)))?;
    let fourth = most(&|point| -(point - first).perp(&(third - first)))?;

    let across = (second - first + third - fourth) / 2.0;
    let down = (fourth - first + third - second) / 2.0;
    let area = across.perp(&down);
    // Rounded corners lie inside the cell's own.
    let [across, down] = [across, down].map(|side| side * (shape.area / area).sqrt());
    let centre = (first + second + third + fourth) / 4.0;
    let cell = Frame { origin: centre - (across + down) / 2.0, across, down };
    (area > 0.72 * shape.area && cell.is_squarish()).then_some(cell)
}

fn peers(cell: &Frame, cells: &[Frame]) -> usize {
    let size = cell.cell_size();
    let is_peer = |other: &&Frame| {
        (other.origin - cell.origin).norm() < 3.0 * size
            && (0.85..1.18).contains(&(other.cell_size() / size))
    };
    cells.iter().filter(is_peer).count()
}
