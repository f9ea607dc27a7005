//! The rules that a board shows.

use image::Rgb;

use super::*;
use crate::sudoku::{BoxShape, Description, Partition};

const JIGSAW: &[u8] =
    b"111122233111122233144422233445555663444455663777758863777758866999758866999999888";
const TINT: [u8; 3] = [190, 205, 225];

fn region(row: i32, column: i32) -> u8 {
    JIGSAW[(row * 9 + column) as usize] - b'0'
}

fn is_diagonal(row: i32, column: i32) -> bool {
    row == column || row + column == 8
}

fn is_window(row: i32, column: i32) -> bool {
    row % 4 != 0 && column % 4 != 0
}

fn tinted(is_tinted: impl Fn(i32, i32) -> bool) -> Page {
    Page::sudoku().shaded(|row, column| is_tinted(row, column).then_some(TINT))
}

/// Both as a screenshot and as a photo, which must agree with each other and with `cells`.
fn rules_of(page: Page, cells: &str) -> Description {
    let page = page.printed(cells);
    let [screenshot, photo] = [&page.picture, &page.photographed()].map(|it| read(it).unwrap());
    assert_eq!(screenshot.grid, photo.grid);
    assert_eq!(photo.grid.values(), grid(cells).values());
    assert_reaches_the_page(Ok(photo));
    screenshot.grid.rules().description().clone()
}

fn names(page: Page) -> (Vec<&'static str>, Vec<String>) {
    let rules = rules_of(page, PUZZLE);
    (rules.variants().collect(), rules.unchecked)
}

#[test]
fn a_jigsaw_is_read_from_its_thick_lines_or_its_colours() {
    let colour =
        |region: u8| [250 - 40 * (region % 3), 250 - 35 * (region / 3 % 3), 150 + 11 * region];
    let lined = || Page::paper(9).lined(Rgb([25; 3]));
    let coloured = lined().shaded(|row, column| Some(colour(region(row, column))));
    let wanted = Description::plain(9).areas(&Vec::from_iter(JIGSAW.iter().map(|&it| it.into())));
    for page in [lined().parted(region), coloured] {
        let rules = rules_of(page, PUZZLE);
        assert_eq!((rules.regions(), rules.unchecked.len()), (wanted.clone(), 0));
    }
}

#[test]
fn a_jigsaw_that_lacks_a_line_has_no_boxes_and_is_asked_about() {
    let page = Page::paper(9).lined(Rgb([25; 3])).parted(|row, column| region(row, column).max(2));
    let rules = rules_of(page, PUZZLE);
    assert_eq!((rules.box_shape(), &rules.unchecked[..]), (None, &["jigsaw".to_string()][..]));
}

#[test]
fn diagonals_and_windows_are_read_shaded_or_drawn() {
    assert_eq!(names(tinted(is_diagonal)), (vec!["diagonal"], vec![]));
    assert_eq!(names(Page::sudoku().crossed()), (vec!["diagonal"], vec![]));
    assert_eq!(names(tinted(is_window)), (vec!["windows"], vec![]));
    assert_eq!(names(Page::sudoku().parted(is_window)), (vec!["windows"], vec![]));
}

#[test]
fn one_shaded_diagonal_is_asked_about() {
    assert_eq!(names(tinted(|row, column| row == column)), (vec![], vec!["diagonal".into()]));
}

#[test]
fn a_killer_is_unchecked_even_without_a_digit() {
    for (has_outlines, cells) in [(true, PUZZLE), (true, &".".repeat(81)), (false, PUZZLE)] {
        let rules = rules_of(Page::sudoku().caged(has_outlines), cells);
        assert_eq!((rules.variants().count(), rules.unchecked), (0, vec!["killer".into()]));
    }
}

#[test]
fn a_classic_stays_one_however_it_is_shaded() {
    let shadings: [fn(i32, i32) -> bool; 5] = [
        |row, column| row == 4 || column == 4 || (row / 3, column / 3) == (1, 1),
        |row, column| row == 0 || column == 0 || (row / 3, column / 3) == (0, 0),
        |row, column| (row / 3 + column / 3) % 2 == 0,
        |row, column| (row + column) % 2 == 0,
        |row, column| PUZZLE.as_bytes()[(row * 9 + column) as usize] != b'.',
    ];
    for is_tinted in shadings {
        assert_eq!(names(tinted(is_tinted)), (vec![], vec![]));
    }
}

#[test]
fn a_small_board_is_read_with_its_boxes() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2)] {
        let (shape, size) = (BoxShape { rows, columns }, rows * columns);
        let digit =
            |(at, digit): (usize, u8)| if at % 3 == 1 { '.' } else { char::from(b'0' + digit) };
        let cells: String = shape.pattern().enumerate().map(digit).collect();
        let rules = rules_of(Page::ruled(size as i32, (columns as i32, rows as i32)), &cells);
        assert_eq!(
            rules,
            Description { partition: Partition::Boxes(shape), ..Description::plain(size) }
        );
    }
}
