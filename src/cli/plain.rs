//! Solutions, mistakes and cells in the command's words, as on the plain judge's line.

use crate::contest::judge;
use crate::sudoku::{Cell, Grid, Mistakes, Solutions, State, Witness};
use crate::wording::Language::English;

pub const UNKNOWN_SOLUTIONS: &str = "solutions unknown: the search spent its step budget";

pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row_number(), cell.column_number())
}

/// `output` ends with the judge's answer to `grid`.
pub fn extend(
    grid: &Grid,
    solutions: Option<&Solutions>,
    mistakes: Option<&Mistakes>,
    output: &mut String,
) {
    if let Some(solutions) = solutions {
        judge::add_reason(&solutions_in_words(grid, solutions), output);
    }
    let has_reason = || solutions.is_some() || grid.state() == State::Conflict;
    match mistakes.map(mistakes_in_words) {
        Some(words) if has_reason() => {
            output.truncate(output.trim_end_matches(['\n', '.']).len());
            output.extend([". ", &words, "\n"]);
        }
        Some(words) => judge::add_reason(&words, output),
        None => {}
    }
}

fn solutions_in_words(grid: &Grid, solutions: &Solutions) -> String {
    match solutions {
        Solutions::One(_) => "one solution".into(),
        Solutions::Many(_) => "many solutions".into(),
        Solutions::Unknown => UNKNOWN_SOLUTIONS.into(),
        Solutions::None => {
            let (reason, witness) = (
                English.solutions(grid, solutions),
                English.witness(grid, &Witness::of(*grid).finish()),
            );
            format!("no solution. {reason} {witness}")
        }
    }
}

pub fn mistakes_in_words(mistakes: &Mistakes) -> String {
    let changes = mistakes.cells.iter().map(|cell| {
        let verb = if mistakes.is_sure_of_digit(cell) { "should" } else { "could" };
        let (wrong, right) = mistakes.change(cell);
        format!("{} ({wrong} {verb} be {right})", place(cell))
    });
    let changes = changes.collect::<Vec<_>>().join("; ");
    let list =
        if changes.is_empty() { "No mistakes.".into() } else { format!("Mistakes: {changes}.") };
    let miscopied = English.miscopy(mistakes);
    let sentences = [miscopied.as_deref(), Some(&list), English.caveat(mistakes)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
