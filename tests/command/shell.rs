//! The command in a shell: its help, completions, manual page and colour.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};

use nix::pty::openpty;
use regex_lite::Regex;

use crate::{COMMAND, PUZZLE, SOLVED, changed, file, folder, run};

fn matches(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].into()).collect()
}

#[test]
fn each_example_in_the_help_runs() {
    let folder = folder("examples");
    std::fs::create_dir(folder.join("puzzles")).unwrap();
    for name in ["grid.txt", "input.txt", "photo.jpg", "puzzles.txt", "puzzles/easy.txt", "in.txt"]
    {
        file(&folder, name, PUZZLE);
    }
    file(&folder, "out.txt", super::SOLVED);
    std::os::unix::fs::symlink("/bin/echo", folder.join("a.out")).unwrap();
    let examples = matches(r"(?m)^  sudoku-check (.*)", &run(&["--help"], "").output);
    assert!(examples.len() >= 4);
    for example in examples {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {example}"), COMMAND]).current_dir(&folder);
        let status = i32::from(example.contains("./a.out"));
        assert_eq!(shell.output().unwrap().status.code(), Some(status), "{example}");
    }
}

#[test]
fn completions_and_the_manual_name_every_flag() {
    let flags = matches(r"(?m)^ +(?:-\w, )?--(\w+)", &run(&["--help"], "").output);
    assert!(flags.len() > 10);
    let shells = ["bash", "elvish", "fish", "powershell", "zsh"];
    let texts = shells.map(|shell| run(&["--completions", shell], ""));
    for text in texts.iter().chain([&run(&["--man"], "")]) {
        assert_eq!((text.status, &*text.errors), (0, ""));
        assert_eq!(flags.iter().find(|flag| !text.output.contains(*flag)), None);
    }
    assert_eq!(run(&["--completions", "csh"], "").status, 2);
    assert_eq!(run(&["--man", "grid.txt"], "").status, 2);
}

#[test]
fn the_manual_has_the_usual_sections() {
    let sections = matches(r#"(?m)^\.SH "?([A-Z ]+)"#, &run(&["--man"], "").output).join(", ");
    assert_eq!(
        sections,
        "NAME, SYNOPSIS, DESCRIPTION, OPTIONS, EXAMPLES, EXIT STATUS, ENVIRONMENT"
    );
}

#[test]
fn bash_completes_a_judge() {
    let script = r#"eval "$("$0" --completions bash)"
        COMP_WORDS=(sudoku-check --judge b) COMP_CWORD=2
        $(complete -p sudoku-check | grep -o '_sudoku[^ ]*') sudoku-check b --judge
        echo "${COMPREPLY[@]}""#;
    let ended = Command::new("bash").args(["-c", script, COMMAND]).output().unwrap();
    assert_eq!(String::from_utf8(ended.stdout).unwrap(), "baekjoon beecrowd\n");
}

fn on_each_state(test: &str, options: &[&str], variables: &[(&str, &str)]) -> Command {
    let grids = [SOLVED, PUZZLE, &changed(SOLVED, 0, "8"), &SOLVED[1..]].join("\n");
    let mut command = Command::new(COMMAND);
    command.env_clear().env("TERM", "xterm").envs(variables.iter().copied());
    command.args(options).arg(file(&folder(test), "grids.txt", &grids)).stderr(Stdio::null());
    command
}

fn on_terminal(mut command: Command) -> String {
    let terminal = openpty(None, None).unwrap();
    let mut child = command.stdout(terminal.slave).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // On Linux, a terminal that nothing writes to any more ends with an error.
    let _ = File::from(terminal.master).read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

fn piped(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn a_terminal_shows_the_plain_verdicts_in_colour() {
    for options in [&[][..], &["--solutions", "--mistakes"]] {
        let shown = on_terminal(on_each_state("colour", options, &[]));
        let words = matches("(?m)^\x1b\\[1m(.*?)\x1b\\[0m", &shown);
        assert_eq!(words, ["\x1b[32msolved", "incomplete", "\x1b[31mconflict", "\x1b[33mERROR"]);
        let bare = Regex::new("\x1b\\[\\d+m").unwrap().replace_all(&shown, "");
        assert_eq!(bare, piped(on_each_state("colour", options, &[])));
    }
}

#[test]
fn nothing_else_is_coloured() {
    let command = |options, variables| on_each_state("no-colour", options, variables);
    let usual = piped(command(&[], &[]));
    assert!(usual.starts_with("solved\nincomplete\nconflict: ") && !usual.contains('\x1b'));
    assert_eq!(piped(command(&[], &[("CLICOLOR_FORCE", "1")])), usual);
    assert_eq!(on_terminal(command(&[], &[("NO_COLOR", "1")])), usual);
    assert_eq!(on_terminal(command(&[], &[("TERM", "dumb")])), usual);
    for options in [&["--json"][..], &["--judge", "vijos"]] {
        assert_eq!(on_terminal(command(options, &[])), piped(command(options, &[])));
    }
}
