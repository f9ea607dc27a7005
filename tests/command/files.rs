//! Several files, and `--require`.

use serde_json::json;

use super::*;

/// A grid of each kind, one a line.
fn bank() -> String {
    let two_ways = SOLVED.replace(['1', '2'], ".");
    let dead_end = format!("{:.<81}", "12345678.........9");
    [SOLVED, PUZZLE, &two_ways, &dead_end, &format!("{:.<81}", "5..5"), ""].join("\n")
}

fn failing_lines(run: &Run) -> Vec<usize> {
    run.output.lines().map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect()
}

#[test]
fn each_requirement_fails_the_grids_that_fall_short() {
    for (requirement, lines) in [
        ("valid", &[5][..]),
        ("solved", &[2, 3, 4, 5]),
        ("solvable", &[4, 5]),
        ("unique", &[3, 4, 5]),
    ] {
        let checked = run(&["--require", requirement], bank());
        assert_eq!((checked.status, &failing_lines(&checked)[..]), (1, lines));
        let summary = format!("5 grids: {} passed, {} failed\n", 5 - lines.len(), lines.len());
        assert_eq!(checked.errors, summary);

        let sound = run(&["--require", requirement], SOLVED);
        assert_eq!((sound.status, sound.output.as_str()), (0, ""));
        assert_eq!(sound.errors, "1 grid: 1 passed, 0 failed\n");
    }
}

#[test]
fn a_failure_says_why() {
    assert_eq!(
        run(&["--require", "unique"], bank()).output,
        "<stdin>:3: many solutions: row 1, column 3 can be 1 or 2\n\
         <stdin>:4: no solution: no digit fits row 1, column 9\n\
         <stdin>:5: conflict: Row 1 has two 5s: columns 1 and 4\n"
    );
    assert_eq!(
        objects(&run(&["--require", "solved", "--json"], changed(SOLVED, 10, "."))),
        [json!({"line": 1, "reason": "incomplete: row 2, column 2 is empty"})]
    );
    let slip = run(&["--require", "solved", "--mistakes"], changed(SOLVED, 42, "8")).output;
    assert!(slip.ends_with(". Mistakes: row 5, column 7 (8 should be 2).\n"), "{slip}");
}

#[test]
fn an_answer_must_be_solved_and_belong_to_its_puzzle() {
    let another = SOLVED.replace('5', "x").replace('4', "5").replace('x', "4");
    let pairs = [
        [PUZZLE, SOLVED],
        [PUZZLE, &another],
        [PUZZLE, &changed(SOLVED, 2, ".")],
        [&SOLVED.replace(['1', '2'], "."), SOLVED],
        [&changed(PUZZLE, 2, "5"), &changed(SOLVED, 2, "5")],
    ];
    let input = pairs.map(|pair| pair.join("\n") + "\n").concat();
    let checked = run(&["--require", "unique", "--pairs"], &input);
    assert_eq!((checked.status, failing_lines(&checked)), (1, vec![3, 5, 7, 9]));
    let lines: Vec<&str> = checked.output.lines().collect();
    assert!(lines[0].ends_with("clues: row 1, column 1 has 4, where the puzzle has 5"));
    assert_eq!(lines[1], "<stdin>:5: answer: incomplete: row 1, column 3 is empty");
    assert!(lines[2].starts_with("<stdin>:7: puzzle: many solutions"));
    assert!(lines[3].contains(": puzzle: conflict: ") && lines[3].contains("; answer: conflict: "));
    assert_eq!(checked.errors, "5 pairs: 1 passed, 4 failed\n");
    assert_eq!(failing_lines(&run(&["--require", "solvable", "--pairs"], &input)), [3, 5, 9]);
}

#[test]
fn what_cannot_be_read_never_passes() {
    let short = run(&["--require", "unique"], format!("{}\n{}", &PUZZLE[1..], bank()));
    assert_eq!((short.status, failing_lines(&short)), (2, vec![4, 5, 6]));
    assert!(short.errors.ends_with("6 grids: 2 passed, 3 failed, 1 unreadable\n"));
    let odd = run(&["--require", "valid", "--pairs"], format!("{PUZZLE},{SOLVED}\n{PUZZLE}\n"));
    assert!(odd.status == 2 && odd.errors.ends_with("2 pairs: 1 passed, 0 failed, 1 unreadable\n"));
    assert_eq!(run(&["--require", "valid"], "").status, 2);
}

#[test]
fn each_file_is_read_on_its_own() {
    let (vijos, coci) =
        ("tests/cases/contest/vijos-sample.txt", "tests/cases/contest/coci-sample-2.txt");
    let both = run(&[vijos, "no-such-file", coci, "-"], SOLVED);
    assert_eq!((both.status, both.output.as_str()), (2, "Right\nWrong\nGRESKA\nsolved\n"));
    assert!(both.errors.starts_with("no-such-file: "));
    assert_eq!(run(&["--judge", "swea", vijos, coci], "").output, "#1 1\n#2 0\n#1 0\n");

    let names = |options: &[&str]| -> Value {
        objects(&run(options, "")).iter().map(|object| object["file"].clone()).collect()
    };
    assert_eq!(names(&["--json", vijos, coci]), json!([vijos, vijos, coci]));
    assert_eq!(names(&["--json", vijos]), json!([null, null]));

    let folder = folder("pairs-do-not-span-files");
    let [puzzle, answer] =
        [("a", PUZZLE), ("b", SOLVED)].map(|(name, text)| file(&folder, name, text));
    assert_eq!(run(&["--require", "valid", "--pairs", &puzzle, &answer], "").status, 2);
    let failed = run(&["--require", "solved", &answer, &puzzle], "");
    assert!(failed.output.starts_with(&format!("{puzzle}:1: incomplete")), "{}", failed.output);
}

#[test]
fn a_long_file_keeps_its_order_and_its_pairs_across_chunks_and_cores() {
    let open = SOLVED.replace(['1', '2'], ".");
    let is_bad = |pair: usize| pair % 7 == 3;
    let input: String = (0..5000)
        .map(|pair| format!("{}\n{SOLVED}\n", if is_bad(pair) { &open } else { PUZZLE }))
        .collect();
    let checked = run(&["--require", "unique", "--pairs"], &input);
    let bad: Vec<usize> = (0..5000).filter(|&pair| is_bad(pair)).map(|pair| pair * 2 + 1).collect();
    assert_eq!(failing_lines(&checked), bad);

    let answers = run(&["--solutions"], &input).output;
    let many = answers.lines().zip(1..).filter(|(line, _)| line.ends_with("many solutions"));
    assert_eq!(
        (many.map(|(_, number)| number).collect::<Vec<_>>(), answers.lines().count()),
        (bad, 10_000)
    );
}

#[test]
fn a_pattern_that_no_shell_expanded_stands_for_its_files_in_order() {
    let folder = folder("patterns");
    for (name, cells) in [("b.txt", SOLVED), ("a.txt", PUZZLE), ("c.csv", ""), (".d.txt", "")] {
        file(&folder, name, cells);
    }
    let with = |pattern: &str| run(&[folder.join(pattern).to_str().unwrap()], "");
    let both = with("*.txt");
    assert_eq!((both.status, both.output.as_str()), (0, "incomplete\nsolved\n"));
    let none = with("*.sdm");
    assert!(none.status == 2 && none.errors.contains("*.sdm"), "{}", none.errors);
}
