//! Follows lines of plain text, and passes their records on to the lists.

use super::fields::{Fields, Key};
use super::lists::Lists;
use super::record::{Address, Record};
use super::table::{Heading, TableLine};
use super::terms::{self, Term};
use crate::notation::Span;
use crate::notation::lex::{Class, Glyph};

/// A list has ended after so many other lines. An object in YAML has fewer between its numbers.
const MOST_LINES_BETWEEN: usize = 16;

#[derive(Default)]
pub struct RecordLines {
    pub heading: Option<Heading>,
    /// The `key = value` pairs of a record that may go on.
    open: Option<(Fields, Span)>,
    /// SMT-LIB has the value on the next line.
    declared: Option<(Address, usize)>,
    above: Option<Above>,
    lines_since_record: usize,
}

struct Above {
    /// What stands before its first coordinate.
    start: String,
    span: Span,
    is_record: bool,
    /// It is none, but has an equals sign or a call and stands right under one.
    is_suspect: bool,
}

impl RecordLines {
    pub fn is_idle(&self) -> bool {
        self.heading.is_none() && self.open.is_none()
    }

    /// Whether the line is a record, or a part of one.
    pub fn add(&mut self, line: &[Glyph], lists: &mut Lists, text: &[u8]) -> bool {
        let mut visible = line.iter().filter(|glyph| !glyph.is_blank());
        let (Some(first), Some(last)) = (visible.clone().next(), visible.next_back()) else {
            self.end_part(lists, text);
            return false;
        };
        let span = first.span.start..last.span.end;
        let is_record =
            match self.heading.map(|heading| heading.read(line, &span, lists.is_empty())) {
                Some(TableLine::Record(record, start)) => {
                    if self.above.take().is_some_and(|above| above.start != start) {
                        lists.end_part(text);
                    }
                    self.above = Some(Above { start, span, is_record: true, is_suspect: false });
                    lists.add(record, text);
                    true
                }
                Some(TableLine::Filling) => true,
                Some(TableLine::Other) => {
                    self.end_part(lists, text);
                    self.heading = self.heading.filter(|_| !lists.is_empty());
                    self.add_spelled_out(line, span, lists, text)
                }
                None => self.add_spelled_out(line, span, lists, text),
            };
        self.lines_since_record = if is_record { 0 } else { self.lines_since_record + 1 };
        if self.lines_since_record == MOST_LINES_BETWEEN {
            self.finish(lists, text);
        }
        is_record
    }

    /// A record that a parser has found among the lines.
    pub fn add_parsed(&mut self, record: Record, lists: &mut Lists, text: &[u8]) {
        self.close(lists, text);
        (self.above, self.declared, self.lines_since_record) = (None, None, 0);
        lists.add(record, text);
    }

    pub fn finish(&mut self, lists: &mut Lists, text: &[u8]) {
        self.close(lists, text);
        let takes_few = lists.takes_few;
        lists.takes_few |= self.heading.take().is_some();
        lists.finish(text);
        lists.takes_few = takes_few;
    }

    fn end_part(&mut self, lists: &mut Lists, text: &[u8]) {
        self.above = None;
        self.close(lists, text);
        lists.end_part(text);
    }

    fn close(&mut self, lists: &mut Lists, text: &[u8]) {
        let open = self.open.take().filter(|(fields, _)| fields.has_value());
        if let Some(record) = open.and_then(|(fields, span)| fields.record(span)) {
            lists.add(record, text);
        }
    }

    fn add_spelled_out(
        &mut self,
        line: &[Glyph],
        span: Span,
        lists: &mut Lists,
        text: &[u8],
    ) -> bool {
        let is_telling =
            |glyph: &Glyph| glyph.class == Class::Letter || "=:>→".contains(glyph.character);
        if self.declared.is_none() && !line.iter().any(is_telling) {
            return false;
        }
        if let Some(heading) = Heading::of(line) {
            self.finish(lists, text);
            (self.heading, self.above) = (Some(heading), None);
            return true;
        }
        let (terms, tail) = terms::of(line);
        let records =
            self.declaration(&terms, &span).or_else(|| terms::records(&terms, &tail, &span, text));
        if let Some(broken) = self.slip(&terms, span, records.is_some(), lists.is_empty()) {
            lists.add(Record::broken(broken), text);
        }
        let is_pair = |term: &Term| (1..=2).contains(&term.words()) && term.is_assigned();
        match (records, terms.first()) {
            (Some(records), _) => records.into_iter().for_each(|record| lists.add(record, text)),
            // A title, unless it is indented as the key of an object's member is.
            (None, None) => {
                if !tail.starts_with("    ") {
                    self.end_part(lists, text);
                }
                return false;
            }
            _ if terms.iter().all(is_pair) => {
                return terms
                    .iter()
                    .fold(false, |any, term| self.add_pair(term, lists, text) | any);
            }
            (None, Some(first)) => {
                return self.open.is_some() && Key::of(first.name()) == Key::Notes;
            }
        }
        true
    }

    /// As in `(define-fun x_0_4 () Int 7)`.
    fn declaration(&mut self, terms: &[Term], line: &Span) -> Option<Vec<Record>> {
        let (address, start, values) = match (self.declared.take(), terms) {
            (_, [row, column, values @ ..]) if row.lead.contains("define-fun") => {
                (terms::address(row, column), line.start, values)
            }
            (declared, values) => declared
                .filter(|_| values.len() == 1)
                .map(|(address, start)| (address, start, values))?,
        };
        let Some(value) = values.first() else {
            self.declared = Some((address, start));
            return Some(Vec::new());
        };
        Some(vec![Record { address, cell: value.item.clone(), span: start..line.end }])
    }

    /// This line or the one above, if it was meant as a record: it starts as one next to it does,
    /// like `r1c5 7`, or stands between two, like `rlc5=7`.
    fn slip(
        &mut self,
        terms: &[Term],
        span: Span,
        is_record: bool,
        is_first: bool,
    ) -> Option<Span> {
        let start =
            terms.first().map_or("", |first| first.lead.trim_start_matches([' ', '[', '{']));
        let above = self.above.take();
        let is_alike =
            above.as_ref().is_some_and(|above| above.start == start && !start.is_empty());
        let is_under_record = above.as_ref().is_some_and(|above| above.is_record);
        let is_like_record =
            terms.iter().any(|term| term.is_assigned() || term.lead.ends_with('('))
                && !start.starts_with(['#', '/', '%']);
        let is_suspect = !is_record && is_under_record && !is_alike && is_like_record;
        self.above = Some(Above { start: start.into(), span: span.clone(), is_record, is_suspect });
        match (above?, is_record) {
            (above, true) => (above.is_suspect || (is_alike && !above.is_record && is_first))
                .then_some(above.span),
            (above, false) => (above.is_record && is_alike).then_some(span),
        }
    }

    /// A key that comes again starts the next record.
    fn add_pair(&mut self, term: &Term, lists: &mut Lists, text: &[u8]) -> bool {
        let (key, span) = (Key::of(term.name()), &term.item.span);
        if self.open.as_mut().is_some_and(|(fields, _)| fields.has(key)) {
            self.close(lists, text);
        }
        if key.is_of_record() {
            self.open.get_or_insert_with(|| (Fields::default(), span.clone())).1.end = span.end;
        }
        if let Some((fields, _)) = &mut self.open {
            fields.add(term.name(), term.item.clone(), &text[span.clone()]);
        }
        key.is_of_record()
    }
}
