//! Picks the 81 cells out of nine rows, which may be numbered or padded with empty fields.

use super::row::{Field, Row};
use super::{Fault, Problem};

pub fn cells(nine: &[Row]) -> Result<Vec<Field>, Problem> {
    if let Some(flaw) = nine.iter().find_map(Row::flaw) {
        return Err(flaw.clone());
    }
    if nine.iter().any(|row| row.label().is_none())
        && let Some(label) = nine.iter().find_map(Row::label)
    {
        return Err(label.clone());
    }
    let starts = starts(nine).ok_or_else(|| odd_row(nine))?;
    let mut cells = Vec::with_capacity(81);
    for (row, start) in nine.iter().zip(starts) {
        cells.extend_from_slice(&row.fields()[start..start + 9]);
    }
    Ok(cells)
}

/// The index of each row's first cell.
fn starts(nine: &[Row]) -> Option<Vec<usize>> {
    if nine.iter().all(|row| row.width() == 9) {
        return Some(vec![0; 9]);
    }
    let shared = shared_start(nine).map(|start| vec![start; 9]);
    let each_its_own: Option<_> = nine.iter().map(start_of_nine_written).collect();
    // `1,a,b,c,d,e,f,g,h,` is a numbered row, or nine cells and a trailing delimiter.
    if nine[0].under_heading { shared.or(each_its_own) } else { each_its_own.or(shared) }
}

/// The first cell of a row with more than nine, which may be the row's number.
pub fn row_number(row: &Row) -> Option<u8> {
    let fields = &row.parsed().filter(|parsed| parsed.fields.len() > 9)?.fields;
    fields.first().filter(|first| first.written).map(|first| first.value)
}

fn written_columns(row: &Row) -> Option<(usize, usize)> {
    let fields = row.fields();
    let is_written = |field: &Field| field.written;
    Some((fields.iter().position(is_written)?, fields.iter().rposition(is_written)? + 1))
}

/// Nine written cells side by side are the row, whatever empty fields stand around them.
fn start_of_nine_written(row: &Row) -> Option<usize> {
    let (start, end) = written_columns(row)?;
    (end - start == 9 && row.fields()[start..end].iter().all(|field| field.written))
        .then_some(start)
}

/// Where the cells start in rows of one width, if only one place leaves out no cell.
fn shared_start(nine: &[Row]) -> Option<usize> {
    let width = nine[0].width();
    if nine.iter().any(|row| row.width() != width) {
        return None;
    }
    let used = nine.iter().filter_map(written_columns);
    let (start, end) = used.reduce(|(a, b), (start, end)| (a.min(start), b.max(end)))?;
    let first = nine[0].fields()[start].value;
    let is_numbered = first <= 1
        && nine.iter().zip(first..).all(|(row, number)| {
            let label = &row.fields()[start];
            label.written && label.value == number
        });
    match (is_numbered, end - start) {
        (true, used) if used <= 10 && start + 10 <= width => Some(start + 1),
        (false, 9) => Some(start),
        (false, used) if used < 9 && start == 0 => Some(0),
        _ => None,
    }
}

/// The row whose width differs from most others', with its cells counted as theirs would be.
fn odd_row(nine: &[Row]) -> Problem {
    let rows_of = |width: usize| nine.iter().filter(|row| row.width() == width).count();
    let usual = nine.iter().map(Row::width).max_by_key(|&width| rows_of(width)).unwrap_or(9);
    match nine.iter().find(|row| row.width() != usual) {
        Some(row) if usual <= 11 => {
            row.problem(Fault::RowLength((row.width() + 9).saturating_sub(usual)))
        }
        _ => nine[0].problem(Fault::RowLength(nine[0].width())),
    }
}
