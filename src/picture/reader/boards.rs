//! Decides which of the boards that were found are grids of the picture, and puts them in order.

use super::board::Board;
use super::cells;
use super::find::{self, Evidence, Found, Point, Search};
use super::picture::Picture;
use crate::picture::{Corners, Reading, Unread};
use crate::sudoku::{Rules, Variant};

/// A board that cannot be read is passed over if its cells are under this share of another's. It
/// is then the solution to an earlier puzzle, in small print.
const RIVAL_SIZE: f32 = 0.7;
/// A keypad has up to nine digits, and a puzzle at least seventeen.
const FEWEST_IN_BOXES: usize = 14;
/// On a small board, as a share of its cells.
const FEWEST_ON_SMALL: f32 = 0.15;

/// Each grid in reading order. A picture without any gives one error.
#[cfg(not(target_arch = "wasm32"))]
pub fn read(colours: image::RgbImage) -> Vec<Result<Reading, Unread>> {
    match Picture::new(colours).ok_or(Unread::NoBoard).and_then(|it| boards(&it, None, || ())) {
        Ok(boards) => boards.into_iter().map(|board| board.read).collect(),
        Err(reason) => vec![Err(reason)],
    }
}

/// Never none. With `corners`, only the one that is there. `on_found` is called half way.
pub fn boards(
    picture: &Picture,
    corners: Option<Corners>,
    on_found: impl FnOnce(),
) -> Result<Vec<Board>, Unread> {
    if let Some(corners) = corners {
        let mesh = find::within(&picture.grey, corners.map(Point::from)).ok_or(Unread::NoBoard)?;
        on_found();
        return Ok(vec![Board::at(mesh, picture)]);
    }
    let search = Search::of(&picture.grey);
    on_found();
    let confirmed = |found: &Found| match found.is_likely() {
        true => Some(Board::at(found.mesh.clone(), picture)),
        false => unlikely(found, picture, search.has_other_size),
    };
    let mut boards: Vec<_> = search.boards.iter().filter_map(confirmed).collect();
    boards.sort_by(|a, b| b.mesh.cell_size().total_cmp(&a.mesh.cell_size()));
    match boards.iter().find(|board| board.read.is_ok()).map(|board| board.mesh.cell_size()) {
        Some(largest) => boards.retain(|board| match board.read {
            Ok(_) => true,
            Err(Unread::TooPoor | Unread::TooSmall) => {
                board.mesh.cell_size() > RIVAL_SIZE * largest
            }
            Err(_) => false,
        }),
        None => boards.truncate(1),
    }
    match boards.is_empty() {
        false => Ok(in_reading_order(boards)),
        true if search.has_other_size => Err(Unread::OtherSize),
        true if search.is_cut_off(&picture.grey) => Err(Unread::CutOff),
        true => Err(Unread::NoBoard),
    }
}

/// Tables, calendars and keypads have three, four or six cells each way too, so its digits decide.
fn unlikely(found: &Found, picture: &Picture, has_other_size: bool) -> Option<Board> {
    let mesh = Some(found.mesh.clone()).filter(|_| found.is_possible())?;
    let in_terminal = (found.evidence == Evidence::Boxes).then(|| mesh.clone().with_margins());
    let meshes = in_terminal.into_iter().chain([mesh]).map(|it| (cells::promise(picture, &it), it));
    let (promise, mesh) = meshes.max_by_key(|(promise, _)| *promise)?;
    let board = (promise > 0).then(|| Board::at(mesh, picture))?;
    is_sudoku(&board, found.evidence, has_other_size).then_some(board)
}

fn is_sudoku(board: &Board, evidence: Evidence, has_other_size: bool) -> bool {
    board.read.as_ref().is_ok_and(|Reading { grid, doubtful, .. }| {
        let (sure, cells) = ((grid.filled() - *doubtful).len(), grid.rules().cells().len());
        let is_killer = grid.rules().description().suspected().any(|it| it == Variant::Killer);
        match evidence {
            Evidence::Boxes => sure >= FEWEST_IN_BOXES,
            // The boxes of a 16 x 16 look like an empty 4 x 4 with sums.
            _ => is_killer && !has_other_size || sure as f32 >= FEWEST_ON_SMALL * cells as f32,
        }
    })
}

/// Row by row, as the first of them stands.
fn in_reading_order(mut boards: Vec<Board>) -> Vec<Board> {
    let across = boards[0].mesh.across().normalize();
    let (right, down) =
        (|it: &Board| across.dot(&it.mesh.middle()), |it: &Board| across.perp(&it.mesh.middle()));
    boards.sort_by(|a, b| down(a).total_cmp(&down(b)));
    let is_beside =
        |a: &Board, b: &Board| down(b) - down(a) < a.mesh.side().max(b.mesh.side()) / 2.0;
    for row in boards.chunk_by_mut(is_beside) {
        row.sort_by(|a, b| right(a).total_cmp(&right(b)));
    }
    boards
}
