//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgAction, CommandFactory, Parser, ValueHint};
use clap_complete::Shell;

use super::help;
use super::open::{self, STANDARD_INPUT};
use super::rules::{self, Rule};
use crate::check::{Check, Reason, Requirement};
use crate::contest::judge::{JUDGES, Judge, PLAIN};
use crate::notation::Naming;
use crate::sudoku::{BoxShape, Rules};
use crate::wording::Language::English;

/// The options that are about reading grids.
const READING: [&str; 10] = [
    "json",
    "csv",
    "solutions",
    "mistakes",
    "against",
    "pairs",
    "require",
    "rules",
    "boxes",
    "regions",
];

const REQUIREMENTS: [(&str, Requirement, &str); 4] = [
    ("valid", Requirement::Valid, "No violation"),
    ("solved", Requirement::Solved, "Full, with no violation; an answer also keeps its clues"),
    ("solvable", Requirement::Solvable, "At least one solution"),
    ("unique", Requirement::Unique, "Exactly one solution"),
];

/// Checks Sudoku grids and prints a contest judge's answers.
///
/// It reads contest inputs, one-line puzzles, drawn grids, CSV, JSON, source code, photos and
/// screenshots, and says which digit stands twice in which row, column or box. It also checks other
/// sizes, diagonals, windows, jigsaws and killers. A text that it cannot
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

    /// Print a table of name, file, line, verdict and reason, with a row for each grid or answer
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,

    /// Say whether each incomplete grid can be finished (with --json, --csv or the plain judge)
    #[arg(long)]
    pub solutions: bool,

    /// Name the fewest cells to change in each grid (with --json, --csv or the plain judge)
    #[arg(long)]
    pub mistakes: bool,

    /// Take every grid as an answer: to the one puzzle in this file, or else to its puzzles in order
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "pairs")]
    pub against: Option<OsString>,

    /// Take the grids as puzzle, answer, puzzle, answer: a puzzle's digits are its answer's clues
    #[arg(long)]
    pub pairs: bool,

    /// Print only the grids that fail this. With --against or --pairs, each answer must be right, and all but solved apply to its puzzle
    #[arg(long, value_name = "WHAT", value_parser = requirement_parser())]
    pub require: Option<Requirement>,

    /// Further rules, for grids that do not state theirs
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub rules: Vec<Rule>,

    /// The shape of the boxes [default: as drawn, or else as square as can be and wider than tall]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = rules::box_shape)]
    pub boxes: Option<BoxShape>,

    /// A jigsaw's map: a grid with one sign for each region
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "boxes")]
    pub regions: Option<OsString>,

    /// Run PROGRAM on tricky inputs, and print the smallest on which it disagrees with the judge
    #[arg(long, requires = "judge", conflicts_with_all = READING)]
    pub stress: bool,

    /// How long one run of PROGRAM may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, requires = "stress")]
    pub timeout: Duration,

    /// The files that PROGRAM reads and writes, in the place of its standard streams
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], action = ArgAction::Set)]
    #[arg(value_parser = plain_file_name, requires = "stress")]
    pub files: Vec<PathBuf>,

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
    /// Ends the process with a message, if the command line makes no sense.
    pub fn from_command_line() -> Self {
        let mut options = Self::parse();
        if !options.stress {
            options.operands = options.operands.into_iter().flat_map(open::expanded).collect();
        }
        let is_standard = |path: &OsString| path == STANDARD_INPUT;
        let inputs = options.inputs();
        let readers = [options.against.as_slice(), options.regions.as_slice(), &inputs];
        let message = if readers.iter().filter(|paths| paths.iter().any(is_standard)).count() > 1 {
            "only one of the puzzles, the regions and the grids can come from standard input"
        } else if options.has_rules() && options.judge.is_some_and(|judge| !judge.is_plain()) {
            "a contest has rules of its own, so --rules, --boxes and --regions need the plain judge"
        } else if matches!(&options.files[..], [input, output] if input == output) {
            "--files needs two different names: the program's input, and its output"
        } else {
            return options;
        };
        Self::command().error(ErrorKind::ArgumentConflict, message).exit()
    }

    fn has_rules(&self) -> bool {
        !self.rules.is_empty() || self.boxes.is_some() || self.regions.is_some()
    }

    /// `None` if the first grid of each input decides.
    pub fn judge(&self) -> Option<&'static Judge> {
        self.judge.or((self.against.is_some() || self.has_rules()).then_some(PLAIN))
    }

    /// Whether a judge was asked for, or its words are printed.
    pub fn needs_judge(&self) -> bool {
        self.judge.is_some() || !(self.json || self.gives_reasons())
    }

    pub fn inputs(&self) -> Vec<OsString> {
        if self.operands.is_empty() { vec![STANDARD_INPUT.into()] } else { self.operands.clone() }
    }

    /// Whether a verdict is to rest on a search, also for a grid that is no answer.
    pub fn wants_solutions(&self) -> bool {
        self.solutions || self.mistakes || self.require.is_some_and(Requirement::searches)
    }

    /// A grid with a number out of range has none to look for.
    pub fn wants_mistakes<R: Rules>(&self, check: &Check<R>) -> bool {
        self.mistakes && !check.has(Reason::OutOfRange)
    }

    /// Whether a grid may take far longer to check than to read.
    pub fn searches(&self) -> bool {
        self.wants_solutions() || self.pairs || self.against.is_some()
    }

    /// Whether the output says why a grid falls short, so that standard error need not.
    pub fn gives_reasons(&self) -> bool {
        self.csv || self.require.is_some()
    }

    /// Whether nothing but this judge's word is printed of a readable grid. One that allows any number
    /// also warns of a 0, with its line.
    pub fn prints_only_verdicts(&self, judge: &Judge) -> bool {
        !(judge.is_plain() || self.json || self.gives_reasons() || self.searches())
            && judge.numbers.is_none()
    }

    /// Whether a file without a grid takes the place of one, so that no pupil's is overlooked.
    pub fn lists_every_file(&self) -> bool {
        self.csv || self.against.is_some()
    }

    /// `None` where no name is printed, since finding them takes time.
    pub fn naming(&self) -> Option<Naming> {
        match self.against {
            Some(_) => Some(Naming::Answers),
            None => (self.json || self.csv).then_some(Naming::Grids),
        }
    }
}

fn requirement_parser() -> impl TypedValueParser<Value = Requirement> {
    let values = REQUIREMENTS.map(|(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| {
        REQUIREMENTS.iter().find(|it| it.0 == name).map(|it| it.1).ok_or("no such requirement")
    })
}

fn judge_parser() -> impl TypedValueParser<Value = &'static Judge> {
    let value = |judge: &Judge| PossibleValue::new(judge.name).help(judge.title(English));
    PossibleValuesParser::new(JUDGES.iter().map(value))
        .try_map(|name| Judge::named(&name).ok_or("no such judge"))
}

/// A file in another folder would be shared by all runs.
fn plain_file_name(text: &str) -> Result<PathBuf, &'static str> {
    let path = Path::new(text).strip_prefix(".").unwrap_or(text.as_ref());
    let is_plain = path.file_name() == Some(path.as_os_str());
    is_plain
        .then(|| path.into())
        .ok_or("expected a file's name without a folder, such as input.txt")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400, such as 0.5")
}
