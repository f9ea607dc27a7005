//! What a network is shown of a board.

use image::{GrayImage, Luma};
use imageproc::filter::median_filter;

use super::find::{Mesh, Pyramid};
use crate::sudoku::Cell;

/// The side of a network's input, in pixels and in cells, as in scripts/model/cells.py.
const INPUT_PIXELS: u32 = 40;
const INPUT_CELLS: f32 = 1.1;
/// As in scripts/model/close_ups.py. In cells: the part clear of the lines, and the closest view.
const INSIDE: f32 = 0.8;
const CLOSEST: f32 = 0.5;
const INSIDE_PIXELS: u32 = 32;
/// The paper's shade is the median within so many pixels, so that a shadow is not taken for ink.
const PAPER_RADIUS: u32 = 10;
/// The side of a close-up, in standard deviations of the ink's height.
const SPREADS: f32 = 5.5;
/// Shifts across and down, as shares of a view's side, and its zoom.
const NEARBY: [(f32, f32, f32); 4] =
    [(-0.036, 0.0, 0.92), (0.036, 0.0, 0.92), (0.0, -0.036, 1.05), (0.0, 0.036, 1.05)];

/// A square to look at: its middle and its side, in cells.
#[derive(Clone, Copy)]
pub struct View {
    pub across: f32,
    pub down: f32,
    side: f32,
}

impl View {
    pub fn of(cell: Cell) -> Self {
        let [across, down] = [cell.column_number(), cell.row_number()].map(|n| n as f32 - 0.5);
        Self { across, down, side: INPUT_CELLS }
    }

    /// The same, from a little to each side.
    pub fn nearby(self) -> [Self; 4] {
        let Self { across, down, side } = self;
        NEARBY.map(|(x, y, zoom)| Self {
            across: across + x * side,
            down: down + y * side,
            side: side * zoom,
        })
    }

    /// Centred on a cell's ink, and so close that all digits look about as large.
    pub fn close_up(self, picture: &Pyramid, mesh: &Mesh) -> Self {
        let pixels = Self { side: INSIDE, ..self }.pixels(INSIDE_PIXELS, picture, mesh);
        let level = |x, y| Luma([pixels[(y * INSIDE_PIXELS + x) as usize] as u8]);
        let inside = GrayImage::from_fn(INSIDE_PIXELS, INSIDE_PIXELS, level);
        let offset = |pixel: u32| ((pixel as f32 + 0.5) / INSIDE_PIXELS as f32 - 0.5) * INSIDE;
        let (xs, ys): (Vec<_>, Vec<_>) = ink(&inside).map(|(x, y)| (offset(x), offset(y))).unzip();
        let ((x, _), (y, spread)) = (mean_and_spread(&xs), mean_and_spread(&ys));
        let side = (SPREADS * spread).clamp(CLOSEST, INPUT_CELLS);
        Self { across: self.across + x, down: self.down + y, side }
    }

    /// Without the light and most of the contrast, as `levelled` in scripts/model/network.py.
    pub fn input(self, picture: &Pyramid, mesh: &Mesh) -> Vec<f32> {
        let pixels = self.pixels(INPUT_PIXELS, picture, mesh);
        let (mean, spread) = mean_and_spread(&pixels);
        pixels.into_iter().map(|pixel| (pixel - mean) / (spread + 4.0)).collect()
    }

    /// Each is the mean of four samples, since thin strokes could fall between single ones.
    fn pixels(self, per_side: u32, picture: &Pyramid, mesh: &Mesh) -> Vec<f32> {
        let step = self.side / per_side as f32;
        let level = picture.for_step(mesh.cell_size() * step / 2.0);
        let offset = |pixel: u32, within: f32| (pixel as f32 + within) * step - self.side / 2.0;
        let pixel = |index: u32| {
            let (column, row) = (index % per_side, index / per_side);
            let sample =
                |(x, y)| mesh.place(self.across + offset(column, x), self.down + offset(row, y));
            let places = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(sample);
            places.iter().map(|place| level.brightness(*place)).sum::<f32>() / 4.0
        };
        (0..per_side * per_side).map(pixel).collect()
    }
}

/// The pixels that stand out from the paper at least half as much as any does. Never none.
fn ink(cell: &GrayImage) -> impl Iterator<Item = (u32, u32)> {
    let paper = median_filter(cell, PAPER_RADIUS, PAPER_RADIUS);
    let contrasts: Vec<_> = cell.iter().zip(paper.iter()).map(|(a, b)| a.abs_diff(*b)).collect();
    let faintest = contrasts.iter().max().map_or(0, |strongest| strongest.div_ceil(2));
    let pixels = cell.enumerate_pixels().zip(contrasts);
    pixels.filter(move |(_, contrast)| *contrast >= faintest).map(|((x, y, _), _)| (x, y))
}

/// The spread is the standard deviation.
fn mean_and_spread(values: &[f32]) -> (f32, f32) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ink_centres_on_the_stroke_and_not_on_a_shadow() {
        let is_stroke = |x, y| (14..17).contains(&x) && (3..15).contains(&y);
        let lights: [fn(u32, u32) -> u8; 4] = [
            |_, _| 200,
            |_, y| if y < 20 { 120 } else { 240 },
            |x, _| if x < 8 { 90 } else { 220 },
            |x, y| (100 + 2 * x + 2 * y) as u8,
        ];
        for (light, is_inverted) in lights.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let shade = |x, y| light(x, y) - if is_stroke(x, y) { 60 } else { 0 };
            let level = |x, y| Luma([if is_inverted { 255 - shade(x, y) } else { shade(x, y) }]);
            let (xs, ys): (Vec<_>, Vec<_>) =
                ink(&GrayImage::from_fn(32, 32, level)).map(|(x, y)| (x as f32, y as f32)).unzip();
            let (x, y) = (mean_and_spread(&xs).0, mean_and_spread(&ys).0);
            assert!((x - 15.0).hypot(y - 8.5) < 4.0, "{x}, {y}");
        }
    }
}
