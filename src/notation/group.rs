//! Parts a stretch of rows into grids, widest gaps first.

use super::fit::fit;
use super::row::{Doubt, Row};
use super::{Fault, Problem};

/// Rows that are in no group were text.
pub enum Group<'a> {
    Grid(&'a [Row]),
    Unreadable(&'a [Row], Problem),
}

type Emit<'a> = &'a mut dyn FnMut(Group);

/// The most lines that one grid takes: its rows, with a rule or spacer around each.
const MOST_LINES: usize = 19;

pub fn widest_gap(rows: &[Row]) -> u8 {
    rows.iter().skip(1).fold(0, |widest, row| widest.max(row.gap))
}

pub fn group(mut rows: &[Row], emit: Emit) {
    while let Some(size) = other_board_size(rows) {
        emit(Group::Unreadable(&rows[..size], rows[0].problem(Fault::BoardSize(size))));
        rows = &rows[size..];
    }
    if rows.is_empty() {
        return;
    }
    let widest = widest_gap(rows);
    let parts: Vec<usize> = rows.chunk_by(|_, next| next.gap < widest).map(<[Row]>::len).collect();
    // Equal gaps after every row or band tell as little as no gaps do.
    let is_even = |size: usize| widest != Row::AFTER_TEXT && parts.iter().all(|&part| part == size);
    if widest == 0 || is_even(1) || is_even(3) {
        return match fit(rows) {
            Some(kept) => kept.chunks(9).for_each(|nine| emit(Group::Grid(nine))),
            None => refuse(rows, emit),
        };
    }

    let mut parts = &parts[..];
    while !parts.is_empty() {
        let taken = group_first_parts(rows, parts, widest != Row::AFTER_TEXT, emit);
        rows = &rows[parts[..taken].iter().sum()..];
        parts = &parts[taken..];
    }
}

/// Makes one grid, or one problem, of as many parts as that takes, and gives their number.
fn group_first_parts(rows: &[Row], parts: &[usize], may_join: bool, emit: Emit) -> usize {
    let sure = |length: usize| rows[..length].iter().filter(|row| row.is_sure()).count();
    let (mut length, mut taken) = (parts[0], 1);
    while let Some(next) = parts.get(taken) {
        let is_complete = |length: usize| fit(&rows[..length]).is_some();
        let is_text = sure(length) == 0 && (!may_join || rows[0].doubt() == Some(Doubt::Fragment));
        if length + next > MOST_LINES || sure(length + next) > 9 || is_text || is_complete(length) {
            break;
        }
        if !may_join && (length + next > 9 || sure(length + next) == sure(length)) {
            break;
        }
        (length, taken) = (length + next, taken + 1);
    }
    let rows = &rows[..length];
    if taken == 1 {
        group(rows, emit);
    } else if !may_join {
        // Text in the middle of a grid is one problem, so that later answers keep their places.
        emit(Group::Unreadable(rows, row_count(&rows[..parts[0]])));
    } else if let Some(nine) = fit(rows).filter(|kept| kept.len() == 9) {
        emit(Group::Grid(&nine));
    } else {
        refuse(rows, emit);
    }
    taken
}

fn other_board_size(rows: &[Row]) -> Option<usize> {
    let size = rows.first()?.width();
    let board = rows.get(..size).filter(|_| [4, 6, 8, 12, 16, 25].contains(&size))?;
    let is_square = board.iter().all(|row| row.width() == size);
    let goes_on = rows.get(size).is_some_and(|next| next.gap == 0 && next.width() == size);
    // A sheet with room around the grid has wide rows too, but nothing in its last column.
    let is_padded = board.iter().all(|row| row.fields().last().is_some_and(|last| !last.written));
    (is_square && !goes_on && !is_padded).then_some(size)
}

/// Reports rows that make no whole number of grids, unless they are only stray numbers.
fn refuse(rows: &[Row], emit: Emit) {
    let is_stray = |row: &&Row| row.is_stray();
    let is_wide = |row: &&Row| is_stray(row) && row.width() >= 5;
    let rows = if rows.iter().any(Row::is_sure) {
        let end = rows.len() - rows.iter().rev().take_while(is_stray).count();
        &rows[rows.iter().take_while(is_stray).count()..end]
    } else if rows.iter().filter(is_wide).count() >= 5 {
        rows
    } else {
        return;
    };

    let grids = (rows.len() + 4) / 9;
    if grids <= 1 {
        let problem = match rows.iter().find_map(Row::flaw) {
            Some(flaw) => flaw.clone(),
            None if rows.len() == 10 && rows[0].counts_from().is_some() => {
                rows[0].problem(Fault::HeadingOrRow)
            }
            None if rows.len() == 1 && rows[0].width() != 9 => {
                rows[0].problem(Fault::RowLength(rows[0].width()))
            }
            None => row_count(rows),
        };
        return emit(Group::Unreadable(rows, problem));
    }
    let (first_line, last_line) = (rows[0].place.line, rows[rows.len() - 1].place.line);
    for nine in rows.chunks(9).take(grids) {
        let fault = Fault::UnpartedRows { rows: rows.len(), first_line, last_line };
        emit(Group::Unreadable(nine, nine[0].problem(fault)));
    }
}

fn row_count(rows: &[Row]) -> Problem {
    let last = &rows[rows.len() - 1].place;
    let mut problem = rows[0].problem(Fault::RowCount { rows: rows.len(), last_line: last.line });
    problem.place.span.end = last.span.end;
    problem
}
