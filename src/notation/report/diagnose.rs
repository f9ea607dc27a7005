//! Says what is wrong with a block: the one slip that best explains it, and where that is.

use std::ops::Range;

use crate::notation::distinct::distinct;
use crate::notation::grids::{self, Block, Flaw, Lineup, Tie};
use crate::notation::passage_text::PassageText;
use crate::notation::shapes::{is_list_of_candidates, may_be_numbered_board};
use crate::notation::strip::{Item, Spacing, Strip};
use crate::notation::strips::{PART_OF_A_RUN, Role, counts_from};
use crate::notation::{Fault, Problem, Span};

/// For the items of one row or of one grid.
pub fn cells(cells: &[Item], flaw: Flaw, passage: &PassageText) -> Problem {
    match flaw {
        Flaw::Invalid(at) => {
            let invalid = cells.iter().filter(|cell| cell.value.is_invalid());
            let mut lists = invalid.map(|cell| &passage.text[cell.span.clone()]);
            // One short list alone is more likely a slip, as in `12`.
            let digits = lists.clone().flatten().filter(|byte| byte.is_ascii_digit()).count();
            let is_marked = digits > 3 && lists.all(is_list_of_candidates);
            let fault = if is_marked { Fault::PencilMarks } else { Fault::NotACell };
            passage.quoting(fault, &cells[at].span)
        }
        Flaw::Break(at) => {
            let starts_box = |&at: &usize| at % 9 == 0 || cells[at].spacing == Spacing::Break;
            let start = (0..at).rfind(starts_box).unwrap_or(0);
            let span = cells[start].span.start..cells[at - 1].span.end;
            passage.problem(Fault::BoxLength(at - start), &span)
        }
    }
}

/// For rows whose labels, such as `Row 4` or `D`, run neither up nor down.
pub fn labels(rows: &[Strip], cells: &[Item], passage: &PassageText) -> Option<Problem> {
    let label = |row: usize| {
        // A row that starts its line, or was parsed, has its label in the text since the row before.
        let (strip, above) = (&rows[row], rows[..row].last().map_or(0, |above| above.span.end));
        let lead = if strip.line_start < strip.span.start || strip.len() > 9 {
            strip.line_start.max(above)..cells[row * 9].span.start
        } else {
            Some(above).filter(|_| row > 0)?..strip.span.start
        };
        let mut words = passage.text.get(lead)?.rsplit(|byte| !byte.is_ascii_alphanumeric());
        let label =
            words.find(|word| word.len() == 1 || word.last().is_some_and(u8::is_ascii_digit))?;
        let digits = label.iter().filter(|byte| byte.is_ascii_digit()).count();
        (digits <= 1).then(|| (row, label[label.len() - 1]))
    };
    let labels: Vec<(usize, u8)> = (0..9).filter(|_| rows.len() == 9).filter_map(label).collect();
    let pair = labels.windows(2).find(|pair| pair[0].1.abs_diff(pair[1].1) != 1)?;
    (distinct(labels.iter().map(|(_, label)| label)).len() >= 8)
        .then(|| passage.problem(Fault::OutOfOrder, &rows[pair[1].0].span))
}

/// For a first row and column that may be labels. Labels leave their corner blank.
pub fn numbered_board(rows: &[Strip], cells: &[Item], passage: &PassageText) -> Option<Problem> {
    (cells[0].value.is_blank() && may_be_numbered_board(&grids::values_of(cells)))
        .then(|| passage.problem(Fault::NumberedBoard, &rows[0].span))
}

/// For strips that are not laid out as a grid.
pub fn rows(lineup: &Lineup, strips: Range<usize>, passage: &PassageText) -> Problem {
    let rows = &lineup.strips[strips.clone()];
    let row_count = |end: usize| {
        let span = rows[0].span.start..lineup.strips[end - 1].span.end;
        let (rows, last_line) = (end - strips.start, passage.line_of(span.end));
        passage.problem(Fault::RowCount { rows, last_line }, &span)
    };
    let may_be_heading = matches!(lineup.roles[strips.start], Role::Heading | Role::Blank);
    let damaged = damaged_row(&rows[usize::from(may_be_heading && rows.len() > 1)..], passage);
    let (gap, twin) = (lineup.stray_gap(strips.clone()), lineup.doubled_row(strips.clone()));
    let width = rows[0].len();
    let fault = match (rows.len(), damaged, gap, twin.map(|at| &lineup.strips[at].span)) {
        (1, ..) if width >= PART_OF_A_RUN => Fault::RunLength(width),
        (_, Some(problem), ..) => return problem,
        (9, _, Some(gap), _) => return row_count(gap),
        (10, ..) if counts_from(&rows[0]).is_some() => Fault::HeadingOrRow,
        (10, _, _, Some(twin)) => return passage.problem(Fault::DoubledRow, twin),
        (..9 | 10.., ..) => return row_count(strips.end),
        _ if may_be_heading => Fault::HeadingForRow,
        _ if width == 9 => return row_count(lineup.len().min(strips.end + 1)),
        _ if rows.iter().all(|row| row.used().len() < row.len()) => Fault::UnclearColumns,
        _ => Fault::RowLength(width),
    };
    passage.problem(fault, &rows[0].span)
}

/// The first row that differs from most, in its layout, its width or an invalid cell of its own.
fn damaged_row(rows: &[Strip], passage: &PassageText) -> Option<Problem> {
    let sharing = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let usual = rows.iter().map(Strip::len).max_by_key(|&width| (sharing(width), width == 9));
    let usual = usual.filter(|&usual| usual > 9 && sharing(usual) >= 3).unwrap_or(9);
    let is_invalid =
        |row: &Strip, at: usize| row.items.get(at).is_some_and(|item| item.value.is_invalid());
    let is_label = |at: usize| {
        usual > 9 && rows.iter().filter(|row| is_invalid(row, at)).count() * 2 > rows.len()
    };
    let odd = grids::odd_row(&rows.iter().collect::<Vec<_>>());
    let is_trimmed = grids::are_trimmed(rows.iter());
    rows.iter().find_map(|row| {
        let span = with_dressing(row, passage);
        let is_odd = odd.is_some_and(|odd| std::ptr::eq(odd, row));
        let unlike = is_odd.then(|| passage.quoting(Fault::UnlikeRow, &span));
        // Labels and padding are counted out, as they are in the other rows.
        let length = if row.len().abs_diff(usual) <= 2 { row.len() + 9 - usual } else { row.len() };
        match (0..row.len()).find(|&at| is_invalid(row, at) && !is_label(at)) {
            _ if is_odd && row.skeleton.follows_words => unlike,
            Some(at) => Some(cells(&row.items, Flaw::Invalid(at), passage)),
            None if row.len() == usual || (is_trimmed && row.len() < usual) => unlike,
            None => Some(passage.problem(Fault::RowLength(length), &span)),
        }
    })
}

/// With the bars or words before and after it, unless its line holds much more.
fn with_dressing(row: &Strip, passage: &PassageText) -> Span {
    let end = passage.end_of_line(row.span.end);
    let line = passage.text[row.line_start..end].trim_ascii_start();
    let is_dressed = row.skeleton.frame.is_some() || row.skeleton.follows_words;
    if is_dressed && line.len() < 200 { end - line.len()..end } else { row.span.clone() }
}

/// For a block that another reading cuts differently.
pub fn tie(lineup: &Lineup, block: &Block, tie: &Tie, passage: &PassageText) -> Problem {
    let (start, stretch) = (block.strips.start, tie.stretch.clone());
    let line = |at: usize| passage.line_of(lineup.strips[at].span.start);
    let is_alone = stretch == block.strips;
    if is_alone && lineup.cells(stretch.clone()).is_none() {
        return rows(lineup, stretch, passage);
    }
    let may_be_room =
        lineup.roles[stretch.clone()].contains(&Role::Blank) && stretch.len().is_multiple_of(9);
    let few = Some(&lineup.strips[stretch.clone()]).filter(|rows| rows.len() < 100);
    let fault = if start != tie.other_start && (is_alone || may_be_room) {
        Fault::TwoStarts(line(start.min(tie.other_start)), line(start.max(tie.other_start)))
    } else if let Some(problem) = few.and_then(|rows| damaged_row(rows, passage)) {
        return problem;
    } else {
        let (first_line, last_line) = (line(stretch.start), line(stretch.end - 1));
        Fault::UnpartedRows { rows: stretch.len(), first_line, last_line }
    };
    passage.problem(fault, &lineup.strips[start].span)
}
