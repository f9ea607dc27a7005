//! Rows to boards, without their labels and with the boxes that they draw.

use super::likeness::Likeness;
use super::row::{Row, Sign, Token};
use super::spelling::Spelling;
use super::{CLASSIC, is_other_size};
use crate::notation::board::{Board, FoundBoard, GridKind, Likelihood, Stated};
use crate::notation::{Fault, Notation};
use crate::sudoku::BoxShape;

/// No classic puzzle has fewer.
const FEWEST_CLUES: usize = 17;

/// The boards in these rows, one above the other. `number_above` is what the line above holds, if
/// it holds only a number.
pub fn boards(mut rows: Vec<Row>, number_above: Option<u64>, text: &[u8]) -> Vec<FoundBoard> {
    let was_sheet = rows.len() >= CLASSIC && usual_width(&rows) >= CLASSIC;
    let was_trimmed = are_trimmed(&rows);
    drop_labels(&mut rows);
    drop_room(&mut rows);
    let size = usual_width(&rows);
    let has_size_line = number_above.is_some_and(|number| Board::is_size_line(size, number));
    // Nine rows are a classic grid with a slip, and a classic sheet may be empty but for a corner.
    if !is_other_size(size)
        || rows.len() * 2 <= size
        || (size < CLASSIC && was_sheet)
        || (rows.len() == CLASSIC && size <= CLASSIC + 2)
    {
        return Vec::new();
    }
    let parts = if rows.len().is_multiple_of(size) { size } else { rows.len() };
    let mut boards: Vec<FoundBoard> =
        rows.chunks(parts).map_while(|rows| board(rows, size, has_size_line, text)).collect();
    if boards.len() * parts < rows.len() {
        return Vec::new();
    }
    // Boards that stand together are all taken, or none is.
    let likelihood = boards
        .iter()
        .map(|it| it.likelihood)
        .find(|&it| it == Likelihood::Sure)
        .unwrap_or(boards[0].likelihood);
    // Short rows of a sheet may be a piece of a classic grid.
    let likelihood = if was_trimmed && size < CLASSIC {
        Likelihood::Likely { is_told: false }
    } else {
        likelihood
    };
    boards.iter_mut().for_each(|board| board.likelihood = likelihood);
    // Each board that the rows were meant as keeps its place.
    let meant = (rows.len() + size / 2) / size;
    boards.resize(meant.max(boards.len()), boards[0].clone());
    boards
}

/// The median number of cells in a row, or the greatest if rows are trimmed.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    *if are_trimmed(rows) { widths.last() } else { widths.get(widths.len() / 2) }.unwrap_or(&0)
}

/// Whether they are a sheet whose rows have lost their last tabs. One short row alone is a slip.
fn are_trimmed(rows: &[Row]) -> bool {
    let widest = rows.iter().map(|row| row.cells.len()).max();
    rows.iter().all(|row| row.notation == Notation::Spreadsheet && !is_blank(row.cells.last()))
        && rows.iter().flat_map(|row| &row.cells).any(|cell| cell.sign == Sign::Blank)
        && (2..rows.len().saturating_sub(1))
            .contains(&rows.iter().filter(|row| Some(row.cells.len()) < widest).count())
}

fn is_blank(cell: Option<&Token>) -> bool {
    cell.is_none_or(|cell| cell.sign == Sign::Blank)
}

/// Whether they count up, in numbers or letters, with at most one slip. A corner may come first.
fn are_labels<'a>(cells: impl Iterator<Item = Option<&'a Token>>) -> bool {
    let ordinal = |cell: Option<&Token>| match cell?.sign {
        Sign::Number(number) => Some(number),
        Sign::Letter(letter) => letter.to_digit(36).map(i64::from),
        _ => None,
    };
    let ordinals: Vec<_> = cells.map(ordinal).collect();
    let steps =
        ordinals.windows(2).filter(|pair| pair[0].is_some_and(|it| it.checked_add(1) == pair[1]));
    steps.count() + 2 + 2 * usize::from(ordinals.len() > CLASSIC) >= ordinals.len()
}

fn has_heading(rows: &[Row]) -> bool {
    rows.first().is_some_and(|first| are_labels(first.cells.iter().map(Some)))
}

fn has_row_labels(rows: &[Row]) -> bool {
    are_labels(rows.iter().map(|row| row.cells.first()))
}

/// Only where that leaves a square, since a board's own first row may well be `1 2 3 4`.
fn drop_labels(rows: &mut Vec<Row>) {
    let (height, width) = (rows.len(), usual_width(rows));
    let Some((first, rest)) = rows.split_first().filter(|_| height > 3) else { return };
    let is_heading = has_heading(rows)
        || (first.notation == Notation::Table && first.cells.iter().all(|it| is_blank(Some(it))));
    let corner = first.cells.first().map(|cell| cell.sign);
    let has_corner = first.cells.len() < width || !matches!(corner, Some(Sign::Number(1..)));
    let (heading, labels) = match height.cast_signed() - width.cast_signed() {
        1 => (
            is_heading
                && (rest[0].starts_band
                    || width > CLASSIC
                    || matches!(corner, Some(Sign::Letter(_) | Sign::Number(0)))),
            false,
        ),
        0 if is_heading && has_corner && has_row_labels(rest) => (true, true),
        -1 => (
            false,
            has_row_labels(rows)
                && rows.iter().all(|row| !is_blank(row.cells.first()))
                && (width > CLASSIC || first.breaks.contains(&1)),
        ),
        _ => (false, false),
    };
    rows.drain(..usize::from(heading));
    for row in rows.iter_mut().filter(|row| labels && !row.cells.is_empty()) {
        row.cells.remove(0);
        row.breaks = row.breaks.iter().filter(|&&at| at > 1).map(|at| at - 1).collect();
    }
}

/// Drops the empty rows and columns around a sheet's cells, if that leaves a square.
fn drop_room(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    if are_trimmed(rows) {
        for row in rows.iter_mut() {
            row.cells.resize(width, Token { sign: Sign::Blank, span: row.span.end..row.span.end });
        }
    } else if rows.iter().any(|row| row.cells.len() != width) {
        // The odd row is then reported without the delimiter that ends each.
        if rows.iter().all(|row| is_blank(row.cells.last())) {
            rows.iter_mut().for_each(|row| row.cells.truncate(row.cells.len().saturating_sub(1)));
        }
        return;
    }
    let is_used = |row: &Row| row.cells.iter().any(|cell| !is_blank(Some(cell)));
    let is_used_column = |&at: &usize| rows.iter().any(|row| !is_blank(row.cells.get(at)));
    let used = || {
        let lines = rows.iter().position(is_used)?..rows.iter().rposition(is_used)? + 1;
        Some((lines, (0..width).find(is_used_column)?..(0..width).rfind(is_used_column)? + 1))
    };
    let Some((lines, columns)) = used() else { return };
    let has_blank_cells = rows[lines.clone()]
        .iter()
        .flat_map(|row| &row.cells[columns.clone()])
        .any(|cell| cell.sign == Sign::Blank);
    let has_marks = rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| matches!(cell.sign, Sign::Mark(_) | Sign::Number(0)));
    let (lines, columns) = match rows.len() {
        // Its empty cells are marked, or it is a large board without any, so all that is blank is room.
        _ if !has_blank_cells && (has_marks || lines.len() > CLASSIC) => (lines, columns),
        // A prime size is rather a board with an empty edge, or with room.
        height
            if height == width
                && BoxShape::usual(width).rows > 1
                && (width < CLASSIC || !is_square_with_boxes(lines.len(), columns.len())) =>
        {
            return;
        }
        _ if is_square_with_boxes(lines.len(), columns.len()) => (lines, columns),
        // A delimiter ends each row.
        height if width > 1 && height.is_multiple_of(width - 1) && columns.end < width => {
            (0..height, 0..width - 1)
        }
        _ => return,
    };
    *rows = rows.drain(lines).collect();
    for row in rows.iter_mut() {
        row.cells = row.cells.drain(columns.clone()).collect();
    }
}

fn is_square_with_boxes(height: usize, width: usize) -> bool {
    height == width && BoxShape::usual(width).rows > 1
}

/// `None` if the rows are no board of this size, sound or damaged.
fn board(rows: &[Row], size: usize, has_size_line: bool, text: &[u8]) -> Option<FoundBoard> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let spelling = Spelling::of(cells().take(size * size), size);
    let values = |row: &Row| row.cells.iter().map(|cell| spelling.value(cell.sign)).collect();
    let values: Vec<Vec<_>> = rows.iter().map(values).collect();
    let odd_rows: Vec<&Row> = rows.iter().filter(|row| row.cells.len() != size).collect();
    if odd_rows.len() * 4 > rows.len()
        || (are_runs(&values, size) && (rows[0].is_packed || !has_size_line))
    {
        return None;
    }
    let is_whole = rows.len() == size && odd_rows.is_empty();
    let is_matrix = is_whole && size < CLASSIC && cells().all(|cell| cell.sign != Sign::Blank);
    let likelihood = match likelihood(rows, &spelling, &Likeness::of(&values, size), size, is_whole)
    {
        _ if has_size_line && rows.len().abs_diff(size) <= 1 && size > CLASSIC => Likelihood::Sure,
        None if is_matrix && size + 1 < CLASSIC => Likelihood::Unlikely,
        likelihood => likelihood?,
    };

    let span = rows[0].span.start..rows[rows.len() - 1].span.end;
    let read = match odd_rows.first() {
        Some(row) => Err((Fault::BoardRow { cells: row.cells.len(), size }, row.span.clone())),
        None if rows.len() != size => {
            Err((Fault::BoardRows { rows: rows.len(), size }, span.clone()))
        }
        None => spelling.board(&cells().collect::<Vec<_>>(), &span, text),
    };
    let is_header = rows[0].cells.iter().all(|it| it.sign == Sign::Blank)
        && rows[1].starts_band
        && !rows[2].starts_band;
    let remark = read.as_ref().ok().and_then(|(_, remark)| remark.clone());
    let remark = remark.or(is_header.then(|| (Fault::EmptyHeader, rows[0].span.clone())));
    let stated = drawn_boxes(rows, size).map_or(Stated::Nothing, Stated::Boxes);
    let read = read.map(|(board, _)| Board { stated, ..board });
    Some(FoundBoard {
        span,
        notation: rows[0].notation,
        kind: GridKind::Sized(size),
        read,
        cells: cells().map(|cell| cell.span.clone()).collect(),
        remark,
        likelihood,
        is_matrix,
    })
}

/// Sixteen lines of sixteen digits up to 4 are sixteen boards, and not one.
fn are_runs(rows: &[Vec<Option<u8>>], width: usize) -> bool {
    let side = width.isqrt();
    let is_run = |row: &&Vec<Option<u8>>| {
        let digits = || row.iter().flatten().filter(|&&value| value > 0);
        digits().count() >= 3 && digits().all(|&value| usize::from(value) <= side)
    };
    side * side == width
        && is_other_size(side)
        && rows.iter().filter(is_run).count() * 2 > rows.len()
}

fn likelihood(
    rows: &[Row],
    spelling: &Spelling,
    likeness: &Likeness,
    size: usize,
    is_whole: bool,
) -> Option<Likelihood> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let has_blanks = cells().any(|cell| cell.sign == Sign::Blank);
    if !likeness.is_mostly_in_range() || cells().all(|cell| cell.sign == Sign::Blank) {
        return None;
    } else if size < CLASSIC {
        // A classic sheet loses its last row and column if they are empty.
        let may_be_classic = size + 1 == CLASSIC
            && (rows.len() > size
                || cells().filter(|cell| cell.sign == Sign::Number(9)).count()
                    > usize::from(!has_blanks));
        let is_told = likeness.has_most_digits() || (likeness.filled > 0 && likeness.repeats == 0);
        return match rows.len() {
            _ if may_be_classic => None,
            _ if is_whole && likeness.is_nearly_sound() => Some(Likelihood::Sure),
            height if height.abs_diff(size) <= 1 => Some(Likelihood::Likely { is_told }),
            height if height > size && is_told => Some(Likelihood::Likely { is_told: false }),
            _ => None,
        };
    }
    // With room around it, with labels, or beside and above others.
    let may_be_classic = has_blanks
        || (size <= CLASSIC + 2
            && (has_heading(rows)
                || has_row_labels(rows)
                || !is_whole
                || !likeness.is_nearly_sound())
            && likeness.filled > 0)
        || (size.is_multiple_of(CLASSIC)
            && likeness.filled >= FEWEST_CLUES
            && likeness.repeats * 5 > likeness.filled)
        || (size == 2 * CLASSIC && likeness.filled >= FEWEST_CLUES);
    // Classic sheets that stand one above the other each have `A B C …` above them.
    let is_lettered_heading = |row: &Row| {
        size <= CLASSIC + 2
            && are_labels(row.cells.iter().map(Some))
            && row.cells.iter().all(|it| !matches!(it.sign, Sign::Number(_)))
    };
    let body = rows
        .iter()
        .filter(|row| !is_lettered_heading(row))
        .flat_map(|row| row.cells.iter().skip(1));
    if spelling.is_beyond_classic(body) {
        let is_sure = is_whole || likeness.repeats <= likeness.filled || rows.len() > size;
        Some(if is_sure { Likelihood::Sure } else { Likelihood::AmongItsKind })
    } else if !may_be_classic && is_whole && likeness.is_sound_without_high_digits() {
        Some(Likelihood::Sure)
    } else {
        (!may_be_classic && rows.len().abs_diff(size) <= 1)
            .then_some(Likelihood::Likely { is_told: false })
    }
}

/// From the bars or gaps in its rows, and the borders or empty lines between them.
fn drawn_boxes(rows: &[Row], size: usize) -> Option<BoxShape> {
    let stride = |breaks: &[usize]| {
        let first = *breaks.first().filter(|&&first| first > 1 && size.is_multiple_of(first))?;
        breaks.iter().copied().eq((first..size).step_by(first)).then_some(first)
    };
    let bands: Vec<usize> = (1..rows.len()).filter(|&at| rows[at].starts_band).collect();
    let columns =
        stride(&rows[0].breaks).filter(|_| rows.iter().all(|row| row.breaks == rows[0].breaks));
    match (stride(&bands), columns) {
        (Some(rows), Some(columns)) => Some(BoxShape { rows, columns }),
        (Some(rows), None) => Some(BoxShape { rows, columns: size / rows }),
        (None, Some(columns)) => Some(BoxShape { rows: size / columns, columns }),
        (None, None) => None,
    }
}
