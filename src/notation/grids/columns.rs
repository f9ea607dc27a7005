//! Picks the cells out of nine rows, which may also hold labels, sums, bullets and empty room.
//!
//! Every column with cells in it must be part of a grid. The layouts that allow it compete.

use crate::notation::Notation;
use crate::notation::lex::Value;
use crate::notation::strips::{Item, Strip};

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
pub fn cells(
    rows: &[&Strip],
    is_under_heading: bool,
    may_space_boxes: bool,
) -> Option<Vec<Vec<Item>>> {
    let is_filled = |row: &&Strip| row.written() == 9 && row.strangers() == 0;
    let width = rows.iter().map(|row| row.len()).max()?;
    // Nine written cells are the row, however it is padded, unless the first is its number.
    if width > 9 && rows.iter().all(is_filled) {
        let firsts = rows.iter().map(|row| row.used()[0].value);
        if !counts(firsts) || !(is_under_heading || rows.iter().any(|row| row.used().len() > 9)) {
            let items = rows.iter().flat_map(|row| &row.items);
            return Some(vec![items.filter(|item| item.value.is_written()).cloned().collect()]);
        }
    }
    let is_ragged = rows.iter().any(|row| row.len() != width);
    if is_ragged && !is_trimmed_sheet(rows) && !is_trimmed_frame(rows) {
        return None;
    }
    let width = if is_ragged { width.max(9) } else { width };
    let layout = if width == 9 {
        (0..9).collect()
    } else {
        best_layout(&columns(rows, width)?, width, may_space_boxes)?
    };
    // A column of longer words may be the first column of cells, if the ninth would be empty.
    let is_at = |at: usize, is_wanted: fn(&Item) -> bool| {
        rows.iter().all(|row| row.items.get(at).is_some_and(is_wanted))
    };
    if is_at(layout[0].wrapping_sub(1), |item| item.value == Value::Stranger && item.span.len() > 3)
        && is_at(layout[8], |item| item.value.is_blank())
    {
        return None;
    }
    let cell = |row: &Strip, column: usize| match row.items.get(column) {
        Some(item) => item.clone(),
        None => Item::void(row.span.end),
    };
    let grid =
        |nine: &[usize]| rows.iter().flat_map(|row| nine.iter().map(|&at| cell(row, at))).collect();
    Some(layout.chunks(9).map(grid).collect())
}

fn is_trimmed_sheet(rows: &[&Strip]) -> bool {
    super::neighbours::are_trimmed(rows.iter().copied())
        && rows.iter().all(|row| row.is_tabbed() || row.len() >= 9)
}

/// An open frame whose lines have lost the spaces at their ends.
fn is_trimmed_frame(rows: &[&Strip]) -> bool {
    rows.iter().all(|row| row.notation() == Notation::Framed && (6..=9).contains(&row.len()))
        && rows.iter().all(|row| row.len() == 6 || !row.items[row.len() - 1].value.is_blank())
        && rows.iter().any(|row| row.values().any(Value::is_blank))
        && rows.iter().filter(|row| row.len() < 9).count() >= 2
}

fn counts(values: impl Iterator<Item = Value> + Clone) -> bool {
    let is = |numbers: [u8; 9]| values.clone().eq(numbers.map(Value::Digit));
    is([0, 1, 2, 3, 4, 5, 6, 7, 8])
        || is([1, 2, 3, 4, 5, 6, 7, 8, 9])
        || is([9, 8, 7, 6, 5, 4, 3, 2, 1])
}

/// Up to the last one that has anything in it.
fn columns(rows: &[&Strip], width: usize) -> Option<Vec<Column>> {
    let ends = rows.iter().filter_map(|row| row.values().rposition(|value| !value.is_blank()));
    let used = ends.max().map_or(0, |last| last + 1).min(width);
    let values = |at: usize| {
        rows.iter().map(move |row| row.items.get(at).map_or(Value::Void, |item| item.value))
    };
    let only_mark = |at: usize| {
        values(at).next().filter(|first| {
            matches!(first, Value::Mark(_)) && values(at).all(|value| value == *first)
        })
    };
    let column = |at: usize| match only_mark(at) {
        _ if values(at).all(Value::is_blank) => Column::Empty,
        _ if counts(values(at)) => Column::Counting,
        _ if !values(at).any(Value::is_written) => {
            if values(at).filter(|value| *value == Value::Stranger).count() > 4 {
                Column::Words
            } else {
                Column::Notes
            }
        }
        Some(mark)
            if !(0..used).any(|other| {
                only_mark(other).is_none() && values(other).any(|value| value == mark)
            }) =>
        {
            Column::Bullet
        }
        _ => Column::Cells,
    };
    (used <= WIDEST).then(|| (0..used).map(column).collect())
}

/// The index of each column that holds cells, nine for each grid.
fn best_layout(columns: &[Column], width: usize, may_space_boxes: bool) -> Option<Vec<usize>> {
    let indexes = |is_wanted: fn(Column) -> bool| {
        (0..columns.len()).filter(move |&at| is_wanted(columns[at]))
    };
    let needed: Vec<usize> = indexes(|column| column == Column::Cells).collect();
    // With a mark or a letter between the cells, as in `5-3-0`.
    if needed.len() == 9
        && indexes(|column| !matches!(column, Column::Bullet | Column::Words)).count() == 9
    {
        return Some(needed);
    }
    let width = indexes(|column| column == Column::Words)
        .find(|at| needed.last() < Some(at) && *at >= 9)
        .unwrap_or(width);
    let is_label = |at: usize| {
        columns[at] == Column::Words
            || (matches!(columns[at], Column::Counting | Column::Bullet) && width > at + 9)
    };
    let label =
        indexes(|column| column != Column::Empty).take_while(|&at| is_label(at)).find(|&at| {
            columns.get(at + 1).is_none() || columns[at] != Column::Words || !is_label(at + 1)
        });
    let room = Room { columns, needed: &needed, width, may_space_boxes };
    let layouts = label.map(|at| room.layouts(at + 1)).filter(|layouts| !layouts.is_empty());
    let layouts = layouts.unwrap_or_else(|| room.layouts(0));
    let (cost, best) = layouts.iter().min_by_key(|(cost, _)| *cost)?;
    layouts
        .iter()
        .all(|(other_cost, other)| other_cost > cost || other == best)
        .then(|| best.clone())
}

/// Where grids may stand.
struct Room<'a> {
    columns: &'a [Column],
    /// The columns that must be covered.
    needed: &'a [usize],
    width: usize,
    may_space_boxes: bool,
}

impl Room<'_> {
    /// Each with its cost: fewer grids first, then a tighter fit. `left` is just after any label.
    fn layouts(&self, left: usize) -> Vec<((usize, u8), Vec<usize>)> {
        let Self { columns, needed, width, may_space_boxes } = *self;
        let (first, last) =
            (needed.first().map_or(left, |at| *at), needed.last().map_or(left, |at| *at));
        let mut layouts = Vec::new();
        for start in first.saturating_sub(8).max(left)..=first {
            for (box_room, grid_room) in (0..=usize::from(may_space_boxes))
                .flat_map(|room| (1..8).map(move |between| (room, between)))
            {
                let size = 9 + 2 * box_room;
                let grids = (last - start) / (size + grid_room) + 1;
                let column = |at: usize| {
                    start + at / 9 * (size + grid_room) + at % 9 + at % 9 / 3 * box_room
                };
                let layout: Vec<usize> = (0..grids * 9).map(column).collect();
                let end = layout[layout.len() - 1] + 1;
                let is_used =
                    |nine: &[usize]| grids == 1 || nine.iter().any(|at| needed.contains(at));
                if end <= width
                    && needed.iter().all(|at| layout.binary_search(at).is_ok())
                    && layout.chunks(9).all(is_used)
                {
                    let is_exact = start == left
                        && (end == width
                            || columns
                                .get(end..width)
                                .is_some_and(|rest| !rest.contains(&Column::Empty)));
                    let looseness = if is_exact {
                        0
                    } else if start == left && left > 0 {
                        1
                    } else {
                        2
                    };
                    layouts.push(((grids, looseness), layout));
                }
            }
        }
        layouts
    }
}
