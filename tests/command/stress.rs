//! `--stress` and `--generate`, on `contestant.c`.
#![cfg(unix)]

use std::sync::LazyLock;

use super::*;

static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("contestant");
    // Under another name until it is whole, since tests may run in processes of their own.
    let draft = program.with_extension(std::process::id().to_string());
    let options = ["-O1", "-Wall", "-Wextra", "tests/command/contestant.c", "-o"];
    assert!(Command::new("cc").args(options).arg(&draft).status().unwrap().success());
    std::fs::rename(draft, &program).unwrap();
    program.to_str().unwrap().into()
});

fn stress(judge: &str, habit: &str) -> Run {
    run(&["--stress", "--judge", judge, "--timeout", "20", "--", &CONTESTANT, judge, habit], "")
}

/// Checks that the printed input is legal, and that the program fails on it. Gives its grids.
fn caught(judge: &str, habit: &str) -> Vec<Value> {
    let found = stress(judge, habit);
    assert_eq!(found.status, 1, "{habit}: {}", found.errors);
    let expected = run(&["--judge", judge], &found.output);
    assert_eq!(expected.status, 0, "{habit}: {}", expected.errors);
    let mut program = Command::new(&*CONTESTANT);
    program.args([judge, habit]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let given = finish(program.spawn().unwrap(), found.output.as_bytes());
    assert_ne!(given.output.trim_end(), expected.output.trim_end(), "{habit}");
    objects(&run(&["--json", "--judge", judge], &found.output))
}

fn digits(grid: &Value) -> usize {
    grid["grid"].as_str().unwrap().bytes().filter(u8::is_ascii_digit).count()
}

/// Of programs for Vijos.
#[rustfmt::skip]
const FAULTS_WITHIN_A_GRID: [&str; 30] = [
    "no-rows", "no-columns", "no-boxes", "boxes-1-4-7", "diagonal-boxes",
    "first-row-and-column-of-boxes", "eight-units", "units-from-1", "no-rows-5-and-6",
    "no-row-4-column-8-boxes-4-7-9", "transposes-box-corner", "eight-cells",
    "eight-cells-of-a-box", "neighbours-only", "not-first-with-last", "no-nines", "no-ones",
    "sums", "box-sums", "line-sums", "products", "column-products", "sums-and-products",
    "box-sums-and-squares", "row-sums-and-xor", "exactly-two", "exactly-two-in-a-box",
    "checks-diagonal", "lower-case", "says-done",
];

/// Each with its judge, and the fewest grids that show it.
#[rustfmt::skip]
const FAULTS_BY_GRIDS: [(&str, &str, usize); 11] = [
    ("vijos", "keeps-the-flag", 2), ("vijos", "first-grid-only", 2), ("vijos", "stops-at-wrong", 2),
    ("vijos", "no-newline", 2), ("vijos", "room-for-19", 20), ("coci", "sums-when-full", 1),
    ("kickstart", "no-range", 1), ("kickstart", "shifts", 1), ("kickstart", "counts-from-0", 1),
    ("pta", "no-range", 1), ("beecrowd", "no-empty-line", 2),
];

/// Each with the fewest digits that show it.
#[rustfmt::skip]
const FAULTS_FOR_COCI: [(&str, usize); 14] = [
    ("no-rows", 2), ("no-columns", 2), ("no-boxes", 2), ("no-box-9", 2), ("eight-cells", 2),
    ("neighbours-only", 2), ("not-first-with-last", 2), ("no-nines", 2),
    ("no-7-in-middle-of-box-6", 2), ("transposes-box-corner", 2), ("checks-diagonal", 2),
    ("exactly-two", 3), ("dots-repeat", 0), ("wants-a-solution", 9),
];

/// Of programs for Kick Start, each with the smallest board that shows it.
const FAULTS_ON_LARGE_BOARDS: [(&str, u64); 3] =
    [("only-n-3", 16), ("no-large-boxes", 16), ("masks-of-32-bits", 36)];

#[test]
fn a_fault_within_a_grid_is_shrunk_to_one_full_grid() {
    for habit in FAULTS_WITHIN_A_GRID {
        let sizes: Vec<_> = caught("vijos", habit).iter().map(digits).collect();
        assert_eq!(sizes, [81], "{habit}");
    }
}

#[test]
fn an_input_keeps_as_many_grids_as_its_fault_needs() {
    for (judge, habit, grids) in FAULTS_BY_GRIDS {
        assert_eq!(caught(judge, habit).len(), grids, "{judge} {habit}");
    }
    let grids = caught("vijos", "keeps-the-flag");
    assert_eq!([&grids[0]["state"], &grids[1]["state"]], ["conflict", "solved"]);
}

#[test]
fn a_coci_frame_is_shrunk_to_the_fewest_digits() {
    for (habit, fewest) in FAULTS_FOR_COCI {
        let sizes: Vec<_> = caught("coci", habit).iter().map(digits).collect();
        assert_eq!(sizes, [fewest], "{habit}");
    }
}

#[test]
fn kick_start_catches_what_only_a_larger_board_shows() {
    for (habit, size) in FAULTS_ON_LARGE_BOARDS {
        let sizes: Vec<_> =
            caught("kickstart", habit).iter().map(|grid| grid["size"].as_u64()).collect();
        assert!(matches!(sizes[..], [Some(found)] if found >= size), "{habit}: {sizes:?}");
    }
}

#[test]
fn nine_faults_in_ten_show_within_100_runs() {
    let faults = (FAULTS_WITHIN_A_GRID.map(|habit| ("vijos", habit)).into_iter())
        .chain(FAULTS_BY_GRIDS.map(|(judge, habit, _)| (judge, habit)))
        .chain(FAULTS_FOR_COCI.map(|(habit, _)| ("coci", habit)))
        .chain(FAULTS_ON_LARGE_BOARDS.map(|(habit, _)| ("kickstart", habit)));
    let runs = |(judge, habit)| {
        let report = stress(judge, habit).errors;
        let seed = report.rsplit_once("--generate ").unwrap().1.split(' ').next().unwrap();
        (seed.parse::<usize>().unwrap() + 1, judge, habit)
    };
    let mut runs = Vec::from_iter(faults.map(runs));
    runs.sort();
    println!("{runs:?}");
    assert!(runs[runs.len() * 9 / 10].0 <= 100);
}

#[test]
fn any_number_of_cores_gives_the_same_report() {
    for (judge, habit) in [("coci", "no-box-9"), ("coci", "no-nines"), ("vijos", "no-rows-5-and-6")]
    {
        let [one, many] = ["1", "5"].map(|cores| {
            let mut command = command(&["--stress", "--judge", judge, "--timeout", "20", "--"]);
            command.args([&CONTESTANT, judge, habit]).env("RAYON_NUM_THREADS", cores);
            let found = finish(command.spawn().unwrap(), b"");
            (found.status, found.output, found.errors)
        });
        assert_eq!((one.0, &one), (1, &many));
    }
}

#[test]
fn a_program_whose_runs_get_in_each_others_way_still_passes() {
    let script = format!("mkdir lock || exit 1; {} pta none; rmdir lock", *CONTESTANT);
    let mut command = command(&["--stress", "--judge", "pta", "--timeout", "20", "--"]);
    command.args(["sh", "-c", &script]).current_dir(folder("lock")).env("RAYON_NUM_THREADS", "4");
    let passed = finish(command.spawn().unwrap(), b"");
    assert_eq!(passed.status, 0, "{}", passed.errors);
    assert!(passed.errors.contains("one at a time"), "{}", passed.errors);
}

/// Runs `--stress` for Vijos in a folder, where `./a.out` is the contestant.
fn stress_in(folder: &Path, words: &[&str]) -> Run {
    let _ = std::os::unix::fs::symlink(&*CONTESTANT, folder.join("a.out"));
    let mut command = command(&["--stress", "--judge", "vijos", "--timeout", "20"]);
    let temporary = folder.join("temporary");
    std::fs::create_dir_all(&temporary).unwrap();
    command.args(words).current_dir(folder).env("TMPDIR", &temporary).env("RAYON_NUM_THREADS", "3");
    let ended = finish(command.spawn().unwrap(), b"");
    assert_eq!(std::fs::read_dir(temporary).unwrap().count(), 0, "it left a folder");
    ended
}

#[test]
fn a_program_that_uses_files_is_judged_alike_and_the_users_files_stay() {
    let outer = folder("files");
    let inner = outer.join("inner");
    std::fs::create_dir(&inner).unwrap();
    let own = ["in.txt", "out.txt"].map(|name| file(&inner, name, "mine"));
    file(&outer, "run.sh", "./a.out vijos files-no-boxes");
    let with_files = |program: &[&str]| {
        stress_in(&inner, &[&["--files", "in.txt", "./out.txt", "--"], program].concat())
    };
    let passed = with_files(&["./a.out", "vijos", "files-none"]);
    assert_eq!((passed.status, passed.errors.lines().count()), (0, 1), "{}", passed.errors);
    let (found, expected) = (with_files(&["sh", "../run.sh"]), stress("vijos", "no-boxes"));
    assert_eq!((found.status, found.output, found.errors), (1, expected.output, expected.errors));
    assert!(with_files(&["./a.out", "vijos", "files-floods"]).errors.starts_with("Endless output"));
    assert_eq!(own.map(|path| std::fs::read_to_string(path).unwrap()), ["mine", "mine"]);

    for names in [["in.txt", "in.txt"], ["/tmp/in.txt", "out.txt"], ["in.txt", "../out.txt"]] {
        let refused = stress_in(&inner, &["--files", names[0], names[1], "--", "true"]);
        assert_eq!(refused.status, 2, "{names:?}");
    }
}

#[test]
fn a_program_without_output_gets_a_hint_at_its_files() {
    let folder = folder("silence");
    let silent = stress_in(&folder, &["--", "./a.out", "vijos", "files-none"]);
    assert!(silent.errors.starts_with("The program printed nothing"), "{}", silent.errors);
    assert!(silent.status == 1 && silent.errors.contains("--files IN OUT"));
    let crashed = stress_in(&folder, &["--", "cat", "input.txt"]).errors;
    assert!(crashed.starts_with("Crash") && crashed.contains("--files IN OUT"), "{crashed}");
    assert!(
        crashed.contains("input.txt: No such file") && !crashed.contains("shrunk"),
        "{crashed}"
    );
    let misnamed = stress_in(&folder, &["--files", "a", "b", "--", "./a.out", "vijos", "none"]);
    assert!(misnamed.errors.starts_with("The program wrote nothing to b"), "{}", misnamed.errors);
    assert!(stress("coci", "forgets-ok").errors.starts_with("Wrong answer: too little output"));
}

#[test]
fn the_manuals_wrappers_test_a_leetcode_class() {
    let (manual, folder) = (std::fs::read_to_string("docs/stress.md").unwrap(), folder("leetcode"));
    let block = |language| manual.split(language).nth(1).unwrap().split("```").next().unwrap();
    // Each checks rows alone.
    let python = "class Solution:\n def isValidSudoku(self, board: List[List[str]]):\n  \
                  return all(row.count(d) < 2 for row in board for d in '123456789')";
    let cpp = "class Solution { public: bool isValidSudoku(vector<vector<char>>& board) { \
               for (auto row : board) for (char d = '1'; d <= '9'; d++) \
               if (count(row.begin(), row.end(), d) > 1) return false; return true; } };";
    file(&folder, "solution.py", python);
    file(&folder, "solution.cpp", cpp);
    file(&folder, "main.py", block("```python"));
    file(&folder, "main.cpp", block("```cpp"));
    assert!(Command::new("c++").arg("main.cpp").current_dir(&folder).status().unwrap().success());
    for program in [&["python3", "main.py"][..], &["./a.out"]] {
        let mut command = command(&["--stress", "--judge", "leetcode", "--timeout", "20", "--"]);
        let found = finish(command.args(program).current_dir(&folder).spawn().unwrap(), b"");
        let start =
            "Wrong answer. The input is shrunk to 2 digits.\nExpected:\n    false\nGot:\n    true";
        assert!(found.errors.starts_with(start), "{}", found.errors);
    }
}

#[test]
fn right_programs_pass_even_if_they_look_wrong() {
    for (judge, habit) in [
        ("vijos", "trailing-space"),
        ("vijos", "no-boxes-3-6-7-8-9"),
        ("vijos", "no-rows-3-6-9"),
        ("vijos", "chatters"),
        ("vijos", "leaves-a-child"),
        ("coci", "no-newline"),
        ("beecrowd", "none"),
        ("kickstart", "none"),
    ] {
        let passed = stress(judge, habit);
        assert_eq!((passed.status, passed.output.as_str()), (0, ""), "{habit}: {}", passed.errors);
        assert!(passed.errors.starts_with("Passed: "), "{}", passed.errors);
    }
}

#[test]
fn the_report_has_both_outputs_and_the_reason() {
    let missed = stress("coci", "no-box-9").errors;
    let start = "Wrong answer. The input is shrunk to 2 digits.\nExpected:\n    GRESKA\nGot:\n    OK\n\
                 The program missed:\n    Box 9 has two ";
    assert!(missed.starts_with(start), "{missed}");
    for (judge, habit, words) in [
        ("vijos", "box-sums", "still adds up to 45"),
        ("vijos", "keeps-the-flag", "Grid 2 is solved"),
        ("vijos", "keeps-the-flag", "carries over"),
        ("vijos", "lower-case", "not how the judge writes"),
        ("vijos", "says-done", "too much output"),
        ("vijos", "leaves-a-daemon", "Got:\n    Hello\n    Right\n"),
        ("coci", "wants-a-solution", "It has no solution"),
        ("kickstart", "shifts", "The program missed that row "),
    ] {
        let report = stress(judge, habit).errors;
        assert!(report.contains(words), "{habit}: {report}");
    }
}

#[test]
fn a_crash_a_hang_and_endless_output_are_failures() {
    let hurried = |judge, habit| {
        run(&["--stress", "--judge", judge, "--timeout", "1", "--", &CONTESTANT, judge, habit], "")
    };
    for (found, words) in [
        (stress("vijos", "crashes-on-a-box"), ["Crash, with signal: 11", "    box trouble"]),
        (stress("vijos", "returns-1"), ["Crash, with exit status: 1", "1 grid"]),
        (hurried("coci", "hangs-on-a-box"), ["Time-out: no end after 1 s", "2 digits"]),
        (stress("vijos", "floods"), ["Endless output", "    Right\n    …"]),
        (hurried("vijos", "ignores-a-closed-pipe"), ["Endless output", "1 grid"]),
    ] {
        assert_eq!((found.status, objects(&run(&["--json"], &found.output)).len()), (1, 1));
        assert!(words.iter().all(|words| found.errors.contains(words)), "{}", found.errors);
    }
}

#[test]
fn a_program_that_cannot_start_gives_status_2_and_no_shell_is_used() {
    for (program, hint) in [
        (&["echo Right"][..], "No shell is used"),
        (&["Cargo.toml"], "write ./Cargo.toml"),
        (&["tests/command/contestant.c"], "Compile it first"),
        (&[], "needs a program"),
    ] {
        let refused = run(&[&["--stress", "--judge", "vijos", "--"], program].concat(), "");
        assert_eq!((refused.status, refused.output.as_str()), (2, ""));
        assert!(refused.errors.contains(hint), "{}", refused.errors);
    }
    let mut command = command(&["--stress", "--judge", "coci", "--", "true"]);
    let refused = finish(command.env("TMPDIR", "no-such-folder").spawn().unwrap(), b"");
    assert!(refused.status == 2 && refused.errors.contains("no-such-folder"), "{}", refused.errors);
    let echoed = run(&["--stress", "--judge", "coci", "--", "echo", "$HOME; \u{1b}[2J"], "");
    assert!(echoed.errors.contains("    $HOME; \\u{1b}[2J\n"), "{}", echoed.errors);
}

#[test]
fn an_interrupt_takes_the_program_along_and_says_what_was_covered() {
    use std::io::Read;

    // The pipe closes only when the last process that holds it is gone.
    let pipe = folder("interrupt").join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = ["sh", "-c", "sleep 600 > \"$0\" & wait", pipe.to_str().unwrap()];
    let command =
        start(&[&["--stress", "--judge", "coci", "--timeout", "600", "--"], &script[..]].concat());
    let mut held = std::fs::File::open(&pipe).unwrap();
    let interrupt = format!("kill -INT {}", command.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let ended = finish(command, b"");
    assert_eq!((ended.status, held.read(&mut [0]).unwrap()), (130, 0));
    assert!(ended.errors.starts_with("Interrupted: the program agrees with coci on 0 of 3,"));
}

#[test]
fn a_seed_gives_one_input_that_the_judge_reads() {
    let generated = |judge, seed| run(&["--judge", judge, "--generate", seed], "").output;
    assert_eq!(generated("vijos", "7"), generated("vijos", "7"));
    assert_ne!(generated("vijos", "7"), generated("vijos", "8"));
    for seed in ["0", "1", "2", "18446744073709551615"] {
        assert!(["OK\n", "GRESKA\n"].contains(&run(&[], generated("coci", seed)).output.as_str()));
        let answers = run(&[], generated("vijos", seed));
        assert!(answers.status == 0 && (1..=20).contains(&answers.output.lines().count()));
    }
    for options in [&["--generate", "1"][..], &["--stress", "--", "true"], &["--timeout", "1"]] {
        assert_eq!(run(options, "").status, 2, "{options:?}");
    }
}
