//! A board whose corners the user has set.

use std::array;

use imageproc::geometric_transformations::Projection;

use super::frame::{Frame, Ink};
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::pyramid::{Point, Pyramid};

/// The cells to grow from. Those near a corner are closest to where they are expected.
const SEEDS: [(i32, i32); 5] = [(1, 1), (7, 1), (1, 7), (7, 7), (4, 4)];
/// Of the hundred.
const ENOUGH_JUNCTIONS: usize = 60;

/// It follows the lines if they can be seen, since fingers are not exact and paper is not flat.
/// `None` if the corners enclose no board.
pub fn within(picture: &Pyramid, corners: [Point; 4]) -> Option<Mesh> {
    let flat = flat(clockwise(corners)?)?;
    let mut seeds =
        [Ink::Dark, Ink::Light].into_iter().flat_map(|ink| SEEDS.map(|cell| (cell, ink)));
    let followed = seeds.find_map(|((across, down), ink)| {
        let seed = Frame::fitted((across, down), flat.nodes())?;
        let lattice = Lattice::grow(picture, seed, ink)
            .filter(|it| it.junctions.len() >= ENOUGH_JUNCTIONS)?;
        let mesh = Mesh::through(lattice.places_from((-across, -down)))?;
        let mut pairs = mesh.outline().into_iter().zip(flat.outline());
        pairs.all(|(found, set)| (found - set).norm() < 0.6 * flat.cell_size()).then_some(mesh)
    });
    Some(followed.unwrap_or(flat).upright())
}

/// `None` if one lies among the others.
fn clockwise(mut corners: [Point; 4]) -> Option<[Point; 4]> {
    let middle = corners.iter().sum::<Point>() / 4.0;
    let angle = |corner: &Point| (corner.y - middle.y).atan2(corner.x - middle.x);
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    (0..4).all(|index| side(index).perp(&side(index + 1)) > 0.0).then_some(corners)
}

fn flat(corners: [Point; 4]) -> Option<Mesh> {
    let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
    let view = Projection::from_control_points(square, corners.map(|corner| (corner.x, corner.y)))?;
    let corner = |row: usize, column: usize| {
        let (x, y) = view * (column as f32, row as f32);
        Point::new(x, y)
    };
    Some(Mesh { corners: array::from_fn(|row| array::from_fn(|column| corner(row, column))) })
}
