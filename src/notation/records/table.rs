//! Records as the lines of a table, under a heading such as `x,y,value`.

use super::fields::Key;
use super::record::{Address, Record};
use crate::notation::Span;
use crate::notation::lex::{self, Class, Glyph};
use crate::notation::strip::Item;

const MOST_COLUMNS: usize = 6;

/// Which column has what.
#[derive(Clone, Copy)]
pub struct Heading {
    row: usize,
    column: usize,
    value: usize,
    columns: usize,
}

pub enum TableLine {
    /// With its fields before the coordinates, which name or number the puzzle.
    Record(Record, String),
    /// A rule, or the number of records.
    Filling,
    Other,
}

fn fields(line: &[Glyph]) -> Vec<&[Glyph]> {
    line.split(Glyph::is_separator).filter(|field| !field.is_empty()).collect()
}

fn spelling(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.character).collect()
}

impl Heading {
    pub fn of(line: &[Glyph]) -> Option<Self> {
        // `def place(row, col, num):` is none.
        let is_call =
            |pair: &[Glyph]| pair[0].character.is_alphabetic() && pair[1].class == Class::Open;
        if line.len() > 80
            || line.iter().any(|glyph| glyph.class == Class::Digit)
            || line.windows(2).any(is_call)
        {
            return None;
        }
        let names = fields(line)
            .into_iter()
            .map(spelling)
            .filter(|name| name.contains(char::is_alphabetic));
        let keys: Vec<Key> = names.map(|name| Key::of(name.trim_end_matches(':'))).collect();
        let at = |key: Key| keys.iter().position(|other| *other == key);
        let columns = Some(keys.len()).filter(|&columns| columns <= MOST_COLUMNS)?;
        Some(Self { row: at(Key::Row)?, column: at(Key::Column)?, value: at(Key::Value)?, columns })
    }

    /// `span` is the line without the blanks around it.
    pub fn read(self, line: &[Glyph], span: &Span, is_first: bool) -> TableLine {
        let mut fields = fields(line);
        let has = |class: Class| line.iter().any(|glyph| glyph.class == class);
        let numbers = fields.iter().filter_map(|field| lex::cell(field)?.0.integer()).count();
        let is_row = numbers >= 9
            || fields.iter().any(|field| field.iter().filter(|glyph| glyph.is_cell()).count() >= 9);
        match (has(Class::Letter), numbers) {
            (false, _) if !has(Class::Digit) || (is_first && fields.len() == 1 && !is_row) => {
                return TableLine::Filling;
            }
            _ if is_row => return TableLine::Other,
            (true, ..2) => return TableLine::Other,
            (true, _) if is_first && fields.len() != self.columns => return TableLine::Other,
            _ => {}
        }
        let last = line.iter().rfind(|glyph| glyph.class != Class::Space);
        let ends_empty =
            last.is_some_and(|last| last.class == Class::Delimiter) && fields.len() == self.value;
        fields.extend(ends_empty.then_some(&[][..]));
        let empty = Item::empty_field(line[line.len() - 1].span.end);
        let item = |at: usize| {
            lex::cell(fields[at]).map_or(empty.clone(), |(value, span)| Item::new(value, span))
        };
        let record = if fields.len() == self.columns {
            Record {
                address: Address::At { row: item(self.row), column: item(self.column) },
                cell: item(self.value),
                span: span.clone(),
            }
        } else {
            Record::broken(span.clone())
        };
        let before = fields.iter().take(self.row.min(self.column).min(self.value));
        TableLine::Record(record, before.copied().map(spelling).collect())
    }
}
