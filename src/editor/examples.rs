//! Inputs that load in one click: a puzzle, the contests' own samples, and grids that catch usual
//! mistakes in programs.

use super::marks::Marks;
use super::work::Work;
use crate::contest::tricky::showcase;
use crate::document::Document;
use crate::notation::{Format, from_line};
use crate::sudoku::{Cell, Digit, Grid};

const SOLVED: &str =
    "581493762963712584274865931129546378436187295758329146892671453615934827347258619";
const CLUES: &str =
    "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";
/// Those clues, mostly solved. Row 5, column 7 should be 2, but repeats a digit that is right.
const ATTEMPT: &str =
    "58149376296371258427486593112954637843618719.758329.4..9.67......5....27.472...19";
const COCI_SAMPLE: &str =
    "3..6....44.98.1..7..7.496..9461578.2.2.3..745.7.28.......4....58.5.6..2.734..85..";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Puzzle,
    VijosSample,
    CociSample,
    VijosTricky,
    CociTricky,
}

impl Example {
    pub fn work(self) -> Work {
        let line = |cells| from_line(cells).unwrap_or_default();
        let text = match self {
            Self::Puzzle => {
                return Work::new(line(ATTEMPT).into(), None)
                    .with_marks(Marks::of_clues(line(CLUES).into()));
            }
            Self::VijosSample => Format::Vijos.write(&[line(SOLVED), shifted_rows()]),
            Self::CociSample => Format::Coci.write(&[line(COCI_SAMPLE)]),
            Self::VijosTricky => Format::Vijos.write(&showcase::full_grids()),
            Self::CociTricky => Format::Coci.write(&showcase::partial_grids()),
        };
        let document = Document::unread(text.as_str().into()).read_to_end();
        Work::new(Default::default(), None).with_document(document.into(), 0)
    }
}

/// The second grid of the Vijos sample: each row is the one above, moved along by one.
fn shifted_rows() -> Grid {
    Cell::all().map(|cell| (cell, Digit::ONE.shifted(cell.index() / 9 + cell.index()))).collect()
}
