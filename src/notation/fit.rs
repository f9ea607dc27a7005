//! Settles which doubtful lines are rows, by what makes whole grids.

use std::borrow::Cow;

use super::row::{Doubt, Row};

/// The rows that make whole grids, nine to each, if some reading of the doubtful ones does.
pub fn fit(rows: &[Row]) -> Option<Cow<'_, [Row]>> {
    let sure = rows.iter().filter(|row| row.is_sure()).count();
    let is_whole = |count: usize| count > 0 && count.is_multiple_of(9);
    let without = |is_dropped: &dyn Fn(usize) -> bool| {
        let kept = (0..rows.len()).filter(|&at| !is_dropped(at));
        Some(kept.map(|at| rows[at].clone()).collect())
    };

    if sure == 0 {
        let has_only_rows = rows.iter().all(|row| row.flaw().is_none());
        return (rows.len() == 9 && has_only_rows).then_some(Cow::Borrowed(rows));
    }
    let every_tenth = |start: usize, is_extra: fn(&[Row]) -> bool| {
        (start..rows.len()).step_by(10).all(|at| is_extra(&rows[at..]))
    };
    if rows.len().is_multiple_of(10) && every_tenth(0, starts_with_heading) {
        return without(&|at| at % 10 == 0);
    }
    // Either the first of these ten is column numbers, or an empty one is a spacer.
    if rows.len() == 10 && rows[0].counts_from().is_some() && !rows.iter().any(Row::is_stray) {
        return None;
    }
    if sure < rows.len() && is_whole(sure) && are_all_dividers(rows) {
        return without(&|at| !rows[at].is_sure());
    }
    // A line below each grid, or above each.
    if rows.len() >= 19 && matches!(rows.len() % 10, 0 | 9) {
        for start in [9, 0] {
            let is_even = start == 9 || rows.len().is_multiple_of(10);
            if is_even && every_tenth(start, |rest| !rest[0].is_sure()) {
                return without(&|at| at % 10 == start);
            }
        }
    }
    if is_whole(rows.len()) {
        return Some(Cow::Borrowed(rows));
    }
    // Lines around the grids: first those least like rows, then empty rows too.
    let margins: [fn(&Row) -> bool; 3] =
        [|row| row.doubt() == Some(Doubt::Fragment), Row::is_stray, |row| !row.is_sure()];
    margins.into_iter().find_map(|is_margin| {
        let start = rows.iter().position(|row| !is_margin(row))?;
        let end = rows.iter().rposition(|row| !is_margin(row))? + 1;
        is_whole(end - start).then_some(Cow::Borrowed(&rows[start..end]))
    })
}

/// Whether the doubtful lines all stand between grids, but for blank ones between all the bands.
fn are_all_dividers(rows: &[Row]) -> bool {
    let (mut sure, mut between_bands) = (0_usize, 0);
    for row in rows {
        match sure % 9 {
            _ if row.is_sure() => sure += 1,
            0 => {}
            3 | 6 if !row.is_stray() => between_bands += 1,
            _ => return false,
        }
    }
    between_bands == 0 || between_bands == sure / 9 * 2
}

/// Many grids start with 1 to 9, so those are column numbers only if a rule sets them apart.
fn starts_with_heading(rows: &[Row]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    let is_set_apart = second.rule_above.is_some() && third.rule_above.is_none();
    match first.counts_from() {
        Some(start) => start == 0 || is_set_apart,
        None => first.doubt() == Some(Doubt::Void) && is_set_apart,
    }
}
