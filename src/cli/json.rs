//! The objects that `--json` prints.

use serde::Serialize;

use super::batch::Case;
use super::options::Options;
use crate::contest::judge::PLAIN;
use crate::notation::{self, Content, Numbers, Outcome};
use crate::sudoku::{
    CellSet, Certainty, Grid, Mistakes, Solutions, State, UnitKind, Violation, Witness,
};
use crate::wording::Language::English;

/// Any of the objects below. It names its file if there are several.
#[derive(Serialize)]
struct InFile<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    object: T,
}

#[derive(Serialize)]
struct GridObject {
    line: usize,
    grid: String,
    state: &'static str,
    violations: Vec<ViolationObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    out_of_range: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'static str>,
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

pub fn write_grid(
    case: &Case,
    options: &Options,
    solutions: Option<Solutions>,
    mistakes: Option<Mistakes>,
    output: &mut String,
) {
    let line = case.entry.line;
    match (&case.entry.content, case.judge.out_of_range(case.entry)) {
        (Content::Grid(grid), _) => {
            let picture = case.reading.map(|reading| PictureFields {
                doubtful: positions(reading.doubtful),
                clues: positions(reading.printed),
            });
            let object = GridObject { picture, ..grid_object(line, grid, solutions, mistakes) };
            write(object, case, options, output);
        }
        (_, Some(numbers)) => write(out_of_range_object(line, numbers), case, options, output),
        (Content::OutOfRange { as_slip: problem, .. } | Content::Unreadable(problem), None) => {
            let (line, column) = (problem.place.line, problem.place.column);
            let error = English.fault(&problem.fault);
            write(ErrorObject { line, column, error }, case, options, output);
        }
    }
}

pub fn write_failure(
    case: &Case,
    options: &Options,
    line: usize,
    reason: &str,
    output: &mut String,
) {
    write(FailureObject { line, reason }, case, options, output);
}

fn write(object: impl Serialize, case: &Case, options: &Options, output: &mut String) {
    let file = (options.operands.len() > 1).then_some(case.name);
    let json = serde_json::to_string(&InFile { file, object });
    output.extend([&json.expect("strings and numbers always serialise"), "\n"]);
}

fn out_of_range_object(line: usize, numbers: &Numbers) -> GridObject {
    GridObject {
        state: PLAIN.word(Outcome::Read(State::Conflict)),
        out_of_range: positions(numbers.cells_out_of_range()),
        ..grid_object(line, &numbers.digits, None, None)
    }
}

fn grid_object(
    line: usize,
    grid: &Grid,
    solutions: Option<Solutions>,
    mistakes: Option<Mistakes>,
) -> GridObject {
    let witness = (solutions == Some(Solutions::None)).then(|| Witness::of(*grid).finish());
    GridObject {
        line,
        grid: notation::to_line(grid, '.'),
        state: PLAIN.word(Outcome::Read(grid.state())),
        violations: grid.violations().into_iter().map(violation_object).collect(),
        out_of_range: Vec::new(),
        solutions: solutions.map(|solutions| match solutions {
            Solutions::None => "none",
            Solutions::One(_) => "one",
            Solutions::Many(_) => "many",
            Solutions::Unknown => "unknown",
        }),
        witness: witness.map(|witness| positions(witness.cells)),
        witness_minimal: witness.map(|witness| witness.minimal).filter(|minimal| !minimal),
        mistakes: mistakes.map(|found @ Mistakes { cells, certainty, .. }| MistakesFields {
            mistakes: positions(cells),
            mistakes_tied: (certainty == Certainty::Tied).then_some(true),
            mistakes_minimal: (certainty == Certainty::Unproved).then_some(false),
            mistakes_in_clues: found.are_clues().then_some(true),
        }),
        picture: None,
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
