//! The readings of a picture as JSON, on their way from the worker to the page.

use serde::{Deserialize, Serialize};

use super::{Corners, Reading, RecognitionError};
use crate::sudoku::{AnyRules, Description, Partition, Rules};

/// For one grid of a picture, or for a picture without any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer<R = Reading> {
    pub corners: Option<Corners>,
    pub read: Result<R, RecognitionError>,
}

/// Each list has an item for each cell.
#[derive(Serialize, Deserialize)]
struct Plain {
    values: Vec<u8>,
    /// Whether it is doubtful, printed, and a clue.
    flags: Vec<[bool; 3]>,
    regions: Vec<usize>,
    diagonals: [bool; 2],
    windows: bool,
    unchecked: Vec<String>,
}

#[cfg(any(command, picture_worker))]
pub(super) fn encode(answers: &[Answer]) -> String {
    let plain = |Reading { grid, doubtful, printed, clues }: &Reading| {
        let Description { partition, diagonals, windows, unchecked, .. } =
            grid.rules().description().clone();
        let flags = |cell| [doubtful, printed, clues].map(|set| set.contains(cell));
        let regions = match partition {
            Partition::Boxes(shape) => shape.labels().collect(),
            Partition::Regions(labels) => labels,
        };
        let (values, flags) = (grid.values().clone(), grid.rules().cells().iter().map(flags));
        Plain { values, flags: flags.collect(), regions, diagonals, windows, unchecked }
    };
    let answer = |Answer { corners, read }: &Answer| Answer {
        corners: *corners,
        read: read.as_ref().map(plain).map_err(|reason| *reason),
    };
    serde_json::to_string(&Vec::from_iter(answers.iter().map(answer))).unwrap_or_default()
}

/// `None` if the text is no answer.
pub fn decode(text: &str) -> Option<Vec<Answer>> {
    let answer = |Answer { corners, read }| {
        let read = match read {
            Ok(plain) => Ok(reading(plain)?),
            Err(reason) => Err(reason),
        };
        Some(Answer { corners, read })
    };
    serde_json::from_str::<Vec<Answer<Plain>>>(text).ok()?.into_iter().map(answer).collect()
}

fn reading(
    Plain { values, flags, regions, diagonals, windows, unchecked }: Plain,
) -> Option<Reading> {
    let size = values.len().isqrt();
    let partition = Partition::of_labels(regions, size);
    let description =
        Description { partition, diagonals, windows, unchecked, ..Description::plain(size) };
    let grid = AnyRules::draft(description).ok()?.checked_grid(values)?;
    let [doubtful, printed, clues] = [0, 1, 2].map(|flag| {
        let cells = grid.rules().cells().iter().zip(&flags);
        cells.filter(|(_, flags)| flags[flag]).map(|(cell, _)| cell).collect()
    });
    Some(Reading { grid, doubtful, printed, clues })
}
