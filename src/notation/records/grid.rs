//! Puts a list's records in their places.

use super::fields::are_out_of_order;
use super::record::{Address, Record};
use crate::notation::passage_text::quote;
use crate::notation::pattern::{Part, Pattern};
use crate::notation::strip::{Assembled, HALF_A_GRID, Item, Strip};
use crate::notation::{Fault, Span};

/// That a puzzle with one solution can have.
pub const FEWEST_CLUES: usize = 17;

/// The list as a grid or a refusal. `None` if it is about something else, such as points on a map.
pub fn of(list: &[Record], text: &[u8], is_expected: bool) -> Option<Strip> {
    let span =
        list.iter().map(|it| it.span.start).min()?..list.iter().map(|it| it.span.end).max()?;
    let most = |is_so: &dyn Fn(&Record) -> bool| {
        list.iter().filter(|it| is_so(it)).count() * 2 > list.len()
    };
    let digits = list.iter().filter(|record| record.cell.value.number() > 0).count();
    let is_unclear = most(&|record| matches!(record.address, Address::Unclear(_)));
    let is_sound = !is_unclear && most(&|record| !record.cell.value.is_invalid());
    if !is_expected && (digits < FEWEST_CLUES && !is_sound || digits == 0 && list.len() != 81) {
        return None;
    }
    let label = |record: &Record| {
        if let Address::Unclear(label) = record.address { Some(label) } else { None }
    };
    let rises = list.len() == 81 && list.is_sorted_by(|one, next| label(one) < label(next));
    // Each row may number its own cells.
    let counts_in_rows = |first: i64| {
        (0..).zip(list).all(|(at, record)| record.coordinates() == Some([at % 9 + first; 2]))
    };
    let assembled = if most(&|record| matches!(record.address, Address::Next(_)))
        || rises
        || counts_in_rows(0)
        || counts_in_rows(1)
    {
        in_order(Some(list).filter(|list| list.len() >= HALF_A_GRID)?, &span)
    } else if most(&|record| {
        record
            .coordinates()
            .is_some_and(|[row, column]| row.max(column) > if row == column { 99 } else { 16 })
    }) {
        return None;
    } else {
        placed(list, text, &span)
    };
    Some(assembled.unwrap_or_else(|(fault, at)| Strip::refused(fault, at, span)))
}

fn in_order(list: &[Record], span: &Span) -> Result<Strip, (Fault, Span)> {
    let labels = list.iter().map(|record| match &record.address {
        Address::Next(labels) => &labels[..],
        _ => &[],
    });
    if are_out_of_order(&labels.collect::<Vec<_>>()) {
        return Err((Fault::OutOfOrder, list[0].span.clone()));
    }
    if list.len() != 81 {
        return Err((Fault::RunLength(list.len()), span.clone()));
    }
    let cells = list.iter().map(|record| record.cell.clone()).collect();
    Ok(Strip::assembled(cells, span.clone(), Assembled::InOrder))
}

/// Rows, columns and indexes count from 1, unless one of them is 0.
fn placed(list: &[Record], text: &[u8], span: &Span) -> Result<Strip, (Fault, Span)> {
    let first =
        i64::from(!list.iter().filter_map(Record::coordinates).flatten().any(|number| number == 0));
    let has_rows = list.iter().any(|record| matches!(record.address, Address::At { .. }));
    let mut cells: [Option<&Item>; 81] = [None; 81];
    for record in list {
        let within =
            |number: i64, size: i64| number.checked_sub(first).filter(|at| (0..size).contains(at));
        let index = record.coordinates().and_then(|[row, column]| match record.address {
            // Among records with a row and a column, it has lost one.
            Address::Index(_) => within(row, 81).filter(|_| !has_rows),
            _ => Some(within(row, 9)? * 9 + within(column, 9)?),
        });
        match index.map(|index| &mut cells[index as usize]) {
            Some(cell @ None) => *cell = Some(&record.cell),
            _ => {
                let is_unclear = matches!(record.address, Address::Unclear(_));
                let fault = if is_unclear { Fault::UnclearLabel } else { Fault::NotARecord };
                return Err((fault(quote(&text[record.span.clone()])), record.span.clone()));
            }
        }
    }
    let left_out = Item::empty_field(end_of_numbers(&list[list.len() - 1]));
    let cells = cells.map(|cell| cell.unwrap_or(&left_out).clone()).into();
    Ok(Strip::assembled(
        cells,
        span.clone(),
        Assembled::Placed(pattern(list, text, first as usize)),
    ))
}

/// Its coordinates and its value, in the order of the text.
fn holes(record: &Record) -> Vec<(&Span, Part)> {
    let mut holes = vec![(&record.cell.span, Part::Value)];
    let coordinates = match &record.address {
        Address::At { row, column } => vec![(&row.span, Part::Row), (&column.span, Part::Column)],
        Address::Index(index) => vec![(&index.span, Part::Index)],
        _ => Vec::new(),
    };
    for hole in coordinates {
        holes.insert(holes.partition_point(|(other, _)| other.start <= hole.0.start), hole);
    }
    holes
}

fn end_of_numbers(record: &Record) -> usize {
    holes(record).last().map_or(0, |(span, _)| span.end)
}

fn pattern(list: &[Record], text: &[u8], first: usize) -> Pattern {
    let line_end = if text.contains(&b'\r') { "\r\n" } else { "\n" };
    let (model, mut at, mut parts) = match list {
        [.., before, last] => (last, end_of_numbers(before), Vec::new()),
        _ => (&list[0], list[0].span.start, vec![Part::Text(line_end.into())]),
    };
    for (span, hole) in holes(model) {
        let between = text.get(at..span.start).unwrap_or_default();
        parts.extend([Part::Text(String::from_utf8_lossy(between).into()), hole]);
        at = span.end;
    }
    Pattern { parts, first }
}
