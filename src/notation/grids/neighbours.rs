//! What a strip is that only the strips near it can show.

use crate::notation::lex::Value;
use crate::notation::strips::{Gap, Item, Joint, Separator, Strip};

/// Dashes are a row or a grid only where dashes are empty cells. Anywhere else they are a rule.
/// `known_mark` is what the grid before these strips has for an empty cell.
pub fn drop_rules(strips: Vec<Strip>, known_mark: Option<Value>) -> Vec<Strip> {
    let is_rule = |at: usize| {
        let (strip, near) = (&strips[at], &strips[at.saturating_sub(9)..strips.len().min(at + 10)]);
        strip.only_dashes().is_some_and(|dash| {
            let is_alike = |other: &&Strip| {
                other.len() == strip.len() && other.skeleton.separator == strip.skeleton.separator
            };
            let uses_it = |other: &Strip| {
                other.has_digit() && other.values().skip(other.len() % 9).any(|value| value == dash)
            };
            let is_empty_grid =
                near.len() == 9 && near.iter().all(|other| other.only_dashes().is_some());
            !(near.iter().filter(is_alike).any(uses_it)
                || is_empty_grid
                || (strip.is_run() && known_mark == Some(dash)))
        })
    };
    let rules: Vec<bool> = (0..strips.len()).map(is_rule).collect();
    let (mut kept, mut gap) = (Vec::with_capacity(strips.len()), Gap::NONE);
    for (mut strip, is_rule) in strips.into_iter().zip(rules) {
        gap.widen(strip.gap);
        if is_rule {
            gap.widen(Gap::RULE);
        } else {
            strip.gap = std::mem::take(&mut gap);
            kept.push(strip);
        }
    }
    kept
}

/// Several rows on each of many lines are grids side by side. Each line becomes one wide row.
pub fn join_side_by_side(strips: Vec<Strip>) -> Vec<Strip> {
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
            && part[0][0].skeleton.frame == 0
            && part.get(3).is_some_and(|line| line[0].gap > Gap::NONE);
        joins.extend(
            part.iter()
                .flat_map(|line| 0..line.len())
                .map(|at| (is_side_by_side && at > 0).then_some(!may_be_bands)),
        );
    }

    let mut joined: Vec<Strip> = Vec::with_capacity(strips.len());
    for (strip, join) in strips.into_iter().zip(joins) {
        match (joined.last_mut(), join) {
            (Some(row), Some(has_room)) => {
                row.items.extend(
                    has_room.then_some(Item { joint: Joint::Break, ..Item::void(row.span.end) }),
                );
                row.extend(strip, Joint::Break);
            }
            _ => joined.push(strip),
        }
    }
    joined
}

/// Whether these rows of a spreadsheet have lost the tabs at their ends, as mail and editors do.
pub fn are_trimmed<'a>(rows: impl Iterator<Item = &'a Strip> + Clone) -> bool {
    let rows = rows.filter(|row| row.is_tabbed() && row.len() > 0);
    rows.clone().all(|row| !row.items[row.len() - 1].value.is_blank())
        && rows.clone().any(|row| row.used().len() > row.written() + row.strangers())
        && rows.clone().any(|row| row.len() < 9)
}

/// In a trimmed sheet an empty row is an empty line, and a row with only its first cell a number.
pub fn restore_trimmed_rows(strips: Vec<Strip>, empty_lines: &[usize]) -> Vec<Strip> {
    if !are_trimmed(strips.iter()) {
        return strips;
    }
    let mut restored: Vec<Strip> = Vec::with_capacity(strips.len());
    let is_sheet_row = |strip: &Strip| strip.is_tabbed() || (strip.is_alone && strip.len() == 1);
    for mut strip in strips {
        if let Some(last) = restored
            .last()
            .filter(|last| is_sheet_row(last) && is_sheet_row(&strip) && strip.gap < Gap::TEXT)
        {
            let between = &empty_lines[empty_lines.partition_point(|&line| line < last.span.end)..];
            let lines = between.iter().take_while(|&&line| line < strip.line_start);
            let empty = |&line_start: &usize| Strip {
                line_start,
                span: line_start..line_start,
                ..Strip::default()
            };
            let rows = lines.map(empty).map(|row| Strip { skeleton: strip.skeleton, ..row });
            restored.extend(rows);
            strip.gap = Gap::NONE;
        }
        restored.push(strip);
    }
    for strip in restored.iter_mut().filter(|strip| strip.len() == 0 || is_sheet_row(strip)) {
        strip.skeleton.separator = Separator::Delimiter('\t');
    }
    restored
}
