//! Decides where in a lattice a 9 x 9 board lies, if it holds one.
//!
//! Only the inner lines count: many boards have no border, or are cropped to it.

use std::ops::RangeInclusive;

use super::frame::Node;
use super::junction::{Arm, Junction};
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::pyramid::Point;

const INNER_LINES: RangeInclusive<i32> = 1..=8;
const BANDS: RangeInclusive<i32> = 0..=8;
/// A line with this share of the thin lines' contrast is surely there.
const SURE_CONTRAST: f32 = 0.5;
/// How much heavier than the other lines those around boxes are, if they are told apart at all.
const BOX_LINE_WEIGHT: f32 = 1.3;

/// A line further than this from its place, in cells, shows that the window spans two boards.
const MISPLACED: f32 = 0.2;

pub enum Extent {
    /// With how many of its 64 crossings were seen where the mesh has them.
    Board(Box<Mesh>, usize),
    OtherSize,
    Unclear,
}

/// The lines that run one way in a window of the lattice.
#[derive(Clone, Copy)]
struct Lines<'a> {
    lattice: &'a Lattice,
    sure_contrast: f32,
    corner: Node,
    are_upright: bool,
}

pub fn extent(lattice: &Lattice) -> Extent {
    let crossings: Vec<_> = lattice.junctions.values().filter(|it| it.is_crossing()).collect();
    if crossings.len() < 9 {
        return Extent::Unclear;
    }
    let contrasts = crossings.iter().flat_map(|it| it.arms).map(|arm| arm.contrast);
    let sure_contrast = SURE_CONTRAST * quantile(contrasts, 0.3);
    let window = |corner| {
        [true, false].map(|are_upright| Lines { lattice, sure_contrast, corner, are_upright })
    };

    // Any window worth a look has a junction in its middle.
    let windows = lattice.junctions.keys().map(|(across, down)| (across - 4, down - 4));
    let windows =
        windows.chain(lattice.junctions.keys().map(|(across, down)| (across - 5, down - 5)));
    let whole: Vec<_> =
        windows.map(window).filter(|both| both.iter().all(Lines::are_whole)).collect();
    let is_board = |both: &&[Lines; 2]| match both.map(|lines| lines.go_on()) {
        [false, false] => true,
        // A keypad or a table that lines up with the board. The boxes tell which is which.
        [true, false] | [false, true] => both.iter().all(Lines::mark_boxes),
        [true, true] => false,
    };
    let merit = |both: &[Lines; 2]| both.iter().map(Lines::merit).sum::<f32>();
    let mut boards: Vec<_> = whole.iter().filter(is_board).collect();
    boards.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let as_board = |both: &[Lines; 2]| {
        let mesh = Mesh::through(lattice.places_from(both[0].corner))?;
        let seen = both[0].crossings_on(&mesh);
        both.iter().all(|lines| lines.lie_on(&mesh)).then(|| Extent::Board(mesh.into(), seen))
    };
    match boards.into_iter().find_map(as_board) {
        Some(board) => board,
        None if whole.iter().any(|both| both.iter().all(Lines::go_on)) => Extent::OtherSize,
        None if is_small_board(lattice, crossings.len()) => Extent::OtherSize,
        None => Extent::Unclear,
    }
}

/// Whether the crossings fill a square, as those of a 4 x 4 or 6 x 6 board do.
fn is_small_board(lattice: &Lattice, crossings: usize) -> bool {
    let side = crossings.isqrt();
    side * side == crossings && side < 8 && lattice.junctions.len() <= (side + 2).pow(2)
}

impl Lines<'_> {
    /// Every inner line is there, and every band of cells is crossed by them.
    fn are_whole(&self) -> bool {
        BANDS.into_iter().all(|band| self.crossing(band) > 0.55)
            && INNER_LINES
                .into_iter()
                .all(|line| mean(BANDS.map(|band| self.presence(line, band))) > 0.5)
    }

    fn go_on(&self) -> bool {
        self.crossing(-1).max(self.crossing(9)) > 0.6
    }

    /// Lines inside the window count for it, and lines just outside against it.
    fn merit(&self) -> f32 {
        BANDS.map(|band| self.crossing(band)).sum::<f32>() - self.crossing(-1) - self.crossing(9)
    }

    fn lie_on(&self, mesh: &Mesh) -> bool {
        let distance = |(across, down): Node| {
            let junction = self.junction((across, down))?;
            Some(
                (junction.place - mesh.place(across as f32, down as f32)).norm() / mesh.cell_size(),
            )
        };
        let nodes = |line| INNER_LINES.map(move |other| self.node(line, other));
        INNER_LINES
            .into_iter()
            .all(|line| quantile(nodes(line).filter_map(distance), 0.5) < MISPLACED)
    }

    fn crossings_on(&self, mesh: &Mesh) -> usize {
        let is_seen = |(node, place): &(Node, Point)| {
            self.junction(*node).is_some_and(|it| it.is_crossing() && it.place == *place)
        };
        let is_inner = |((across, down), _): &(Node, Point)| {
            INNER_LINES.contains(across) && INNER_LINES.contains(down)
        };
        mesh.nodes().filter(is_inner).filter(is_seen).count()
    }

    fn mark_boxes(&self) -> bool {
        let weight = |line| {
            quantile(BANDS.flat_map(|band| self.arms(line, band)).map(|arm| arm.weight), 0.5)
        };
        let thin = [1, 2, 4, 5, 7, 8].map(weight).into_iter().fold(0.0, f32::max);
        weight(3).min(weight(6)) > BOX_LINE_WEIGHT * thin
    }

    /// The share of the inner lines that cross a band of cells.
    fn crossing(&self, band: i32) -> f32 {
        mean(INNER_LINES.map(|line| self.presence(line, band)))
    }

    /// From 0 to 1.
    fn presence(&self, line: i32, band: i32) -> f32 {
        let contrast = self.arms(line, band).map(|arm| arm.contrast).fold(0.0, f32::max);
        (contrast / self.sure_contrast).min(1.0)
    }

    /// One side of a cell, as seen from each of its ends.
    fn arms(&self, line: i32, band: i32) -> impl Iterator<Item = Arm> {
        let [onward, back] = if self.are_upright { [2, 3] } else { [0, 1] };
        let arm = |other, way: usize| Some(self.junction(self.node(line, other))?.arms[way]);
        [arm(band, onward), arm(band + 1, back)].into_iter().flatten()
    }

    /// Where one of these lines meets one of the others.
    fn node(&self, line: i32, other: i32) -> Node {
        if self.are_upright { (line, other) } else { (other, line) }
    }

    fn junction(&self, (across, down): Node) -> Option<&Junction> {
        self.lattice.junctions.get(&(self.corner.0 + across, self.corner.1 + down))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    sum / count
}

fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
