//! Other sizes and rules: `--rules`, `--boxes`, `--regions`, puzzles that state theirs, and Kick Start.

use serde_json::json;

use super::*;

/// Right with boxes of three rows and two columns.
const TALL: &str = "123456\n345612\n561234\n234561\n456123\n612345\n";

const SMALL: &str = "1234\n3412\n2143\n4321\n";

fn against(test: &str, puzzle: &str, options: &[&str], answers: &str) -> Run {
    let path = file(&folder(test), "puzzle.txt", puzzle);
    run(&[&["--against", &path], options].concat(), answers)
}

fn fpuzzles(members: &str) -> String {
    format!(r#"{{"size": 4, "grid": {}, {members}}}"#, json!(vec![vec![json!({}); 4]; 4]))
}

#[test]
fn each_of_solos_puzzles_has_one_solution_which_is_its_right_answer() {
    let ids = std::fs::read_to_string("tests/cases/rules/solo-ids.txt").unwrap();
    let found = objects(&run(&["--json", "--solutions"], &ids));
    assert_eq!(found.len(), ids.lines().count());
    let answers: String =
        found.iter().map(|it| format!("{}\n", it["solution"].as_str().unwrap())).collect();
    let checked = against("solo", &ids, &["--require", "unique"], &answers);
    assert_eq!((checked.status, checked.errors.as_str()), (0, "52 answers: 52 passed, 0 failed\n"));
}

#[test]
fn flags_give_rules_to_grids_that_state_none() {
    let object = &objects(&run(&["--json", "--rules", "windows,diagonal"], SOLVED))[0];
    assert_eq!(
        (&object["rules"], &object["verdict"], object.get("size")),
        (&json!(["diagonal", "windows"]), &json!("wrong"), None)
    );
    let first = json!({"unit": "diagonal", "index": 1, "digit": 4, "cells": [[3, 3], [7, 7]]});
    assert_eq!(object["violations"][0], first);
    assert_eq!(
        run(&["--rules", "diagonal"], "3x3:1zzza1\n2x2:1n1\n").output,
        "incomplete\nincomplete\n"
    );

    let refused = run(&["--rules", "diagonal", "--judge", "vijos"], SOLVED);
    assert!(refused.status == 2 && refused.errors.contains("need the plain judge"));
    let unfit = run(&["--boxes", "2x3"], SOLVED);
    assert_eq!((unfit.status, unfit.output.as_str()), (2, "ERROR\n"));
}

#[test]
fn a_grid_that_is_wrong_only_with_the_usual_boxes_is_said_to_be() {
    let usual = run(&[], TALL);
    assert!(usual.output.starts_with("conflict: Box 1") && usual.errors.contains("--boxes 3x2"));
    let turned = run(&["--boxes", "3x2"], TALL);
    assert_eq!((turned.output.as_str(), turned.errors.as_str()), ("solved\n", ""));
    assert_eq!(run(&["--boxes", "2x3"], TALL).errors, "");
    assert_eq!(run(&[], TALL.replacen('1', "2", 1)).errors, "");
}

#[test]
fn a_map_makes_a_jigsaw() {
    let folder = folder("map");
    let map = file(&folder, "map.txt", "bbba\nbaaa\ncccd\ncddd\n");
    let object = &objects(&run(&["--json", "--regions", &map], "1234\n4123\n2341\n3412\n"))[0];
    assert_eq!((&object["size"], &object["regions"]), (&json!(4), &json!("1112122233343444")));
    assert_eq!(
        object["violations"][0],
        json!({"unit": "region", "index": 3, "digit": 3, "cells": [[3, 2], [4, 1]]})
    );

    let broken =
        run(&["--regions", &file(&folder, "broken.txt", "bbbb\nbaaa\ncccd\ncddd\n")], SMALL);
    assert_eq!((broken.status, broken.output.as_str()), (2, ""));
    assert!(broken.errors.contains("broken.txt:1:1: found a region of 5 cells at row 1, column 1"));
}

#[test]
fn an_answer_takes_the_cages_of_its_puzzle() {
    let killer = fpuzzles(r#""killercage": [{"cells": ["R1C1", "R1C2"], "value": "4"}]"#);
    let object = &objects(&against("cages", &killer, &["--json"], SMALL))[0];
    let sum =
        json!([{"unit": "cage", "index": 1, "sum": 3, "expected": 4, "cells": [[1, 1], [1, 2]]}]);
    assert_eq!((&object["verdict"], &object["violations"]), (&json!("wrong"), &sum));
    let paired = run(&["--pairs", "--require", "solved"], format!("{killer}\n{SMALL}"));
    assert!(
        paired.status == 1 && paired.output.contains("Cage at row 1, column 1 adds up to 3, not 4")
    );

    let other_size = against("cages", &killer, &[], SOLVED);
    assert!(
        other_size.status == 2
            && other_size.errors.contains("found a 9 x 9 answer, expected 4 x 4")
    );
}

#[test]
fn a_rule_that_is_not_checked_allows_no_good_verdict() {
    let puzzle = fpuzzles(r#""thermometer": [{"lines": [["R1C1", "R1C2"]]}]"#);
    let object = &objects(&run(&["--json", "--solutions"], &puzzle))[0];
    assert_eq!(
        [&object["unchecked"], &object["verdict"], &object["solutions"]],
        [&json!(["thermometer"]), &json!("unsure"), &json!("unknown")]
    );
    assert_eq!(run(&["--require", "valid"], &puzzle).status, 1);
    let answered = against("unchecked", &puzzle, &[], SMALL).output;
    assert_eq!(answered, "<stdin>:1: has rules that were not checked: thermometer\n");
    assert_eq!(sudoku_check::judge_output(puzzle.as_bytes()), run(&[], &puzzle).output);
}

#[test]
fn messages_use_the_signs_of_the_input() {
    let hex = |start: &str| format!("{start:.<256}\n");
    assert!(
        run(&[], hex("F0...........F..0AB"))
            .output
            .starts_with("conflict: Row 1 has two Fs: columns 1 and 14")
    );
    // The puzzle has neither 0 nor G, and its answer shows that it counts from 0.
    let answered =
        against("signs", &hex("12A.............C.B"), &[], &hex("12B0............C.B")).output;
    assert!(
        answered.contains("changes a clue: row 1, column 3 has B, where the puzzle has A"),
        "{answered}"
    );
}

#[test]
fn kick_start_has_one_answer_for_each_case_of_any_size() {
    let board = |side: usize, cell: &dyn Fn(usize, usize) -> usize| {
        let line = |row| {
            (0..side * side)
                .map(|column| cell(row, column).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        format!("{side}\n{}\n", (0..side * side).map(line).collect::<Vec<_>>().join("\n"))
    };
    let (mut input, mut expected) = (String::new(), Vec::new());
    for side in [6, 3, 4, 5] {
        let solved = |row: usize, column| (row * side + row / side + column) % (side * side) + 1;
        input += &board(side, &solved);
        input += &board(side, &|row, column| (row + column) % (side * side) + 1);
        input += &board(side, &|_, _| 1);
        input += &board(side, &|row, column| solved(row, column) + 900);
        expected.extend(["Yes", "No", "No", "No"]);
    }
    let judged = run(&["--judge", "kickstart"], format!("{}\n{input}", expected.len()));
    let expected: String =
        expected.iter().zip(1..).map(|(word, case)| format!("Case #{case}: {word}\n")).collect();
    assert_eq!((judged.status, judged.output), (0, expected));

    let other_judge = run(&["--judge", "vijos"], SMALL);
    assert!(other_judge.output == "ERROR\n" && other_judge.errors.contains("plain and kickstart"));
}
