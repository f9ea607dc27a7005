//! Decides which of the boards that were found are grids of the picture, and puts them in order.

use std::cmp;
use std::ops::Range;

use super::board::Board;
use super::cells;
use super::find::{self, Evidence, Found, Mesh, Point, Search};
use super::picture::Picture;
use crate::picture::{Corners, Reading, RecognitionError};
use crate::sudoku::{Rules, Variant};

/// A board that cannot be read is passed over if its cells are under this share of another's. It
/// is then the solution to an earlier puzzle, in small print.
const RIVAL_SIZE: f32 = 0.7;
/// The grids of a page have cells within this range of each other's.
const ALIKE: Range<f32> = 0.8..1.25;
const KEYPAD_DIGITS: usize = 9;
/// A puzzle has at least seventeen digits, of which a few may be doubtful.
const FEWEST_IN_BOXES: usize = 14;
/// On a small board, as a share of its cells.
const FEWEST_ON_SMALL: f32 = 0.15;

/// Each grid in reading order. A picture without any gives one error.
#[cfg(command)]
pub fn read(colours: image::RgbImage) -> Vec<Result<Reading, RecognitionError>> {
    match Picture::new(colours)
        .ok_or(RecognitionError::NoBoard)
        .and_then(|it| boards(&it, None, || ()))
    {
        Ok(boards) => boards.into_iter().map(|board| board.read).collect(),
        Err(reason) => vec![Err(reason)],
    }
}

/// Never none. With `corners`, only the one that is there. `on_found` is called half way.
pub fn boards(
    picture: &Picture,
    corners: Option<Corners>,
    on_found: impl FnOnce(),
) -> Result<Vec<Board>, RecognitionError> {
    if let Some(corners) = corners {
        let mesh = find::within(&picture.grey, corners.map(Point::from))
            .ok_or(RecognitionError::NoBoard)?;
        on_found();
        return Ok(vec![Board::at(mesh, picture)]);
    }
    let search = Search::of(&picture.grey);
    on_found();
    let mut boards = confirmed(&search, picture);
    boards.sort_by(|a, b| b.mesh.cell_size().total_cmp(&a.mesh.cell_size()));
    match boards.iter().find(|board| board.read.is_ok()).map(|board| board.mesh.cell_size()) {
        Some(largest) => boards.retain(|board| match board.read {
            Ok(_) => true,
            Err(RecognitionError::TooPoor | RecognitionError::TooSmall) => {
                board.mesh.cell_size() > RIVAL_SIZE * largest
            }
            // Smudged digits are no digits either. A crossword's cells are mostly smaller.
            Err(RecognitionError::NotDigits) => ALIKE.contains(&(board.mesh.cell_size() / largest)),
            Err(_) => false,
        }),
        None => boards.truncate(1),
    }
    match boards.is_empty() {
        false => Ok(in_reading_order(boards)),
        true if search.has_other_size => Err(RecognitionError::OtherSize),
        true if search.is_cut_off(&picture.grey) => Err(RecognitionError::CutOff),
        true => Err(RecognitionError::NoBoard),
    }
}

/// Tables, calendars and keypads have three, four or six cells each way too. Such a board is a
/// Sudoku if its digits show that, or if the page has a Sudoku just like it.
fn confirmed(search: &Search, picture: &Picture) -> Vec<Board> {
    let (mut boards, mut examples, mut unclear) = (Vec::new(), Vec::new(), Vec::new());
    for found in &search.boards {
        if found.is_likely() {
            boards.push(Board::at(found.mesh.clone(), picture));
        } else if let Some(board) = by_its_digits(found, picture, search.has_other_size) {
            boards.push(board);
            examples.push(found);
        } else {
            unclear.push(found);
        }
    }
    unclear.retain(|found| examples.iter().any(|example| are_alike(found, example)));
    let alike = unclear.into_iter().map(|found| Board::at(best_mesh(found, picture).1, picture));
    boards.extend(alike.filter(|board| !may_be_keypad(board)));
    boards
}

fn by_its_digits(found: &Found, picture: &Picture, has_other_size: bool) -> Option<Board> {
    let (promise, mesh) = found.is_possible().then(|| best_mesh(found, picture))?;
    let board = (promise > 0).then(|| Board::at(mesh, picture))?;
    is_sudoku(&board, found.evidence, has_other_size).then_some(board)
}

/// With its [`cells::promise`]. A terminal leaves a margin between a box's lines and its cells.
fn best_mesh(found: &Found, picture: &Picture) -> (isize, Mesh) {
    let scored = |mesh: Mesh| (cells::promise(picture, &mesh), mesh);
    let plain = scored(found.mesh.clone());
    match found.evidence {
        Evidence::Boxes => {
            cmp::max_by_key(scored(found.mesh.clone().with_margins()), plain, |it| it.0)
        }
        _ => plain,
    }
}

fn are_alike(Found { mesh, .. }: &Found, other: &Found) -> bool {
    mesh.size() == other.mesh.size() && ALIKE.contains(&(mesh.side() / other.mesh.side()))
}

fn may_be_keypad(board: &Board) -> bool {
    let has_few_digits = |it: &Reading| it.grid.filled().len() <= KEYPAD_DIGITS;
    board.mesh.size() == 9 && board.read.as_ref().is_ok_and(has_few_digits)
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
