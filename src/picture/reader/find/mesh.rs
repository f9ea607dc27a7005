//! The corners of a board's cells.

use super::frame::{Frame, Node};
use super::pyramid::Point;

/// A junction further than this from where its neighbours put it is something else, in cells.
const STRAY: f32 = 0.13;

#[derive(Clone, Debug)]
pub struct Mesh {
    /// In cells a side.
    size: usize,
    /// Row by row.
    corners: Vec<Point>,
    /// The share of each box's side that is a margin around its cells.
    margin: f32,
}

impl Mesh {
    pub fn from_fn(size: usize, corner: impl Fn(Node) -> Point) -> Self {
        Self { size, corners: nodes(size).map(corner).collect(), margin: 0.0 }
    }

    /// Drops the junctions that stray, and fills the gaps from the others.
    pub fn through(size: usize, junctions: impl Iterator<Item = (Node, Point)>) -> Option<Self> {
        let lines = 0..=size as i32;
        let is_on_board = |(across, down): &Node| lines.contains(across) && lines.contains(down);
        let mut known: Vec<_> = junctions.filter(|(node, _)| is_on_board(node)).collect();
        while let Some(stray) = worst_stray(&known) {
            known.swap_remove(stray);
        }
        let corner = |node| match known.iter().find(|(other, _)| *other == node) {
            Some((_, place)) => Some(*place),
            None => Some(Frame::fitted(node, known.iter().copied())?.origin),
        };
        Some(Self { size, corners: nodes(size).map(corner).collect::<Option<_>>()?, margin: 0.0 })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn nodes(&self) -> impl Iterator<Item = (Node, Point)> {
        nodes(self.size).zip(self.corners.iter().copied())
    }

    /// The place in the picture that lies so many cells from the first corner.
    pub fn place(&self, across: f32, down: f32) -> Point {
        // The margin is squeezed into the edge of the cell beside it.
        let in_box = |cells: f32| {
            let from_middle = cells.rem_euclid(3.0) - 1.5;
            cells - self.margin * from_middle * (8.0 * (1.5 - from_middle.abs())).min(1.0)
        };
        match self.margin {
            0.0 => self.between_corners(across, down),
            _ => self.between_corners(in_box(across), in_box(down)),
        }
    }

    fn between_corners(&self, across: f32, down: f32) -> Point {
        let [column, row] = [across, down].map(|cells| (cells as usize).min(self.size - 1));
        let in_row = |row: usize| {
            let first = row * (self.size + 1) + column;
            self.corners[first].lerp(&self.corners[first + 1], across - column as f32)
        };
        in_row(row).lerp(&in_row(row + 1), down - row as f32)
    }

    pub fn middle(&self) -> Point {
        self.place(self.size as f32 / 2.0, self.size as f32 / 2.0)
    }

    /// In pixels, as are the sizes of its cells.
    pub fn side(&self) -> f32 {
        let [first, second, third, fourth] = self.outline();
        ((third - first).perp(&(fourth - second)).abs() / 2.0).sqrt()
    }

    pub fn cell_size(&self) -> f32 {
        self.side() / self.size as f32
    }

    /// Clockwise from the first corner.
    pub fn outline(&self) -> [Point; 4] {
        let last = self.corners.len() - 1;
        [0, self.size, last, last - self.size].map(|index| self.corners[index])
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = self.outline();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).perp(&(point - corners[at])) > 0.0)
    }

    /// Along its middle row, from the first column to the last.
    pub fn across(&self) -> Point {
        let size = self.size as f32;
        self.between_corners(size, size / 2.0) - self.between_corners(0.0, size / 2.0)
    }

    /// The same board, started from the next corner clockwise.
    pub fn turned(&self) -> Self {
        let size = self.size as f32;
        let corner = |(across, down)| self.between_corners(size - down as f32, across as f32);
        Self { margin: self.margin, ..Self::from_fn(self.size, corner) }
    }

    /// Started from the corner that makes its rows run most nearly to the right.
    pub fn upright(mut self) -> Self {
        for _ in 0..3 {
            if self.across().x < self.across().y.abs() {
                self = self.turned();
            }
        }
        self
    }

    /// As in a terminal, where the line between two boxes takes as much room as a cell.
    pub fn with_margins(self) -> Self {
        Self { margin: 0.25, ..self }
    }

    /// With three by three cells for each of its own.
    pub fn divided(&self) -> Self {
        Self::from_fn(3 * self.size, |(across, down)| {
            self.place(across as f32 / 3.0, down as f32 / 3.0)
        })
    }
}

fn nodes(size: usize) -> impl Iterator<Item = Node> {
    let lines = move || 0..=size as i32;
    lines().flat_map(move |down| lines().map(move |across| (across, down)))
}

fn worst_stray(known: &[(Node, Point)]) -> Option<usize> {
    let distance = |&(node, place): &(Node, Point)| {
        let expected =
            Frame::fitted(node, known.iter().copied().filter(|(other, _)| *other != node));
        expected.map_or(0.0, |frame| (place - frame.origin).norm() / frame.cell_size())
    };
    let distances = known.iter().map(distance).enumerate();
    distances
        .filter(|(_, far)| *far > STRAY)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}
