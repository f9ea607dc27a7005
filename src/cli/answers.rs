//! The usual mode: the judge's answer, or a JSON object, for each grid.

use super::batch::Case;
use super::console::{Closed, Console};
use super::options::Options;
use super::{colour, files, json, plain};
use crate::sudoku::{Solutions, State};

pub fn run(options: &Options, console: &mut Console) -> Result<(), Closed> {
    let is_coloured = !options.json && colour::is_wanted();
    files::read_all(options, console, |case, results| {
        let start = results.output.len();
        answer(case, options, &mut results.output);
        if is_coloured && case.judge.is_plain() {
            colour::paint(case.entry.outcome(), start, &mut results.output);
        }
    })?;
    Ok(())
}

fn answer(case: &Case, options: &Options, output: &mut String) {
    let explained = case.entry.grid().filter(|_| options.json || case.judge.is_plain());
    let solutions = explained
        .filter(|grid| options.solutions && grid.state() == State::Incomplete)
        .map(|grid| Solutions::of(grid).finish());
    let mistakes = explained.filter(|_| options.mistakes).map(|grid| case.mistakes(grid));

    if options.json {
        json::write_grid(case, options, solutions, mistakes, output);
    } else {
        case.judge.write_answer(case.index, case.entry, output);
        if let Some(grid) = explained {
            plain::extend(&grid, solutions.as_ref(), mistakes.as_ref(), output);
        }
    }
}
