//! Decides where in a lattice a board lies, if it holds one.
//!
//! Only the inner lines count: many boards have no border, or are cropped to it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::frame::Node;
use super::junction::{Arm, Junction};
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::pyramid::Point;
use super::statistics::{mean, median, quantile, share};

/// The sizes of board that are read.
const SIZES: [usize; 3] = [9, 6, 4];
/// A lattice of this size may be the boxes of a board that has no other lines.
const BOXES: usize = 3;
/// A line with this share of the thin lines' contrast is surely there.
const SURE_CONTRAST: f32 = 0.5;
/// The least share of their usual contrast that box lines have, where they are the only ones.
const EVEN_CONTRAST: f32 = 0.25;
/// Of a line, or of those across a row. A thumb can hide half.
const MOSTLY_THERE: f32 = 0.45;
/// How much heavier than the other lines those around boxes are, if they are told apart at all.
const BOX_LINE_WEIGHT: f32 = 1.3;

/// A line further than this from its place, in cells, shows that the window spans two boards.
const MISPLACED: f32 = 0.2;

pub enum Extent {
    /// With the share of its crossings that were seen where the mesh has them.
    Board(Mesh, f32),
    OtherSize,
    Unclear,
}

/// A square of a lattice's cells, as its upright lines and its level ones.
#[derive(Clone, Copy)]
struct Window<'a>([Lines<'a>; 2]);

#[derive(Clone, Copy)]
struct Lines<'a> {
    lattice: &'a Lattice,
    sure_contrast: f32,
    corner: Node,
    size: i32,
    are_upright: bool,
}

pub fn extent(lattice: &Lattice) -> Extent {
    let is_closed = |size| windows(lattice, size).any(|window| window.goes_on() == [false; 2]);
    if let Some((mesh, window)) = SIZES.into_iter().find_map(|size| board(lattice, size)) {
        let seen = window.0[0].crossings_on(&mesh);
        Extent::Board(mesh, seen)
    } else if windows(lattice, 9).any(|window| window.goes_on() == [true; 2])
        || [5, 7, 8].into_iter().any(is_closed)
    {
        Extent::OtherSize
    } else {
        Extent::Unclear
    }
}

/// The cells of a board that has only the lines between its boxes.
pub fn in_boxes(lattice: &Lattice) -> Option<Mesh> {
    let (mesh, Window([lines, _])) = board(lattice, BOXES)?;
    // Four crossings are little to go by, so they must all be there, and nearly all in one ink.
    let crossings = [(1, 1), (2, 1), (1, 2), (2, 2)].into_iter().map(|node| lines.junction(node));
    let arms = crossings.collect::<Option<Vec<_>>>()?.into_iter().flat_map(|it| it.arms);
    let contrasts = arms.map(|arm| arm.contrast);
    (quantile(contrasts.clone(), 0.15) > EVEN_CONTRAST * median(contrasts)).then(|| mesh.divided())
}

/// Every place where a 9 x 9 board could lie about where `other` does, even if the
/// lines go on around it.
pub fn meshes_near<'a>(lattice: &'a Lattice, other: &'a Mesh) -> impl Iterator<Item = Mesh> + 'a {
    let is_near = |window: &Window| {
        let mut middle = [(4, 4), (5, 5)].into_iter().filter_map(|node| window.0[0].junction(node));
        middle.any(|junction| (junction.place - other.middle()).norm() < other.side() / 3.0)
    };
    windows(lattice, 9).filter(is_near).filter_map(|window| window.mesh())
}

fn board(lattice: &Lattice, size: usize) -> Option<(Mesh, Window<'_>)> {
    let mut boards: Vec<_> = windows(lattice, size).filter(Window::is_board).collect();
    // Among several in the midst of a lattice, as in a samurai, none is a board of its own.
    if boards.len() > 1 {
        boards.retain(|window| window.goes_on() != [true; 2]);
    }
    boards.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    boards.into_iter().find_map(|window| Some((window.mesh()?, window)))
}

/// Those that have all their inner lines.
fn windows(lattice: &Lattice, size: usize) -> impl Iterator<Item = Window<'_>> {
    let crossings = || lattice.junctions.values().filter(|it| it.is_crossing());
    let contrasts = crossings().flat_map(|it| it.arms).map(|arm| arm.contrast);
    let sure_contrast = SURE_CONTRAST * quantile(contrasts, 0.3);
    let has_enough = crossings().count() >= ((size - 1).pow(2) / 2).clamp(4, 9);
    let (size, middle) = (size as i32, size as i32 / 2);
    // Any window worth a look has a junction in its middle, or if glare hides that, near its corner.
    let around =
        |&(across, down): &Node| [middle, size - middle, 2].map(|by| (across - by, down - by));
    let corners: BTreeSet<_> = lattice.junctions.keys().flat_map(around).collect();
    let window = move |corner| {
        Window([true, false].map(|are_upright| Lines {
            lattice,
            sure_contrast,
            corner,
            size,
            are_upright,
        }))
    };
    corners
        .into_iter()
        .map(window)
        .filter(move |it| has_enough && it.0.iter().all(Lines::are_whole))
}

impl Window<'_> {
    fn is_board(&self) -> bool {
        // Lines go on into a keypad, ruled labels, a frame or squared paper. Then the boxes tell.
        self.goes_on() == [false; 2] || self.0.iter().all(Lines::mark_boxes)
    }

    fn goes_on(&self) -> [bool; 2] {
        self.0.map(|lines| lines.go_on())
    }

    fn merit(&self) -> f32 {
        self.0.iter().map(Lines::merit).sum()
    }

    fn mesh(&self) -> Option<Mesh> {
        let Lines { lattice, corner, size, .. } = self.0[0];
        let mesh = Mesh::through(size as usize, lattice.places_from(corner))?;
        self.0.iter().all(|lines| lines.lie_on(&mesh)).then_some(mesh)
    }
}

impl Lines<'_> {
    fn inner(&self) -> Range<i32> {
        1..self.size
    }

    /// The rows or columns of cells that they cross.
    fn bands(&self) -> Range<i32> {
        0..self.size
    }

    /// Every inner line is there, and every band of cells is crossed by them.
    fn are_whole(&self) -> bool {
        let is_there =
            |line| mean(self.bands().map(|band| self.presence(line, band))) > MOSTLY_THERE;
        self.bands().all(|band| self.crossing(band) > MOSTLY_THERE) && self.inner().all(is_there)
    }

    /// Only from its own border, since on a page the next grid's lines may start a little beyond.
    fn go_on(&self) -> bool {
        let [onward, back] = self.ways();
        let leaving = |(border, way): (i32, usize)| {
            let contrast =
                |line| self.junction(self.node(line, border)).map(|it| it.arms[way].contrast);
            mean(
                self.inner()
                    .map(|line| (contrast(line).unwrap_or(0.0) / self.sure_contrast).min(1.0)),
            )
        };
        [(0, back), (self.size, onward)].map(leaving).iter().any(|share| *share > 0.6)
    }

    /// Lines inside the window count for it, and lines just outside against it.
    fn merit(&self) -> f32 {
        let inside: f32 = self.bands().map(|band| self.crossing(band)).sum();
        inside - self.crossing(-1) - self.crossing(self.size)
    }

    fn lie_on(&self, mesh: &Mesh) -> bool {
        let distance = |(across, down): Node| {
            let junction = self.junction((across, down))?;
            Some(
                (junction.place - mesh.place(across as f32, down as f32)).norm() / mesh.cell_size(),
            )
        };
        let nodes = |line| self.inner().map(move |other| self.node(line, other));
        self.inner().all(|line| median(nodes(line).filter_map(distance)) < MISPLACED)
    }

    fn crossings_on(&self, mesh: &Mesh) -> f32 {
        let is_seen = |(node, place): (Node, Point)| {
            self.junction(node).is_some_and(|it| it.is_crossing() && it.place == place)
        };
        let is_inner = |((across, down), _): &(Node, Point)| {
            self.inner().contains(across) && self.inner().contains(down)
        };
        share(mesh.nodes().filter(is_inner).map(is_seen))
    }

    fn mark_boxes(&self) -> bool {
        let arms = |line| self.bands().flat_map(move |band| self.arms(line, band));
        let weight = |line| median(arms(line).map(|arm| arm.weight));
        let thin = [1, 2, 4, 5, 7, 8].map(weight).into_iter().fold(0.0, f32::max);
        self.size == 9 && weight(3).min(weight(6)) > BOX_LINE_WEIGHT * thin
    }

    /// The share of the inner lines that cross a band of cells.
    fn crossing(&self, band: i32) -> f32 {
        mean(self.inner().map(|line| self.presence(line, band)))
    }

    /// From 0 to 1.
    fn presence(&self, line: i32, band: i32) -> f32 {
        let contrast = self.arms(line, band).map(|arm| arm.contrast).fold(0.0, f32::max);
        (contrast / self.sure_contrast).min(1.0)
    }

    /// One side of a cell, as seen from each of its ends.
    fn arms(&self, line: i32, band: i32) -> impl Iterator<Item = Arm> {
        let [onward, back] = self.ways();
        let arm = |other, way: usize| Some(self.junction(self.node(line, other))?.arms[way]);
        [arm(band, onward), arm(band + 1, back)].into_iter().flatten()
    }

    /// The indexes of a junction's arms that run along them, onward and back.
    fn ways(&self) -> [usize; 2] {
        if self.are_upright { [2, 3] } else { [0, 1] }
    }

    /// Where one of these lines meets one of the others.
    fn node(&self, line: i32, other: i32) -> Node {
        if self.are_upright { (line, other) } else { (other, line) }
    }

    fn junction(&self, (across, down): Node) -> Option<&Junction> {
        self.lattice.junctions.get(&(self.corner.0 + across, self.corner.1 + down))
    }
}
