//! A picture at every half size, so that it can be sampled at any scale without aliasing.

use std::iter::successors;

use image::GrayImage;
use nalgebra::Vector2;

/// A place in the full-size picture, or a step across it, in pixels.
pub type Point = Vector2<f32>;

const SMALLEST_SIDE: u32 = 32;

pub struct Pyramid {
    /// From the full size down. Never empty.
    levels: Vec<Level>,
}

pub struct Level {
    pub image: GrayImage,
    /// Full-size pixels for each of its own.
    pub scale: f32,
}

impl Pyramid {
    /// `None` if the picture is too small to hold anything.
    pub fn new(image: GrayImage) -> Option<Self> {
        let is_usable =
            |level: &Level| level.image.width().min(level.image.height()) >= SMALLEST_SIDE;
        let full = Some(Level { image, scale: 1.0 }).filter(is_usable)?;
        let levels = successors(Some(full), |level| Some(level.halved()).filter(is_usable));
        Some(Self { levels: levels.collect() })
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level to sample at steps of so many full-size pixels.
    pub fn for_step(&self, step: f32) -> &Level {
        self.levels.iter().rfind(|level| level.scale <= step * 1.3).unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        let (width, height) = self.levels[0].image.dimensions();
        (0.0..=width as f32).contains(&point.x) && (0.0..=height as f32).contains(&point.y)
    }
}

impl Level {
    /// From 0 to 255. Beyond its edges, the picture goes on as it ends.
    #[inline]
    pub fn brightness(&self, point: Point) -> f32 {
        let width = self.image.width() as usize;
        // By way of `i32`, which takes one instruction.
        let split = |place: f32, pixels: u32| {
            let place = (place / self.scale - 0.5).max(0.0).min(pixels as f32 - 1.01);
            (place as i32 as usize, place - place as i32 as f32)
        };
        let (x, rightward) = split(point.x, self.image.width());
        let (y, downward) = split(point.y, self.image.height());
        let in_row = |y: usize| {
            let pair = &self.image.as_raw()[y * width + x..][..2];
            f32::from(pair[0]) * (1.0 - rightward) + f32::from(pair[1]) * rightward
        };
        in_row(y) * (1.0 - downward) + in_row(y + 1) * downward
    }

    fn halved(&self) -> Self {
        let width = self.image.width() as usize;
        let mut image = GrayImage::new(self.image.width() / 2, self.image.height() / 2);
        for (row, rows) in image.chunks_exact_mut(width / 2).zip(self.image.chunks_exact(2 * width))
        {
            let (upper, lower) = rows.split_at(width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            for (pixel, (&[a, b], &[c, d])) in row.iter_mut().zip(squares) {
                *pixel =
                    ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
            }
        }
        Self { image, scale: self.scale * 2.0 }
    }
}
