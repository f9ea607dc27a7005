//! The command's part in the property that page, command and library give one verdict.

mod inputs;

use sudoku_check::{Checked, Finding, check_pairs, read};

use super::{PUZZLE, SOLVED, changed, objects, run};

#[test]
fn the_table_json_plain_and_a_requirement_give_the_librarys_verdicts() {
    inputs::agree_with_library(|text, as_pairs| {
        let run = |options: &[&str]| {
            run(&[options, &[if as_pairs { "--pairs" } else { "--solutions" }]].concat(), text)
        };
        let table = run(&["--csv"]).output;
        let all = table.lines().skip(1).map(|row| row.split(',').nth(3).unwrap().to_string());
        let verdicts: Vec<String> = all.filter(|verdict| verdict != "error").collect();

        let right = verdicts.iter().filter(|verdict| *verdict == "right").count();
        let in_json =
            objects(&run(&["--json"])).iter().filter(|it| it["verdict"] == "right").count();
        let in_plain = run(&[]).output.lines().filter(|line| *line == "solved").count();
        assert_eq!([in_json, in_plain], [right; 2]);
        assert!(run(&["--require", "solved"]).errors.contains(&format!(": {right} passed")));
        verdicts
    });
}
