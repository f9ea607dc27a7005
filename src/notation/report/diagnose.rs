//! Says what is wrong with a block: the one slip that best explains it, and where that is.

use std::ops::Range;

use crate::notation::grids::{self, Block, Flaw, Role, Sheet};
use crate::notation::lex::Value;
use crate::notation::source::Source;
use crate::notation::strips::{Item, Joint, Strip};
use crate::notation::{Fault, Problem, Span};

/// For the items of one row or of one grid.
pub fn cells(cells: &[Item], flaw: Flaw, source: &Source) -> Problem {
    match flaw {
        Flaw::Stranger(at) => {
            let span = &cells[at].span_with_overhang();
            let quote = source.quote(span);
            let is_marked = has_pencil_marks(cells, source);
            source.problem(
                if is_marked { Fault::PencilMarks(quote) } else { Fault::NotACell(quote) },
                span,
            )
        }
        Flaw::Break(at) => {
            let is_start = |&other: &usize| other % 9 == 0 || cells[other].joint == Joint::Break;
            let start = (0..at).rfind(is_start).unwrap_or(0);
            source.problem(
                Fault::BoxLength(at - start),
                &(cells[start].span.start..cells[at - 1].span.end),
            )
        }
    }
}

/// Candidates are listed in rising order. One short list alone is more likely a slip, as in `12`.
fn has_pencil_marks(cells: &[Item], source: &Source) -> bool {
    let strangers = cells.iter().filter(|cell| cell.value == Value::Stranger);
    let lists = strangers
        .map(|cell| source.text[cell.span.clone()].iter().filter(|byte| !b"\"'".contains(byte)));
    lists.clone().flatten().count() > 3
        && lists
            .into_iter()
            .all(|list| list.clone().all(u8::is_ascii_digit) && list.is_sorted_by(|a, b| a < b))
}

/// Objects that name their column must come row by row, where no two neighbours share one.
pub fn order(cells: &[Item], source: &Source) -> Option<Problem> {
    let column = |pair: &[Item]| {
        let between = source.text.get(pair[0].span.end..pair[1].span.start)?;
        let key = between
            .windows(4)
            .position(|key| matches!(key, [b'"' | b'\'' | b' ' | b'{', b'c', b'o', b'l']))?;
        between[key..].iter().take(14).find(|byte| byte.is_ascii_digit())
    };
    let twins = cells
        .windows(3)
        .find(|three| column(three).is_some() && column(three) == column(&three[1..]))?;
    Some(source.problem(Fault::OutOfOrder, &twins[1].span))
}

/// For strips that are not laid out as a grid.
pub fn rows(sheet: &Sheet, strips: Range<usize>, source: &Source) -> Problem {
    let rows: Vec<&Strip> = sheet.strips[strips.clone()].iter().collect();
    let at_first = |fault| source.problem(fault, &rows[0].span);
    let row_count = |strips: Range<usize>| {
        let span = sheet.strips[strips.start].span.start..sheet.strips[strips.end - 1].span.end;
        source.problem(
            Fault::RowCount { rows: strips.len(), last_line: source.line_of(span.end) },
            &span,
        )
    };
    let may_be_heading = matches!(sheet.roles[strips.start], Role::Heading | Role::Blank);
    if rows.len() == 1 && rows[0].len() >= 17 {
        at_first(Fault::RunLength(rows[0].len()))
    } else if let Some(problem) =
        damaged_row(&rows[usize::from(may_be_heading && rows.len() > 1)..], source)
    {
        problem
    } else if let Some(gap) = sheet.stray_gap(strips.clone()).filter(|_| rows.len() == 9) {
        row_count(strips.start..gap)
    } else if rows.len() == 10 && grids::counts_from(rows[0]).is_some() {
        at_first(Fault::HeadingOrRow)
    } else if let Some(twin) = sheet.doubled_row(strips.clone()).filter(|_| rows.len() == 10) {
        source.problem(Fault::DoubledRow, &sheet.strips[twin].span)
    } else if rows.len() != 9 {
        row_count(strips)
    } else if may_be_heading && rows[1].len() <= 10 {
        at_first(Fault::HeadingForRow)
    } else if rows.iter().all(|row| row.used().len() < row.len()) && rows[0].len() > 9 {
        at_first(Fault::UnclearColumns)
    } else if rows[0].len() == 9 {
        row_count(strips.start..sheet.len().min(strips.end + 1))
    } else {
        at_first(Fault::RowLength(rows[0].len()))
    }
}

/// The first row that differs from most, in its layout, its width or a stranger of its own.
fn damaged_row(rows: &[&Strip], source: &Source) -> Option<Problem> {
    let sharing = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let usual =
        rows.iter().map(|row| row.len()).max_by_key(|&width| (sharing(width), width == 9))?;
    let usual = if usual < 9 || sharing(usual) < 3 { 9 } else { usual };
    let is_trimmed = grids::are_trimmed(rows.iter().copied());
    let is_label = |at: usize| {
        usual > 9
            && rows.iter().filter(|row| row.values().nth(at) == Some(Value::Stranger)).count() * 2
                > rows.len()
    };
    let own_stranger = |row: &Strip| {
        row.values().enumerate().position(|(at, value)| value == Value::Stranger && !is_label(at))
    };

    let odd = grids::odd_row(rows);
    rows.iter().find_map(|&row| {
        let unlike = || {
            source.problem(
                Fault::UnlikeRow(source.quote(&dressed(row, source))),
                &dressed(row, source),
            )
        };
        let is_odd = odd.is_some_and(|odd| std::ptr::eq(odd, row));
        match own_stranger(row) {
            _ if is_odd && row.skeleton.follows_words => Some(unlike()),
            Some(at) => Some(cells(&row.items, Flaw::Stranger(at), source)),
            // Labels and padding are counted out, as they are in the other rows.
            None if row.len() != usual && !(is_trimmed && row.len() < usual) => {
                let cells =
                    if row.len().abs_diff(usual) <= 2 { row.len() + 9 - usual } else { row.len() };
                Some(source.problem(Fault::RowLength(cells), &dressed(row, source)))
            }
            None => is_odd.then(unlike),
        }
    })
}

/// The row with the bars or words before and after it, unless its line holds much more.
fn dressed(row: &Strip, source: &Source) -> Span {
    let line = &source.text[row.line_start..source.end_of_line(row.span.end)];
    let start = row.line_start + line.iter().take_while(|byte| **byte == b' ').count();
    let is_dressed = row.skeleton.frame != 0 || row.skeleton.follows_words;
    if is_dressed && line.len() < 200 {
        start.min(row.span.start)..row.line_start + line.len()
    } else {
        row.span.clone()
    }
}

/// For a block that another reading cuts differently.
pub fn tie(
    sheet: &Sheet,
    block: &Block,
    stretch: &Range<usize>,
    other_start: usize,
    source: &Source,
) -> Problem {
    let line = |at: usize| source.line_of(sheet.strips[at].span.start);
    let all: Vec<&Strip> = sheet.strips[stretch.clone()].iter().collect();
    let is_alone = *stretch == block.strips;
    let has_room = sheet.roles[stretch.clone()].contains(&Role::Blank);
    let fault = if is_alone && sheet.cells(block.strips.clone()).is_none() {
        return rows(sheet, block.strips.clone(), source);
    } else if block.strips.start != other_start
        && (is_alone || (has_room && all.len().is_multiple_of(9)))
    {
        Fault::TwoStarts(
            line(block.strips.start.min(other_start)),
            line(block.strips.start.max(other_start)),
        )
    } else if let Some(problem) =
        Some(&all).filter(|all| all.len() < 100).and_then(|all| damaged_row(all, source))
    {
        return problem;
    } else {
        Fault::UnpartedRows {
            rows: stretch.len(),
            first_line: line(stretch.start),
            last_line: line(stretch.end - 1),
        }
    };
    source.problem(fault, &sheet.strips[block.strips.start].span)
}
