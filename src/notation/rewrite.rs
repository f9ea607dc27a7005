//! Spells changed cells the way that their neighbours in the text are spelled.

use super::write::character;
use super::{Entry, Notation};
use crate::sudoku::{Cell, Grid};

/// `text`, which is the entry's own, with the new grid's cells in it, in each spelling worth trying.
///
/// The first can fail to read back: erasing the last digit among dashes leaves a rule.
pub fn rewritings(text: &[u8], entry: &Entry, old: &Grid, new: &Grid) -> Vec<Vec<u8>> {
    let span_of = |cell: Cell| {
        let span = &entry.cells[cell.index()];
        span.start - entry.span.start..span.end - entry.span.start
    };
    let written = |cell: Cell| String::from_utf8_lossy(&text[span_of(cell)]);
    let example =
        |filled: bool| Cell::all().find(|&cell| old.get(cell).is_some() == filled).map(written);
    let (a_digit, an_empty_cell) = (example(true), example(false));

    let spell = |cell: Cell, mark: Option<char>| match (new.get(cell), old.get(cell), mark) {
        (Some(digit), Some(_), _) => respell(&written(cell), character(digit)),
        (Some(digit), None, _) => {
            respell(a_digit.as_ref().unwrap_or(&written(cell)), character(digit))
        }
        (None, _, Some(mark)) => respell(&written(cell), mark),
        (None, _, None) => match &an_empty_cell {
            Some(empty) => empty.to_string(),
            None => respell(&written(cell), usual_mark(entry.notation, &written(cell))),
        },
    };
    let rewrite = |mark: Option<char>| {
        let (mut rewritten, mut copied) = (Vec::new(), 0);
        for cell in Cell::all().filter(|&cell| old.get(cell) != new.get(cell)) {
            let span = span_of(cell);
            rewritten.extend_from_slice(&text[copied..span.start]);
            rewritten.extend_from_slice(spell(cell, mark).as_bytes());
            copied = span.end;
        }
        rewritten.extend_from_slice(&text[copied..]);
        rewritten
    };
    [None, Some('0'), Some('.')].into_iter().map(rewrite).collect()
}

fn usual_mark(notation: Notation, written: &str) -> char {
    match notation {
        Notation::Coci | Notation::Framed | Notation::Line => '.',
        Notation::Array if written.starts_with(['"', '\'']) => '.',
        _ => '0',
    }
}

/// `cell` in place of the digit in `model`, keeping its quotes, its `.0` and its width.
fn respell(model: &str, cell: char) -> String {
    let is_digit = |c: char| matches!(c, '0'..='9' | '０'..='９');
    let (before, digit, after) = match model.char_indices().find(|&(_, c)| is_digit(c)) {
        Some((at, digit)) => (&model[..at], digit, &model[at + digit.len_utf8()..]),
        None if model.starts_with(['"', '\'']) => (&model[..1], '0', &model[..1]),
        None => ("", '0', ""),
    };
    let full_width = char::from_u32(cell as u32 + 0xFEE0).filter(|_| !digit.is_ascii());
    let mut spelled = String::from(before);
    spelled.push(full_width.unwrap_or(cell));
    spelled + after
}
