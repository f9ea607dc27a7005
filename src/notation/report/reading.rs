//! Gives each grid in a block its cells, or the problem with them.

use super::diagnose;
use crate::notation::board::{FoundBoard, GridKind, Slip};
use crate::notation::grids::{self, Block, Lineup, Shape};
use crate::notation::lex::Value;
use crate::notation::passage_text::PassageText;
use crate::notation::strip::{Assembled, Item, Separator, Strip};
use crate::notation::strips::{Role, is_set_apart};
use crate::notation::{Content, Entry, Fault, Notation, Problem};
use crate::sudoku::Grid;

/// From here on, a strip is no number of grids that a slip has joined.
pub const ENDLESS: usize = 2000;

/// An unreadable block still has an entry for each grid that it was meant as.
pub fn entries(block: &Block, lineup: &Lineup, passage: &PassageText) -> Vec<Entry> {
    let strips = &lineup.strips[block.strips.clone()];
    if let Some(board) = strips[0].board() {
        return vec![board_entry(board, passage)];
    }
    let is_wide =
        |grids: &usize| strips.iter().filter(|row| row.used().len() >= grids * 9).count() >= 5;
    let refused = |problem: Problem, grids: usize| {
        vec![Err(problem); grids * (2..=8).rfind(is_wide).unwrap_or(1)]
    };
    let readings = match (&block.shape, lineup.cells(block.strips.clone())) {
        (Shape::Run, _) => of_run(&strips[0], passage),
        (Shape::Rows(_), Some(grids)) => {
            let problem = diagnose::labels(strips, &grids[0], passage);
            let read = |cells: Vec<Item>| {
                let numbered = || diagnose::numbered_board(strips, &cells, passage);
                problem.clone().or_else(numbered).map_or(Ok(cells), Err)
            };
            grids.into_iter().map(read).collect()
        }
        (Shape::Rows(grids), None) => {
            refused(diagnose::rows(lineup, block.strips.clone(), passage), *grids)
        }
        (Shape::Tied(grids, tie), _) => refused(diagnose::tie(lineup, block, tie, passage), *grids),
    };
    readings.into_iter().map(|cells| entry(cells, strips, passage)).collect()
}

fn entry(cells: Result<Vec<Item>, Problem>, strips: &[Strip], passage: &PassageText) -> Entry {
    let is_coci = strips.iter().any(|strip| strip.is_under_coci_rule)
        && strips.iter().any(|strip| strip.notation() == Notation::Framed);
    let notation = if is_coci { Notation::Coci } else { strips[strips.len() / 2].notation() };
    let whole = strips[0].span.start..strips[strips.len() - 1].span.end;
    let refused = |problem| passage.unreadable(problem, &whole, notation);
    let cells = match cells {
        Ok(cells) => cells,
        Err(problem) => {
            let not_utf8 = strips.iter().find_map(|strip| passage.not_utf8(&strip.span));
            return refused(not_utf8.unwrap_or(problem));
        }
    };
    let mut unusual = cells.iter().filter(|cell| cell.value.number() == 0);
    if let Some(problem) = unusual.find_map(|cell| passage.not_utf8(&cell.span)) {
        return refused(problem);
    }
    if let Some(flaw) = grids::flaw(&cells) {
        let as_slip = diagnose::cells(&cells, flaw, passage);
        let Some(numbers) = grids::numbers_of(&cells) else { return refused(as_slip) };
        let content = Content::OutOfRange { numbers: numbers.into(), as_slip: as_slip.into() };
        return passage.entry(content, &whole, notation);
    }
    // Records come in any order.
    let span = cells.iter().fold(cells[0].span.clone(), |span, cell| {
        span.start.min(cell.span.start)..span.end.max(cell.span.end)
    });
    let mut entry =
        passage.entry(Content::Grid(Grid::from_values(grids::values_of(&cells))), &span, notation);
    entry.cells = cells.iter().map(|cell| passage.in_input(&cell.span)).collect();
    if let Some(Assembled::Placed(pattern)) = strips[0].assembled.as_deref() {
        entry.pattern = Some(pattern.clone().into());
    }
    entry
}

fn board_entry(found: &FoundBoard, passage: &PassageText) -> Entry {
    let problem = |(fault, span): Slip| Box::new(passage.problem(fault, &span));
    let content = match &found.read {
        Err(slip) => Content::Unreadable(problem(slip.clone())),
        Ok(board) => board.to_classic().map(Content::Grid).unwrap_or_else(|| {
            let fault = match found.kind {
                GridKind::Sized(size) => Fault::OtherSize(size),
                GridKind::Classic | GridKind::WithRules => Fault::OtherRules,
            };
            let out_of_range = found.remark.clone().filter(|_| !board.out_of_range.is_empty());
            let as_slip = problem(out_of_range.unwrap_or((fault, found.span.clone())));
            Content::Board { board: board.clone().into(), as_slip }
        }),
    };
    let places = found.cells.iter().filter(|_| found.read.is_ok());
    let cells = places.map(|cell| passage.in_input(cell)).collect();
    Entry { cells, ..passage.entry(content, &found.span, found.notation) }
}

fn of_run(run: &Strip, passage: &PassageText) -> Vec<Result<Vec<Item>, Problem>> {
    let cells = match run.assembled.as_deref() {
        Some(Assembled::Refused(fault, at)) => {
            return vec![Err(passage.problem(fault.clone(), at))];
        }
        Some(_) => &run.items,
        None => without_dressing(run),
    };
    let (fault, grids) = match cells.len() {
        81 => return vec![Ok(cells.to_vec())],
        ENDLESS.. => (Fault::RunLength(ENDLESS), 1),
        length => (Fault::RunLength(length), (length + 40) / 81),
    };
    let rest = |first: &Item| first.span.start..cells[cells.len() - 1].span.end;
    let starts = cells.iter().step_by(81).take(grids.max(1));
    starts.map(|first| Err(passage.problem(fault.clone(), &rest(first)))).collect()
}

/// Drops a label, a bullet or a full stop, which would otherwise make up for a missing cell.
fn without_dressing(run: &Strip) -> &[Item] {
    let [first, inner @ .., last] = &run.items[..] else { return &run.items };
    let has_marks = inner.iter().any(|cell| cell.value.number() == 0);
    let is_dressing = |end: &Item, length: usize, is_parted: bool| {
        let is_unique = inner.iter().all(|cell| cell.value != end.value);
        match end.value {
            Value::Mark(_) if !is_parted && run.is_alone => false,
            Value::Mark('?') => is_unique,
            Value::Mark(_) | Value::EmptyField => is_unique && (length > 81 || has_marks),
            value => value.is_invalid() && length > 81,
        }
    };
    // `1.` before plain digits.
    let mut digits =
        run.items.iter().filter(|cell| cell.value.number() > 0).map(|cell| cell.span.len());
    let is_label = first.value.number() > 0 && digits.next() > Some(1) && digits.max() == Some(1);
    let is_parted = run.skeleton.separator == Separator::Space;
    let start = usize::from(is_label || is_dressing(first, run.len(), is_parted));
    &run.items[start..run.len() - usize::from(is_dressing(last, run.len() - start, false))]
}

/// For a block that was read in the likelier of two ways.
pub fn warning(block: &Block, lineup: &Lineup, passage: &PassageText) -> Option<Problem> {
    let first = block.strips.start;
    if let Some(FoundBoard { read: Ok(board), remark, .. }) = lineup.strips[first].board() {
        let (fault, span) = remark.as_ref().filter(|_| board.out_of_range.is_empty())?;
        return Some(passage.problem(fault.clone(), span));
    }
    (lineup.roles[first] == Role::Blank
        && is_set_apart(&lineup.strips, first)
        && lineup.cells(block.strips.clone()).is_some())
    .then(|| passage.problem(Fault::EmptyHeader, &lineup.strips[first].span))
}
