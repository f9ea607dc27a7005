use super::styles::STYLES;
use super::{COUNTING, PUZZLE, faults, reads, rows, without_line};
use crate::document::Loader;
use crate::invariants::{check_all, read_in_chunks};
use crate::notation::{Fault, Format, LINE_LIMIT};
use crate::sudoku::{Cell, Digit, Grid};
use crate::testing::{SOLVED, grid};

#[test]
fn a_first_row_or_column_of_1_to_9_is_not_taken_for_labels() {
    for style in STYLES {
        reads(&style.write(&grid(COUNTING)), &[COUNTING]);
    }
    reads(&rows(COUNTING, "\t", "").replace('\n', "\t\n"), &[COUNTING]);
}

#[test]
fn every_example_in_the_manual_reads() {
    let manual = include_str!("../../../docs/formats.md");
    let examples: Vec<&str> =
        manual.split("```text").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 9);
    examples.into_iter().for_each(|example| reads(example, &[PUZZLE]));
}

#[test]
fn row_numbers_under_column_numbers_are_labels_even_if_the_last_column_is_empty() {
    let cells: String =
        SOLVED.chars().zip(1..).map(|(cell, at)| if at % 9 == 0 { '.' } else { cell }).collect();
    for delimiter in [",", "\t"] {
        let numbered: String =
            rows(&cells, ",", "").lines().zip(1..).map(|(row, n)| format!("{n},{row}\n")).collect();
        reads(&format!(",1,2,3,4,5,6,7,8,9\n{numbered}").replace(',', delimiter), &[&cells]);
    }
}

#[test]
fn problems_say_what_and_where() {
    let spaced = rows(SOLVED, " ", "");
    assert_eq!(
        faults(&spaced.replacen("6 3 7", "6 O 7", 1)),
        [(2, 5, Fault::NotACell("O".into()))]
    );
    assert_eq!(
        faults(&spaced.replacen("6 3 7", "63 7", 1)),
        [(2, 3, Fault::NotACell("63".into()))]
    );
    assert_eq!(faults(&spaced.replacen("6 3 7", "6 7", 1)), [(2, 1, Fault::RowLength(8))]);
    assert_eq!(faults(&spaced.replacen("6 3 7", "6 3 3 7", 1)), [(2, 1, Fault::RowLength(10))]);
    assert_eq!(
        faults(&without_line(&spaced, 4)),
        [(1, 1, Fault::RowCount { rows: 8, last_line: 8 })]
    );
    let frame = Format::Coci.write(&[grid(PUZZLE)]);
    assert_eq!(faults(&frame.replacen("|53.|.7.|", "|53|..7.|", 1)), [(2, 2, Fault::BoxLength(2))]);
    assert_eq!(faults(&PUZZLE.replacen('7', "l", 1)), [(1, 5, Fault::NotACell("l".into()))]);
    assert_eq!(faults(&format!("{SOLVED}.")), [(1, 1, Fault::RunLength(82))]);
    assert_eq!(faults(&PUZZLE[..30]), [(1, 1, Fault::RunLength(30))]);
}

#[test]
fn a_short_grid_keeps_later_grids_in_their_places() {
    let spaced = rows(SOLVED, " ", "");
    let three = [spaced.as_str(); 3].join("\n");
    reads(&without_line(&three, 13).replace('\n', "\n\n"), &[SOLVED, "", SOLVED]);
    reads(&three.replacen("1 2 9 5 4 6 3 7 8", "smudged", 1), &["", SOLVED, SOLVED]);
    let frames = Format::Coci.write(&[grid(PUZZLE)]).repeat(3);
    reads(&without_line(&frames, 16), &[PUZZLE, "", PUZZLE]);
}

#[test]
fn an_array_with_a_short_row_and_a_trailing_comma_is_unreadable() {
    let array = rows(SOLVED, ",", "").replace('\n', ",],\n[");
    reads(&format!("[[{array}"), &[SOLVED]);
    reads(&format!("[[{}", array.replacen("5,8,4,]", "5,8,]", 1)), &[""]);
    reads(&rows(SOLVED, ",", "").replace('\n', ",\n").replacen("5,8,4,\n", "5,8,\n", 1), &[""]);
}

#[test]
fn sheets_may_have_room_around_and_between_grids() {
    let sheet = rows(PUZZLE, ",", "");
    reads(&format!("Title,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n"), &[PUZZLE]);
    reads(&sheet.replace('\n', ",,,\n"), &[PUZZLE]);
    reads(&sheet.lines().map(|row| format!(",,{row}\n")).collect::<String>(), &[PUZZLE]);
    let gappy = format!(".........{}", &PUZZLE[9..]).replace("8...6...3", ".........");
    for count in [2, 10, 70] {
        reads(&vec![rows(&gappy, ",", ""); count].join(",,,,,,,,\n"), &vec![gappy.as_str(); count]);
    }
}

#[test]
fn dashes_are_a_rule_or_a_row_as_the_grid_needs() {
    let banded = |empty| {
        let lines: Vec<String> =
            rows(PUZZLE, "", empty).lines().map(|row| format!("{row}\n")).collect();
        lines.chunks(3).map(|band| band.concat()).collect::<Vec<_>>().join("---------\n")
    };
    reads(&banded("."), &[PUZZLE]);
    reads(&banded("-"), &[PUZZLE]);
    let ends_empty = &PUZZLE[..72];
    let table: String = rows(&format!("{ends_empty:.<81}"), "|", "")
        .lines()
        .map(|row| format!("|{row}|\n"))
        .collect();
    reads(
        &format!("|-|-|-|-|-|-|-|-|-|\n{table}\n{}", rows(PUZZLE, "", "-")),
        &[ends_empty, PUZZLE],
    );
    reads(&without_line(&without_line(&banded("."), 1), 1), &[""]);
}

#[test]
fn numbers_around_a_grid_are_text() {
    let packed = rows(PUZZLE, "", "0");
    let text = format!("2020-01-02\n{packed}Solved in 0.123456 s\n12.5\nphone: 555123456\n");
    reads(&text, &[PUZZLE]);
    assert_eq!(read_in_chunks(text.as_bytes(), 99).1.skipped_lines, 4);
    reads(
        &format!("Try {}. Or not (really\n{packed}", PUZZLE.replace('.', "0")),
        &[PUZZLE, PUZZLE],
    );
    reads(&format!("{}\n{PUZZLE}\n{}", "-".repeat(81), "0123456789abcdef".repeat(4)), &[PUZZLE]);
}

#[test]
fn a_solvers_log_and_other_lists_are_text() {
    let log = "1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 5)\n".repeat(20);
    reads(&format!("{}{log}", rows(PUZZLE, " ", ".")), &[PUZZLE]);
    reads(
        &format!("{{\"grid\": \"{PUZZLE}\", \"tags\": [\n\t\t1,\n\t\t2,\n\t\t3\n\t]}}"),
        &[PUZZLE],
    );
}

#[test]
fn a_long_count_is_not_a_short_row() {
    let differs = |declared| vec![(1, 1, Fault::CountDiffers { declared, found: 1 })];
    assert_eq!(faults(&format!("10000000\n{}", rows(SOLVED, " ", ""))), differs(10_000_000));
    assert_eq!(faults(&format!("1000000\n{}", rows(SOLVED, "", ""))), differs(1_000_000));
    assert_eq!(faults(&rows(SOLVED, "", "")[1..]), [(1, 1, Fault::RowLength(8))]);
    assert_eq!(
        faults(&format!("int main() {{\n2\n{}", rows(SOLVED, " ", "")))[0].2,
        differs(2)[0].2
    );
}

#[test]
fn long_inputs_read_in_every_style() {
    for style in STYLES {
        reads(&vec![style.write(&grid(PUZZLE)); 130].join("\n"), &[PUZZLE; 130]);
    }
    check_all(Format::Vijos.write(&[grid(PUZZLE); 20]).as_bytes());
    check_all(Format::Vijos.write(&[grid(SOLVED); 20]).replace('\n', " \r\n").as_bytes());
    reads(&rows(SOLVED, " ", "").repeat(130), &[SOLVED; 130]);
    reads(&rows(SOLVED, " ", "").repeat(130).replace('\n', "\n\n"), &[SOLVED; 130]);
}

#[test]
fn a_long_line_reads_in_pieces() {
    let arrays = format!("[{}]", [Format::Strings.write(&[grid(PUZZLE)]).trim(); 200].join(","));
    let strings = format!("[\"{}\"]", [PUZZLE; 600].join("\",\""));
    reads(&arrays, &[PUZZLE; 200]);
    reads(&strings, &[PUZZLE; 600]);
    reads(&format!("# {strings}\n{SOLVED}"), &[SOLVED]);
    reads(&"1 ".repeat(40_000), &[""]);
    check_all(arrays.as_bytes());
}

#[test]
fn refuses_a_line_over_the_limit() {
    let mut text = b"\n#".to_vec();
    text.resize(1 + LINE_LIMIT, b'a');
    assert!(Loader::read(&text).is_ok());
    text.push(b'a');
    let problem = Loader::read(&text).err().unwrap();
    assert_eq!((problem.fault, problem.place.line), (Fault::LineTooLong, 2));
}

#[test]
fn edits_are_spelled_like_their_neighbours() {
    let edited = |text: &str, cell: usize, value: u8| {
        let document = Loader::read(text.as_bytes()).unwrap();
        let old: Grid = document.entry(0).unwrap().grid().unwrap();
        let edited = document
            .rewritten(0, &old.with(Cell::new(cell).unwrap(), Digit::new(value)).into())
            .unwrap();
        String::from_utf8_lossy(&edited.text().to_vec()).chars().take(14).collect::<String>()
    };
    assert_eq!(edited(&rows(PUZZLE, ",", ""), 2, 4), "5,3,4,,7,,,,\n6");
    assert_eq!(edited(&rows(PUZZLE, ",", ""), 0, 0), ",3,,,7,,,,\n6,,");
    assert_eq!(edited(&rows(SOLVED, " ", ""), 1, 0), "5 0 1 4 9 3 7 ");
    let json = Format::Strings.write(&[grid(PUZZLE)]).replace("\".\"", "null");
    assert_eq!(edited(&json, 2, 4), "[[\"5\",\"3\",\"4\",");
    assert_eq!(edited(&json, 0, 0), "[[null,\"3\",nul");
    assert_eq!(edited(&rows(PUZZLE, "", ".").replace('5', "５"), 2, 4), "５3４.7....\n6..1");
    assert_eq!(edited(&format!("{:-<81}", 5), 0, 0), "0-------------");
}
