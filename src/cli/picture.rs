//! A picture as an input.

use std::io::Read;

use super::console::Console;
use super::picture_file;
use super::problems::Problems;
use crate::contest::judge::Judge;
use crate::notation::{PictureFormat, Place};
use crate::picture::{Reading, reader};
use crate::wording::Language::English;

/// Each of its grids in reading order, or else that one's message. A picture without any gives its
/// own message. All messages have been reported.
pub fn read(
    format: PictureFormat,
    input: impl Read,
    judge: &Judge,
    problems: &Problems,
    console: &mut Console,
) -> Result<Vec<Result<Reading, String>>, String> {
    let grids = picture_file::decode(format, input).map(reader::read);
    let grids = match grids.as_deref() {
        Ok(&[Err(reason)]) => Err(English.recognition_error(reason).into()),
        Ok(grids) => Ok(grids),
        Err(reason) => Err(reason.to_string()),
    };
    let grids = grids.inspect_err(|message| problems.complain(message, console))?;
    let reported = |(index, grid): (usize, &Result<Reading, _>)| {
        let grid = grid.clone().map_err(|reason| English.recognition_error(reason).into());
        let place = Place::start_of_line(index + 1, 0);
        grid.and_then(|reading| taken(reading, judge))
            .inspect_err(|message| problems.complain_at(&place, message, console))
    };
    Ok(grids.iter().enumerate().map(reported).collect())
}

/// A contest's judge would call a jigsaw wrong for its boxes.
fn taken(reading: Reading, judge: &Judge) -> Result<Reading, String> {
    match English.rules_in_full(reading.grid.rules()).filter(|_| !judge.is_plain()) {
        Some(rules) => Err(format!(
            "this grid is not a classic one, so only the judge plain takes it: {rules}"
        )),
        None => Ok(reading),
    }
}
