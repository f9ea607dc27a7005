//! The hundred corners of a board's cells.

use std::array;

use super::frame::{Frame, Node};
use super::pyramid::Point;

/// A junction further than this from where its neighbours put it is something else, in cells.
const STRAY: f32 = 0.13;

#[derive(Clone, Debug)]
pub struct Mesh {
    /// Row by row.
    pub corners: [[Point; 10]; 10],
}

impl Mesh {
    /// Drops the junctions that stray, and fills the gaps from the others.
    pub fn through(junctions: impl Iterator<Item = (Node, Point)>) -> Option<Self> {
        let is_on_board =
            |(across, down): Node| (0..10).contains(&across) && (0..10).contains(&down);
        let mut known: Vec<_> = junctions.filter(|(node, _)| is_on_board(*node)).collect();
        while let Some(stray) = worst_stray(&known) {
            known.swap_remove(stray);
        }
        let mut corners = [[Point::zeros(); 10]; 10];
        for (down, row) in (0..).zip(&mut corners) {
            for (across, corner) in (0..).zip(row) {
                *corner = match known.iter().find(|(node, _)| *node == (across, down)) {
                    Some((_, place)) => *place,
                    None => Frame::fitted((across, down), known.iter().copied())?.origin,
                };
            }
        }
        Some(Self { corners })
    }

    pub fn nodes(&self) -> impl Iterator<Item = (Node, Point)> {
        let rows = (0..).zip(self.corners);
        rows.flat_map(|(down, row)| {
            (0..).zip(row).map(move |(across, place)| ((across, down), place))
        })
    }

    /// The place in the picture that lies so many cells from the first corner.
    pub fn place(&self, across: f32, down: f32) -> Point {
        let (column, row) = ((across as usize).min(8), (down as usize).min(8));
        let in_row = |row: usize| {
            self.corners[row][column].lerp(&self.corners[row][column + 1], across - column as f32)
        };
        in_row(row).lerp(&in_row(row + 1), down - row as f32)
    }

    pub fn middle(&self) -> Point {
        self.place(4.5, 4.5)
    }

    pub fn cell_size(&self) -> f32 {
        let [first, second, third, fourth] = self.outline();
        ((third - first).perp(&(fourth - second)).abs() / 2.0).sqrt() / 9.0
    }

    /// Clockwise from the first corner.
    pub fn outline(&self) -> [Point; 4] {
        [(0, 0), (0, 9), (9, 9), (9, 0)].map(|(row, column)| self.corners[row][column])
    }

    /// The same board, started from the next corner clockwise.
    pub fn turned(&self) -> Self {
        Self {
            corners: array::from_fn(|row| array::from_fn(|column| self.corners[column][9 - row])),
        }
    }

    /// Started from the corner that makes its rows run most nearly to the right.
    pub fn upright(mut self) -> Self {
        for _ in 0..3 {
            let row = self.place(9.0, 4.5) - self.place(0.0, 4.5);
            if row.x < row.y.abs() {
                self = self.turned();
            }
        }
        self
    }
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
