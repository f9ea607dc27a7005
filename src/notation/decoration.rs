//! Removes the lines that look like rows but that their neighbours show to be none.

use super::columns::row_number;
use super::row::{Doubt, Row};

/// Drops column numbers beside labelled rows, and dashes where no row has dashes for cells.
/// Gives the number of headings dropped.
pub fn remove(rows: &mut Vec<Row>) -> usize {
    if rows.iter().all(|row| row.parsed().is_none()) {
        return 0;
    }
    let mut dashes = Vec::new();
    for row in rows.iter().filter(|row| row.is_sure()) {
        let used = row.parsed().and_then(|parsed| parsed.dash).map(|dash| (dash, row.notation()));
        dashes.extend(used.filter(|used| !dashes.contains(used)));
    }
    let headings: Vec<bool> = (0..rows.len()).map(|at| is_heading(rows, at)).collect();
    let (mut at, mut gap) = (0, 0);
    rows.retain_mut(|row| {
        let is_rule = match row.doubt() {
            Some(Doubt::Dashes(dash)) => !dashes.contains(&(dash, row.notation())),
            _ => false,
        };
        let is_kept = !is_rule && !headings[at];
        row.under_heading |= at > 0 && headings[at - 1];
        at += 1;
        row.gap = row.gap.max(gap);
        gap = if is_kept { 0 } else { row.gap };
        is_kept
    });
    headings.iter().filter(|&&heading| heading).count()
}

/// Column numbers above labelled rows, or repeated below them.
fn is_heading(rows: &[Row], at: usize) -> bool {
    let row = &rows[at];
    if row.label().is_some() || row.counts_from().is_none() {
        return false;
    }
    // Two rows, since one alone may be a row with a slip in it.
    let are_named = |pair: &[Row]| pair.iter().all(|row| row.label().is_some());
    // A row with a delimiter after it may count 1 to 9 and have such rows below, but has no corner.
    let fields = row.fields();
    let ends_in_padding = fields[0].value > 0 && !fields[fields.len() - 1].written;
    let are_numbered_from_start = |pair: &[Row]| {
        !ends_in_padding
            && matches!(
                [row_number(&pair[0]), row_number(&pair[1])],
                [Some(0), Some(1)] | [Some(1), Some(2)]
            )
    };
    let (above, below) =
        (at.checked_sub(2).map(|start| &rows[start..at]), rows.get(at + 1..at + 3));
    below.is_some_and(|pair| are_named(pair) || are_numbered_from_start(pair))
        || (row.gap == 0 && above.is_some_and(are_named))
}
