//! The text follows the board through a whole solution, key by key.

use super::styles::STYLES;
use super::{PUZZLE, grids, rows};
use crate::check::{DefaultRules, Written};
use crate::document::Loader;
use crate::sudoku::{BoxShape, Cell, Digit};
use crate::testing::grid;

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn every_key_of_a_solution_rewrites_its_cell() {
    let unusual = [
        rows(PUZZLE, " ", "~"),
        rows(PUZZLE, ", ", "-1"),
        rows(PUZZLE, "", " "),
        PUZZLE.replace('.', "O"),
    ];
    let styled = STYLES.iter().map(|style| style.write(&grid(PUZZLE)));
    for (text, is_backwards) in
        styled.chain(unusual).flat_map(|text| [(text.replace('\n', "\r\n"), false), (text, true)])
    {
        let (mut document, mut board) = (Loader::read(text.as_bytes()).unwrap(), grid(PUZZLE));
        for at in 0..81 {
            let cell = Cell::new(if is_backwards { 80 - at } else { at }).unwrap();
            board = board.with(cell, grid(SOLUTION).get(cell));
            let written = String::from_utf8(document.text().to_vec()).unwrap();
            document = document
                .rewritten(0, &board.into())
                .unwrap_or_else(|| panic!("key {at} of\n{written}"));
        }
        let written = String::from_utf8(document.text().to_vec()).unwrap();
        assert!(grids(&written) == [Some(grid(SOLUTION))], "{written}");
        assert_eq!(written.matches('\r').count(), text.matches('\r').count());
    }
}

/// The text after its first cells have been given these values, one by one.
fn with_values(text: &str, values: &[u8]) -> String {
    let mut document = Loader::read(text.as_bytes()).unwrap();
    for (at, &value) in values.iter().enumerate() {
        let written = Written::of(&document.entry(0).unwrap()).unwrap();
        let board = DefaultRules::default().case(&written, None).unwrap().case.grid;
        let board = board.with(Cell::at(0, at), Digit::of_value(value));
        document = document.rewritten(0, &board).unwrap_or_else(|| panic!("key {at} of\n{text}"));
    }
    String::from_utf8(document.text().to_vec()).unwrap()
}

#[test]
fn a_board_of_another_size_is_rewritten_in_its_own_signs_and_columns() {
    let solved: Vec<u8> = BoxShape::usual(16).pattern().collect();
    let written = |sign: &dyn Fn(u8) -> String, gap: &str| {
        let row = |row: &[u8]| row.iter().map(|&it| sign(it)).collect::<Vec<_>>().join(gap) + "\n";
        solved.chunks(16).map(row).collect::<String>()
    };
    let cases = [
        (written(&|it| format!("{it:2}"), " "), " 1 12  0  4"),
        (written(&|it| format!("{it}.0"), ","), "1.0,12.0,0.0,4.0"),
        (written(&|it| format!("{:x}", it - 1), ""), "0b.3"),
        (written(&|it| char::from(b'@' + it).into(), " "), "A L . D"),
    ];
    for (text, start) in cases {
        let rewritten = with_values(&text, &[1, 12, 0]);
        assert_eq!(
            rewritten,
            [start, &text[text.len() - (rewritten.len() - start.len())..]].concat()
        );
        assert_eq!(with_values(&rewritten, &[1, 2, 3]), text);
    }
}
