//! Answers against their puzzles: `--against`, `--pairs`, `--csv`, and verdicts and names in JSON.

use serde_json::json;

use super::*;

const OTHER_PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const OTHER_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn class() -> String {
    let (slip, dead_end) = (changed(SOLVED, 42, "8"), changed(PUZZLE, 2, "2"));
    format!("name,answer\nAnn,{SOLVED}\nBo,{slip}\nCy,{OTHER_SOLVED}\nDi,{PUZZLE}\nEd,{dead_end}\n")
}

/// Runs it with these puzzles in a file, and the answers on standard input.
fn against(test: &str, puzzles: &str, options: &[&str], answers: impl AsRef<[u8]>) -> Run {
    let path = file(&folder(test), "puzzles.txt", puzzles);
    run(&[&["--against", &path], options].concat(), answers)
}

fn field(run: &Run, name: &str) -> Value {
    objects(run).iter().map(|object| object[name].clone()).collect()
}

fn table(run: &Run) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(run.output.as_bytes());
    assert_eq!(reader.headers().unwrap(), vec!["name", "file", "line", "verdict", "reason"]);
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn each_line_starts_with_a_name_and_says_where_the_answer_went_wrong() {
    let checked = against("class", PUZZLE, &["--mistakes"], format!("{}{SOLVED}\n", class()));
    let lines: Vec<&str> = checked.output.lines().collect();
    assert_eq!((checked.status, lines.len()), (0, 6));
    assert_eq!(lines[0], "Ann: solved: No mistakes.");
    assert!(
        lines[1].starts_with("Bo: conflict: Row 5 has two 8s")
            && lines[1].ends_with("(8 should be 2).")
    );
    assert!(
        lines[2].starts_with("Cy: changes 25 clues: row 1, column 2 has 3, where the puzzle has 8"),
        "{}",
        lines[2]
    );
    assert_eq!(lines[3], "Di: incomplete: 51 cells are empty, the first at row 1, column 3");
    assert_eq!(lines[4], "Ed: no solution. Mistakes: row 1, column 3 (2 should be 1).");
    assert_eq!(lines[5], "<stdin>:7: solved: No mistakes.");
}

#[test]
fn json_and_the_table_give_each_answer_its_name_and_verdict() {
    let found = against("class-json", PUZZLE, &["--json"], class());
    assert_eq!(field(&found, "name"), json!(["Ann", "Bo", "Cy", "Di", "Ed"]));
    assert_eq!(field(&found, "verdict"), json!(["right", "wrong", "wrong", "unfinished", "wrong"]));

    let rows = table(&against("class-csv", PUZZLE, &["--csv"], class()));
    assert_eq!(rows[0], ["Ann", "<stdin>", "2", "right", ""]);
    assert_eq!(rows[4], ["Ed", "<stdin>", "6", "wrong", "no solution"]);
    assert_eq!(field(&found, "verdict"), rows.iter().map(|row| row[3].as_str()).collect::<Value>());

    let required = against("class-required", PUZZLE, &["--csv", "--require", "solved"], class());
    assert_eq!((required.status, table(&required).len()), (1, 5));
    assert_eq!(required.errors, "5 answers: 1 passed, 4 failed\n");
}

#[test]
fn a_grid_that_is_no_answer_is_searched_only_when_asked() {
    let input = format!("{SOLVED}\n{PUZZLE}\n{}\n", changed(PUZZLE, 2, "2"));
    let unsearched = run(&["--json"], &input);
    assert_eq!(field(&unsearched, "verdict"), json!(["right", "unfinished", "unfinished"]));
    assert!(objects(&unsearched).iter().all(|object| object.get("name").is_none()));
    let searched = run(&["--json", "--solutions"], &input);
    assert_eq!(field(&searched, "verdict"), json!(["right", "unfinished", "wrong"]));
    assert_eq!(field(&searched, "solution"), json!([null, SOLVED, null]));
    assert_eq!(table(&run(&["--csv", "--solutions"], &input))[2][3], "wrong");
}

#[test]
fn a_solver_must_answer_each_of_its_puzzles() {
    let puzzles = format!("2\n{PUZZLE}\n{OTHER_PUZZLE}\n");
    let solver =
        |output: &[&str]| against("solver", &puzzles, &["--require", "solved"], output.join("\n"));
    assert_eq!(solver(&[SOLVED, OTHER_SOLVED]).status, 0);

    let deaf = solver(&[SOLVED, SOLVED]);
    assert!(
        deaf.status == 1 && deaf.output.starts_with("<stdin>:2: answer: changes "),
        "{}",
        deaf.output
    );
    for (output, counts) in [
        (&[SOLVED][..], "2 puzzles and 1 answer,"),
        (&[SOLVED, OTHER_SOLVED, SOLVED], "2 puzzles and 3 answers,"),
    ] {
        let miscounted = solver(output);
        assert!(
            miscounted.status == 2 && miscounted.errors.contains(counts),
            "{}",
            miscounted.errors
        );
    }
}

#[test]
fn only_solved_leaves_the_puzzle_out_of_a_requirement() {
    let open = SOLVED.replace(['1', '2'], ".");
    for (requirement, status) in [("valid", 0), ("solved", 0), ("solvable", 0), ("unique", 1)] {
        let in_two_files = against("bank", &open, &["--require", requirement], SOLVED);
        let in_pairs = run(&["--pairs", "--require", requirement], format!("{open},{SOLVED}"));
        assert_eq!((in_two_files.status, in_pairs.status), (status, status), "{requirement}");
    }
}

#[test]
fn an_answer_without_a_readable_puzzle_is_never_right() {
    let puzzles = format!("{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let found = against("no-puzzle", &puzzles, &["--json"], format!("{SOLVED}\n").repeat(3));
    assert_eq!((found.status, field(&found, "verdict")), (2, json!(["unsure", "right", "unsure"])));
    for (options, message) in [
        (&["--against", "no-such-file"][..], "no-such-file: "),
        (&["--against", "-"], "can come from standard input"),
        (&["--against", "Cargo.toml", "--pairs"], "cannot be used with"),
    ] {
        let refused = run(options, SOLVED);
        assert!(refused.errors.contains(message), "{}", refused.errors);
        assert_eq!((refused.status, refused.output.as_str()), (2, ""));
    }
}

#[test]
fn what_stands_for_no_answer_is_named_and_keeps_its_place() {
    let puzzles = [PUZZLE, PUZZLE, PUZZLE, OTHER_PUZZLE].join("\n");
    let sheet = file(&folder("places-sheet"), "sheet", format!("Ann,{SOLVED}\nBo,\n"));
    let options = [sheet.as_str(), "no-such-file", "-"];
    let checked = against("places", &puzzles, &options, OTHER_SOLVED);
    assert_eq!(
        checked.output,
        "Ann: solved\nBo: ERROR\nno-such-file:1: ERROR\n<stdin>:1: solved\n"
    );
    assert!(
        checked.status == 2 && checked.errors.contains("sheet:2:1: found a row without an answer")
    );
}

#[test]
fn a_row_of_pairs_that_lacks_its_answer_is_named_and_shifts_nothing() {
    let input = format!(
        "id,puzzle,solution\na,{PUZZLE},{SOLVED}\nb,{PUZZLE},\nc,{OTHER_PUZZLE},{OTHER_SOLVED}\nd,{PUZZLE},{OTHER_SOLVED}\n"
    );
    let checked = run(&["--pairs", "--csv"], &input);
    let verdicts: Vec<String> =
        table(&checked).iter().map(|row| format!("{} {}", row[0], row[3])).collect();
    assert_eq!(verdicts, ["a right", "b error", "c right", "d wrong"]);
    assert!(
        checked.status == 2 && checked.errors.starts_with("<stdin>:3:1: found a puzzle without")
    );

    let plain = run(&["--pairs"], &input).output;
    assert!(plain.lines().last().unwrap().starts_with("solved: but changes 25 clues"), "{plain}");
    assert_eq!(run(&["--pairs", "--judge", "pta"], &input).output, "0\n1\n0\n0\n1\n0\n1\n");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_in_a_terminal() {
    let names =
        ["=1+1", "@SUM(A1)", "+cmd", "-2+3", "Lee, \"Bo\"", "Eve\u{1B}]0;x\u{7}\u{9B}2J\u{202E}"];
    let sheet = names.map(|name| format!("\"{}\",{PUZZLE}\n", name.replace('"', "\"\""))).concat();
    let rows = table(&against("formulas", PUZZLE, &["--csv"], &sheet));
    let shown: Vec<&str> = rows.iter().map(|row| row[0].as_str()).collect();
    assert_eq!(shown[..5], ["'=1+1", "'@SUM(A1)", "'+cmd", "'-2+3", names[4]]);

    assert_eq!(field(&against("escapes", PUZZLE, &["--json"], &sheet), "name"), json!(names));
    for mode in [&[][..], &["--csv"], &["--json"], &["--require", "solved"]] {
        let done = against("controls", PUZZLE, &[mode, &["-", "no\u{1B}[2Jfile"]].concat(), &sheet);
        let printed = done.output + &done.errors;
        assert!(
            printed.contains("Eve") && !printed.contains(['\u{1B}', '\u{7}', '\u{9B}', '\u{202E}'])
        );
    }
}

#[test]
fn long_files_stay_in_step_across_chunks_and_cores() {
    let each =
        |one, other| (0..6000).map(|at| if at % 3 == 0 { one } else { other }).collect::<Vec<_>>();
    let mut answers = each(SOLVED, OTHER_SOLVED);
    answers[4321] = SOLVED;
    let puzzles = each(PUZZLE, OTHER_PUZZLE).join("\n");
    let checked = against("long", &puzzles, &["--require", "unique"], answers.join("\n"));
    assert!(checked.output.starts_with("<stdin>:4322: answer: changes"), "{}", checked.output);
    assert_eq!(checked.errors, "6,000 answers: 5,999 passed, 1 failed\n");
}
