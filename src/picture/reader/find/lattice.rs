//! Grows from one cell along the lines, junction by junction, until they end.

use std::collections::BTreeMap;

use super::frame::{Frame, Ink, Node};
use super::junction::{Junction, WAYS};
use super::pyramid::{Point, Pyramid};

/// In cells from the seed. Enough to see a 9 x 9 board end, wherever in it the seed is.
const REACH: i32 = 11;

pub struct Lattice {
    pub ink: Ink,
    pub cell_size: f32,
    pub junctions: BTreeMap<Node, Junction>,
}

impl Lattice {
    /// `None` unless lines meet at the cell's four corners.
    pub fn grow(picture: &Pyramid, cell: Frame, ink: Ink) -> Option<Self> {
        let corner = |node: Node| {
            let origin = cell.origin + cell.step_to(node);
            Some((node, Junction::near(picture, Frame { origin, ..cell }, ink)?))
        };
        let junctions = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(corner);
        let junctions = junctions.collect::<Option<_>>()?;
        let mut lattice = Self { ink, cell_size: cell.cell_size(), junctions };
        let mut tried = BTreeMap::new();
        while let Some((node, support)) = lattice.most_supported(&tried) {
            tried.insert(node, support);
            let frame = Frame::fitted(node, lattice.places());
            if let Some(junction) = frame.and_then(|frame| Junction::near(picture, frame, ink)) {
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
        let centre = cell.origin + (cell.across + cell.down) / 2.0;
        let corners = self.places().filter(|(_, place)| (place - centre).norm() < self.cell_size);
        (0.6..1.6).contains(&(cell.cell_size() / self.cell_size)) && corners.count() >= 3
    }

    /// The open node to which the most contrast leads, so that weak evidence is used last. A node
    /// is tried again when more arms lead to it than did before.
    fn most_supported(&self, tried: &BTreeMap<Node, usize>) -> Option<(Node, usize)> {
        let mut open = BTreeMap::<Node, (usize, f32)>::new();
        for (from, junction) in &self.junctions {
            for (way, arm) in WAYS.iter().zip(junction.arms).filter(|(_, arm)| arm.is_seen()) {
                let node = (from.0 + way.0, from.1 + way.1);
                if node.0.abs().max(node.1.abs()) <= REACH && !self.junctions.contains_key(&node) {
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
