//! A picture's colours, and its grey levels at every half size.

use image::{GrayImage, Rgb, RgbImage, Rgba, RgbaImage};
use nalgebra::Vector3;

use super::find::{Point, Pyramid};

/// Red, green and blue, each from 0 to 255.
pub type Colour = Vector3<f32>;

/// The grey levels that may show through what is transparent, the most usual first.
const BACKDROPS: [u8; 3] = [255, 0, 128];
/// Ink that is closer than this to the backdrop is hard to see on it.
const CLEAR_CONTRAST: u8 = 64;

pub struct Picture {
    pub colours: RgbImage,
    pub grey: Pyramid,
}

impl Picture {
    /// `None` if it is too small to hold anything.
    pub fn new(colours: RgbImage) -> Option<Self> {
        let levels = colours.as_chunks().0.iter().map(|&pixel| grey(pixel)).collect();
        let grey = GrayImage::from_raw(colours.width(), colours.height(), levels)?;
        Some(Self { grey: Pyramid::new(grey)?, colours })
    }

    /// Beyond its edges, the picture goes on as it ends.
    pub fn colour(&self, point: Point) -> Colour {
        let (width, height) = self.colours.dimensions();
        let (x, y) = (point.x.min(width as f32 - 0.51), point.y.min(height as f32 - 0.51));
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let at = |x: u32, y: u32| Colour::from(self.colours[(x, y)].0.map(f32::from));
        let (left, top) = (x as u32, y as u32);
        let in_row = |row| at(left, row).lerp(&at(left + 1, row), x - left as f32);
        in_row(top).lerp(&in_row(top + 1), y - top as f32)
    }
}

/// What is transparent shows a backdrop that the ink beside it stands out from: black behind the
/// white digits of a dark theme.
pub fn opaque(picture: &RgbaImage) -> RgbImage {
    let pixels: &[[u8; 4]] = picture.as_chunks().0;
    let beside_transparent = |pair: &[[u8; 4]]| match *pair {
        [[.., 0], [red, green, blue, 1..=255]] => Some(grey([red, green, blue])),
        _ => None,
    };
    let inks: Vec<u8> = pixels.windows(2).filter_map(beside_transparent).collect();
    let hidden =
        |backdrop: &u8| inks.iter().filter(|ink| ink.abs_diff(*backdrop) < CLEAR_CONTRAST).count();
    let backdrop = u32::from(BACKDROPS.into_iter().min_by_key(hidden).unwrap_or(u8::MAX));
    let mut opaque = RgbImage::new(picture.width(), picture.height());
    for (pixel, &Rgba([red, green, blue, alpha])) in opaque.pixels_mut().zip(picture.pixels()) {
        let alpha = u32::from(alpha);
        let blend = |channel| ((u32::from(channel) * alpha + backdrop * (255 - alpha)) / 255) as u8;
        *pixel = Rgb([red, green, blue].map(blend));
    }
    opaque
}

/// By JPEG's own weights.
pub fn brightness(colour: Colour) -> f32 {
    colour.dot(&Colour::new(0.299, 0.587, 0.114))
}

/// The same in 256ths, which is quicker for a whole picture.
fn grey(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue) / 256) as u8
}
