mod examples;
mod kinds;
mod numbers;
mod properties;
mod slips;
mod styles;
mod two_readings;

use crate::invariants::read_in_chunks;
use crate::notation::{Fault, Problem};
use crate::sudoku::Grid;
use crate::testing::grid;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const COUNTING: &str =
    "123456789234567891345678912456789123567891234678912345789123456891234567912345678";

/// Nine lines, with `separator` between the cells and `empty` for each dot.
fn rows(cells: &str, separator: &str, empty: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|cell| cell.to_string().replace('.', empty)).collect();
    cells.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

fn without_line(text: &str, number: usize) -> String {
    text.split_inclusive('\n').zip(1..).filter(|line| line.1 != number).map(|line| line.0).collect()
}

#[track_caller]
fn reads(text: &str, expected: &[&str]) {
    let expected: Vec<_> =
        expected.iter().map(|cells| (!cells.is_empty()).then(|| grid(cells))).collect();
    assert!(grids(text) == expected, "{text}\n{:?}", faults(text));
}

fn faults(text: &str) -> Vec<(usize, usize, Fault)> {
    let (entries, summary, _) = read_in_chunks(text.as_bytes(), usize::MAX);
    let problems = entries.iter().filter_map(|entry| entry.content.problem().cloned());
    problems
        .chain(summary.problem)
        .map(|Problem { fault, place }| (place.line, place.column, fault))
        .collect()
}

/// The grids of a text, with `None` for an unreadable one.
fn grids(text: &str) -> Vec<Option<Grid>> {
    read_in_chunks(text.as_bytes(), usize::MAX).0.into_iter().map(|entry| entry.grid()).collect()
}
