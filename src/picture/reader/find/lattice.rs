//! Grows from one cell along the lines, junction by junction, until they end.

use std::collections::BTreeMap;

use super::frame::{Frame, Ink, Node};
use super::junction::{Junction, Stroke, WAYS};
use super::pyramid::{Point, Pyramid};

/// In cells from the seed. Enough to see a 9 x 9 board end, wherever in it the seed is.
const REACH: i32 = 11;
/// The same for three by three boxes.
const REACH_IN_BOXES: i32 = 4;

pub struct Lattice {
    pub ink: Ink,
    pub cell_size: f32,
    pub junctions: BTreeMap<Node, Junction>,
}

impl Lattice {
    /// `None` unless lines meet at the cell's four corners.
    pub fn grow(picture: &Pyramid, cell: Frame, ink: Ink, stroke: Stroke) -> Option<Self> {
        let corner = |node: Node| {
            let origin = cell.origin + cell.step_to(node);
            Some((node, Junction::near(picture, Frame { origin, ..cell }, ink, stroke)?))
        };
        let junctions = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(corner);
        let junctions = junctions.collect::<Option<_>>()?;
        let mut lattice = Self { ink, cell_size: cell.cell_size(), junctions };
        let mut tried = BTreeMap::new();
        let reach = if let Stroke::Solid = stroke { REACH_IN_BOXES } else { REACH };
        while let Some((node, support)) = lattice.most_supported(&tried, reach) {
            tried.insert(node, support);
            let frame = Frame::fitted(node, lattice.places());
            if let Some(junction) =
                frame.and_then(|frame| Junction::near(picture, frame, ink, stroke))
            {
                lattice.junctions.insert(node, junction);
            }
        }
        Some(lattice)
    }

    pub fn places(&self) -> impl Iterator<Item = (Node, Point)> + Clone {
        self.junctions.iter().map(|(node, junction)| (*node, junction.place))
    }

    /// With their nodes counted from `corner`.
    pub fn places_from(&self, corner: Node) -> impl Iterator<Item = (Node, Point)> {
        self.places().map(move |(node, place)| ((node.0 - corner.0, node.1 - corner.1), place))
    }

    /// Whether growing from this cell would likely give the same again.
    pub fn covers(&self, cell: &Frame) -> bool {
        let centre = cell.middle();
        let corners = self.places().filter(|(_, place)| (place - centre).norm() < self.cell_size);
        (0.6..1.6).contains(&(cell.cell_size() / self.cell_size)) && corners.count() >= 3
    }

    /// Whether its lines run out of the picture.
    pub fn leaves(&self, picture: &Pyramid) -> bool {
        let leaves = |(node, junction): &(&Node, &Junction)| {
            let beyond = |frame: Frame, way| !picture.contains(junction.place + frame.step_to(way));
            let frame = Frame::fitted(**node, self.places());
            let mut arms = WAYS.into_iter().zip(junction.arms);
            frame.is_some_and(|frame| arms.any(|(way, arm)| arm.is_seen() && beyond(frame, way)))
        };
        self.junctions.iter().filter(leaves).count() >= 5
    }

    /// The open node to which the most contrast leads, so that weak evidence is used last. A node
    /// is tried again when more arms lead to it than did before.
    fn most_supported(&self, tried: &BTreeMap<Node, usize>, reach: i32) -> Option<(Node, usize)> {
        let mut open = BTreeMap::<Node, (usize, f32)>::new();
        for (from, junction) in &self.junctions {
            for (way, arm) in WAYS.iter().zip(junction.arms).filter(|(_, arm)| arm.is_seen()) {
                let node = (from.0 + way.0, from.1 + way.1);
                if node.0.abs().max(node.1.abs()) <= reach && !self.junctions.contains_key(&node) {
                    let (arms, contrast) = open.entry(node).or_default();
                    *arms += 1;
                    *contrast += arm.contrast.sqrt();
                }
            }
        }
        open.into_iter()
            .filter(|(node, (arms, _))| tried.get(node).is_none_or(|before| before < arms))
            .max_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other))
            .map(|(node, (arms, _))| (node, arms))
    }
}
