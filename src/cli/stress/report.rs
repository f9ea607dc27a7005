//! What was expected, what came, and what the program missed.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::program::OUTPUT_LIMIT;
use super::round::Coverage;
use super::run_folder::Files;
use super::trial::{Failure, Fault};
use crate::contest::judge::Judge;
use crate::notation::Numbers;
use crate::sudoku::{AnyRules, Grid, Rules, Solutions, State, Unit};
use crate::wording::Language::English;
use crate::wording::Thousands;
use crate::wording::text::harmless;

const LISTED_VIOLATIONS: usize = 18;
const LISTED_DIGITS: usize = 4;
const ERROR_LINES: usize = 10;
/// Of the program's output, beyond as many as are expected.
const EXTRA_LINES: usize = 5;
const LINE_CHARACTERS: usize = 160;

pub fn passed(Coverage { passed, grids, .. }: Coverage, judge: &Judge) -> String {
    let (inputs, grids) = (Thousands(passed), Thousands(grids));
    format!(
        "Passed: the program agrees with {} on {inputs} inputs, with {grids} grids.",
        judge.name
    )
}

pub const FAILED_IN_COMPANY: &str = "It failed once while other runs went on beside it, so they \
    were then made one at a time. Runs may share a file, or its answer may depend on chance.";

pub fn interrupted(Coverage { passed, grids, inputs }: Coverage, judge: &Judge) -> String {
    let [passed, grids, inputs] = [passed, grids, inputs].map(Thousands);
    format!(
        "Interrupted: the program agrees with {} on {passed} of {inputs} inputs, with {grids} \
         grids. The others were not tried.",
        judge.name
    )
}

pub const INTERRUPTED_SHRINKING: &str = "Interrupted: a smaller input may fail too.";

pub fn origin(seed: usize) -> String {
    format!("It first failed in run {}, whose input --generate {seed} prints.", Thousands(seed + 1))
}

/// For a program that has given no output on any input.
pub fn silence(files: Option<Files>) -> String {
    match files {
        None => "The program printed nothing on any input that it got. If it uses files, as with \
                 freopen or open(\"input.txt\"), name them with --files IN OUT."
            .into(),
        Some(Files { output, .. }) => format!(
            "The program wrote nothing to {} on any input that it got. Check both names after \
             --files, or leave that out if it prints its answers.",
            harmless(&output.to_string_lossy())
        ),
    }
}

/// For one that has crashed without output on every input, so that no input is to blame.
pub fn silent_crash(failure: &Failure) -> String {
    [vec![format!("{}.", what_happened(failure))], last_errors(&failure.errors)].concat().join("\n")
}

pub fn failure(failure: &Failure, judge: &Judge) -> String {
    let Failure { input, fault, output, errors, comparison, .. } = failure;
    let mut expected = String::new();
    for (index, grid) in input.iter().enumerate() {
        judge.write_verdict(index, grid.outcome(), &mut expected);
    }
    let mut lines = vec![headline(failure, judge)];
    lines.extend(quoted("Expected", &expected, usize::MAX));
    lines.extend(quoted("Got", output, expected.lines().count() + EXTRA_LINES));
    if *fault != Fault::WrongAnswer {
        lines.extend(last_errors(errors));
    }
    if *fault == Fault::WrongAnswer
        && let Some(difference) = comparison.differences.first()
    {
        let (index, given) = (difference.grid, difference.given.clone().unwrap_or_default());
        if judge.is_some_answer(index, difference.line, &output[given]) {
            let name =
                if input.len() == 1 { "The grid".into() } else { format!("Grid {}", index + 1) };
            lines.extend(explanation(&name, &input[index], judge));
        } else if difference.given.is_some() {
            lines.push("That is not how the judge writes an answer.".into());
        }
    }
    if let [Numbers { digits, .. }] = &input[..]
        && digits.to_classic().is_none()
    {
        let size = digits.rules().size();
        lines.push(format!("The board is {size} x {size}, with N = {}.", size.isqrt()));
    }
    if input.len() > 1 {
        lines.push(
            "None of these grids fails alone: something carries over from one to the next, \
             or depends on their number."
                .into(),
        );
    }
    lines.join("\n")
}

fn last_errors(errors: &str) -> Vec<String> {
    let earlier = errors.trim_end().lines().count().saturating_sub(ERROR_LINES);
    match Vec::from_iter(errors.trim_end().lines().skip(earlier))[..] {
        [] => Vec::new(),
        ref last => quoted("Its standard error ended with", &last.join("\n"), ERROR_LINES),
    }
}

fn what_happened(Failure { input, fault, limit, comparison, .. }: &Failure) -> String {
    match fault {
        Fault::WrongAnswer => match comparison.differences.first() {
            None => "Wrong answer: too much output".into(),
            Some(first) if first.given.is_none() => "Wrong answer: too little output".into(),
            Some(first) if input.len() > 1 => format!("Wrong answer to grid {}", first.grid + 1),
            Some(_) => "Wrong answer".into(),
        },
        Fault::Crash(status) => format!("Crash, with {status}"),
        Fault::TimeOut => {
            format!("Time-out: no end after {} s (see --timeout)", limit.as_secs_f64())
        }
        Fault::EndlessOutput => format!("Endless output: over {} MB", OUTPUT_LIMIT >> 20),
    }
}

fn headline(failure: &Failure, judge: &Judge) -> String {
    let count =
        |count: usize, thing| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let size = match &failure.input[..] {
        [grid] if judge.accepts_incomplete => count(grid.digits.filled().len(), "digit"),
        grids => count(grids.len(), "grid"),
    };
    format!("{}. The input is shrunk to {size}.", what_happened(failure))
}

/// Indented under the title, with what a terminal would hide or obey made visible.
fn quoted(title: &str, text: &str, most_lines: usize) -> Vec<String> {
    let visible = |character: char| match character.is_control() {
        true => character.escape_debug().to_string(),
        false => character.into(),
    };
    let shown = |line: &str| {
        let mut characters = line.trim_end().chars();
        let start: String = characters.by_ref().take(LINE_CHARACTERS).map(visible).collect();
        format!("    {start}{}", characters.next().map_or("", |_| "…")).trim_end().to_owned()
    };
    let mut lines = text.trim_end().lines();
    let mut quoted = vec![format!("{title}:")];
    quoted.extend(lines.by_ref().take(most_lines).map(shown));
    match quoted.len() {
        1 => vec![format!("{title} nothing.")],
        _ => quoted.into_iter().chain(lines.next().map(|_| "    …".into())).collect(),
    }
}

/// Why the judge answers this grid as it does.
fn explanation(name: &str, numbers: &Numbers<AnyRules>, judge: &Judge) -> Vec<String> {
    let grid = &numbers.digits;
    if !numbers.out_of_range.is_empty() {
        return vec![format!(
            "The program missed that {}.",
            English.out_of_range(grid, &numbers.out_of_range)
        )];
    }
    match (grid.state(), grid.empty_cells().first()) {
        (State::Conflict, _) => missed_repeats(grid),
        (_, None) => vec![format!("{name} is solved: no digit repeats in any row, column or box.")],
        (_, Some(cell)) if !judge.accepts_incomplete => {
            vec![format!("The program missed that {} holds 0.", English.place(cell))]
        }
        (_, Some(_)) => {
            let sound = format!("{name} repeats no digit in any row, column or box.");
            [sound].into_iter().chain(temptation(grid)).collect()
        }
    }
}

fn missed_repeats(grid: &Grid<AnyRules>) -> Vec<String> {
    let violations = grid.violations();
    let listed = violations.iter().take(LISTED_VIOLATIONS);
    let mut lines = vec!["The program missed:".to_owned()];
    lines
        .extend(listed.map(|violation| format!("    {}", English.violation(grid, violation, &[]))));
    if let more @ 1.. = violations.len().saturating_sub(LISTED_VIOLATIONS) {
        lines.push(format!("    and {more} more"));
    }
    let steps = [usize::checked_add, usize::checked_mul];
    for ((verb, start), step) in [("adds up to", 0), ("multiplies to", 1)].into_iter().zip(steps) {
        let of_unit = |unit: &Unit<AnyRules>| {
            unit.cells().iter().map(|it| grid.value(it).into()).try_fold(start, step)
        };
        if let Some(total) = (1..=grid.rules().size()).try_fold(start, step)
            && grid.rules().units().iter().all(|unit| of_unit(unit) == Some(total))
        {
            lines.push(format!("Every row, column and box still {verb} {}.", Thousands(total)));
        }
    }
    lines
}

/// What may have led a program to reject an incomplete grid.
fn temptation(grid: &Grid<AnyRules>) -> Option<String> {
    if Solutions::of(grid.clone()).finish() == Solutions::None {
        return Some("It has no solution, but the judge does not ask for one.".into());
    }
    let digits =
        grid.filled().iter().map(|cell| format!("{} in {}", grid.value(cell), English.place(cell)));
    match &digits.collect::<Vec<_>>()[..] {
        [] => Some("It is empty.".into()),
        few if few.len() <= LISTED_DIGITS => Some(format!("It holds only {}.", few.join("; "))),
        _ => None,
    }
}

pub fn no_temporary_files(error: &io::Error) -> String {
    format!("cannot keep a run's files in {}: {error}", std::env::temp_dir().display())
}

pub fn no_start(name: &OsStr, error: &io::Error) -> String {
    let (path, name) = (Path::new(name), name.display().to_string());
    let hint = match error.kind() {
        io::ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
            format!(". For the file in this folder, write ./{name}")
        }
        io::ErrorKind::NotFound if name.contains(' ') => {
            ". No shell is used: give each argument as a word of its own".into()
        }
        _ if path.is_file() => ". Compile it first, or name its interpreter before it".into(),
        _ => String::new(),
    };
    format!("{name}: cannot start: {error}{hint}")
}
