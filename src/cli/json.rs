//! The objects that `--json` prints.

use serde::Serialize;

use super::job::{Checked, Job, Subject, UnreadableGrid};
use super::options::Options;
use crate::check::Check;
use crate::contest::judge::PLAIN;
use crate::notation::{Outcome, spell_values, to_line};
use crate::sudoku::{
    AnyRules, Breach, CellSet, Certainty, Classic, Mistakes, Rules, Solutions, State, UnitKind,
    Violation, Witness,
};
use crate::wording::Language::English;
use crate::wording::text::is_harmful;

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
    #[serde(flatten)]
    rules: Option<RulesFields>,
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
struct RulesFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<String>,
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
    #[serde(flatten)]
    breach: BreachFields,
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BreachFields {
    Repeat { digit: u8 },
    Sum { sum: usize, expected: usize },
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
        Ok(Checked::Classic(check)) => {
            write(grid_object(job, &check, options), job, options, output)
        }
        Ok(Checked::Other(check)) => {
            let rules = Some(rules_fields(check.case().grid.rules()));
            write(GridObject { rules, ..grid_object(job, &check, options) }, job, options, output);
        }
        Err(UnreadableGrid { line, column, message }) => {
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
    if json.bytes().max() < Some(0x7F) {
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

fn grid_object<R: Rules>(job: &Job, check: &Check<R>, options: &Options) -> GridObject {
    let case = check.case();
    let solutions = check.solutions().filter(|_| options.solutions);
    let witness =
        (solutions == Some(Solutions::None)).then(|| Witness::of(case.grid.clone()).finish());
    let violations = (check.state() == State::Conflict).then(|| case.grid.violations());
    GridObject {
        line: job.subject.line(),
        grid: to_line(&case.grid, '.'),
        rules: None,
        verdict: English.verdict(check.verdict()),
        state: PLAIN.word(Outcome::Read(check.state())),
        violations: violations.into_iter().flatten().map(violation_object).collect(),
        out_of_range: positions(case.cells_out_of_range()),
        solutions: solutions.as_ref().map(|solutions| match solutions {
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
        mistakes: options
            .wants_mistakes(check)
            .then(|| case.mistakes().finish())
            .filter(Mistakes::are_found)
            .as_ref()
            .map(mistakes_fields),
        picture: match job.subject {
            Subject::Picture(_, reading) => Some(PictureFields {
                doubtful: positions(reading.doubtful),
                clues: positions(reading.printed),
            }),
            Subject::Text(_) | Subject::Unusable(..) => None,
        },
    }
}

fn rules_fields(rules: &AnyRules) -> RulesFields {
    let regions = rules.units().iter().filter(|unit| unit.kind() == UnitKind::Region);
    let number = |cell| Some(regions.clone().find(|it| it.cells().contains(cell))?.number() as u8);
    let numbers: Option<Vec<u8>> = rules.cells().iter().map(number).collect();
    RulesFields {
        size: Some(rules.size()).filter(|&size| size != Classic.size()),
        rules: rules.description().variants().collect(),
        regions: numbers.map(|numbers| spell_values(&numbers, '.')),
        unchecked: rules.unchecked().into(),
    }
}

fn mistakes_fields<R: Rules>(mistakes: &Mistakes<R>) -> MistakesFields {
    MistakesFields {
        mistakes: positions(mistakes.cells),
        mistakes_tied: (mistakes.certainty == Certainty::Tied).then_some(true),
        mistakes_minimal: (mistakes.certainty == Certainty::Unproved).then_some(false),
        mistakes_in_clues: mistakes.are_clues().then_some(true),
    }
}

fn violation_object<R: Rules>(Violation { unit, breach, cells }: Violation<R>) -> ViolationObject {
    let kind = match unit.kind() {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
        UnitKind::Region => "region",
        UnitKind::Diagonal => "diagonal",
        UnitKind::Window => "window",
        UnitKind::Cage => "cage",
    };
    ViolationObject {
        unit: kind,
        index: unit.number(),
        breach: match breach {
            Breach::Repeat(digit) => BreachFields::Repeat { digit: digit.number() },
            Breach::Sum { sum, expected } => BreachFields::Sum { sum, expected },
        },
        cells: positions(cells),
    }
}

fn positions<R: Rules>(cells: CellSet<R>) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row_number(), cell.column_number()]).collect()
}
