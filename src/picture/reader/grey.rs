//! Colours to grey levels, in the same way for every source.

use image::{GrayImage, ImageBuffer, Pixel, Rgba};

/// What is transparent shows white paper.
pub fn grey<P: Pixel<Subpixel = u8>>(picture: &ImageBuffer<P, Vec<u8>>) -> GrayImage {
    let mut grey = GrayImage::new(picture.width(), picture.height());
    for (level, pixel) in grey.iter_mut().zip(picture.pixels()) {
        let Rgba(channels) = pixel.to_rgba();
        let [red, green, blue, alpha] = channels.map(u32::from);
        // JPEG's own weights, in 256ths.
        let darkness = 255 - (77 * red + 150 * green + 29 * blue) / 256;
        *level = (255 - darkness * alpha / 255) as u8;
    }
    grey
}
