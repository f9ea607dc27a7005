//! One cell, with what it says of its place.

use crate::notation::Span;
use crate::notation::lex::Value;
use crate::notation::strip::Item;

#[derive(Clone)]
pub struct Record {
    pub address: Address,
    pub cell: Item,
    /// What a message quotes.
    pub span: Span,
}

#[derive(Clone)]
pub enum Address {
    At {
        row: Item,
        column: Item,
    },
    /// In reading order.
    Index(Item),
    /// It follows the cell before. These are its other small numbers, which may be labels.
    Next(Vec<u32>),
    /// Its label, such as `A5` or `x15`, shows its place only among all others in order.
    Unclear(u32),
    Broken,
}

impl Record {
    pub fn broken(span: Span) -> Self {
        Self { address: Address::Broken, cell: Item::new(Value::Invalid, span.clone()), span }
    }

    /// Its row and column, or its index twice.
    pub fn coordinates(&self) -> Option<[i64; 2]> {
        match &self.address {
            Address::At { row, column } => Some([row.value.integer()?, column.value.integer()?]),
            Address::Index(index) => index.value.integer().map(|index| [index; 2]),
            _ => None,
        }
    }
}
