//! Which boards are found, and why a picture has none.

use image::Rgb;
use image::imageops::{self, FilterType};

use super::drawing::{CELL, MARGIN, sheet};
use super::*;

fn scaled(picture: &RgbImage, side: u32) -> RgbImage {
    imageops::resize(picture, side, side, FilterType::Triangle)
}

#[test]
fn round_tiles_far_apart_are_a_board_only_if_nine_by_nine() {
    assert_eq!(read(&Page::beads(9, 3, PUZZLE).picture).unwrap().grid, grid(PUZZLE));
    for (size, box_side) in [(6, 3), (10, 3), (12, 3), (16, 4)] {
        assert!(read(&Page::beads(size, box_side, &PUZZLE.repeat(4)).picture).is_err(), "{size}");
    }
}

#[test]
fn a_board_cropped_inside_its_border_is_read() {
    let (start, side) = (MARGIN as u32 + 3, 9 * CELL as u32 - 6);
    let cropped = imageops::crop_imm(&worked(SOLVED).picture, start, start, side, side).to_image();
    assert_eq!(read(&cropped).unwrap().grid, grid(SOLVED));
}

#[test]
fn box_lines_alone_faint_lines_a_frame_and_small_cells_are_enough() {
    let boxes = |row: i32, column: i32| (row / 3, column / 3);
    let faint = Page::paper(9).lined(Rgb([234, 230, 219])).in_ink([220, 216, 205]).parted(boxes);
    let pages = [
        Page::paper(9).parted(boxes).printed(PUZZLE),
        Page::paper(9).parted(boxes).printed(SOLVED),
        faint.in_ink([25; 3]).printed(PUZZLE),
        Page::sudoku().framed().printed(PUZZLE),
    ];
    for (page, cells) in pages.iter().zip([PUZZLE, SOLVED, PUZZLE, PUZZLE]) {
        assert_eq!(read(&page.picture).unwrap().grid, grid(cells));
    }
    let small = scaled(&Page::sudoku().printed(PUZZLE).picture, 800 * 20 / CELL as u32);
    assert_eq!(read(&small).unwrap().grid, grid(PUZZLE));
}

#[test]
fn a_keypad_and_a_calendar_are_no_boards() {
    let keypad = Page::ruled(3, (3, 3)).printed_at(20, "123456789");
    let calendar = Page::paper(6).lined(Rgb([25; 3])).printed(&"123456789".repeat(4));
    for page in [keypad, calendar] {
        assert_eq!(read(&page.picture), Err(RecognitionError::NoBoard));
    }
}

#[test]
fn other_sizes_are_never_read() {
    for (size, boxes) in [(5, (5, 1)), (8, (4, 2)), (10, (5, 2)), (12, (4, 3)), (16, (4, 4))] {
        let page =
            Page::ruled(size, boxes).printed(&"1.2.34.".repeat(40)[..(size * size) as usize]);
        assert_eq!(read(&page.picture), Err(RecognitionError::OtherSize), "{size}");
    }
}

#[test]
fn each_unusable_picture_has_its_reason() {
    let whole = worked(SOLVED).picture;
    let blotted = (1..=9).fold(worked(SOLVED), |page, row| page.blotted(row, 2).blotted(row, 5));
    let cut = imageops::crop_imm(&whole, 0, 0, 800, 520).to_image();
    assert_eq!(
        read(&RgbImage::from_pixel(640, 480, Rgb([200; 3]))),
        Err(RecognitionError::NoBoard)
    );
    assert_eq!(read(&cut), Err(RecognitionError::CutOff));
    assert_eq!(read(&Page::sudoku().picture), Err(RecognitionError::NoDigits));
    assert_eq!(
        read(&Page::sudoku().printed(&"WORDPUMEK".repeat(9)).picture),
        Err(RecognitionError::NotDigits)
    );
    assert_eq!(read(&scaled(&whole, 155)), Err(RecognitionError::TooSmall));
    assert_eq!(
        read(&blotted.covered((5, 7), [215, 160, 130]).picture),
        Err(RecognitionError::TooPoor)
    );
}

#[test]
fn every_grid_of_a_page_is_read_in_reading_order_in_every_turn() {
    let cells = [PUZZLE, SOLVED, &with_mistake(), &entries(SOLVED, PUZZLE), PUZZLE];
    let mut pictures = cells.map(|cells| Page::sudoku().printed(cells).picture).to_vec();
    // A blank grid is passed over, and a small one is not.
    pictures.insert(2, Page::sudoku().picture);
    let small = scaled(&pictures[5], 400);
    pictures[5] = RgbImage::from_pixel(800, 800, small[(0, 0)]);
    imageops::replace(&mut pictures[5], &small, 100, 100);
    let mut page = sheet(&pictures, 2);
    for _ in 0..2 {
        let grids =
            crate::picture::reader::read(page.clone()).into_iter().map(|it| it.unwrap().grid);
        assert_eq!(Vec::from_iter(grids), cells.map(grid));
        page = imageops::rotate270(&page);
    }
}

#[test]
fn an_unreadable_grid_keeps_its_place_beside_one_like_it() {
    let boxes = || Page::paper(9).parted(|row, column| (row / 3, column / 3)).printed(PUZZLE);
    let six = || Page::ruled(6, (3, 2)).printed("1..4.6.5.1..2.1..4..4.3.3..6.5.4..1.");
    let four = || Page::ruled(4, (2, 2)).printed("1.3..4.2.1..4..1");
    for (page, size) in [(&boxes as &dyn Fn() -> Page, 9), (&six, 6), (&four, 4)] {
        let blots = (1..=size).flat_map(|row| (1..=size).step_by(2).map(move |at| (row, at)));
        let spoilt = blots.fold(page(), |page, (row, column)| page.blotted(row, column));
        let both = crate::picture::reader::read(sheet(&[spoilt.picture, page().picture], 2));
        let are_read = Vec::from_iter(both.iter().map(Result::is_ok));
        assert_eq!(are_read, [false, true], "{size}");
    }
}

#[test]
fn a_keypad_as_large_as_its_board_is_passed_over() {
    let boxes = || Page::paper(9).parted(|row, column| (row / 3, column / 3));
    let keys = ["1..2..3", "4..5..6", "7..8..9"].map(|row| format!("{:.^27}", row)).concat();
    let both = sheet(&[boxes().printed(PUZZLE).picture, boxes().printed(&keys).picture], 2);
    assert_eq!(read(&both).unwrap().grid, grid(PUZZLE));
}

#[test]
fn corners_snap_to_the_nearest_board_from_a_cell_away() {
    let both = sheet(&[worked(SOLVED).picture, Page::sudoku().printed(PUZZLE).picture], 2);
    // In no order.
    let exact = [[670.0, 670.0], [130.0, 130.0], [130.0, 670.0], [670.0, 130.0]];
    for [x, y] in [[8.0, -9.0], [0.0, 60.0], [-55.0, 0.0], [30.0, 30.0]] {
        let at = |left: f32| exact.map(|[across, down]| [left + across + x, down + y]);
        assert_eq!(read_at(&both, at(0.0)).unwrap().grid, grid(SOLVED), "{x}, {y}");
        assert_eq!(read_at(&both, at(800.0)).unwrap().grid, grid(PUZZLE), "{x}, {y}");
    }
}

#[test]
fn corners_are_enough_for_a_board_without_lines() {
    let mut page = Page::sudoku();
    page.picture.fill(235);
    let picture = page.printed(PUZZLE).picture;
    assert_eq!(read(&picture), Err(RecognitionError::NoBoard));
    let corners = [[130.0, 130.0], [670.0, 130.0], [670.0, 670.0], [130.0, 670.0]];
    assert_eq!(read_at(&picture, corners).unwrap().grid, grid(PUZZLE));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn patterns_hold_no_grid_wherever_the_corners_are(
        (width, height, period) in (0..300_u32, 0..300_u32, 1..40_u32),
        corners in prop::option::of(prop::array::uniform4(prop::array::uniform2(-50.0..350_f32))),
    ) {
        let shade = |x: u32, y: u32| Rgb([((x / period + y / period) % 2 * 200 + x * y % 7) as u8; 3]);
        let picture = RgbImage::from_fn(width, height, shade);
        let read = corners.map_or_else(|| read(&picture), |corners| read_at(&picture, corners));
        prop_assert!(read.is_err(), "{read:?}");
    }
}
