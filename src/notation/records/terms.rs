//! Records that a line spells out: `r1c5=7`, `x_0_4 = 7`, `cell(1,5,7).` or `A5: 7`.

use super::fields::{Key, label};
use super::record::{Address, Record};
use crate::notation::Span;
use crate::notation::lex::{self, Class, Glyph};
use crate::notation::strip::Item;

/// What leads up to a record, with its indentation, is no longer.
const LONGEST_NAME: usize = 48;

/// A number, or whatever follows an equals sign, and the text that leads up to it in lower case.
pub struct Term {
    pub lead: String,
    pub item: Item,
}

impl Term {
    pub fn is_assigned(&self) -> bool {
        is_assignment(&self.lead)
    }

    /// The last word of its lead.
    pub fn name(&self) -> &str {
        let mut words = self.lead.rsplit(|sign: char| !sign.is_alphabetic() && sign != '_');
        words.find(|word| word.contains(char::is_alphabetic)).unwrap_or("")
    }

    /// Those that spaces part, since `board.set(` is one name.
    pub fn words(&self) -> usize {
        self.lead.split(' ').filter(|word| word.contains(char::is_alphabetic)).count()
    }
}

fn is_assignment(lead: &str) -> bool {
    lead.trim_end_matches([' ', '\t', '"', '\'']).ends_with(['=', ':', '>', '→'])
}

/// The terms of a line, and the text after the last. A sentence has neither.
pub fn of(mut line: &[Glyph]) -> (Vec<Term>, String) {
    let (mut terms, mut lead) = (Vec::new(), String::new());
    while let Some(first) = line.first().filter(|_| !terms.is_empty() || lead.len() <= LONGEST_NAME)
    {
        let is_value =
            is_assignment(&lead) && !first.is_separator() && !"=>".contains(first.character);
        let is_part = |glyph: &&Glyph| {
            if is_value { !glyph.is_separator() } else { glyph.class == Class::Digit }
        };
        let (word, rest) = line.split_at(line.iter().take_while(is_part).count());
        if let Some((value, span)) = lex::cell(word) {
            terms.push(Term { lead: std::mem::take(&mut lead), item: Item::new(value, span) });
            line = rest;
        } else {
            lead.push(first.character.to_ascii_lowercase());
            line = &line[1..];
        }
    }
    (terms, lead)
}

/// The records of a line, if it has nothing else but a comment in its `tail`.
pub fn records(terms: &[Term], tail: &str, line: &Span, text: &[u8]) -> Option<Vec<Record>> {
    let code = tail.split(['#', '/', '%']).next().unwrap_or_default();
    if terms.is_empty() || code.contains(char::is_alphabetic) {
        return None;
    }
    let size = if terms.get(1).is_some_and(Term::is_assigned) { 2 } else { 3 };
    terms.chunks(size).map(|terms| record(terms, line, text)).collect()
}

fn record(terms: &[Term], line: &Span, text: &[u8]) -> Option<Record> {
    let (value, numbers) = terms.split_last()?;
    let first = numbers
        .first()
        .filter(|first| first.words() <= 1 && !numbers.iter().any(Term::is_assigned))?;
    let is_call = first.words() == 1 && first.lead.ends_with('(') && value.lead.trim() == ",";
    let address = match numbers {
        [row, column] if is_call || value.is_assigned() => address(row, column),
        [number] if value.is_assigned() && value.words() == 0 => {
            let digits = &text[number.item.span.clone()];
            let letter = number
                .name()
                .to_ascii_uppercase()
                .bytes()
                .next_back()
                .filter(|_| digits.len() == 1);
            Address::Unclear(label(&[letter.as_slice(), digits].concat())?)
        }
        _ => return None,
    };
    let name = first.lead.trim_start_matches(|sign: char| !sign.is_alphabetic());
    let start = first.item.span.start.saturating_sub(name.len()).max(line.start);
    Some(Record { address, cell: value.item.clone(), span: start..value.item.span.end })
}

/// The row comes first, unless their names say otherwise, as in `c5r1`.
pub fn address(first: &Term, second: &Term) -> Address {
    let is_swapped = [first, second].map(|term| Key::of(term.name())) == [Key::Column, Key::Row];
    let (row, column) = if is_swapped { (second, first) } else { (first, second) };
    Address::At { row: row.item.clone(), column: column.item.clone() }
}
