//! Picks the cells out of nine rows, which may also hold labels, sums, bullets and empty room.
//!
//! Every column with cells in it must be part of a grid. The layouts that allow it compete.

use super::cells::values_of;
use super::neighbours::are_trimmed;
use crate::notation::Notation;
use crate::notation::alignment::Fit;
use crate::notation::lex::Value;
use crate::notation::strip::{Item, Strip};

/// Wider than this, columns with something in them are no grids side by side.
const WIDEST: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Empty,
    /// It counts the rows, or is a column of cells that happens to.
    Counting,
    /// Letters or sums, all the way down.
    Words,
    /// A few words and no cell: notes beside the grid, or slips in it.
    Notes,
    /// The same mark in each row, and in no cell.
    Bullet,
    Cells,
}

/// The 81 cells of each grid, from left to right. `None` if no layout fits, or two do.
pub fn cells(rows: &[&Strip], has_heading: bool, may_space_boxes: bool) -> Option<Vec<Vec<Item>>> {
    let width = rows.iter().map(|row| row.len()).max()?.max(9);
    if rows.iter().all(|row| row.len() == 9) {
        return Some(vec![rows.iter().map(|row| &row.items[..]).collect::<Vec<_>>().concat()]);
    }
    // Nine written cells are the row, however it is padded, unless the first is its number.
    let is_labelled = || has_heading && counts(rows.iter().map(|row| row.used()[0].value));
    if rows.iter().all(|row| (row.written(), row.invalid()) == (9, 0)) && !is_labelled() {
        let items = rows.iter().flat_map(|row| &row.items);
        return Some(vec![items.filter(|item| item.value.is_written()).cloned().collect()]);
    }
    if rows.iter().any(|row| row.len() != width) && !is_trimmed(rows) {
        return None;
    }
    let layout = best_layout(&columns(rows)?, width, may_space_boxes)?;
    let cell = |row: &Strip, at: usize| {
        row.items.get(at).cloned().unwrap_or(Item::empty_field(row.span.end))
    };
    let grid = |nine: &[usize]| (0..81).map(|at| cell(rows[at / 9], nine[at % 9])).collect();
    // If the ninth column is empty, what was taken for labels may be the first.
    if let Some(labels) = layout[0].checked_sub(1)
        && rows.iter().all(|row| cell(row, layout[8]).value.is_blank())
    {
        let other: Vec<Item> = grid(&[&[labels], &layout[..8]].concat());
        let mut first = other.iter().step_by(9);
        let fits = counts(first.clone().map(|item| item.value))
            && Fit::of(&values_of(&other)) != Fit::Poor;
        if fits || first.all(|item| item.value.is_invalid() && item.span.len() > 3) {
            return None;
        }
    }
    Some(layout.chunks(9).map(grid).collect())
}

/// A sheet or an open frame whose lines have lost the tabs or spaces at their ends.
fn is_trimmed(rows: &[&Strip]) -> bool {
    let is_open =
        |row: &&Strip| row.len() == 6 || ((7..=9).contains(&row.len()) && !row.ends_blank());
    match rows[0].notation() {
        Notation::Framed => {
            rows.iter().all(is_open) && rows.iter().any(|row| row.values().any(Value::is_blank))
        }
        _ => are_trimmed(rows.iter().copied()) && rows.iter().all(|row| row.is_tabbed()),
    }
}

fn counts(values: impl Iterator<Item = Value> + Clone) -> bool {
    let is = |numbers: &mut dyn Iterator<Item = u8>| values.clone().eq(numbers.map(Value::Digit));
    is(&mut (0..9)) || is(&mut (1..=9)) || is(&mut (1..=9).rev())
}

/// Up to the last one that has anything in it.
fn columns(rows: &[&Strip]) -> Option<Vec<Column>> {
    let last_used = |row: &&Strip| row.values().rposition(|value| !value.is_blank());
    let used = rows.iter().filter_map(last_used).max().map_or(0, |last| last + 1);
    let values = |at: usize| {
        rows.iter().map(move |row| row.items.get(at).map_or(Value::EmptyField, |item| item.value))
    };
    let is_only = |at: usize, mark: Value| values(at).all(|value| value == mark);
    let is_bullet = |mark: Value| {
        matches!(mark, Value::Mark(_))
            && (0..used).all(|at| is_only(at, mark) || values(at).all(|value| value != mark))
    };
    // Of the nine columns before it, or before the room. A sum can have one digit.
    let sum = |row: &Strip, end: usize| {
        row.values().take(end).skip(end - 9).map(|value| i64::from(value.number())).sum()
    };
    let is_sums = |at: usize| {
        let sums = |end: usize| rows.iter().map(move |row| Some(sum(row, end)));
        (at.saturating_sub(1).max(9)..=at).any(|end| values(at).map(Value::integer).eq(sums(end)))
    };
    let column = |at: usize| match values(at).filter(|value| value.is_invalid()).count() {
        _ if values(at).all(Value::is_blank) => Column::Empty,
        _ if is_sums(at) && values(at).any(|sum| sum.integer() > Some(0)) => Column::Words,
        _ if counts(values(at)) => Column::Counting,
        _ if values(at).take(1).any(is_bullet) => Column::Bullet,
        _ if values(at).any(Value::is_written) => Column::Cells,
        5.. => Column::Words,
        _ => Column::Notes,
    };
    (used <= WIDEST).then(|| (0..used).map(column).collect())
}

/// The index of each column that holds cells, nine for each grid.
fn best_layout(columns: &[Column], width: usize, may_space_boxes: bool) -> Option<Vec<usize>> {
    let indexes = |is_wanted: fn(Column) -> bool| {
        (0..columns.len()).filter(move |&at| is_wanted(columns[at]))
    };
    let needed: Vec<usize> = indexes(|column| column == Column::Cells).collect();
    let mut words = indexes(|column| column == Column::Words);
    let width = words.find(|at| needed.last() < Some(at) && *at >= 9).unwrap_or(width);
    let is_label = |at: usize| match columns.get(at) {
        Some(Column::Counting | Column::Bullet) => width > at + 9,
        column => column == Some(&Column::Words),
    };
    let mut labels = indexes(|column| column != Column::Empty).take_while(|&at| is_label(at));
    let label = labels.find(|&at| columns[at] != Column::Words || !is_label(at + 1));

    // Each with its cost: fewer grids first, then a tighter fit. `left` is just after any label.
    let layouts = |left: usize| -> Vec<((usize, usize), Vec<usize>)> {
        let [first, last] = [needed.first(), needed.last()].map(|at| *at.unwrap_or(&left));
        let rooms = (0..=usize::from(may_space_boxes))
            .flat_map(|in_grid| (1..8).map(move |between| (in_grid, between)));
        let layout = |start: usize, (in_grid, between): (usize, usize)| {
            let step = 9 + 2 * in_grid + between;
            let grids = (last - start) / step + 1;
            let column = |at: usize| start + at / 9 * step + at % 9 + at % 9 / 3 * in_grid;
            let layout: Vec<usize> = (0..grids * 9).map(column).collect();
            let end = Some(layout[grids * 9 - 1] + 1).filter(|&end| end <= width)?;
            let fits = needed.iter().all(|at| layout.binary_search(at).is_ok());
            let is_tight = (end..width)
                .all(|at| columns.get(at).is_some_and(|column| *column != Column::Empty));
            let looseness =
                if start == left && (is_tight || left > 0) { usize::from(!is_tight) } else { 2 };
            fits.then_some(((grids, looseness), layout))
        };
        let starts = first.saturating_sub(8).max(left)..=first;
        starts.flat_map(|start| rooms.clone().filter_map(move |room| layout(start, room))).collect()
    };
    let after_label = label.map(|at| layouts(at + 1)).filter(|found| !found.is_empty());
    let found = after_label.unwrap_or_else(|| layouts(0));
    let (cost, best) = found.iter().min_by_key(|(cost, _)| *cost)?;
    found.iter().all(|(its_cost, other)| its_cost > cost || other == best).then(|| best.clone())
}
