//! The steps from a board's mesh to its reading.

use super::clues::{Written, printed_and_clues};
use super::find::Mesh;
use super::picture::Picture;
use super::surface::{Ink, Surface};
use super::{cells, doubt, ghosts, pencil_marks, variant};
use crate::picture::{Reading, RecognitionError};
use crate::sudoku::{Description, Rules};

/// In pixels. A smaller cell cannot show which digit it holds.
const SMALLEST_CELL: f32 = 12.0;
/// As a share of the cells. With more, typing the grid is less work, and the other cells cannot be
/// trusted either.
const MOST_DOUBTFUL: f32 = 0.3;

/// A board in its picture.
pub struct Board {
    /// The right way up.
    pub mesh: Mesh,
    pub read: Result<Reading, RecognitionError>,
}

impl Board {
    pub fn at(mesh: Mesh, picture: &Picture) -> Self {
        if mesh.cell_size() < SMALLEST_CELL {
            return Self { mesh, read: Err(RecognitionError::TooSmall) };
        }
        let mesh = cells::upright(picture, mesh);
        Self { read: read(picture, &mesh), mesh }
    }
}

fn read(picture: &Picture, mesh: &Mesh) -> Result<Reading, RecognitionError> {
    let (size, surface) = (mesh.size() as u8, Surface::of(picture, mesh));
    let guesses = cells::guesses(picture, mesh);
    let each = Description::plain(mesh.size()).cells().zip(&guesses).zip(&surface.shades);
    let inks: Vec<_> =
        each.map(|((cell, guess), shade)| Ink::of(picture, mesh, cell, guess, *shade)).collect();
    let guesses = pencil_marks::told_apart(&ghosts::emptied(guesses, &inks));
    let rules = variant::rules(&surface, &guesses).ok_or(RecognitionError::OtherSize)?;
    // One that is too large for its board leaves the cell empty, and doubtful.
    let values = guesses.iter().map(|it| if it.value() <= size { it.value() } else { 0 });
    let grid = rules.grid(values.collect());
    let covered = doubt::covered(&surface);
    let doubtful = doubt::doubtful(&grid, &guesses, |cell| {
        doubt::is_in_picture(cell, &picture.grey, mesh) && !covered.contains(&rules.position(cell))
    });

    let too_many = (MOST_DOUBTFUL * guesses.len() as f32) as usize + 1;
    let sure = (grid.filled() - doubtful).len();
    let others = guesses.iter().filter(|guess| guess.is_other()).count();
    if guesses.iter().filter(|guess| guess.value() > size).count() > 1 {
        return Err(RecognitionError::OtherSize);
    } else if others > too_many / 2 && others > 3 * sure {
        return Err(RecognitionError::NotDigits);
    } else if doubtful.len() >= too_many {
        return Err(RecognitionError::TooPoor);
    } else if sure == 0 && rules.are_all_checked() {
        return Err(RecognitionError::NoDigits);
    }
    let written = |cell| Written {
        cell,
        guess: guesses[rules.position(cell)],
        ink: inks[rules.position(cell)],
    };
    let digits: Vec<_> = grid.filled().iter().map(written).collect();
    let (printed, clues) = printed_and_clues(&grid, &digits, doubtful);
    Ok(Reading { grid, doubtful, printed, clues })
}
