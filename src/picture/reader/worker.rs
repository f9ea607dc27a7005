//! What the page's worker does with a picture.

use image::{Pixel, Rgb, RgbImage, RgbaImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::boards::boards;
use super::find::Mesh;
use super::picture::{Picture, opaque};
use crate::picture::message::{Answer, encode};
use crate::picture::{Corners, RecognitionError};

/// Of a straightened board, in pixels: sharp on a phone, and a whole number for each cell.
const SIDE: u32 = 900;

/// Gives the text for `message::decode`, and the pixels of each board that was read, straightened.
///
/// `corners` is empty, or eight numbers. `on_found` is called half way.
pub fn answer_page(
    pixels: Vec<u8>,
    (width, height): (u32, u32),
    corners: &[f32],
    on_found: impl FnOnce(),
) -> (String, Vec<Vec<u8>>) {
    let colours = opaque(&RgbaImage::from_raw(width, height, pixels).unwrap_or_default());
    let corners = Corners::try_from(corners.as_chunks().0).ok();
    let refusal = |reason| (encode(&[Answer { corners, read: Err(reason) }]), Vec::new());
    let Some(picture) = Picture::new(colours) else { return refusal(RecognitionError::NoBoard) };
    let boards = match boards(&picture, corners, on_found) {
        Ok(boards) => boards,
        Err(reason) => return refusal(reason),
    };
    let read = boards.iter().filter(|board| board.read.is_ok());
    let squares = read.map(|board| straightened(&picture.colours, &board.mesh)).collect();
    let answers = boards.into_iter().map(|board| Answer {
        corners: Some(board.mesh.outline().map(Into::into)),
        read: board.read,
    });
    (encode(&Vec::from_iter(answers)), squares)
}

/// As red, green, blue and alpha.
fn straightened(colours: &RgbImage, mesh: &Mesh) -> Vec<u8> {
    let in_cells = |pixel: f32| (pixel + 0.5) * mesh.size() as f32 / SIDE as f32;
    let source = |x, y| {
        let place = mesh.place(in_cells(x), in_cells(y));
        (place.x - 0.5, place.y - 0.5)
    };
    let (mut square, beyond) = (RgbImage::new(SIDE, SIDE), Border::Constant(Rgb([128; 3])));
    warp_into_with(colours, source, Interpolation::Bilinear, beyond, &mut square);
    square.pixels().flat_map(|pixel| pixel.to_rgba().0).collect()
}
