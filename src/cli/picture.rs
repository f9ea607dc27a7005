//! A picture as an input.

use std::io::Read;

use super::console::Console;
use super::picture_file;
use super::problems::Problems;
use crate::notation::PictureFormat;
use crate::picture::Reading;
use crate::picture::reader::locate;
use crate::wording::Language::English;

/// Or else the message, which has been reported.
pub fn read(
    format: PictureFormat,
    input: impl Read,
    problems: &Problems,
    console: &mut Console,
) -> Result<Reading, String> {
    let pixels = picture_file::decode(format, input).map_err(|reason| reason.to_string());
    let read = pixels.and_then(|pixels| {
        let read = locate(pixels, None).and_then(|mut board| board.read());
        read.map_err(|reason| English.unread(reason).into())
    });
    match &read {
        Ok(reading) => problems.of_picture(reading, console),
        Err(message) => problems.complain(message, console),
    }
    read
}
