//! Tries the seeds of each level of a picture, and keeps the best mesh for each board.

use std::ops::RangeInclusive;

use super::extent::{Extent, extent, in_boxes};
use super::frame::{Frame, Ink};
use super::junction::Stroke;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::{seeds, shapes, tiles};

/// The longer sides of the levels that are searched: the usual ones, and the finer one that a
/// small board in a large picture needs.
const USUAL_SIDES: RangeInclusive<u32> = 200..=1300;
const FINEST_SIDE: u32 = 2600;
/// In that level's pixels. Boards with such cells are barely found in the level before it.
const SMALL_CELL: f32 = 32.0;
/// For each level, the most junctions that may lead to no board. It bounds the time that a picture
/// of tiles or cloth takes.
const MOST_JUNCTIONS: usize = 3000;
/// What a seed that does not grow counts for.
const SEED_JUNCTIONS: usize = 6;
/// A place is left when the lattices over it have so many junctions, and held no clear board.
const JUNCTIONS_IN_PLACE: usize = 330;
/// A failure counts so many times once there is a likely board. The rest of the page is then mostly
/// text and crosswords, and another grid's cells are among the first seeds.
const IMPATIENCE: usize = 3;
/// With a smaller share of its crossings seen, a lattice may have gone astray, and another may do better.
const CLEAR_CROSSINGS: f32 = 0.96;
/// A lattice with so many junctions that runs into the picture's edge is a part of a board.
const PART_OF_BOARD: usize = 30;
/// In pixels. A smaller one has no room for three legible cells.
const SMALLEST_BOX: f32 = 36.0;

#[derive(Clone)]
pub struct Found {
    pub mesh: Mesh,
    pub evidence: Evidence,
}

/// From the weakest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Evidence {
    /// Only the lines between its boxes, which a keypad has too.
    Boxes,
    Tiles,
    /// With the share of their crossings that were seen.
    Lines(f32),
}

#[derive(Default)]
pub struct Search {
    pub boards: Vec<Found>,
    pub(super) lattices: Vec<Lattice>,
    pub has_other_size: bool,
}

impl Found {
    /// Few other things in a picture have nine by nine cells.
    pub fn is_likely(&self) -> bool {
        self.mesh.size() == 9 && self.evidence > Evidence::Boxes
    }

    /// A pattern can make a small lattice by chance, but not with nearly all its crossings.
    pub fn is_possible(&self) -> bool {
        self.mesh.size() == 9 || self.evidence > Evidence::Lines(0.75)
    }
}

impl Search {
    pub fn is_cut_off(&self, picture: &Pyramid) -> bool {
        self.lattices.iter().any(|it| it.junctions.len() >= PART_OF_BOARD && it.leaves(picture))
    }

    pub fn of(picture: &Pyramid) -> Self {
        let mut search = Self::default();
        for level in picture.levels().iter().rev() {
            let side = level.image.width().max(level.image.height());
            let is_last_hope = side > *USUAL_SIDES.end() || level.scale == 1.0;
            let is_large =
                |it: &Found| it.is_likely() && it.mesh.cell_size() > SMALL_CELL * level.scale;
            let may_miss_one = !search.boards.iter().any(is_large);
            if USUAL_SIDES.contains(&side) || is_last_hope && side <= FINEST_SIDE && may_miss_one {
                let shapes = shapes::shapes(level);
                search.try_seeds(picture, seeds::seeds(&shapes));
                if let Some(mesh) = shapes.iter().find_map(|(_, shapes)| tiles::board(shapes)) {
                    search.add(mesh, Evidence::Tiles);
                }
            }
        }
        search
    }

    fn try_seeds(&mut self, picture: &Pyramid, seeds: Vec<(Frame, Ink)>) {
        let mut spent = 0;
        for (cell, ink) in seeds {
            let over_it = self.lattices.iter().filter(|it| it.ink == ink && it.covers(&cell));
            if self.has_taken(&cell)
                || over_it.map(|it| it.junctions.len()).sum::<usize>() >= JUNCTIONS_IN_PLACE
            {
                continue;
            }
            let cost = if self.boards.iter().any(Found::is_likely) { IMPATIENCE } else { 1 };
            spent += cost * self.try_seed(picture, cell, ink);
            if spent > MOST_JUNCTIONS {
                return;
            }
        }
    }

    /// Gives the number of junctions that were in vain.
    fn try_seed(&mut self, picture: &Pyramid, cell: Frame, ink: Ink) -> usize {
        let Some(lattice) = Lattice::grow(picture, cell, ink, Stroke::Any) else {
            return SEED_JUNCTIONS;
        };
        let board = match extent(&lattice) {
            Extent::Board(mesh, seen) => Some((mesh, Evidence::Lines(seen))),
            Extent::OtherSize => {
                self.has_other_size = true;
                None
            }
            Extent::Unclear => None,
        };
        let as_box = || {
            let solid = (cell.cell_size() >= SMALLEST_BOX)
                .then(|| Lattice::grow(picture, cell, ink, Stroke::Solid));
            Some((in_boxes(&solid??)?, Evidence::Boxes))
        };
        let (board, junctions) = (board.or_else(as_box), lattice.junctions.len());
        self.lattices.push(lattice);
        board.map_or(junctions, |(mesh, evidence)| {
            self.add(mesh, evidence);
            0
        })
    }

    /// Whether it would only give a known board again. A smaller cell in an unlikely board may give a better one.
    fn has_taken(&self, cell: &Frame) -> bool {
        self.boards.iter().any(|found| {
            let size = cell.cell_size() / found.mesh.cell_size();
            let is_known = match found.evidence {
                Evidence::Lines(CLEAR_CROSSINGS..) => found.is_likely() || size > 0.6,
                Evidence::Lines(_) | Evidence::Tiles => false,
                Evidence::Boxes => size > 2.0,
            };
            is_known && found.mesh.contains(cell.middle())
        })
    }

    /// Of two meshes in one place, a likely one stays, or else the better seen. Of two unlikely
    /// ones the larger does, since the other is a part of it.
    fn add(&mut self, mesh: Mesh, evidence: Evidence) {
        let new = Found { mesh: mesh.upright(), evidence };
        let overlaps = |old: &Found| {
            old.mesh.contains(new.mesh.middle()) || new.mesh.contains(old.mesh.middle())
        };
        let beats = |old: &Found| match new.mesh.side() / old.mesh.side() {
            _ if new.is_likely() != old.is_likely() => new.is_likely(),
            ratio if !new.is_likely() && !(0.7..1.4).contains(&ratio) => ratio > 1.0,
            _ => new.evidence > old.evidence,
        };
        if self.boards.iter().filter(|old| overlaps(old)).all(beats) {
            self.boards.retain(|old| !overlaps(old));
            self.boards.push(new);
        }
    }
}
