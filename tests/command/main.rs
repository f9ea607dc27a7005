//! Runs the command as its users do.
#![cfg(command)]

mod against;
mod answers;
#[expect(dead_code, reason = "the reader's own tests draw more kinds of page")]
#[path = "../../src/picture/reader/tests/drawing.rs"]
mod drawing;
mod files;
mod one_verdict;
mod pictures;
mod rules;
mod shell;
mod stress;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const COMMAND: &str = env!("CARGO_BIN_EXE_sudoku-check");

const SOLVED: &str =
    "581493762963712584274865931129546378436187295758329146892671453615934827347258619";

/// Its one solution is `SOLVED`.
const PUZZLE: &str =
    "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";

fn changed(cells: &str, at: usize, to: &str) -> String {
    [&cells[..at], to, &cells[at + 1..]].concat()
}

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn command(options: &[&str]) -> Command {
    let mut command = Command::new(COMMAND);
    command.args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(options: &[&str]) -> Child {
    command(options).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let ended = std::thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [output, errors] =
        [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: ended.status.code().unwrap(), output, errors }
}

fn run(options: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(start(options), input.as_ref())
}

fn objects(run: &Run) -> Vec<Value> {
    run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// An empty folder for one test.
fn folder(test: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Writes a file there, and gives its path.
fn file(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.join(name), content).unwrap();
    folder.join(name).to_str().unwrap().into()
}
