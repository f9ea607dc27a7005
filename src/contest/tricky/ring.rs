//! The smallest sets of units that a full grid can break.
//!
//! A band's rows hold the same digits as its boxes, and so do a stack's columns. A unit with too many
//! of a digit is therefore balanced by a second unit of its band or stack, that one by a third, and
//! so on back to the first. Such a ring is a cycle in this graph: a box joins its band to its
//! stack, and a row or column joins its band or stack to the ground.
//!
//! A program that skips some units is wrong exactly if they contain a ring.

use crate::sudoku::{Unit, UnitKind};

/// Each unit has a band, a stack or the ground in common with the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring(Vec<Unit>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Node {
    Band(usize),
    Stack(usize),
    Ground,
}

fn ends(unit: Unit) -> [Node; 2] {
    let place = unit.number() - 1;
    match unit.kind() {
        UnitKind::Row => [Node::Band(place / 3), Node::Ground],
        UnitKind::Column => [Node::Stack(place / 3), Node::Ground],
        _ => [Node::Band(place / 3), Node::Stack(place % 3)],
    }
}

impl Ring {
    /// The numbers are in the ring's order.
    pub fn of(kind: UnitKind, numbers: &[u8]) -> Self {
        Self(numbers.iter().map(|&number| Unit::new(kind, number)).collect())
    }

    pub fn units(&self) -> &[Unit] {
        &self.0
    }

    /// Each once, the shortest first.
    pub fn all() -> Vec<Self> {
        let mut rings = Vec::new();
        for first in Unit::all() {
            close(&[first], &ends(first), &mut rings);
        }
        rings.sort_by_key(|ring| ring.0.len());
        rings
    }

    /// Two rows, two columns, or four or six boxes.
    pub fn is_of_one_kind(&self) -> bool {
        self.0.iter().all(|unit| unit.kind() == self.0[0].kind())
    }
}

/// Finds each way to close a path through `nodes` with units that come after its first.
fn close(path: &[Unit], nodes: &[Node], rings: &mut Vec<Ring>) {
    for unit in Unit::all().skip(path[0].index() + 1) {
        let next = match ends(unit) {
            [here, next] | [next, here] if Some(&here) == nodes.last() => next,
            _ => continue,
        };
        let path = [path, &[unit]].concat();
        if next == nodes[0] {
            rings.push(Ring(path));
        } else if !nodes.contains(&next) {
            close(&path, &[nodes, &[next]].concat(), rings);
        }
    }
}
