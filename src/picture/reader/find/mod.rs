//! Finds 9 x 9 boards by their lines, or by the gaps between their tiles. It reads no digits.
//!
//! Any shape like a cell is a seed. A lattice grows from it along the lines, and is a board if it
//! ends after nine cells each way. Where none grows, the shapes may still stand as nine by nine tiles.

mod extent;
mod frame;
mod guided;
mod junction;
mod lattice;
mod mesh;
mod pyramid;
mod seeds;
mod shapes;
mod tiles;

use self::extent::{Extent, extent};
use self::frame::{Frame, Ink};
pub use self::guided::within;
use self::lattice::Lattice;
pub use self::mesh::Mesh;
pub use self::pyramid::{Point, Pyramid};

/// The longer sides of the levels that are searched: the usual ones, and the finer one that a
/// small board in a large picture needs.
const USUAL_SIDES: std::ops::RangeInclusive<u32> = 200..=1300;
const FINEST_SIDE: u32 = 2600;
/// For each level. They bound the time that a picture of tiles or cloth takes.
const MOST_SEEDS: usize = 150;
const MOST_JUNCTIONS: usize = 2500;
/// A place is left when this many lattices over it held no clear board.
const TRIES: usize = 3;
/// With fewer of its crossings seen, a lattice may have gone astray, and another may do better.
const CLEAR_CROSSINGS: usize = 62;
/// A board with cells under this share of another's is the solution to an earlier puzzle.
const RIVAL_SIZE: f32 = 0.7;

pub struct Found {
    /// The largest, and any of about its size.
    pub boards: Vec<Mesh>,
    pub has_other_size: bool,
}

pub fn boards(picture: &Pyramid) -> Found {
    let mut search = Search::default();
    for level in picture.levels().iter().rev() {
        let side = level.image.width().max(level.image.height());
        let is_last_hope = side > *USUAL_SIDES.end() || level.scale == 1.0;
        if USUAL_SIDES.contains(&side)
            || is_last_hope && side <= FINEST_SIDE && search.boards.is_empty()
        {
            let shapes = shapes::shapes(level);
            search.try_seeds(picture, seeds::seeds(&shapes));
            if let Some(mesh) = shapes.iter().find_map(|(_, shapes)| tiles::board(shapes)) {
                search.add(mesh, 0);
            }
        }
    }
    let smallest = search.smallest_rival();
    let boards = search.boards.into_iter().map(|(mesh, _)| mesh.upright());
    let boards = boards.filter(|mesh| mesh.cell_size() > smallest).collect();
    Found { boards, has_other_size: search.has_other_size }
}

#[derive(Default)]
struct Search {
    /// Each with the crossings that were seen of it.
    boards: Vec<(Mesh, usize)>,
    /// The lattices of the clear boards.
    taken: Vec<Lattice>,
    has_other_size: bool,
}

impl Search {
    fn try_seeds(&mut self, picture: &Pyramid, seeds: Vec<(Frame, Ink)>) {
        let (mut unclear, mut tried, mut junctions) = (Vec::<Lattice>::new(), 0, 0);
        for (cell, ink) in seeds {
            let tries = unclear.iter().filter(|it| it.ink == ink && it.covers(&cell)).count();
            // Under perspective, some cells are well below their board's mean.
            let is_small = cell.cell_size() < 0.8 * self.smallest_rival();
            if is_small || tries >= TRIES || self.taken.iter().any(|lattice| lattice.covers(&cell))
            {
                continue;
            }
            tried += 1;
            if tried > MOST_SEEDS || junctions > MOST_JUNCTIONS {
                return;
            }
            let Some(lattice) = Lattice::grow(picture, cell, ink) else { continue };
            junctions += lattice.junctions.len();
            let extent = extent(&lattice);
            match extent {
                Extent::Board(_, CLEAR_CROSSINGS..) => self.taken.push(lattice),
                _ => unclear.push(lattice),
            }
            match extent {
                Extent::Board(mesh, crossings) => self.add(*mesh, crossings),
                Extent::OtherSize => self.has_other_size = true,
                Extent::Unclear => {}
            }
        }
    }

    fn smallest_rival(&self) -> f32 {
        RIVAL_SIZE * self.boards.iter().map(|(mesh, _)| mesh.cell_size()).fold(0.0, f32::max)
    }

    /// Of two meshes for one board, the better seen stays.
    fn add(&mut self, mesh: Mesh, crossings: usize) {
        let is_same =
            |other: &Mesh| (other.middle() - mesh.middle()).norm() < 4.5 * mesh.cell_size();
        match self.boards.iter_mut().find(|(other, _)| is_same(other)) {
            Some(known) if known.1 < crossings => *known = (mesh, crossings),
            Some(_) => {}
            None => self.boards.push((mesh, crossings)),
        }
    }
}
