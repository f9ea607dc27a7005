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

#[test]
#[rustfmt::skip]
fn a_fault_within_a_grid_is_shrunk_to_one_full_grid() {
    for habit in [
        "no-rows", "no-columns", "no-boxes", "boxes-1-4-7", "diagonal-boxes",
        "first-row-and-column-of-boxes", "eight-units", "units-from-1", "no-rows-5-and-6",
        "no-row-4-column-8-boxes-4-7-9", "transposes-box-corner", "eight-cells",
        "eight-cells-of-a-box", "neighbours-only", "not-first-with-last", "no-nines", "no-ones",
        "sums", "box-sums", "line-sums", "products", "column-products", "sums-and-products",
        "box-sums-and-squares", "row-sums-and-xor", "exactly-two", "exactly-two-in-a-box",
        "checks-diagonal", "lower-case", "says-done",
    ] {
        let sizes: Vec<_> = caught("vijos", habit).iter().map(digits).collect();
        assert_eq!(sizes, [81], "{habit}");
    }
}

#[test]
fn a_fault_between_grids_keeps_as_many_as_it_needs() {
    let states = |habit| -> Vec<Value> {
        caught("vijos", habit).iter().map(|grid| grid["state"].clone()).collect()
    };
    assert_eq!(states("keeps-the-flag"), ["conflict", "solved"]);
    for (habit, grids) in
        [("first-grid-only", 2), ("stops-at-wrong", 2), ("no-newline", 2), ("room-for-19", 20)]
    {
        assert_eq!(states(habit).len(), grids, "{habit}");
    }
}

#[test]
#[rustfmt::skip]
fn a_coci_frame_is_shrunk_to_the_fewest_digits() {
    for (habit, fewest) in [
        ("no-rows", 2), ("no-columns", 2), ("no-boxes", 2), ("no-box-9", 2), ("eight-cells", 2),
        ("neighbours-only", 2), ("not-first-with-last", 2), ("no-nines", 2),
        ("no-7-in-middle-of-box-6", 2), ("transposes-box-corner", 2), ("checks-diagonal", 2),
        ("exactly-two", 3), ("dots-repeat", 0), ("wants-a-solution", 9),
    ] {
        let sizes: Vec<_> = caught("coci", habit).iter().map(digits).collect();
        assert_eq!(sizes, [fewest], "{habit}");
    }
    assert_eq!(caught("coci", "sums-when-full").len(), 1);
}

#[test]
fn other_judges_catch_their_own_traps() {
    for (judge, habit, grids) in [
        ("kickstart", "no-range", 1),
        ("kickstart", "shifts", 1),
        ("kickstart", "counts-from-0", 1),
        ("pta", "no-range", 1),
        ("beecrowd", "no-empty-line", 2),
    ] {
        assert_eq!(caught(judge, habit).len(), grids, "{judge} {habit}");
    }
}

#[test]
fn kick_start_catches_what_only_a_larger_board_shows() {
    for (habit, size) in [("only-n-3", 16), ("no-large-boxes", 16), ("masks-of-32-bits", 36)] {
        let sizes: Vec<_> =
            caught("kickstart", habit).iter().map(|grid| grid["size"].as_u64()).collect();
        assert!(matches!(sizes[..], [Some(found)] if found >= size), "{habit}: {sizes:?}");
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
    let echoed = run(&["--stress", "--judge", "coci", "--", "echo", "$HOME; \u{1b}[2J"], "");
    assert!(echoed.errors.contains("    $HOME; \\u{1b}[2J\n"), "{}", echoed.errors);
}

#[test]
fn an_interrupt_takes_the_program_along() {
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
    assert_eq!((finish(command, b"").status, held.read(&mut [0]).unwrap()), (130, 0));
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
