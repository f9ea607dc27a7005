mod drawing;

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, Rgb, RgbImage};
use proptest::prelude::*;

use self::drawing::{CELL, MARGIN, Page, entries};
use super::{grey, locate};
use crate::picture::{Corners, Reading, Unread, message};
use crate::sudoku::{Cell, CellSet};
use crate::testing::{PUZZLE, SOLVED, any_grid, grid, seeded};

fn read_at(picture: &RgbImage, corners: Option<Corners>) -> Result<Reading, Unread> {
    locate(grey(picture), corners)?.read()
}

fn read(picture: &RgbImage) -> Result<Reading, Unread> {
    read_at(picture, None)
}

fn worked(answer: &str) -> Page {
    Page::sudoku().printed(PUZZLE).written(&entries(answer, PUZZLE))
}

/// Row 5, column 7 has a 1 for its 2.
fn with_mistake() -> String {
    [&SOLVED[..42], "1", &SOLVED[43..]].concat()
}

#[test]
fn a_photo_keeps_its_mistake_and_tells_print_from_handwriting_in_every_turn() {
    let mut photo = worked(&with_mistake()).photographed();
    for _ in 0..4 {
        let reading = read(&photo).unwrap();
        assert_eq!((reading.grid, reading.clues), (grid(&with_mistake()), grid(PUZZLE).filled()));
        assert!(reading.doubtful.len() <= 3, "{:?}", reading.doubtful);
        photo = imageops::rotate90(&photo);
    }
}

#[test]
fn print_that_has_no_solution_is_not_locked() {
    let print = [&PUZZLE[..42], "1", &PUZZLE[43..]].concat();
    let reading =
        read(&Page::sudoku().printed(&print).written(&entries(SOLVED, &print)).picture).unwrap();
    assert_eq!((reading.grid, reading.printed), (grid(&with_mistake()), grid(&print).filled()));
    assert!(!reading.clues.contains(Cell::new(42).unwrap()));
}

#[test]
fn a_grid_of_nothing_but_repeats_is_read_as_it_is() {
    let cells = "112233445566778899".repeat(5);
    assert_eq!(
        read(&Page::sudoku().written(&cells[..81]).picture).unwrap().grid,
        grid(&cells[..81])
    );
}

#[test]
fn a_dark_screenshot_of_tiles_is_read_without_its_keypad_and_pencil_marks() {
    let page = Page::dark_tiles().printed(PUZZLE).pencil_marks(&entries(SOLVED, PUZZLE));
    let reading = read(&page.picture).unwrap();
    assert_eq!((reading.grid, reading.printed), (grid(PUZZLE), grid(PUZZLE).filled()));
    assert_eq!((reading.clues, reading.doubtful), (CellSet::EMPTY, CellSet::EMPTY));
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
fn a_blot_and_a_letter_are_doubtful() {
    let reading =
        read(&Page::sudoku().printed(PUZZLE).printed("..K").blotted(5, 5).picture).unwrap();
    assert_eq!(reading.doubtful, [2, 40].into_iter().filter_map(Cell::new).collect());
}

#[test]
fn other_sizes_are_never_read() {
    for (size, boxes) in
        [(4, (2, 2)), (6, (3, 2)), (8, (4, 2)), (10, (5, 2)), (12, (4, 3)), (16, (4, 4))]
    {
        let page =
            Page::ruled(size, boxes).printed(&"1.2.34.".repeat(40)[..(size * size) as usize]);
        assert_eq!(read(&page.picture), Err(Unread::OtherSize), "{size}");
    }
}

#[test]
fn each_unusable_picture_has_its_reason() {
    let tiny = imageops::resize(&worked(SOLVED).picture, 140, 140, FilterType::Triangle);
    assert_eq!(read(&RgbImage::from_pixel(640, 480, Rgb([200; 3]))), Err(Unread::NoBoard));
    assert_eq!(read(&Page::sudoku().picture), Err(Unread::NoDigits));
    assert_eq!(read(&Page::sudoku().printed(&"WORDPUZEK".repeat(9)).picture), Err(Unread::TooPoor));
    assert!(matches!(read(&tiny), Err(Unread::TooPoor | Unread::NoBoard)));
}

#[test]
fn of_two_boards_the_one_nearer_the_middle_is_read_and_corners_pick_the_other() {
    let mut both = RgbImage::from_pixel(1700, 800, Rgb([240, 236, 225]));
    imageops::replace(&mut both, &worked(SOLVED).picture, 0, 0);
    imageops::replace(&mut both, &Page::sudoku().printed(PUZZLE).picture, 680, 0);
    let reading = read(&both).unwrap();
    assert_eq!((reading.grid, reading.other_boards), (grid(PUZZLE), 1));
    // Roughly, and in no order.
    let corners = [[660.0, 680.0], [120.0, 138.0], [140.0, 661.0], [678.0, 122.0]];
    assert_eq!(read_at(&both, Some(corners)).unwrap().grid, grid(SOLVED));
}

#[test]
fn corners_are_enough_for_a_board_without_lines() {
    let mut page = Page::sudoku();
    page.picture.fill(235);
    let picture = page.printed(PUZZLE).picture;
    assert_eq!(read(&picture), Err(Unread::NoBoard));
    let corners = [[130.0, 130.0], [670.0, 130.0], [670.0, 670.0], [130.0, 670.0]];
    assert_eq!(read_at(&picture, Some(corners)).unwrap().grid, grid(PUZZLE));
}

#[test]
fn every_reason_reaches_the_page() {
    for reason in [Unread::NoBoard, Unread::OtherSize, Unread::NoDigits, Unread::TooPoor] {
        assert_eq!(message::decode(&message::encode(Err(reason))), Some(Err(reason)));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_reading_reaches_the_page(grids in [any_grid(), any_grid(), any_grid()]) {
        let (doubtful, printed) = (grids[1].filled(), grids[2].filled());
        let reading = Reading { grid: grids[0], doubtful, printed, clues: printed - doubtful, other_boards: 2 };
        prop_assert_eq!(message::decode(&message::encode(Ok(reading))), Some(Ok(reading)));
    }

    #[test]
    fn patterns_hold_no_grid_wherever_the_corners_are(
        (width, height, period) in (0..300_u32, 0..300_u32, 1..40_u32),
        corners in prop::option::of(prop::array::uniform4(prop::array::uniform2(-50.0..350_f32))),
    ) {
        let shade = |x: u32, y: u32| Luma([((x / period + y / period) % 2 * 200 + x * y % 7) as u8]);
        let read = locate(GrayImage::from_fn(width, height, shade), corners).and_then(|mut it| it.read());
        prop_assert!(read.is_err(), "{read:?}");
    }
}
