use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::text;
use crate::invariants::read_in_chunks;
use crate::notation::file::{NotText, WORKBOOK_LIMIT};
use crate::sudoku::Grid;
use crate::testing::{SOLVED, grid};

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// One sheet, whose grid has so many rows above it and columns to its left.
fn ods(cells: &str, room: usize, empty_cell: &str) -> Vec<u8> {
    let margin = "<table:table-cell/>".repeat(room);
    let cell = |cell: &u8| match cell {
        b'.' => empty_cell.into(),
        _ => format!("<table:table-cell><text:p>{}</text:p></table:table-cell>", *cell as char),
    };
    let row = |cells: &[u8]| {
        let cells: String = cells.iter().map(cell).collect();
        format!("<table:table-row>{margin}{cells}</table:table-row>")
    };
    let rows = "<table:table-row/>".repeat(room)
        + &cells.as_bytes().chunks(cells.len().isqrt()).map(row).collect::<String>();
    zip(&[("content.xml", &format!(r#"<table:table table:name="A &amp; B">{rows}</table:table>"#))])
}

fn grids(packed: &[u8]) -> Vec<Option<Grid>> {
    let entries = read_in_chunks(text(packed).unwrap().as_bytes(), usize::MAX).0;
    entries.iter().map(|entry| entry.grid()).collect()
}

#[test]
fn a_small_board_is_not_taken_for_the_corner_of_a_classic_grid() {
    let sheet =
        text(&ods("4125.6536.1.12.3.436.12525.6416.1.53", 0, "<table:table-cell/>")).unwrap();
    let entries = read_in_chunks(sheet.as_bytes(), usize::MAX).0;
    assert_eq!(
        entries.iter().map(|entry| entry.values().map(<[u8]>::len)).collect::<Vec<_>>(),
        [Some(36)]
    );
}

#[test]
fn an_empty_edge_is_kept_where_the_grids_place_is_plain_and_else_not_guessed() {
    let [plain, bordered] = ["<table:table-cell/>", r#"<table:table-cell table:style-name="a"/>"#];
    for edge in [0, 8] {
        let without = |is_lost: &dyn Fn(usize) -> bool| -> String {
            SOLVED.char_indices().map(|(at, cell)| if is_lost(at) { '.' } else { cell }).collect()
        };
        for cells in [without(&|at| at % 9 == edge), without(&|at| at / 9 == edge)] {
            assert_eq!(grids(&ods(&cells, 0, plain)), [Some(grid(&cells))]);
            for room in [1, 2, 40] {
                assert_eq!(grids(&ods(&cells, room, bordered)), [Some(grid(&cells))]);
                assert_eq!(grids(&ods(&cells, room, plain)), [None], "{cells} {room}");
            }
        }
    }
    assert_eq!(grids(&ods(SOLVED, 3, plain)), [Some(grid(SOLVED))]);
    assert!(text(&ods(SOLVED, 0, plain)).unwrap().starts_with("# A & B\n5\t8\t1\t"));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let padded = zip(&[("content.xml", &" ".repeat(WORKBOOK_LIMIT + 1))]);
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16000"><text:p>TEXT</text:p></table:table-cell>
        </table:table-row></table:table>"#;
    let repeated = zip(&[("content.xml", &repeated.replace("TEXT", &"a".repeat(1000)))]);
    for packed in [padded, repeated] {
        assert_eq!(text(&packed), Err(NotText::LargeWorkbook));
    }
}

#[test]
fn other_packed_files_are_named() {
    assert_eq!(text(&zip(&[("grid.txt", SOLVED)])), Err(NotText::Archive));
    assert_eq!(text(&zip(&[("[Content_Types].xml", "")])), Err(NotText::Office));
    assert_eq!(text(&ods(SOLVED, 0, "")[..200]), Err(NotText::Archive));
}
