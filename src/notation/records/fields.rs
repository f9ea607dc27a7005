//! Makes a record of named fields: an object's members, an element's attributes, or `key = value`.

use super::record::{Address, Record};
use crate::notation::Span;
use crate::notation::distinct::distinct;
use crate::notation::lex::Value;
use crate::notation::strip::Item;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Row,
    Column,
    Index,
    Value,
    /// What an app keeps beside a grid. Either may look like one, and is none.
    Notes,
    Moves,
    Other,
}

impl Key {
    pub fn of(name: &str) -> Self {
        let mut word = name.to_ascii_lowercase();
        word.retain(|sign| !"-_ ".contains(sign));
        let word = word.strip_prefix("data").unwrap_or(&word);
        let word = word.strip_prefix("cell").unwrap_or(word);
        let endings = ["index", "idx", "number", "num", "no", "id"];
        match (word, endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word)) {
            (_, "row" | "r" | "y" | "i") => Self::Row,
            (_, "column" | "col" | "c" | "x" | "j") => Self::Column,
            ("index" | "idx" | "pos" | "position", _) => Self::Index,
            ("value" | "val" | "v" | "digit" | "number" | "num" | "n", _) => Self::Value,
            ("notes" | "candidates" | "pencilmarks", _) => Self::Notes,
            ("history" | "moves" | "steps" | "undo" | "redo", _) => Self::Moves,
            _ => Self::Other,
        }
    }

    pub fn is_of_record(self) -> bool {
        !matches!(self, Self::Notes | Self::Moves | Self::Other)
    }
}

#[derive(Default)]
pub struct Fields {
    row: Option<Item>,
    column: Option<Item>,
    index: Option<Item>,
    value: Option<Item>,
    /// The other fields that could be the cell.
    others: Vec<Item>,
    labels: Vec<u32>,
}

impl Fields {
    fn slot(&mut self, key: Key) -> Option<&mut Option<Item>> {
        match key {
            Key::Row => Some(&mut self.row),
            Key::Column => Some(&mut self.column),
            Key::Index => Some(&mut self.index),
            Key::Value => Some(&mut self.value),
            Key::Notes | Key::Moves | Key::Other => None,
        }
    }

    pub fn has(&mut self, key: Key) -> bool {
        self.slot(key).is_some_and(|slot| slot.is_some())
    }

    pub fn has_value(&self) -> bool {
        self.value.is_some()
    }

    /// `text` is the field's value as it is written.
    pub fn add(&mut self, name: &str, item: Item, text: &[u8]) {
        if let Some(slot) = self.slot(Key::of(name)) {
            slot.get_or_insert(item);
            return;
        }
        // These differ from cell to cell without being labels.
        if !["solution", "answer", "box", "block", "class", "style"]
            .iter()
            .any(|word| name.contains(word))
        {
            self.labels.extend(label(text));
        }
        self.others.extend(Some(item).filter(|item| item.value.is_written()));
    }

    /// `None` unless they describe a cell. One with a place and no value is empty, and needs no record.
    pub fn record(mut self, span: Span) -> Option<Record> {
        let is_placed = self.row.is_some() && self.column.is_some();
        let cell = match (self.value, self.others.len()) {
            (Some(value), _) => value,
            (None, 1) if is_placed => self.others.pop()?,
            (None, 2..) if is_placed => return Some(Record::broken(span)),
            _ => return None,
        };
        let address = match (self.row, self.column, self.index) {
            (Some(row), Some(column), _) => Address::At { row, column },
            (_, _, Some(index)) | (_, Some(index), _) if index.value.integer().is_some() => {
                Address::Index(index)
            }
            _ => Address::Next(self.labels),
        };
        Some(Record { address, cell, span })
    }

    /// For an object with one member, as in `{"given": 5}`.
    pub fn only_cell(&self) -> Option<Item> {
        self.others.first().filter(|item| !matches!(item.value, Value::Number(0..))).cloned()
    }
}

/// The one to three digits and capitals of `67`, `A5` or `cell-0-4`, as a number that keeps their order.
pub fn label(text: &[u8]) -> Option<u32> {
    let signs = text.iter().filter(|sign| sign.is_ascii_digit() || (b'A'..=b'I').contains(sign));
    (1..=3)
        .contains(&signs.clone().take(4).count())
        .then(|| signs.fold(0, |sum, &sign| sum << 8 | u32::from(sign)))
}

/// Whether the labels of a grid's cells tell them all apart, and yet follow no order.
pub fn are_out_of_order(cells: &[&[u32]]) -> bool {
    // The column may be named before the row, as in `f10`, `f20`.
    let backwards =
        |labels: &&[u32]| labels.iter().rev().map(|label| label.swap_bytes()).collect::<Vec<_>>();
    let is_sorted_by =
        |field: usize| cells.is_sorted_by(|one, next| one.get(field) < next.get(field));
    cells.len() == 81
        && distinct(cells).len() == cells.len()
        && !cells.is_sorted()
        && !cells.iter().map(backwards).is_sorted()
        && !(0..cells[0].len()).any(is_sorted_by)
}
