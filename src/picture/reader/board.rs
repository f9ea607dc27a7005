//! The steps from a picture to its reading.

use std::array;

use image::{GrayImage, Rgba, RgbaImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::doubt;
use super::find::{self, Mesh, Point, Pyramid};
use super::guess::Guess;
use super::network::{CELLS, DIGITS, Network};
use super::view::View;
use crate::picture::{Corners, Reading, Unread};
use crate::sudoku::{Cell, Grid};

/// In pixels. A smaller cell cannot show which digit it holds.
const SMALLEST_CELL: f32 = 12.0;
/// With more, typing the grid is less work, and the other cells cannot be trusted either.
const MOST_DOUBTFUL: usize = 24;
/// A cell below this certainty is looked at again, from a little to each side.
const WORTH_A_SECOND_LOOK: f32 = 0.98;
/// Over all other turns together. A digit gives up to 0.6.
const CLEAR_LEAD: f32 = 2.5;

/// A board in its picture.
pub struct Board {
    picture: Pyramid,
    mesh: Mesh,
    others: usize,
}

/// Finds the board that the picture is of, or the one at `corners`.
pub fn locate(picture: GrayImage, corners: Option<Corners>) -> Result<Board, Unread> {
    let picture = Pyramid::new(picture).ok_or(Unread::NoBoard)?;
    if let Some(corners) = corners {
        let mesh = find::within(&picture, corners.map(Point::from)).ok_or(Unread::NoBoard)?;
        return Ok(Board { picture, mesh, others: 0 });
    }
    let found = find::boards(&picture);
    let off_centre = |mesh: &Mesh| (mesh.middle() - picture.middle()).norm();
    match found.boards.iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b))) {
        Some(mesh) => Ok(Board { mesh: mesh.clone(), others: found.boards.len() - 1, picture }),
        None if found.has_other_size => Err(Unread::OtherSize),
        None => Err(Unread::NoBoard),
    }
}

impl Board {
    /// Also turns the board the right way up.
    pub fn read(&mut self) -> Result<Reading, Unread> {
        if self.mesh.cell_size() < SMALLEST_CELL {
            return Err(Unread::TooPoor);
        }
        self.turn_upright();
        let guesses = self.guesses();

        let guess = |cell: Cell| guesses[cell.index()];
        let grid = Grid::from_values(array::from_fn(|index| guesses[index].value()));
        let certainty = |cell| if self.shows(cell) { guess(cell).certainty() } else { 0.0 };
        let doubtful = doubt::doubtful(&grid, certainty);
        match doubtful.len() {
            count if count > MOST_DOUBTFUL => Err(Unread::TooPoor),
            _ if (grid.filled() - doubtful).is_empty() => Err(Unread::NoDigits),
            _ => Ok(Reading {
                grid,
                doubtful,
                printed: doubt::printed(&grid, &guesses),
                clues: doubt::clues(&grid, &guesses, doubtful),
                other_boards: self.others,
            }),
        }
    }

    /// The board alone, as a square. `colours` is the picture that it was found in.
    pub fn straightened(&self, colours: &RgbaImage, side: u32) -> RgbaImage {
        let in_cells = |pixel: f32| (pixel + 0.5) * 9.0 / side as f32;
        let source = |x, y| {
            let place = self.mesh.place(in_cells(x), in_cells(y));
            (place.x - 0.5, place.y - 0.5)
        };
        let (mut square, beyond) = (RgbaImage::new(side, side), Border::Constant(Rgba([0; 4])));
        warp_into_with(colours, source, Interpolation::Bilinear, beyond, &mut square);
        square
    }

    fn guesses(&self) -> Vec<Guess> {
        let views: Vec<_> = Cell::all().map(View::of).collect();
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(workers) = &*crate::cores::WORKERS {
            use rayon::prelude::*;
            return workers.install(|| views.par_iter().map(|view| self.guess(*view)).collect());
        }
        views.iter().map(|view| self.guess(*view)).collect()
    }

    fn guess(&self, cell: View) -> Guess {
        let whole = self.look(&CELLS, cell);
        if whole.value() == 0 {
            return whole;
        }
        whole.with_close_up(self.look(&DIGITS, cell.close_up(&self.picture, &self.mesh)))
    }

    fn look(&self, network: &Network, view: View) -> Guess {
        let first = self.glance(network, view);
        if first.certainty() >= WORTH_A_SECOND_LOOK {
            return first;
        }
        first.averaged_with(&view.nearby().map(|view| self.glance(network, view)))
    }

    fn glance(&self, network: &Network, view: View) -> Guess {
        Guess::of(&network.scores(view.input(&self.picture, &self.mesh)))
    }

    /// The cells vote, until one turn has a clear lead.
    fn turn_upright(&mut self) {
        let mut votes = [0.0_f32; 4];
        for cell in Cell::all() {
            for (sum, chance) in votes.iter_mut().zip(self.glance(&CELLS, View::of(cell)).turns) {
                // An empty cell leans a little one way, and there may be many of them.
                *sum += (chance - 0.4).max(0.0);
            }
            if votes.iter().any(|sum| 2.0 * sum - votes.iter().sum::<f32>() > CLEAR_LEAD) {
                break;
            }
        }
        let turns = (0..4).rev().max_by(|a, b| votes[*a].total_cmp(&votes[*b])).unwrap_or(0);
        (0..turns).for_each(|_| self.mesh = self.mesh.turned());
    }

    /// Whether the part of the cell where a digit would stand is in the picture.
    fn shows(&self, cell: Cell) -> bool {
        let View { across, down, .. } = View::of(cell);
        let edges = [(-0.25, 0.0), (0.25, 0.0), (0.0, -0.25), (0.0, 0.25)];
        edges.iter().all(|(x, y)| self.picture.contains(self.mesh.place(across + x, down + y)))
    }
}
