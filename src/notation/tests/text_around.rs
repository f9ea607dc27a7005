//! What stands around a grid, or is wrong with its neighbours, costs it nothing.

use super::{PUZZLE, faults, is_clean, refusal, rows, without_line};
use crate::notation::Fault;
use crate::testing::SOLVED;

#[test]
fn numbers_in_prose_and_code_are_none_of_the_grids_business() {
    let far = format!("42\n{}", "Some words.\n".repeat(30));
    for text in [
        "Play on localhost (127.0.0.1).\n",
        "DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n",
        "x = [1, 2, 3, 4, 5, 6, 7, 8, 9]\ny = [2, 4, 6, 8, 1, 3, 5, 7, 9]\n",
        "def place(row, col, num):\n    if 0 <= row < 9:\n",
        "Give the row, column and value\nfrom 1 to 9, as in the test 2\n",
        "sys.exit(2)\ndone()\nlimit = 9223372036854775807\n",
        "It is 0.1000000000000000055511151231257827021181583404541015625.\n",
        &"frame.grid(row=0, column=1, padx=5)\n".repeat(12),
        &format!("https://example.org/#v3={}\n", "fiaadhgjb".repeat(9)),
        &far,
    ] {
        let array = format!(
            "board = [\n[{}]\n",
            rows(PUZZLE, ", ", "0").trim_end().replace('\n', "],\n[") + "]\n"
        );
        for grid in [rows(PUZZLE, " ", "."), rows(PUZZLE, "", "0"), array] {
            is_clean(&format!("{text}\nThe puzzle:\n{grid}"), &[PUZZLE]);
        }
    }
}

#[test]
fn a_phone_number_is_not_the_missing_row() {
    let eight = without_line(&rows(SOLVED, "", ""), 1);
    for line in ["Call 555123456", "Call 591234678", "Tel: 555123456"] {
        assert_eq!(refusal(format!("{line}\n{eight}")), Fault::UnlikeRow(line.into()));
    }
    super::reads(&format!("Sudoku {}", rows(SOLVED, "", "")), &[SOLVED]);
    is_clean(&format!("Ann: {}", rows(SOLVED, "", "")), &[SOLVED]);
}

#[test]
fn a_short_row_among_unparted_puzzles_costs_one_grid() {
    let mut lines: Vec<String> =
        rows(PUZZLE, "", ".").repeat(20).lines().map(String::from).collect();
    for line in [59, 103] {
        lines[line - 1].pop();
    }
    assert_eq!(faults(&lines.join("\n")), [59, 103].map(|line| (line, 1, Fault::RowLength(8))));
}

#[test]
fn a_sheet_may_have_sums_of_one_digit_and_only_some_lines_trimmed() {
    let sum = |cells: &mut dyn Iterator<Item = char>| {
        cells.filter_map(|cell| cell.to_digit(10)).sum::<u32>().to_string()
    };
    let summed: String = rows(PUZZLE.replacen('7', ".", 1).as_str(), ",", "")
        .lines()
        .map(|row| format!("{row},{}\n", sum(&mut row.chars())))
        .collect();
    let cells = PUZZLE.replacen('7', ".", 1);
    let columns: Vec<_> = (0..9).map(|at| sum(&mut cells.chars().skip(at).step_by(9))).collect();
    super::reads(&summed, &[&cells]);
    super::reads(&format!("{summed}{},\n", columns.join(",")), &[&cells]);

    let sheet = rows(PUZZLE, "\t", "");
    let lines =
        sheet.lines().zip(0..).map(|(row, at)| if at % 2 == 0 { row.trim_end() } else { row });
    super::reads(&lines.collect::<Vec<_>>().join("\n"), &[PUZZLE]);
}

#[test]
fn a_bank_of_trimmed_sheets_may_have_empty_rows_anywhere() {
    let hollow: Vec<String> = (1..500)
        .map(|at| [&PUZZLE[..at % 9 * 9], ".........", &PUZZLE[at % 9 * 9 + 9..]].concat())
        .collect();
    let trimmed = |cells: &String| -> String {
        rows(cells, "\t", "").lines().flat_map(|row| [row.trim_end(), "\n"]).collect()
    };
    let text = hollow.iter().map(trimmed).collect::<Vec<_>>().join("\n");
    super::reads(&text, &hollow.iter().map(String::as_str).collect::<Vec<_>>());
    crate::invariants::check_all(&text.as_bytes()[..20_000]);
}

#[test]
fn a_stray_number_does_not_take_the_place_of_an_empty_row() {
    let cells = format!("{}.........", &PUZZLE[..72]);
    super::reads(&format!("3.14159\n{}", rows(&cells, ",", "")), &[&cells]);
    let heading = "0,1,2,3,4,5,6,7,8\n";
    let text = format!("5 3 4\n\n{heading}{}1 2 3 4 5 6\n", rows(PUZZLE, ",", "0"));
    super::reads(&text, &[PUZZLE, ""]);
}

#[test]
fn a_number_under_a_closed_table_is_not_its_last_cell() {
    let cells = format!("{}.", &PUZZLE[..80]);
    let lines: Vec<_> =
        rows(&cells, " | ", " ").lines().map(|row| format!("| {row} |\n")).collect();
    let markdown = format!("{}|\n{}|\n{}", "|   ".repeat(9), "|---".repeat(9), lines.concat());
    for number in ["7", "3.14159"] {
        super::reads(&format!("{markdown}{number}\n"), &[&cells]);
    }
    // A ninth row that is wrapped does not make the header a row.
    let wrapped = markdown.replace("| 8 |   |   | 7 |   |\n", "| 8 |   |   |\n7 |   |\n");
    super::reads(&format!("{markdown}{wrapped}"), &[&cells, ""]);
    // Its eighth row has a rule under it and one row left, as the header of a cut table has.
    let rule = format!("{}+\n", "+---".repeat(9));
    is_clean(&format!("{markdown}\n{rule}{}{rule}", lines.join(&rule)), &[&cells, &cells]);
}

#[test]
fn rows_of_code_do_not_take_the_grid_below_with_them() {
    let code = "spawn(\n  a, [b], True, c, None, None,\n  -1, -1, -1, -1, -1, -1, d, e,\n  \
        False, False, -1, None, None, None, -1, None,\n  f)\nreturn done\n\n";
    let found = super::grids(&format!("{code}{}", rows(PUZZLE, " ", ".")));
    assert_eq!(found.last(), Some(&Some(crate::testing::grid(PUZZLE))));
}

#[test]
fn a_slip_at_the_start_of_a_row_is_quoted_whole() {
    let text = rows(PUZZLE, ",", "").replacen('5', "n/a", 1);
    assert_eq!(faults(&text), [(1, 1, Fault::NotACell("n/a".into()))]);
}
