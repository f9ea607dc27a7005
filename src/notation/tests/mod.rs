mod editing;
mod examples;
mod json;
mod kinds;
mod markup;
mod numbers;
mod properties;
mod records;
mod rules;
mod signs;
mod sizes;
mod slips;
mod styles;
mod text_around;
mod two_readings;

use crate::document::Loader;
use crate::invariants::{check_all, edit_cell, read_in_chunks};
use crate::notation::{Fault, Problem};
use crate::sudoku::Grid;
use crate::testing::{SOLVED, grid};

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

fn scraps(text: &str) -> Vec<(usize, Fault)> {
    let (.., scraps) = read_in_chunks(text.as_bytes(), usize::MAX);
    scraps.into_iter().map(|scrap| (scrap.place.line, scrap.fault)).collect()
}

/// It reads without a message, and every cell of every grid can be edited in place.
#[track_caller]
fn is_clean(text: &str, expected: &[&str]) {
    reads(text, expected);
    assert_eq!((faults(text), scraps(text)), (vec![], vec![]), "{text}");
    check_all(text.as_bytes());
    let document = Loader::read(text.as_bytes()).unwrap();
    for (index, cell) in
        (0..expected.len()).flat_map(|index| (0..81).map(move |cell| (index, cell)))
    {
        assert!(
            edit_cell(&document, index, cell, 4) && edit_cell(&document, index, cell, 0),
            "cell {cell} of\n{text}"
        );
    }
}

/// Each cell's row, column and value, all from 0, in an order that is none.
fn shuffled(cells: &str) -> impl Iterator<Item = (usize, usize, u8)> {
    (0..81)
        .map(|at| at * 32 % 81)
        .map(|at| (at / 9, at % 9, cells.as_bytes()[at].saturating_sub(b'0')))
}

/// Gives the one fault of a text that stands between two sound grids, and keeps its place there.
#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> Fault {
    let text =
        [SOLVED.as_bytes(), b"\n\n", text.as_ref(), b"\n\n", SOLVED.as_bytes(), b"\n"].concat();
    check_all(&text);
    let entries = read_in_chunks(&text, usize::MAX).0;
    let grids: Vec<_> = entries.iter().map(|entry| entry.grid()).collect();
    assert!(
        grids == [Some(grid(SOLVED)), None, Some(grid(SOLVED))],
        "{}",
        String::from_utf8_lossy(&text)
    );
    entries[1].content.problem().unwrap().fault.clone()
}
