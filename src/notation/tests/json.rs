use serde_json::{Value, json};

use super::{PUZZLE, faults, is_clean, reads, refusal, rows};
use crate::invariants::check_all;
use crate::notation::Fault;
use crate::testing::SOLVED;

fn matrix(cells: &str, cell: impl Fn(u8) -> Value) -> Value {
    let row =
        |row: &[u8]| row.iter().map(|byte| cell(byte.saturating_sub(b'0'))).collect::<Value>();
    cells.as_bytes().chunks(9).map(row).collect()
}

#[test]
fn a_grid_is_found_among_whatever_an_app_keeps_beside_it() {
    let grid = matrix(PUZZLE, Value::from);
    for value in [
        json!({"api": {"grids": [{"value": grid, "difficulty": "Easy"}], "results": 1}}),
        json!({"grid": grid, "fixed": matrix(PUZZLE, |digit| json!(digit > 0)), "notes": matrix(PUZZLE, |_| json!([]))}),
        json!({"history": [grid], "candidates": matrix(SOLVED, |digit| json!([digit]))}),
        json!({"grid": grid, "moves": (0..20).map(|at| json!({"row": at % 9, "col": at / 9, "value": 1})).collect::<Value>()}),
        json!({"grid": grid, "last": {"row": 1, "col": 2, "value": 3}, "digits": [1, 2, 3, 4, 5, 6, 7, 8, 9]}),
        json!({"id": "123456789", "created": 1_715_942_527_123_u64, "time": 0.123456, "rows": rows(PUZZLE, "", ".").lines().collect::<Vec<_>>()}),
        matrix(PUZZLE, |digit| json!({"value": digit, "possible": [1, 2, 3, 4, 5, 6, 7, 8, 9]})),
        matrix(PUZZLE, |digit| json!({"given": digit})),
    ] {
        is_clean(&value.to_string(), &[PUZZLE]);
        reads(&format!("state = {value:#};\n{value:#}\n"), &[PUZZLE; 2]);
    }
}

#[test]
fn comments_and_escapes_are_the_grammars() {
    let commented = rows(PUZZLE, ", /* 1 */ ", "0").replace('\n', "], // 2 3\n[");
    is_clean(&format!("[[{}]", commented.trim_end_matches('[')), &[PUZZLE]);
    let escaped: String = PUZZLE.bytes().map(|cell| format!("\\u{cell:04x}")).collect();
    is_clean(&format!("{{\"é😀\": \"\\ud83d\\ude00 {escaped}\"}}"), &[PUZZLE]);
}

#[test]
fn a_value_too_long_to_hold_is_read_part_by_part() {
    let object = |id: usize| json!({"id": id, "name": "ab".repeat(id % 3), "grid": matrix(PUZZLE, Value::from)});
    let all = json!({"puzzles": (0..1500).map(object).collect::<Value>()});
    reads(&all.to_string(), &[PUZZLE; 1500]);
    reads(&format!("{all:#}"), &[PUZZLE; 1500]);
    check_all(json!((0..40).map(object).collect::<Value>()).to_string().as_bytes());
}

#[test]
fn what_is_no_grid_of_rows_is_refused() {
    let candidates =
        matrix(PUZZLE, |digit| if digit > 0 { json!(digit) } else { json!([1, 2, 4]) });
    assert!(matches!(refusal(candidates.to_string()), Fault::PencilMarks(_)));
    let threes = vec![json!([[5, 3, 0], [6, 0, 0], [0, 9, 8]]); 9];
    assert_eq!(refusal(json!(threes).to_string()), Fault::OutOfOrder);
}

#[test]
fn a_value_that_is_cut_off_keeps_its_place() {
    let line = json!({"a": 1, "grid": matrix(PUZZLE, Value::from)}).to_string();
    for length in 2..line.len() - 4 {
        let text = format!("{line}\n{}", &line[..length]);
        assert!(matches!(faults(&text)[..], [(2, ..)]), "{text}");
    }
    reads(&format!("{{\"grid\": \"{SOLVED}\""), &[SOLVED]);
}
