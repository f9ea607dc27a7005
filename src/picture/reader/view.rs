//! What a network is shown of a board.

use super::find::{Mesh, Point};
use super::guess::Place;
use super::picture::{Picture, brightness};
use super::statistics::mean_and_spread;
use crate::sudoku::Description;
use crate::sudoku::any::Cell;

/// These four are as in scripts/model/cells.py. The side of a network's input, in pixels and in cells.
const INPUT_PIXELS: usize = 40;
const INPUT_CELLS: f32 = 1.1;
/// The side of a close-up, in heights of its digit, and its least and greatest side in cells.
const CLOSE_UP_HEIGHTS: f32 = 1.55;
const CLOSE_UP_CELLS: (f32, f32) = (0.25, 1.2);
/// The side of the part of a cell that is clear of its lines, in cells.
const INSIDE: f32 = 0.74;
/// The Fibonacci number after 233.
const INSIDE_SAMPLES: usize = 377;
/// Shifts across and down, as shares of a view's side, and its zoom.
const NEARBY: [(f32, f32, f32); 4] =
    [(-0.036, 0.0, 0.92), (0.036, 0.0, 0.92), (0.0, -0.036, 1.05), (0.0, 0.036, 1.05)];

/// A square to look at: its middle and its side, in cells.
#[derive(Clone, Copy)]
pub struct View {
    pub across: f32,
    pub down: f32,
    side: f32,
    /// Red, green or blue, in the place of grey.
    channel: Option<usize>,
}

impl View {
    pub fn of(cell: Cell) -> Self {
        let [across, down] = [cell.column_number(), cell.row_number()].map(|n| n as f32 - 0.5);
        Self { across, down, side: INPUT_CELLS, channel: None }
    }

    /// In reading order.
    pub fn of_each_cell(mesh: &Mesh) -> Vec<Self> {
        Description::plain(mesh.size()).cells().map(Self::of).collect()
    }

    /// In a channel that shows far more than grey does, if one does. An app's red digit on its
    /// chosen cell, #F44336 on #2196F3, has the same grey as the cell. It comes with the standard
    /// deviation of the levels inside it.
    pub fn in_clearest_channel(self, picture: &Picture, mesh: &Mesh) -> (Self, f32) {
        let colours: Vec<_> = self.inside(mesh).map(|place| picture.colour(place)).collect();
        let spread = |levels: Vec<f32>| mean_and_spread(&levels).1;
        let of_grey = spread(colours.iter().copied().map(brightness).collect());
        let spreads = (0..3).map(|at| (at, spread(colours.iter().map(|it| it[at]).collect())));
        let clearer = spreads.filter(|(_, spread)| *spread > 1.5 * of_grey + 2.0);
        match clearer.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((channel, spread)) => (Self { channel: Some(channel), ..self }, spread),
            None => (self, of_grey),
        }
    }

    /// The same, from a little to each side.
    pub fn nearby(self) -> [Self; 4] {
        let Self { across, down, side, .. } = self;
        NEARBY.map(|(x, y, zoom)| Self {
            across: across + x * side,
            down: down + y * side,
            side: side * zoom,
            ..self
        })
    }

    /// Centred on a cell's digit, and so close that all digits look as large.
    pub fn close_up(self, Place { x, y, height }: Place) -> Self {
        let side = (CLOSE_UP_HEIGHTS * height).clamp(CLOSE_UP_CELLS.0, CLOSE_UP_CELLS.1);
        Self { across: self.across + x, down: self.down + y, side, ..self }
    }

    /// Places all over its middle, which for a cell is the part that is clear of the lines. They
    /// step across by the golden ratio, since a 1 could stand between two columns of them.
    pub fn inside(self, mesh: &Mesh) -> impl Iterator<Item = Point> {
        let half = self.side * INSIDE / INPUT_CELLS / 2.0;
        let row =
            |down| [-half, half].map(|across| mesh.place(self.across + across, self.down + down));
        let rows = [-half, half].map(row);
        (0..INSIDE_SAMPLES).map(move |at| {
            let across = (at * 233 % INSIDE_SAMPLES) as f32 / INSIDE_SAMPLES as f32;
            let [top, bottom] = rows.map(|[left, right]| left.lerp(&right, across));
            top.lerp(&bottom, at as f32 / INSIDE_SAMPLES as f32)
        })
    }

    pub fn pixels(self, picture: &Picture, mesh: &Mesh) -> Vec<f32> {
        // Where the picture is finer than the view, thin strokes could fall between single samples.
        let step = mesh.cell_size() * self.side / INPUT_PIXELS as f32;
        let samples = if step > 1.0 { 2 } else { 1 };
        let (level, side) = (picture.grey.for_step(step / 2.0), samples * INPUT_PIXELS);
        let mut pixels = vec![0.0; INPUT_PIXELS * INPUT_PIXELS];
        let pixel_of = |at: usize| at / side / samples * INPUT_PIXELS + at % side / samples;
        self.places(mesh, side).enumerate().for_each(|(at, place)| {
            let sample = match self.channel {
                Some(channel) => picture.colour(place)[channel],
                None => level.brightness(place),
            };
            pixels[pixel_of(at)] += sample / (samples * samples) as f32;
        });
        pixels
    }

    /// So many a side, row by row. A view is small enough for its rows to be straight.
    fn places(self, mesh: &Mesh, per_side: usize) -> impl Iterator<Item = Point> {
        let share = move |at: usize| (at as f32 + 0.5) / per_side as f32;
        (0..per_side).flat_map(move |row| {
            let down = self.down + (share(row) - 0.5) * self.side;
            let [left, right] =
                [-0.5, 0.5].map(|end| mesh.place(self.across + end * self.side, down));
            (0..per_side).map(move |column| left.lerp(&right, share(column)))
        })
    }
}
