//! What a strip is that only the strips near it can show.

use crate::notation::lex::Value;
use crate::notation::strip::{Gap, Item, ROW_LIKE, Separator, Spacing, Strip, near, retain};

/// With so many rows, even room between a sheet's grids shows which empty lines are rows.
pub const SEVERAL_GRIDS: usize = 45;

/// Dashes are a row or a grid only where dashes are empty cells. Anywhere else they are a rule, as
/// column sums are. `known_mark` is what the grid before these strips has for an empty cell.
pub fn drop_rules(strips: &mut Vec<Strip>, known_mark: Option<Value>) {
    let is_kept = |(at, strip): (usize, &Strip)| {
        let Some(dash) = strip.only_dashes() else {
            return !is_sums(strip, &strips[at.saturating_sub(9)..at]);
        };
        let uses_it = |other: &Strip| {
            other.len() == strip.len()
                && other.has_digit()
                && other.values().skip(other.len() % 9).any(|value| value == dash)
        };
        let is_empty_grid =
            strips.len() == 9 && strips.iter().all(|row| row.only_dashes().is_some());
        near(strips, at, 9).iter().any(uses_it)
            || is_empty_grid
            || (strip.is_run() && known_mark == Some(dash))
    };
    let are_kept: Vec<bool> = strips.iter().enumerate().map(is_kept).collect();
    retain(strips, &are_kept, Gap::RULE);
}

fn is_sums(strip: &Strip, above: &[Strip]) -> bool {
    let sum = |at: usize| above.iter().filter_map(|row| row.items.get(at)?.value.integer()).sum();
    let sums = strip.values().enumerate().filter(|&(at, value)| value.integer() == Some(sum(at)));
    strip.invalid() > 0
        && above.len() == 9
        && sums.filter(|(_, sum)| sum.integer() > Some(0)).count() >= ROW_LIKE
}

/// Several rows on each of many lines are grids side by side. Each line becomes one wide row.
pub fn join_side_by_side(strips: &mut Vec<Strip>) {
    let lines: Vec<&[Strip]> =
        strips.chunk_by(|one, next| one.line_start == next.line_start).collect();
    let is_wide = |line: &[Strip]| (16..81).contains(&line.iter().map(Strip::len).sum::<usize>());
    let goes_on = |line: &[Strip]| {
        line[0].gap < if line[0].skeleton.is_list { Gap::EMPTY_LINE } else { Gap::TEXT }
    };
    let mut joins = Vec::with_capacity(strips.len());
    for part in lines.chunk_by(|line, next| is_wide(line) && is_wide(next) && goes_on(next)) {
        let is_side_by_side =
            part.len() >= 5 && part.iter().filter(|line| line.len() > 1).count() * 2 > part.len();
        // Three such lines may as well be one grid. With no room between them, neither is read.
        let may_be_bands = part[0].len() == 3
            && part[0][0].skeleton.frame.is_none()
            && part.get(3).is_some_and(|line| line[0].gap > Gap::NONE);
        let places = part.iter().flat_map(|line| 0..line.len());
        joins.extend(places.map(|at| (is_side_by_side && at > 0).then_some(!may_be_bands)));
    }
    let mut joins = joins.into_iter().skip(1);
    strips.dedup_by(|strip, row| {
        let Some(has_room) = joins.next().flatten() else { return false };
        let room = Item { spacing: Spacing::Break, ..Item::empty_field(row.span.end) };
        row.items.extend(has_room.then_some(room));
        row.extend(std::mem::take(strip), Spacing::Break);
        true
    });
}

/// Whether rows of a spreadsheet have lost the tabs at their ends, as mail and editors do. One short
/// row among others that have kept theirs has rather lost a cell.
pub fn are_trimmed<'a>(rows: impl Iterator<Item = &'a Strip> + Clone) -> bool {
    let rows = rows.filter(|row| row.is_tabbed() && row.len() > 0);
    let short = rows.clone().filter(|row| row.len() < 9);
    // The first may be a bullet.
    let mut values = rows.clone().flat_map(|row| row.values().skip(1));
    short.clone().count() > usize::from(rows.clone().any(Strip::ends_blank))
        && !short.clone().any(Strip::ends_blank)
        && values.clone().any(Value::is_blank)
        && !values.any(|value| matches!(value, Value::Mark(_)) && !value.is_blank())
}

/// In a trimmed sheet an empty row is an empty line, and a row with only its first cell a number.
pub fn restore_trimmed_rows(strips: &mut Vec<Strip>, empty_lines: &[usize]) {
    let is_sheet_row = |strip: &Strip| strip.is_tabbed() || (strip.is_alone && strip.len() == 1);
    let is_row = |&line: &usize| {
        let next = strips.partition_point(|strip| strip.line_start < line);
        let (above, below) = (strips[..next].last(), strips.get(next));
        let is_long = strips.len() > SEVERAL_GRIDS;
        above.map_or(is_long, is_sheet_row)
            && below.map_or(is_long, |row| row.gap < Gap::TEXT && is_sheet_row(row))
    };
    let rows: Vec<usize> = empty_lines.iter().copied().filter(is_row).collect();
    let (mut rows, mut restored) = (rows.into_iter().peekable(), Vec::new());
    let empty = |line_start| Strip { line_start, span: line_start..line_start, ..Strip::default() };
    for mut strip in strips.drain(..) {
        while let Some(line) = rows.next_if(|&line| line < strip.line_start) {
            restored.push(empty(line));
            strip.gap = Gap::NONE;
        }
        restored.push(strip);
    }
    strips.extend(restored.into_iter().chain(rows.map(empty)));
    for strip in strips.iter_mut().filter(|strip| strip.len() == 0 || is_sheet_row(strip)) {
        strip.skeleton.separator = Separator::Delimiter('\t');
    }
}
