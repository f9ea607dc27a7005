//! What must hold for any bytes at all. The property tests and the fuzzer both check it.

use crate::check::DefaultRules;
use crate::document::{Document, Loader};
use crate::notation::{Entry, Finding, Problem, Reader, Span, Summary};
use crate::sudoku::Rules;
use crate::wording::Language;

pub fn read_in_chunks(bytes: &[u8], size: usize) -> (Vec<Entry>, Summary, Vec<Problem>) {
    let (mut reader, mut entries) = (Reader::default(), Vec::new());
    reader.locate_cells();
    let mut warnings = Vec::new();
    let mut keep = |finding: Finding| match finding {
        Finding::Grid(entry) => entries.push(entry),
        Finding::Warning(warning) => warnings.push(warning),
    };
    for chunk in bytes.chunks(size) {
        reader.feed(chunk, &mut keep).unwrap();
    }
    let summary = reader.finish(&mut keep);
    (entries, summary, warnings)
}

/// Panics if any invariant fails for this input.
pub fn check_all(bytes: &[u8]) {
    let seed =
        bytes.iter().fold(7_usize, |seed, &byte| seed.wrapping_mul(31).wrapping_add(byte.into()))
            >> 4;
    let whole = read_in_chunks(bytes, usize::MAX);
    // Each chunk has what is held read again, so a long text gets longer ones.
    assert_eq!(read_in_chunks(bytes, 1 + seed % (1 + bytes.len() / 3)), whole);
    assert_eq!(read_in_chunks(bytes, 1 + bytes.len() / 8), whole);

    let (entries, summary, warnings) = whole;
    let document = Loader::read(bytes).unwrap();
    assert_eq!(document.problem(), summary.problem.as_ref());
    assert_eq!(document.warnings(), &warnings[..warnings.len().min(5)]);
    assert_eq!(document.skipped_lines(), summary.skipped_lines);
    let outcomes = entries.iter().map(|entry| document.scope().outcome(entry).0);
    assert_eq!(**document.outcomes(), outcomes.collect::<Vec<_>>());
    for problem in entries.iter().filter_map(|entry| entry.content.problem()) {
        assert!(document.text().to_vec().get(problem.place.span.clone()).is_some());
        assert!(!Language::English.problem(problem).contains(char::is_control));
    }
    let unlocated =
        entries.iter().map(|entry| Entry { cells: Vec::new(), pattern: None, ..entry.clone() });
    assert_eq!(document.entries(0..entries.len()), unlocated.collect::<Vec<_>>());
    if !entries.is_empty() {
        let index = seed % entries.len();
        assert_eq!(document.entry(index).as_ref(), Some(&entries[index]));
        edit_cell(&document, index, seed / 7 % 81, (seed / 1000 % 10) as u8);
    }
}

/// Sets a cell, and checks that it reads back and that nothing outside its grid changed. False if
/// the edit was declined, or had to spell other cells anew.
pub fn edit_cell(document: &Document, index: usize, cell: usize, value: u8) -> bool {
    let entry = document.entry(index).unwrap();
    let Ok(written) = document.scope().written(&entry) else { return false };
    let Ok(other) = DefaultRules::default().case(&written, None) else { return false };
    let (rules, mut values) = (other.case.grid.rules(), other.case.grid.values().clone());
    let cell = cell % values.len();
    values[cell] = value % (rules.size() as u8 + 1);
    let new = rules.grid(values);
    let Some(edited) = document.rewritten(index, &new) else { return false };

    let (before, after) = (document.text().to_vec(), edited.text().to_vec());
    let changes_only = |span: &Span| {
        after.starts_with(&before[..span.start])
            && after.ends_with(&before[span.end..])
            && after.len() >= before.len() - span.len()
    };
    assert!(changes_only(&entry.span));
    let (fresh, edited) = (Loader::read(&after).unwrap(), edited.read_to_end());
    assert_eq!(fresh.values(index).as_ref(), Some(new.values()));
    assert_eq!(edited.grid_problems(), fresh.grid_problems());
    changes_only(&entry.cells[cell])
}
