//! What the page's worker does with a picture.

use image::RgbaImage;

use super::{grey, locate};
use crate::picture::Corners;
use crate::picture::message::encode;

/// Of the straightened picture, in pixels: sharp on a phone, and a whole number for each cell.
const SIDE: u32 = 900;

/// Gives the bytes for `message::decode`, and the straightened picture's pixels if it was read.
///
/// `corners` is empty, or eight numbers. `on_located` is called half way.
pub fn answer_page(
    pixels: Vec<u8>,
    (width, height): (u32, u32),
    corners: &[f32],
    on_located: impl FnOnce(),
) -> (Vec<u8>, Vec<u8>) {
    let colours = RgbaImage::from_raw(width, height, pixels).unwrap_or_default();
    let corners = Corners::try_from(corners.as_chunks().0).ok();
    let read = locate(grey(&colours), corners).and_then(|mut board| {
        on_located();
        Ok((board.read()?, board.straightened(&colours, SIDE)))
    });
    match read {
        Ok((reading, straightened)) => (encode(Ok(reading)), straightened.into_raw()),
        Err(unread) => (encode(Err(unread)), Vec::new()),
    }
}
