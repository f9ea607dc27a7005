//! Draws the pictures that the tests read.

use ab_glyph::FontRef;
use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::{
    draw_filled_circle_mut, draw_filled_ellipse_mut, draw_filled_rect_mut, draw_line_segment_mut,
    draw_text_mut,
};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_with};
use imageproc::rect::Rect;

/// Each digit's strokes, in hundredths of its height.
const HANDWRITING: &str = include_str!("../../../../tests/handwriting.json");
pub const CELL: i32 = 60;
pub const MARGIN: i32 = 130;
/// Where [`Page::photographed`] has the page's corners.
const SLANT: [(f32, f32); 4] = [(90.0, 40.0), (730.0, 95.0), (790.0, 760.0), (15.0, 720.0)];

/// A board of 800 pixels with its margins, if it is 9 x 9. In `cells`, a dot is an empty one.
pub struct Page {
    pub picture: RgbImage,
    size: i32,
    ink: Rgb<u8>,
}

impl Page {
    pub fn ruled(size: i32, (box_width, box_height): (i32, i32)) -> Self {
        Self::paper(size)
            .lined(Rgb([25; 3]))
            .parted(|row, column| (row / box_height, column / box_width))
    }

    pub fn paper(size: i32) -> Self {
        Self::blank(size, Rgb([240, 236, 225]), Rgb([25; 3]))
    }

    /// With thin lines between all cells.
    pub fn lined(mut self, colour: Rgb<u8>) -> Self {
        for line in 0..=self.size {
            self.fill((line * CELL, 0), (1, self.size * CELL), colour);
            self.fill((0, line * CELL), (self.size * CELL, 1), colour);
        }
        self
    }

    /// With thick lines around the board, and between cells that have other labels.
    pub fn parted<T: PartialEq>(mut self, label: impl Fn(i32, i32) -> T) -> Self {
        let size = self.size;
        for (line, at) in (0..=size).flat_map(|line| (0..size).map(move |at| (line, at))) {
            if line % size == 0 || label(at, line - 1) != label(at, line) {
                self.fill((line * CELL - 2, at * CELL), (4, CELL), self.ink);
            }
            if line % size == 0 || label(line - 1, at) != label(line, at) {
                self.fill((at * CELL, line * CELL - 2), (CELL, 4), self.ink);
            }
        }
        self
    }

    /// Within their lines. `shade` gets a row and a column, from 0.
    pub fn shaded(mut self, shade: impl Fn(i32, i32) -> Option<[u8; 3]>) -> Self {
        for (row, column) in self.cells() {
            if let Some(colour) = shade(row, column) {
                self.fill((column * CELL + 2, row * CELL + 2), (CELL - 4, CELL - 4), Rgb(colour));
            }
        }
        self
    }

    pub fn crossed(mut self) -> Self {
        let (start, end) = (MARGIN as f32, (MARGIN + self.size * CELL) as f32);
        for shift in [0.0, 1.0] {
            for (from, to) in [(start, end), (end, start)] {
                let grey = Rgb([130; 3]);
                draw_line_segment_mut(
                    &mut self.picture,
                    (from + shift, start),
                    (to + shift, end),
                    grey,
                );
            }
        }
        self
    }

    /// Each column in cages of three cells, with a dotted outline and a sum.
    pub fn caged(mut self, has_outlines: bool) -> Self {
        for (row, column) in self.cells().filter(|(row, _)| row % 3 == 0) {
            let (left, top) = (column * CELL + 5, row * CELL + 5);
            let (width, height) = (CELL - 10, 3 * CELL - 10);
            for at in (0..height).step_by(7).filter(|_| has_outlines) {
                self.fill((left, top + at), (1, 4), self.ink);
                self.fill((left + width, top + at), (1, 4), self.ink);
                if at < width {
                    self.fill((left + at, top), (4, 1), self.ink);
                    self.fill((left + at, top + height), (4, 1), self.ink);
                }
            }
            for (at, figure) in (0..).zip((10 + (row + 5 * column) % 14).to_string().chars()) {
                self.text((left + 2 + 8 * at, top), 15.0, figure);
            }
        }
        self
    }

    /// Ruled cells with letters, all around it.
    pub fn framed(mut self) -> Self {
        let side = (self.size + 2) * CELL;
        for line in -1..=self.size + 1 {
            self.fill((line * CELL, -CELL), (1, side), self.ink);
            self.fill((-CELL, line * CELL), (side, 1), self.ink);
        }
        for (at, letter) in (0..self.size).zip('A'..) {
            self.text((at * CELL + 18, 9 - CELL), 44.0, letter);
        }
        self
    }

    /// For what is written from now on.
    pub fn in_ink(self, ink: [u8; 3]) -> Self {
        Self { ink: Rgb(ink), ..self }
    }

    /// Around the middle of a cell, whose row and column count from 1.
    pub fn covered(mut self, (row, column): (i32, i32), colour: [u8; 3]) -> Self {
        let middle = |line: i32| MARGIN + line * CELL - CELL / 2;
        draw_filled_ellipse_mut(
            &mut self.picture,
            (middle(column), middle(row)),
            105,
            70,
            Rgb(colour),
        );
        self
    }

    pub fn sudoku() -> Self {
        Self::ruled(9, (3, 3))
    }

    /// An app's dark theme: tiles with a shaded row, and a keypad that lines up with them.
    pub fn dark_tiles() -> Self {
        let mut page = Self::blank(9, Rgb([16, 18, 24]), Rgb([225, 230, 240]));
        for (row, column) in (0..10).flat_map(|row| (0..9).map(move |column| (row, column))) {
            let inset = |line: i32| line * CELL + 6 - 3 * (line % 3) + 8 * (line / 9);
            let shade = if row == 4 { Rgb([50, 70, 120]) } else { Rgb([44, 48, 58]) };
            page.fill((inset(column), inset(row)), (CELL - 7, CELL - 7), shade);
        }
        page.printed(&format!("{:.>90}", "123456789"))
    }

    /// Round tiles, whose boxes stand well apart.
    pub fn beads(size: i32, box_side: i32, cells: &str) -> Self {
        let mut page = Self::blank(size, Rgb([255; 3]), Rgb([25; 3]));
        let start = |line: i32| line * CELL + line / box_side * 22 - 40;
        for (at, cell) in (0..size * size).zip(cells.chars()) {
            let (x, y) = (start(at % size), start(at / size));
            let middle = (MARGIN + x + CELL / 2, MARGIN + y + CELL / 2);
            draw_filled_circle_mut(&mut page.picture, middle, 27, Rgb([215, 220, 230]));
            page.text((x + 18, y + 9), 44.0, if cell == '.' { ' ' } else { cell });
        }
        page
    }

    pub fn printed(self, cells: &str) -> Self {
        self.printed_at(44, cells)
    }

    /// A digit is 0.63 as tall as the font's size.
    pub fn printed_at(mut self, size: i32, cells: &str) -> Self {
        for ((x, y), character) in self.places(cells) {
            let corner = (x + CELL / 2 - size * 3 / 11, y + (CELL - size) / 2 + 1);
            self.text(corner, size as f32, character);
        }
        self
    }

    /// Each as three small candidates.
    pub fn pencil_marks(mut self, cells: &str) -> Self {
        for ((x, y), character) in self.places(cells) {
            for (across, down, mark) in [(8, 4, '1'), (26, 22, character), (43, 39, '9')] {
                self.text((x + across, y + down), 17.0, mark);
            }
        }
        self
    }

    pub fn written(self, cells: &str) -> Self {
        self.written_with(Rgb([50, 60, 150]), cells)
    }

    pub fn written_with(mut self, pen: Rgb<u8>, cells: &str) -> Self {
        let digits: Vec<Vec<Vec<[f32; 2]>>> = serde_json::from_str(HANDWRITING).unwrap();
        for (index, ((left, top), digit)) in self.places(cells).into_iter().enumerate() {
            let lean = (index % 5) as f32 * 0.05 - 0.05;
            let strokes = &digits[digit.to_digit(10).unwrap() as usize - 1];
            for pair in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
                for step in 0..20 {
                    let [x, y] = [0, 1].map(|axis| {
                        pair[0][axis] + (pair[1][axis] - pair[0][axis]) * step as f32 / 20.0
                    });
                    let point = (
                        left + 12 + ((x - lean * (y - 50.0)) * 0.36) as i32,
                        top + 11 + (y * 0.38) as i32,
                    );
                    draw_filled_circle_mut(
                        &mut self.picture,
                        (MARGIN + point.0, MARGIN + point.1),
                        1,
                        pen,
                    );
                }
            }
        }
        self
    }

    pub fn blotted(mut self, row: i32, column: i32) -> Self {
        let middle = |line: i32| MARGIN + line * CELL - CELL / 2;
        draw_filled_circle_mut(&mut self.picture, (middle(column), middle(row)), 16, self.ink);
        self
    }

    /// At a slant, on bent paper, half in shadow.
    pub fn photographed(&self) -> RgbImage {
        let square = [(0.0, 0.0), (800.0, 0.0), (800.0, 800.0), (0.0, 800.0)];
        let to_page = Projection::from_control_points(SLANT, square).unwrap();
        let source = |x: f32, y: f32| to_page * (x, y + 14.0 * (x / 190.0).sin());
        let table = Border::Constant(Rgb([90, 60, 40]));
        let mut photo = warp_with(&self.picture, source, Interpolation::Bilinear, table);
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let light = 0.75 + 0.22 * ((x as f32 + 0.4 * y as f32 - 540.0) / 25.0).tanh();
            pixel.0 = pixel.0.map(|channel| (f32::from(channel) * light) as u8);
        }
        photo
    }

    fn blank(size: i32, paper: Rgb<u8>, ink: Rgb<u8>) -> Self {
        let side = (size * CELL + 2 * MARGIN) as u32;
        Self { picture: RgbImage::from_pixel(side, side, paper), size, ink }
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let size = self.size;
        (0..size * size).map(move |at| (at / size, at % size))
    }

    fn places(&self, cells: &str) -> Vec<((i32, i32), char)> {
        let filled = (0..).zip(cells.chars()).filter(|(_, cell)| *cell != '.');
        filled.map(|(at, cell)| ((at % self.size * CELL, at / self.size * CELL), cell)).collect()
    }

    fn fill(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), colour: Rgb<u8>) {
        let area = Rect::at(MARGIN + x, MARGIN + y).of_size(width as u32, height as u32);
        draw_filled_rect_mut(&mut self.picture, area, colour);
    }

    fn text(&mut self, (x, y): (i32, i32), size: f32, character: char) {
        let font = FontRef::try_from_slice(dejavu::sans::regular()).unwrap();
        draw_text_mut(
            &mut self.picture,
            self.ink,
            MARGIN + x,
            MARGIN + y,
            size,
            &font,
            &character.to_string(),
        );
    }
}

/// Row by row, so many in each.
pub fn sheet(pictures: &[RgbImage], per_row: usize) -> RgbImage {
    let (side, rows) = (pictures[0].width(), pictures.len().div_ceil(per_row));
    let mut sheet =
        RgbImage::from_pixel(side * per_row as u32, side * rows as u32, pictures[0][(0, 0)]);
    for (at, picture) in pictures.iter().enumerate() {
        let [x, y] = [at % per_row, at / per_row].map(|nth| nth as i64 * i64::from(side));
        imageops::replace(&mut sheet, picture, x, y);
    }
    sheet
}

/// The cells of `answer` that `puzzle` leaves empty.
pub fn entries(answer: &str, puzzle: &str) -> String {
    answer
        .chars()
        .zip(puzzle.chars())
        .map(|(digit, clue)| if clue == '.' { digit } else { '.' })
        .collect()
}
