//! The rows of a sheet that have lost the tabs at their ends, and so differ in length.

use super::{Miss, Span, Step, Word};

/// Gives the length of the row at `start`. `on_cell` gets each cell's column, value and span.
pub fn row(
    text: &[u8],
    start: usize,
    mut on_cell: impl FnMut(usize, u8, Span),
) -> Result<usize, Miss> {
    let mut at = start;
    for column in 0..9 {
        let digit = text.get(at).ok_or(Miss::TextEnds)?.wrapping_sub(b'0');
        let length = usize::from((1..=9).contains(&digit));
        on_cell(column, digit * length as u8, at..at + length);
        at += length;
        at += usize::from(column < 8 && *text.get(at).ok_or(Miss::TextEnds)? == b'\t');
    }
    let row = &text[start..at];
    let is_joined = row.windows(2).any(|pair| pair[0] != b'\t' && pair[1] != b'\t');
    if is_joined || row.last() == Some(&b'\t') { Err(Miss::Differs) } else { Ok(row.len()) }
}

/// The steps for a grid's text, if it is nine such rows.
pub fn steps(grid: &[u8]) -> Option<Vec<Step>> {
    let line_end: &[u8] = if grid.contains(&b'\r') { b"\r\n" } else { b"\n" };
    let (mut steps, mut at) = (Vec::new(), 0);
    let text = [grid, line_end].concat();
    for _ in 0..9 {
        at += row(&text, at, |_, _, _| {}).ok()?;
        at += Some(line_end.len()).filter(|_| text[at..].starts_with(line_end))?;
        steps.extend([Step::TrimmedRow, Step::Text(Word::new(line_end, None)?)]);
    }
    steps.pop();
    (at == text.len()).then_some(steps)
}
