//! What is read in the cells of a board that is easy to find.

use image::{Rgb, Rgba, RgbaImage, imageops};

use super::*;
use crate::picture::reader::opaque;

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
    assert!((reading.clues & cells(&[42])).is_empty());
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
fn a_blot_and_a_letter_are_doubtful() {
    let reading =
        read(&Page::sudoku().printed(PUZZLE).printed("..K").blotted(5, 5).picture).unwrap();
    assert_eq!(reading.doubtful, cells(&[2, 40]));
}

#[test]
fn a_red_digit_on_a_chosen_cell_of_the_same_brightness_is_read() {
    let page = Page::sudoku()
        .shaded(|row, column| ((row, column) == (0, 2)).then_some([0x21, 0x96, 0xF3]));
    let reading =
        read(&page.printed(PUZZLE).in_ink([0xF4, 0x43, 0x36]).printed("..5").picture).unwrap();
    assert_eq!(reading.grid, grid(&[&PUZZLE[..2], "5", &PUZZLE[3..]].concat()));
    assert_eq!((reading.doubtful, reading.clues), (CellSet::EMPTY, CellSet::EMPTY));
}

#[test]
fn a_small_digit_is_a_pencil_mark_only_among_larger_ones() {
    // A fifth and a quarter as tall as their cells.
    for size in [19, 24] {
        let alone = read(&Page::sudoku().printed_at(size, PUZZLE).picture).unwrap();
        assert_eq!((alone.grid, alone.doubtful), (grid(PUZZLE), CellSet::EMPTY), "{size}");
        let marks = Page::sudoku().printed(PUZZLE).printed_at(size, &entries(SOLVED, PUZZLE));
        let marks = read(&marks.picture).unwrap();
        assert_eq!((marks.grid, marks.doubtful), (grid(PUZZLE), CellSet::EMPTY), "{size}");
    }
}

#[test]
fn ink_of_any_shade_on_a_transparent_background_is_read() {
    let page = Page::sudoku().printed(PUZZLE).picture;
    for level in [0, 128, 255] {
        let ink = |x, y| Rgba([level, level, level, 240 - page[(x, y)][0]]);
        assert_eq!(read(&opaque(&RgbaImage::from_fn(800, 800, ink))).unwrap().grid, grid(PUZZLE));
    }
}

#[test]
fn every_cell_that_a_thumb_or_glare_hides_is_doubtful() {
    for (middle, colour) in
        [((6, 1), [215, 160, 130]), ((4, 5), [255; 3]), ((5, 5), [240, 236, 225])]
    {
        let page = Page::sudoku().printed(SOLVED).covered(middle, colour);
        for picture in [page.photographed(), page.picture] {
            let Reading { grid: read, doubtful, .. } = read(&picture).unwrap();
            let lost = grid(SOLVED).differing(&read);
            assert!(!lost.is_empty() && (lost - doubtful).is_empty(), "{middle:?}: {lost:?}");
        }
    }
}

#[test]
fn faint_pencil_is_read_and_what_was_rubbed_out_is_not() {
    let (pencil, rubbed_out) = (Rgb([165; 3]), Rgb([228, 224, 214]));
    let all = Page::sudoku().printed(PUZZLE).written_with(pencil, &entries(SOLVED, PUZZLE));
    let reading = read(&all.photographed()).unwrap();
    assert_eq!((reading.grid, reading.clues), (grid(SOLVED), grid(PUZZLE).filled()));
    let none =
        Page::sudoku().printed(PUZZLE).written_with(rubbed_out, &entries(SOLVED, PUZZLE)[..18]);
    assert_eq!(read(&none.photographed()).unwrap().grid, grid(PUZZLE));
}

#[test]
fn on_a_screen_the_plainer_of_two_inks_has_the_clues() {
    let screen = |ink, entries: &str| Page::sudoku().printed(PUZZLE).in_ink(ink).printed(entries);
    let (blue, red) = ([20, 80, 200], [220, 40, 40]);
    let reading = read(&screen(blue, &entries(&with_mistake(), PUZZLE)).picture).unwrap();
    assert_eq!((reading.grid, reading.clues), (grid(&with_mistake()), grid(PUZZLE).filled()));
    assert_eq!(read(&screen(red, "..57").picture).unwrap().clues, CellSet::EMPTY);
}
