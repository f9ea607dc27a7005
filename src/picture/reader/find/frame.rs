//! How the grid lies near one place.

use nalgebra::{Matrix3, Matrix3x2, Vector3};

use super::pyramid::Point;

/// Where two lines meet, counted in cells: across, then down.
pub type Node = (i32, i32);

/// A place, and the steps from it to the next lines.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

/// Whether lines are darker or lighter than the cells between them.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ink {
    Dark,
    Light,
}

impl Frame {
    pub fn cell_size(&self) -> f32 {
        self.across.perp(&self.down).abs().sqrt()
    }

    /// Of the cell that starts at its origin.
    pub fn middle(&self) -> Point {
        self.origin + (self.across + self.down) / 2.0
    }

    /// From its origin to a node that is counted from there.
    pub fn step_to(&self, (across, down): Node) -> Point {
        self.across * across as f32 + self.down * down as f32
    }

    /// Whether a square could look like this to a camera, or in a terminal.
    pub fn is_squarish(&self) -> bool {
        let (across, down) = (self.across.norm(), self.down.norm());
        (0.42..2.4).contains(&(across / down))
            && self.across.perp(&self.down) > 0.65 * across * down
    }

    /// The frame at `node` that best fits the known nodes. Near ones count most, so it follows
    /// perspective and curved paper. `None` if they all lie on one line.
    pub fn fitted(node: Node, known: impl Iterator<Item = (Node, Point)>) -> Option<Self> {
        let (mut moments, mut targets) = (Matrix3::<f64>::zeros(), Matrix3x2::<f64>::zeros());
        for (other, place) in known {
            let (across, down) = (f64::from(other.0 - node.0), f64::from(other.1 - node.1));
            let weight = (1.0 + across * across + down * down).powi(-3);
            let terms = Vector3::new(1.0, across, down);
            moments += weight * terms * terms.transpose();
            targets += weight * terms * place.cast().transpose();
        }
        let fit = (moments.try_inverse()? * targets).cast::<f32>();
        let [origin, across, down] = [0, 1, 2].map(|term| fit.row(term).transpose());
        Some(Self { origin, across, down }).filter(Self::is_squarish)
    }
}
