//! A board whose corners the user has set.

use imageproc::geometric_transformations::Projection;

use super::extent::meshes_near;
use super::frame::{Frame, Ink};
use super::junction::Stroke;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::pyramid::{Point, Pyramid};
use super::search::{Found, Search};

/// The cells to grow from. Those near a corner are closest to where they are expected.
const SEEDS: [(i32, i32); 5] = [(1, 1), (7, 1), (1, 7), (7, 7), (4, 4)];
/// How far a corner may be from where it was set, as a share of the board's side. On a phone,
/// 7 pixels can be a whole cell of a small board.
const REACH: f32 = 0.2;
/// Lines that make no whole board are followed if so many of their junctions were seen, and only so far.
const ENOUGH_JUNCTIONS: usize = 60;
const SHORT_REACH: f32 = 0.06;

/// It snaps to the nearest lines that make a board, since fingers are not exact and paper is not
/// flat. `None` if the corners enclose no board.
pub fn within(picture: &Pyramid, corners: [Point; 4]) -> Option<Mesh> {
    let flat = flat(clockwise(corners)?)?;
    let grow = |((across, down), ink)| {
        let seed = Frame::fitted((across, down), flat.nodes())?;
        let lattice = Lattice::grow(picture, seed, ink, Stroke::Any)?;
        Some((lattice, (-across, -down)))
    };
    let seeds = [Ink::Dark, Ink::Light].into_iter().flat_map(|ink| SEEDS.map(|cell| (cell, ink)));
    let grown: Vec<_> = seeds.filter_map(grow).collect();
    let Search { boards, lattices, .. } = Search::of(picture);

    let lattices = || lattices.iter().chain(grown.iter().map(|(lattice, _)| lattice));
    let whole = lattices().flat_map(|lattice| meshes_near(lattice, &flat));
    let in_part = grown.iter().filter(|(lattice, _)| lattice.junctions.len() >= ENOUGH_JUNCTIONS);
    let in_part = in_part.filter_map(|(it, corner)| Mesh::through(9, it.places_from(*corner)));
    let snapped = nearest(
        whole.chain(boards.into_iter().filter(Found::is_possible).map(|it| it.mesh)),
        &flat,
        REACH,
    )
    .or_else(|| nearest(in_part, &flat, SHORT_REACH));
    Some(snapped.unwrap_or(flat).upright())
}

fn nearest(meshes: impl Iterator<Item = Mesh>, set: &Mesh, reach: f32) -> Option<Mesh> {
    let distances = |mesh: &Mesh| {
        let to_nearest = |corner: Point| {
            let all = mesh.outline().map(|other| (other - corner).norm() / set.side());
            all.into_iter().fold(f32::MAX, f32::min)
        };
        set.outline().map(to_nearest)
    };
    let total = |mesh: &Mesh| distances(mesh).iter().sum::<f32>();
    let near = meshes.filter(|mesh| distances(mesh).iter().all(|distance| *distance < reach));
    near.min_by(|a, b| total(a).total_cmp(&total(b)))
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
    Some(Mesh::from_fn(9, |(across, down)| {
        let (x, y) = view * (across as f32, down as f32);
        Point::new(x, y)
    }))
}
