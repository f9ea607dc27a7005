//! A picture as an input: its one grid, and what there is to say of it.

use std::io::Read;

use super::{picture_file, plain};
use crate::notation::{Content, Entry, Notation, PictureFormat};
use crate::picture::Reading;
use crate::picture::reader::locate;
use crate::wording::Language::English;

/// Or else the message for the user.
pub fn read(format: PictureFormat, input: impl Read) -> Result<Reading, String> {
    let pixels = picture_file::decode(format, input).map_err(|reason| reason.to_string())?;
    let read = locate(pixels, None).and_then(|mut board| board.read());
    read.map_err(|reason| English.unread(reason).into())
}

/// As if the picture were one line of text.
pub fn entry(reading: &Reading) -> Entry {
    Entry {
        line: 1,
        span: 0..0,
        notation: Notation::Line,
        counted: false,
        content: Content::Grid(reading.grid),
        shares_problem: false,
        cells: Vec::new(),
    }
}

pub fn doubts(&Reading { grid, doubtful, .. }: &Reading) -> Option<String> {
    let doubt = |cell| {
        let content = grid.get(cell).map_or("empty".into(), |digit| digit.number().to_string());
        format!("{} (read as {content})", plain::place(cell))
    };
    let cells: Vec<_> = doubtful.iter().map(doubt).collect();
    (!cells.is_empty()).then(|| format!("doubtful: {}", cells.join("; ")))
}

pub fn other_boards(reading: &Reading) -> Option<String> {
    let all = reading.other_boards + 1;
    (all > 1).then(|| format!("found {all} grids, and read only the one nearest the middle; crop the picture to check another"))
}
