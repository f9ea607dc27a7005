//! A grid as a list of `row column digit`, under a heading that says so.

use super::Shape;
use crate::notation::lex::Value;
use crate::notation::strips::{Gap, Item, Joint, Strip};

pub struct Finder<'a> {
    /// Where each heading that is still to come starts, and whether the column comes first.
    headings: &'a [(usize, bool)],
    /// The last heading holds until text or a row follows.
    is_column_first: Option<bool>,
}

impl<'a> Finder<'a> {
    pub fn new(headings: &'a [(usize, bool)]) -> Self {
        Self { headings, is_column_first: None }
    }

    /// The length of the list that starts at this strip, if one does.
    pub fn at(&mut self, strips: &[Strip], at: usize) -> Option<(usize, Shape)> {
        let passed = self.headings.partition_point(|(start, _)| *start < strips[at].line_start);
        self.is_column_first =
            self.headings[..passed].last().map(|(_, order)| *order).or(self.is_column_first);
        self.headings = &self.headings[passed..];
        self.is_column_first = self.is_column_first.filter(|_| strips[at].len() <= 5);
        let is_column_first = self.is_column_first.filter(|_| strips[at].len() == 3)?;
        let more =
            strips[at + 1..].iter().take_while(|line| line.gap <= Gap::RULE && line.len() <= 5);
        Some((1 + more.count(), Shape::Triples { is_column_first }))
    }
}

/// Rows and columns count from 1, unless one of them is 0.
pub fn first_number(lines: &[Strip]) -> u8 {
    u8::from(!lines.iter().any(|line| line.values().take(2).any(|value| value == Value::Digit(0))))
}

/// The 81 cells, where those not listed are an empty span at `end`. Or else the line that names no new cell.
pub fn cells(lines: &[Strip], is_column_first: bool, end: usize) -> Result<Vec<Item>, &Strip> {
    let first = first_number(lines);
    let index = |item: &Item| match item.value {
        Value::Digit(number) => Some(usize::from(number - first)).filter(|&index| index < 9),
        _ => None,
    };
    let mut cells = vec![Item::void(end); 81];
    for line in lines {
        let [one, other, digit] = &line.items[..] else { return Err(line) };
        let (row, column) = if is_column_first { (other, one) } else { (one, other) };
        let at = index(row).zip(index(column)).map(|(row, column)| row * 9 + column);
        let cell =
            at.map(|at| &mut cells[at]).filter(|cell| cell.value == Value::Void).ok_or(line)?;
        *cell = Item { joint: Joint::Usual, ..digit.clone() };
    }
    Ok(cells)
}
