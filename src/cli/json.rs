//! The objects that `--json` prints.

use serde::Serialize;

use super::job::{Job, Subject, Unreadable};
use super::options::Options;
use super::text::is_harmful;
use crate::check::Check;
use crate::contest::judge::PLAIN;
use crate::notation::{Outcome, to_line};
use crate::sudoku::{CellSet, Certainty, Mistakes, Solutions, UnitKind, Violation, Witness};
use crate::wording::Language::English;

/// Any of the objects below. It names its file if there are several.
#[derive(Serialize)]
struct InFile<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    object: T,
}

#[derive(Serialize)]
struct GridObject {
    line: usize,
    grid: String,
    verdict: &'static str,
    state: &'static str,
    violations: Vec<ViolationObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    out_of_range: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<Vec<[usize; 2]>>,
    /// Present only when false.
    #[serde(skip_serializing_if = "Option::is_none")]
    witness_minimal: Option<bool>,
    #[serde(flatten)]
    mistakes: Option<MistakesFields>,
    #[serde(flatten)]
    picture: Option<PictureFields>,
}

#[derive(Serialize)]
struct PictureFields {
    doubtful: Vec<[usize; 2]>,
    clues: Vec<[usize; 2]>,
}

/// Each flag is present only when it is not what one would assume.
#[derive(Serialize)]
struct MistakesFields {
    mistakes: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes_tied: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes_minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes_in_clues: Option<bool>,
}

#[derive(Serialize)]
struct ViolationObject {
    unit: &'static str,
    index: usize,
    digit: u8,
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct ErrorObject {
    line: usize,
    column: usize,
    error: String,
}

#[derive(Serialize)]
struct FailureObject<'a> {
    line: usize,
    reason: &'a str,
}

pub fn write_grid(job: &Job, options: &Options, output: &mut String) {
    match job.check(options.wants_solutions()) {
        Ok(check) => write(grid_object(job, &check, options), job, options, output),
        Err(Unreadable { line, column, message }) => {
            write(ErrorObject { line, column, error: message }, job, options, output);
        }
    }
}

pub fn write_failure(job: &Job, options: &Options, line: usize, reason: &str, output: &mut String) {
    write(FailureObject { line, reason }, job, options, output);
}

fn write(object: impl Serialize, job: &Job, options: &Options, output: &mut String) {
    let file = (options.operands.len() > 1).then_some(job.file);
    let json = serde_json::to_string(&InFile { file, name: job.name(), object });
    let json = json.expect("strings and numbers always serialise");
    // JSON itself escapes only the control characters below a space.
    if json.bytes().all(|byte| byte < 0x7F) {
        output.push_str(&json);
    } else {
        for character in json.chars() {
            match is_harmful(character) {
                true => output.push_str(&format!("\\u{:04x}", u32::from(character))),
                false => output.push(character),
            }
        }
    }
    output.push('\n');
}

fn grid_object(job: &Job, check: &Check, options: &Options) -> GridObject {
    let case = check.case();
    let solutions = check.solutions().filter(|_| options.solutions);
    let witness = (solutions == Some(Solutions::None)).then(|| Witness::of(case.grid).finish());
    GridObject {
        line: job.subject.line(),
        grid: to_line(&case.grid, '.'),
        verdict: English.verdict(check.verdict()),
        state: PLAIN.word(Outcome::Read(check.state())),
        violations: case.grid.violations().into_iter().map(violation_object).collect(),
        out_of_range: positions(case.cells_out_of_range()),
        solutions: solutions.map(|solutions| match solutions {
            Solutions::None => "none",
            Solutions::One(_) => "one",
            Solutions::Many(_) => "many",
            Solutions::Unknown => "unknown",
        }),
        solution: match solutions {
            Some(Solutions::One(solution)) => Some(to_line(&solution, '.')),
            _ => None,
        },
        witness: witness.map(|witness| positions(witness.cells)),
        witness_minimal: witness.map(|witness| witness.minimal).filter(|minimal| !minimal),
        mistakes: options.wants_mistakes(check).then(|| mistakes_fields(&case.mistakes().finish())),
        picture: match job.subject {
            Subject::Picture(reading) => Some(PictureFields {
                doubtful: positions(reading.doubtful),
                clues: positions(reading.printed),
            }),
            Subject::Text(_) | Subject::Unusable(_) => None,
        },
    }
}

fn mistakes_fields(mistakes: &Mistakes) -> MistakesFields {
    MistakesFields {
        mistakes: positions(mistakes.cells),
        mistakes_tied: (mistakes.certainty == Certainty::Tied).then_some(true),
        mistakes_minimal: (mistakes.certainty == Certainty::Unproved).then_some(false),
        mistakes_in_clues: mistakes.are_clues().then_some(true),
    }
}

fn violation_object(Violation { unit, digit, cells }: Violation) -> ViolationObject {
    let kind = match unit.kind() {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
    };
    ViolationObject {
        unit: kind,
        index: unit.number(),
        digit: digit.number(),
        cells: positions(cells),
    }
}

fn positions(cells: CellSet) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row_number(), cell.column_number()]).collect()
}
