//! What a network is shown of a board.

use super::find::{Mesh, Pyramid};
use crate::sudoku::Cell;

/// The side of a network's input, in pixels and in cells, as in scripts/model/cells.py.
const INPUT_PIXELS: usize = 40;
const INPUT_CELLS: f32 = 1.1;
/// As in scripts/model/close_ups.py. In cells: the part clear of the lines, and the closest view.
const INSIDE: f32 = 0.8;
const CLOSEST: f32 = 0.5;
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
        let pixels = Self { side: INSIDE, ..self }.pixels(picture, mesh);
        let paper = *pixels.clone().select_nth_unstable_by(pixels.len() / 2, f32::total_cmp).1;
        let contrasts = pixels.iter().map(|pixel| (pixel - paper).abs());
        let strongest = contrasts.clone().fold(0.0, f32::max);
        let offset = |pixel: usize| ((pixel as f32 + 0.5) / INPUT_PIXELS as f32 - 0.5) * INSIDE;
        let (xs, ys): (Vec<_>, Vec<_>) = contrasts
            .enumerate()
            .filter(|(_, contrast)| *contrast >= strongest / 2.0)
            .map(|(index, _)| (offset(index % INPUT_PIXELS), offset(index / INPUT_PIXELS)))
            .unzip();
        let ((x, _), (y, spread)) = (mean_and_spread(&xs), mean_and_spread(&ys));
        let side = (SPREADS * spread).clamp(CLOSEST, INPUT_CELLS);
        Self { across: self.across + x, down: self.down + y, side }
    }

    /// Without the light and most of the contrast, as `levelled` in scripts/model/network.py.
    pub fn input(self, picture: &Pyramid, mesh: &Mesh) -> Vec<f32> {
        let pixels = self.pixels(picture, mesh);
        let (mean, spread) = mean_and_spread(&pixels);
        pixels.into_iter().map(|pixel| (pixel - mean) / (spread + 4.0)).collect()
    }

    /// Each is the mean of four samples, since thin strokes could fall between single ones.
    fn pixels(self, picture: &Pyramid, mesh: &Mesh) -> Vec<f32> {
        let step = self.side / INPUT_PIXELS as f32;
        let level = picture.for_step(mesh.cell_size() * step / 2.0);
        let offset = |pixel: usize, within: f32| (pixel as f32 + within) * step - self.side / 2.0;
        let pixel = |index: usize| {
            let (column, row) = (index % INPUT_PIXELS, index / INPUT_PIXELS);
            let sample =
                |(x, y)| mesh.place(self.across + offset(column, x), self.down + offset(row, y));
            let places = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(sample);
            places.iter().map(|place| level.brightness(*place)).sum::<f32>() / 4.0
        };
        (0..INPUT_PIXELS * INPUT_PIXELS).map(pixel).collect()
    }
}

/// The spread is the standard deviation.
fn mean_and_spread(values: &[f32]) -> (f32, f32) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (mean, (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt())
}
