//! The judges' answers, JSON, solutions and mistakes.

use serde_json::json;

use super::*;

/// What the judge must say, by comparing every two cells. It shares no code with the crate.
fn answer(judge: &str, grid: Option<&str>) -> &'static str {
    let Some(grid) = grid else { return "ERROR" };
    let cells: Vec<&str> = if grid.contains(' ') {
        grid.split(' ').collect()
    } else {
        grid.matches(|_| true).collect()
    };
    let n = cells.len().isqrt();
    let rows = (1..=n.isqrt()).rfind(|rows| n.is_multiple_of(*rows)).unwrap();
    let units = |at: usize| [at / n, at % n, at / n / rows * n + at % n / (n / rows)];
    let share_a_unit = |a, b| units(a).into_iter().zip(units(b)).any(|(a, b)| a == b);
    let has_repeat = (0..cells.len())
        .any(|a| cells[a] != "." && (0..a).any(|b| cells[a] == cells[b] && share_a_unit(a, b)));
    match (judge, has_repeat, cells.contains(&".")) {
        ("vijos", false, false) => "Right",
        ("vijos", _, _) => "Wrong",
        ("coci", false, _) => "OK",
        ("coci", true, _) => "GRESKA",
        ("plain", false, false) => "solved",
        ("plain", false, true) => "incomplete",
        ("plain", true, _) => "conflict",
        _ => panic!("no case uses the judge {judge}"),
    }
}

fn check_cases(folder: &str, count: usize) {
    let folder = Path::new("tests/cases").join(folder);
    let cases: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(cases.as_object().unwrap().len(), count);
    for (name, case) in cases.as_object().unwrap() {
        let input = std::fs::read(folder.join(name)).unwrap();
        let found = run(&["--json"], &input);
        // Such a text may be read, or refused with this message and no grid that is not in it.
        if let Some(refusal) = case["or_problem"].as_str().filter(|_| found.status == 2) {
            assert!(regex_lite::Regex::new(refusal).unwrap().is_match(&found.errors), "{name}");
            let is_there = |object: &Value| {
                object
                    .get("grid")
                    .is_none_or(|grid| case["grids"].as_array().unwrap().contains(grid))
            };
            assert!(objects(&found).iter().all(is_there), "{name}");
            continue;
        }
        let problem = case["problem"].as_str();
        assert_eq!(found.status, if problem.is_some() { 2 } else { 0 }, "{name}: {}", found.errors);
        let pattern = regex_lite::Regex::new(&format!("(?i){}", problem.unwrap_or("^$"))).unwrap();
        assert!(pattern.is_match(&found.errors), "{name}: {}", found.errors);

        let grids: Vec<Value> =
            objects(&found).iter().map(|object| object["grid"].clone()).collect();
        let Some(expected) = case["grids"].as_array() else {
            assert!(grids.iter().all(Value::is_null), "{name}");
            continue;
        };
        assert_eq!(&grids, expected, "{name}");

        let Some(judge) = case["judge"].as_str() else { continue };
        let answers: Vec<&str> = expected.iter().map(|grid| answer(judge, grid.as_str())).collect();
        let printed = run(&[], &input).output;
        assert_eq!(sudoku_check::judge_output(&input), printed, "{name}");
        for output in [printed, run(&["--judge", judge], &input).output] {
            let without_reasons: Vec<&str> =
                output.lines().filter_map(|line| line.split(':').next()).collect();
            assert_eq!(without_reasons, answers, "{name}");
        }
    }
}

#[test]
fn contest_cases() {
    check_cases("contest", 61);
}

#[test]
fn notation_cases() {
    check_cases("notations", 39);
}

#[test]
fn misread_cases() {
    check_cases("misreads", 43);
}

#[test]
fn size_cases() {
    check_cases("sizes", 15);
}

#[test]
fn document_cases() {
    check_cases("documents", 30);
}

#[test]
fn every_judge_byte_for_byte() {
    let input = format!("{SOLVED}\n{:.<81}\n{}\n{:.<81}\n", "1", &SOLVED[1..], "11");
    let plain = "solved\nincomplete\nERROR\nconflict: Row 1 has two 1s: columns 1 and 2; \
                 Box 1 has two 1s: row 1 column 1 and row 1 column 2\n";
    for (judge, output) in [
        ("vijos", "Right\nWrong\nERROR\nWrong\n"),
        ("coci", "OK\nOK\nERROR\nGRESKA\n"),
        ("plain", plain),
        ("atcoder", "Yes\nNo\nERROR\nNo\n"),
        ("baekjoon", "Case 1: CORRECT\nCase 2: INCORRECT\nERROR\nCase 4: INCORRECT\n"),
        ("beecrowd", "Instancia 1\nSIM\n\nInstancia 2\nNAO\n\nERROR\nInstancia 4\nNAO\n\n"),
        ("kickstart", "Case #1: Yes\nCase #2: No\nERROR\nCase #4: No\n"),
        ("pta", "1\n0\nERROR\n0\n"),
        ("swea", "#1 1\n#2 0\nERROR\n#4 0\n"),
        ("leetcode", "true\ntrue\nERROR\nfalse\n"),
    ] {
        assert_eq!(run(&["--judge", judge], &input).output, output);
    }
}

#[test]
fn json_gives_every_violation_and_the_place_of_a_problem() {
    let sample = objects(&run(&["--json", "tests/cases/contest/coci-sample-2.txt"], "")).remove(0);
    assert_eq!((&sample["line"], &sample["state"]), (&json!(2), &json!("conflict")));
    let violations = json!([
        {"unit": "column", "index": 9, "digit": 5, "cells": [[5, 9], [7, 9]]},
        {"unit": "box", "index": 9, "digit": 5, "cells": [[7, 9], [9, 7]]},
    ]);
    assert_eq!(sample["violations"], violations);

    let bad = run(&["--json", "tests/cases/contest/bad-letter.txt"], "");
    let message = "found \"O\", expected a digit from 1 to 9, or 0 or . for an empty cell";
    assert_eq!(objects(&bad)[1], json!({"line": 15, "column": 7, "error": message}));
    assert_eq!(bad.errors, format!("tests/cases/contest/bad-letter.txt:15:7: {message}\n"));
}

#[test]
fn solutions_add_to_the_answer_and_never_change_it() {
    let input =
        format!("{SOLVED}\n.{}\n{:.<81}\n{:.<81}\n", &SOLVED[1..], "1", "12345678.........9");
    let found = objects(&run(&["--json", "--solutions"], &input));
    let solutions: Vec<_> = found.iter().map(|object| object["solutions"].as_str()).collect();
    assert_eq!(solutions, [None, Some("one"), Some("many"), Some("none")]);
    assert_eq!(
        found[3]["witness"],
        json!([[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 9]])
    );

    let words = run(&["--solutions"], &input).output;
    assert!(words.starts_with(
        "solved\nincomplete: one solution\nincomplete: many solutions\nincomplete: no solution"
    ));
    assert!(
        words.contains("no digit fits row 1, column 9") && words.contains("; row 2, column 9"),
        "{words}"
    );
    assert_eq!(run(&["--solutions", "--judge", "coci"], &input).output, "OK\n".repeat(4));
}

#[test]
fn mistakes_add_to_the_answer_and_never_change_it() {
    let (slip, tie) = (changed(SOLVED, 42, "8"), format!("{:.<81}", "5..5"));
    let hopeless: String = (0..81_usize).map(|at| (at.pow(3) % 83 % 9 + 1).to_string()).collect();
    let input = format!("{SOLVED}\n{slip}\n{tie}\n{hopeless}\n{PUZZLE}\n");
    let found = objects(&run(&["--json", "--mistakes"], &input));
    let field = |name| json!(found.iter().map(|object| object.get(name)).collect::<Vec<_>>());
    assert_eq!(
        field("mistakes").as_array().unwrap()[..3],
        [json!([]), json!([[5, 7]]), json!([[1, 4]])]
    );
    assert_eq!(field("mistakes_tied"), json!([null, null, true, null, null]));
    assert_eq!(field("mistakes_minimal"), json!([null, null, null, false, null]));

    let (before, after) = (run(&[], &input).output, run(&["--mistakes"], &input).output);
    let lines = before.lines().zip(after.lines());
    let added: Vec<&str> = lines.map(|(old, new)| new.strip_prefix(old).unwrap()).collect();
    assert_eq!(added[..2], [": No mistakes.", ". Mistakes: row 5, column 7 (8 should be 2)."]);
    assert!(added[2].contains("(5 could be ") && added[2].ends_with("would do as well."));
    assert!(added[3].ends_with("so fewer cells may do."));
    assert_eq!(
        run(&["--mistakes", "--solutions"], PUZZLE).output,
        "incomplete: one solution. No mistakes.\n"
    );
    let coci = run(&["--mistakes", "--pairs", "--judge", "coci"], format!("{PUZZLE},{slip}"));
    assert_eq!(coci.output, "OK\nGRESKA\n");
}

#[test]
fn only_clues_make_it_sure_of_the_cause_of_a_dead_end() {
    let dead_end = changed(&format!("{}{}", &SOLVED[..27], &PUZZLE[27..]), 27, "7");
    let alone = run(&["--mistakes"], &dead_end).output;
    assert_eq!(alone, "incomplete: Mistakes: row 4, column 1 (7 could be 1).\n");
    let paired = run(&["--mistakes", "--pairs"], format!("{PUZZLE},{dead_end}")).output;
    assert!(paired.ends_with("(7 should be 1).\n"), "{paired}");
}

#[test]
fn pairs_name_exactly_the_wrong_entries() {
    let mut seed = 1335_u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let (mut input, mut expected) = (String::new(), Vec::new());
    for pair in 0..100 {
        let (mut puzzle, mut answer) = (PUZZLE.to_string(), PUZZLE.to_string());
        let mut open: Vec<usize> = (0..81).filter(|&at| &PUZZLE[at..=at] == ".").collect();
        let mut wrong: Vec<usize> =
            (0..=pair % 5).map(|_| open.remove(below(open.len()))).collect();
        for &at in &wrong {
            let right = usize::from(SOLVED.as_bytes()[at] - b'0');
            answer = changed(&answer, at, &((right + below(8)) % 9 + 1).to_string());
        }
        for at in open.into_iter().skip(pair % 4 * 12) {
            answer = changed(&answer, at, &SOLVED[at..=at]);
            if below(10) == 0 {
                puzzle = changed(&puzzle, at, &SOLVED[at..=at]);
            }
        }
        wrong.sort();
        input += &format!("{puzzle},{answer}\n");
        expected
            .extend([json!([]), wrong.iter().map(|at| json!([at / 9 + 1, at % 9 + 1])).collect()]);
    }
    let found = objects(&run(&["--json", "--mistakes", "--pairs"], &input));
    assert_eq!(found.iter().map(|object| object["mistakes"].clone()).collect::<Vec<_>>(), expected);
    assert!(found.iter().all(|object| object.get("mistakes_tied").is_none()));
}

#[test]
fn pairs_tell_of_a_changed_clue_a_miscopied_puzzle_and_a_missing_answer() {
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let miscopied = [PUZZLE, SOLVED].map(|cells| changed(cells, 0, "7")).join(",");
    let input =
        format!("{PUZZLE},{relabelled}\n{miscopied}\n{}\n{SOLVED}\n{PUZZLE}\n", &PUZZLE[1..]);
    let ended = run(&["--json", "--mistakes", "--pairs"], &input);
    let found = objects(&ended);
    assert_eq!(found[1]["mistakes"].as_array().unwrap().len(), 18);
    assert_eq!(
        (&found[3]["mistakes"], &found[3]["mistakes_in_clues"]),
        (&json!([[1, 1]]), &json!(true))
    );
    assert_eq!((found.len(), &found[5]["mistakes"], ended.status), (7, &json!([]), 2));
    assert!(
        ended.errors.contains("<stdin>:5:1: found a puzzle without an answer"),
        "{}",
        ended.errors
    );
    assert!(run(&["--mistakes", "--pairs"], &input).output.contains("probably miscopied"));
}

#[test]
fn failures_end_with_status_2_and_a_message() {
    let long_line = format!("{SOLVED}\n{}", "1".repeat(17 << 20));
    for (failed, message) in [
        (run(&["no-such-file"], ""), "no-such-file: "),
        (run(&["--judge", "nobody"], ""), "vijos"),
        (run(&[], "[".repeat(100_000)), "no grid"),
        (run(&[], format!("%PDF-1.7\n{SOLVED}")), "<stdin>: this is a PDF; copy"),
        (run(&["-"], long_line), "<stdin>:2:1: found a line longer than the limit of 16 MB"),
    ] {
        assert!(failed.status == 2 && failed.errors.contains(message), "{}", failed.errors);
    }
}

#[test]
fn warnings_go_to_standard_error_and_leave_the_status_alone() {
    let rows: String = (0..81).step_by(9).flat_map(|at| [&SOLVED[at..at + 9], "\n"]).collect();
    let warned = run(&[], format!("{rows}\n5 3 4\n\n").repeat(23) + &rows);
    assert_eq!((warned.status, warned.output), (0, "solved\n".repeat(24)));
    let errors: Vec<&str> = warned.errors.lines().collect();
    assert_eq!(errors[0], "<stdin>:11:1: skipped \"5 3 4\", which may be part of a grid");
    assert_eq!(errors[20..], ["<stdin>: 3 more warnings"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    let ended = finish(child, format!("{SOLVED}\n").repeat(50_000).as_bytes());
    assert_eq!((ended.status, ended.errors.as_str()), (0, ""));
}

#[test]
fn a_number_out_of_range_is_rejected_where_the_contest_allows_one() {
    let rows = |cells: &str| -> String {
        cells.chars().zip("        \n".chars().cycle()).flat_map(<[char; 2]>::from).collect()
    };
    let grids = [
        rows(SOLVED),
        rows(&changed(SOLVED, 21, "x")).replace('x', "81"),
        rows(&changed(SOLVED, 80, "0")),
    ];
    let (input, sized) = (format!("3\n{}", grids.concat()), format!("3\n3\n{}", grids.join("3\n")));
    let pta = run(&["--judge", "pta"], &input);
    assert_eq!((pta.status, pta.output.as_str()), (0, "1\n0\n0\n"));
    assert_eq!(
        pta.errors,
        "<stdin>:13:7: row 3, column 4 holds 81, which is not from 1 to 9\n\
         <stdin>:20:1: row 9, column 9 of this grid holds no digit from 1 to 9\n"
    );
    let beecrowd = run(&["--judge", "beecrowd"], &input);
    assert!(beecrowd.status == 0 && beecrowd.output.contains("Instancia 2\nNAO\n\n"));
    let kickstart = run(&["--judge", "kickstart"], &sized);
    assert_eq!(
        (kickstart.status, kickstart.output.as_str()),
        (0, "Case #1: Yes\nCase #2: No\nCase #3: No\n")
    );
    let object = &objects(&run(&["--judge", "pta", "--json"], &input))[1];
    assert_eq!((&object["state"], &object["out_of_range"]), (&json!("conflict"), &json!([[3, 4]])));

    let vijos = run(&[], &input);
    assert_eq!((vijos.status, vijos.output.as_str()), (2, "Right\nERROR\nWrong\n"));
    assert!(vijos.errors.starts_with("<stdin>:13:7: found \"81\", expected a digit"));
}

#[test]
fn a_long_contest_input_keeps_its_order_around_slips() {
    let spaced = |cells: &str| -> String {
        let row = |row: &[u8]| Vec::from_iter(row.iter().map(|&it| char::from(it).to_string()));
        cells.as_bytes().chunks(9).map(|cells| row(cells).join(" ") + "\n").collect()
    };
    let kinds = [(SOLVED.into(), "CORRECT"), (changed(SOLVED, 40, "1"), "INCORRECT")];
    let (mut input, mut expected) = ("30000\n".to_owned(), String::new());
    for number in 1..=30_000_u32 {
        let (cells, word): &(String, _) = &kinds[number.count_ones() as usize % 2];
        if number % 4999 == 0 {
            input += &spaced(&cells[..80]);
            expected += "ERROR\n";
        } else {
            input += &spaced(cells);
            expected += &format!("Case {number}: {word}\n");
        }
        input += "\n";
    }
    let path = file(&folder("long-contest"), "input.txt", input);
    let ended = run(&["--judge", "baekjoon", &path], "");
    assert!(ended.output == expected);
    assert_eq!((ended.status, ended.errors.lines().count()), (2, 6), "{}", ended.errors);
    assert!(ended.errors.contains("input.txt:49990:"), "{}", ended.errors);
}
