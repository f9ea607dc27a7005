//! The text follows the board through a whole solution, key by key.

use super::styles::STYLES;
use super::{PUZZLE, grids, rows};
use crate::document::Loader;
use crate::sudoku::Cell;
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
            document =
                document.rewritten(0, &board).unwrap_or_else(|| panic!("key {at} of\n{written}"));
        }
        let written = String::from_utf8(document.text().to_vec()).unwrap();
        assert!(grids(&written) == [Some(grid(SOLUTION))], "{written}");
        assert_eq!(written.matches('\r').count(), text.matches('\r').count());
    }
}
