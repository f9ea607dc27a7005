//! Draws the pictures that the tests read.

use ab_glyph::FontRef;
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_text_mut};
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
        let mut page = Self::blank(size, Rgb([240, 236, 225]), Rgb([25; 3]));
        for line in 0..=size {
            let [upright, level] =
                [box_width, box_height].map(|side| if line % side == 0 { 4 } else { 1 });
            page.fill((line * CELL - upright / 2, 0), (upright, size * CELL), page.ink);
            page.fill((0, line * CELL - level / 2), (size * CELL, level), page.ink);
        }
        page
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

    pub fn printed(mut self, cells: &str) -> Self {
        for (corner, character) in self.places(cells) {
            self.text((corner.0 + 18, corner.1 + 9), 44.0, character);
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

    pub fn written(mut self, cells: &str) -> Self {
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
                        Rgb([50, 60, 150]),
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

/// The cells of `answer` that `puzzle` leaves empty.
pub fn entries(answer: &str, puzzle: &str) -> String {
    answer
        .chars()
        .zip(puzzle.chars())
        .map(|(digit, clue)| if clue == '.' { digit } else { '.' })
        .collect()
}
