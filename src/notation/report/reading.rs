//! Gives each grid in a block its cells, or the problem with them.

use super::diagnose;
use crate::notation::grids::{self, Block, Role, Shape, Sheet, triples};
use crate::notation::lex::Value;
use crate::notation::source::Source;
use crate::notation::strips::{Item, Joint, Separator, Strip};
use crate::notation::{Content, Fault, Notation, Problem};

/// From here on, a strip is no number of grids that a slip has joined.
pub const ENDLESS: usize = 2000;

pub struct Reading {
    pub content: Content,
    /// Empty unless the content is a grid.
    pub cells: Vec<Item>,
}

impl Reading {
    pub fn unreadable(problem: Problem) -> Self {
        Self { content: Content::Unreadable(problem.into()), cells: Vec::new() }
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.content, Content::Grid(_))
    }
}

/// An unreadable block still has a reading for each grid that it was meant as.
pub fn of_block(block: &Block, sheet: &Sheet, source: &Source) -> Vec<Reading> {
    let strips = &sheet.strips[block.strips.clone()];
    let side_by_side = || {
        (2..=8)
            .rfind(|grids| strips.iter().filter(|row| row.used().len() >= grids * 9).count() >= 5)
            .unwrap_or(1)
    };
    let readings = match &block.shape {
        Shape::Run => of_run(&strips[0], source),
        Shape::Rows(grids) => match sheet.cells(block.strips.clone()) {
            Some(grids) => grids.into_iter().map(Ok).collect(),
            None => vec![
                Err(diagnose::rows(sheet, block.strips.clone(), source));
                grids * side_by_side()
            ],
        },
        Shape::Tied { grids, stretch, other_start } => {
            vec![
                Err(diagnose::tie(sheet, block, stretch, *other_start, source));
                grids * side_by_side()
            ]
        }
        Shape::Board => vec![Err(source.problem(Fault::BoardSize(strips.len()), &strips[0].span))],
        Shape::Triples { is_column_first } => {
            let end = source.end_of_line(strips[strips.len() - 1].span.end);
            let refuse = |line: &Strip| {
                source.problem(Fault::NotATriple(source.quote(&line.span)), &line.span)
            };
            vec![triples::cells(strips, *is_column_first, end).map_err(refuse)]
        }
    };
    let check = |cells| checked(cells, source);
    readings.into_iter().map(|cells| cells.map_or_else(Reading::unreadable, check)).collect()
}

fn checked(cells: Vec<Item>, source: &Source) -> Reading {
    if let Some(flaw) = grids::flaw(&cells) {
        let problem = diagnose::cells(&cells, flaw, source).into();
        let content = match grids::numbers_of(&cells) {
            Some(numbers) => Content::OutOfRange { numbers: numbers.into(), as_slip: problem },
            None => Content::Unreadable(problem),
        };
        return Reading { content, cells: Vec::new() };
    }
    match diagnose::order(&cells, source) {
        Some(problem) => Reading::unreadable(problem),
        None => Reading { content: Content::Grid(grids::grid_of(&cells)), cells },
    }
}

fn of_run(run: &Strip, source: &Source) -> Vec<Result<Vec<Item>, Problem>> {
    let cells = without_dressing(run);
    if cells.len() == 81 {
        return vec![Ok(cells.to_vec())];
    }
    let (fault, grids) = match cells.len() {
        256 => (Fault::BoardSize(16), 1),
        ENDLESS.. => (Fault::RunLength(ENDLESS), 1),
        length => (Fault::RunLength(length), (length + 40) / 81),
    };
    let end = cells[cells.len() - 1].span.end;
    let starts = cells.iter().step_by(81).take(grids.max(1));
    starts.map(|first| Err(source.problem(fault.clone(), &(first.span.start..end)))).collect()
}

/// Drops a label, a bullet or a full stop, which would otherwise make up for a missing cell.
fn without_dressing(run: &Strip) -> &[Item] {
    let [first, inner @ .., last] = &run.items[..] else { return &run.items };
    let has_empty_cells = inner.iter().any(|cell| cell.value.number() == 0);
    let is_dressing = |end: &Item, length: usize, is_parted: bool| match end.value {
        Value::Stranger => length > 81,
        Value::Void => length == 82 && inner.iter().all(|cell| cell.value != Value::Void),
        Value::Mark(mark) => {
            (is_parted || !run.is_alone)
                && inner.iter().all(|cell| cell.value != end.value)
                && (length > 81 || has_empty_cells || mark == '?')
        }
        _ => false,
    };
    // `1.` before plain digits.
    let is_plain = |cell: &Item| cell.value.number() == 0 || cell.span.len() == 1;
    let is_label = first.value.number() > 0
        && !is_plain(first)
        && !run.is_packed()
        && inner.iter().all(is_plain)
        && inner.iter().any(|cell| cell.value.number() > 0);
    let is_parted = run.skeleton.separator == Separator::Space
        || inner.first().is_some_and(|second| second.joint == Joint::Break);
    let start = usize::from(is_label || is_dressing(first, run.len(), is_parted));
    &run.items[start..run.len() - usize::from(is_dressing(last, run.len() - start, false))]
}

/// For a block that was read in the likelier of two ways.
pub fn warning(block: &Block, sheet: &Sheet, source: &Source) -> Option<Problem> {
    let first = block.strips.start;
    (sheet.roles[first] == Role::Blank
        && grids::is_set_apart(&sheet.strips, first)
        && sheet.cells(block.strips.clone()).is_some())
    .then(|| source.problem(Fault::EmptyHeader, &sheet.strips[first].span))
}

pub fn notation(block: &Block, sheet: &Sheet) -> Notation {
    let strips = &sheet.strips[block.strips.clone()];
    match (&block.shape, strips[strips.len() / 2].notation()) {
        (&Shape::Triples { is_column_first }, _) => {
            Notation::Triples { is_column_first, first: triples::first_number(strips) }
        }
        (_, Notation::Framed) if strips.iter().any(|strip| strip.is_under_coci_rule) => {
            Notation::Coci
        }
        (_, notation) => notation,
    }
}
