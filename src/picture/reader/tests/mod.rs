mod cells;
mod drawing;
mod finding;
mod variants;

use image::RgbImage;
use proptest::prelude::*;

use self::drawing::{Page, entries};
use super::boards::boards;
use super::picture::Picture;
use crate::picture::message::{self, Answer};
use crate::picture::{Corners, Reading, RecognitionError};
use crate::sudoku::Rules;
use crate::sudoku::any::{CellSet, Grid};
use crate::testing::{PUZZLE, SOLVED, any_grid, seeded};

/// The cells of a board of any size, with its usual rules.
fn grid(cells: &str) -> Grid {
    crate::notation::from_any_line(cells).unwrap()
}

fn cells(positions: &[usize]) -> CellSet {
    positions.iter().filter_map(|&at| grid(SOLVED).rules().cells().iter().nth(at)).collect()
}

/// Of a picture that must have just one.
fn read(picture: &RgbImage) -> Result<Reading, RecognitionError> {
    let mut grids = super::read(picture.clone());
    assert_eq!(grids.len(), 1, "{grids:?}");
    grids.remove(0)
}

fn read_at(picture: &RgbImage, corners: Corners) -> Result<Reading, RecognitionError> {
    let picture = Picture::new(picture.clone()).ok_or(RecognitionError::NoBoard)?;
    boards(&picture, Some(corners), || ())?.remove(0).read
}

fn worked(answer: &str) -> Page {
    Page::sudoku().printed(PUZZLE).written(&entries(answer, PUZZLE))
}

/// Row 5, column 7 has a 1 for its 2.
fn with_mistake() -> String {
    [&SOLVED[..42], "1", &SOLVED[43..]].concat()
}

fn assert_reaches_the_page(read: Result<Reading, RecognitionError>) {
    let answers = [Answer { corners: Some([[1.5, 2.0]; 4]), read }];
    assert_eq!(message::decode(&message::encode(&answers)).unwrap(), answers);
}

#[test]
fn a_reason_reaches_the_page() {
    assert_reaches_the_page(Err(RecognitionError::TooSmall));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_reading_reaches_the_page(grids in [any_grid(), any_grid(), any_grid()]) {
        let [grid, doubtful, printed] = grids.map(Grid::from);
        let (doubtful, printed) = (doubtful.filled(), printed.filled());
        assert_reaches_the_page(Ok(Reading { grid, doubtful, printed, clues: printed - doubtful }));
    }
}
