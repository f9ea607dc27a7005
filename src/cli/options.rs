//! The command line.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueHint};
use clap_complete::Shell;

use super::help;
use super::requirement::Requirement;
use crate::contest::judge::{JUDGES, Judge};
use crate::wording::Language::English;

/// The options that are about reading grids.
const READING: [&str; 5] = ["json", "solutions", "mistakes", "pairs", "require"];

/// Checks Sudoku grids and prints a contest judge's answers.
///
/// It reads contest inputs, one-line puzzles, drawn grids, CSV, JSON, source code, photos and
/// screenshots, and says which digit stands twice in which row, column or box. A text that it cannot
/// read for sure gets a message with the line and column, and a picture one with its doubtful cells.
#[derive(Parser)]
#[command(version, override_usage = help::USAGE, after_help = help::after_options())]
pub struct Options {
    /// Whose answers to print [default: coci for a COCI frame, vijos after a count, else plain]
    #[arg(long, value_name = "NAME", value_parser = judge_parser())]
    pub judge: Option<&'static Judge>,

    /// Print one JSON object for each grid
    #[arg(long)]
    pub json: bool,

    /// Say whether each incomplete grid can be finished (with --json or the plain judge)
    #[arg(long)]
    pub solutions: bool,

    /// Name the fewest cells to change in each grid (with --json or the plain judge)
    #[arg(long)]
    pub mistakes: bool,

    /// Take the grids as puzzle, answer, puzzle, answer: a puzzle's digits are its answer's clues
    #[arg(long)]
    pub pairs: bool,

    /// Print only the grids that fail this. With --pairs, an answer must also solve its puzzle
    #[arg(long, value_name = "WHAT")]
    pub require: Option<Requirement>,

    /// Run PROGRAM on tricky inputs, and print the smallest on which it disagrees with the judge
    #[arg(long, requires = "judge", conflicts_with_all = READING)]
    pub stress: bool,

    /// How long one run of PROGRAM may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, requires = "stress")]
    pub timeout: Duration,

    /// Print the tricky input that has this number
    #[arg(long, value_name = "SEED", requires = "judge", conflicts_with_all = READING)]
    #[arg(conflicts_with_all = ["stress", "operands"])]
    pub generate: Option<u64>,

    /// Print the script that completes this command in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,

    /// Print the manual page, for man
    #[arg(long, exclusive = true)]
    pub man: bool,

    /// The files to read, each on its own [default: standard input]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
}

impl Options {
    /// Whether a grid may take far longer to check than to read.
    pub fn searches(&self) -> bool {
        self.solutions || self.mistakes || self.require.is_some_and(Requirement::searches)
    }
}

fn judge_parser() -> impl TypedValueParser<Value = &'static Judge> {
    let value = |judge: &Judge| PossibleValue::new(judge.name).help(judge.title(English));
    PossibleValuesParser::new(JUDGES.iter().map(value))
        .try_map(|name| Judge::named(&name).ok_or("no such judge"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400, such as 0.5")
}
