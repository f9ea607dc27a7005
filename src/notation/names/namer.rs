//! Keeps the text around the reader's place, and adds the names to its findings.

use std::borrow::Cow;

use super::row::{self, Layout, Row, Stretch};
use super::title;
use crate::notation::passage_text::is_line_end;
use crate::notation::{Content, Entry, Fault, Finding, Notation, Place, Problem, Sink, Span};

/// How far from a grid its line may start or end, and how far above it its title may.
const REACH: usize = 1 << 10;

/// How much of the text since the last grid is kept, for rows that lack theirs.
const KEPT_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Grids,
    /// Also, a named row of a table that has no grid is reported in the place of one.
    Answers,
}

#[derive(Clone)]
pub struct Namer {
    naming: Naming,
    text: Vec<u8>,
    /// Where that starts in the input.
    offset: usize,
    last: Option<Last>,
}

/// The last grid, and what holds for the others that start on its line.
#[derive(Clone)]
struct Last {
    line: usize,
    end: usize,
    notation: Notation,
    layout: Option<Layout>,
    name: Option<String>,
    /// Of the grids to its right, the furthest first.
    titles: Vec<String>,
}

impl Namer {
    pub fn new(naming: Naming) -> Self {
        Self { naming, text: Vec::new(), offset: 0, last: None }
    }

    pub fn naming(&self) -> Naming {
        self.naming
    }

    pub fn forget_text(&mut self) {
        self.text = Vec::new();
    }

    /// Takes from `slice` what it needs of the text before the offset `settled`.
    pub fn recall_text(&mut self, settled: usize, slice: impl FnOnce(Span) -> Vec<u8>) {
        self.offset = settled.saturating_sub(KEPT_BYTES + REACH);
        self.text = slice(self.offset..settled);
    }

    /// Takes the text that the reader gets next. It has reported all before the offset `settled`.
    pub fn feed(&mut self, text: &[u8], settled: usize) {
        let unneeded = settled.saturating_sub(self.offset + KEPT_BYTES);
        if unneeded > KEPT_BYTES {
            self.text.drain(..unneeded);
            self.offset += unneeded;
        }
        self.text.extend_from_slice(text);
    }

    pub fn pass_on(&mut self, finding: Finding, sink: Sink) {
        let Finding::Grid(entry) = finding else { return sink(finding) };
        let this = match self.last.take_if(|last| last.line == entry.line) {
            Some(last) => self.beside(last, &entry),
            None => self.first_of_line(&entry, sink),
        };
        let name = self.last.insert(this).name.as_deref().map(Box::from);
        sink(Finding::Grid(Entry { name, ..entry }));
    }

    pub fn finish(&self, sink: Sink) {
        let Some(last) = self.last.as_ref().filter(|last| last.end >= self.offset) else { return };
        let rest = self.string(last.end..self.offset + self.text.len());
        let below: Vec<_> = lines(&rest).skip(1).collect();
        self.report_rows_without_grid(&below, last.line + 1, Stretch::Below, last, sink);
    }

    /// A puzzle and its answer in one row share a name, and grids side by side have a title each.
    fn beside(&self, mut last: Last, entry: &Entry) -> Last {
        let name = if last.end <= entry.span.start {
            Row::around(&self.string(last.end..entry.span.start), "").name.or(last.name)
        } else {
            last.titles.pop()
        };
        Last { end: entry.span.end, name, ..last }
    }

    fn first_of_line(&self, entry: &Entry, sink: Sink) -> Last {
        let Span { start, end } = entry.span;
        let (line, notation) = (entry.line, entry.notation);
        let mut this = Last { line, end, notation, layout: None, name: None, titles: Vec::new() };
        let Some(line_start) = self.line_start(start) else { return this };
        let before = self.string(line_start..start);

        let is_on_one_line = !self.bytes(start..end).iter().any(is_line_end);
        let delimiter = match notation {
            _ if is_on_one_line => None,
            Notation::Csv | Notation::Spreadsheet | Notation::Table => row::delimiter(
                "",
                self.string(start..end.min(start + 8)).trim_start_matches(char::is_alphanumeric),
            ),
            _ => None,
        };
        if is_on_one_line {
            let after = self.line_end(end).map(|line_end| self.string(end..line_end));
            let row = Row::around(&before, &after.unwrap_or_default());
            (this.name, this.layout) = (row.name, row.layout);
        } else if let Some(delimiter) = delimiter {
            this.name = title::in_first_column(&before, delimiter);
        }

        if this.name.is_none() && (!is_on_one_line || before.trim().is_empty()) {
            let above = self.lines_above(line_start, REACH);
            this.titles = title::titles(lines(&above).rev(), delimiter, self.last.is_none());
            this.titles.reverse();
            this.name =
                this.titles.pop().filter(|title| !(is_on_one_line && title::is_header(title)));
        }
        if self.naming == Naming::Answers {
            let above = self.lines_above(line_start, KEPT_BYTES);
            let above: Vec<_> = lines(&above).collect();
            let stretch = if self.last.is_some() { Stretch::Between } else { Stretch::Above };
            let first_line = line.saturating_sub(above.len());
            self.report_rows_without_grid(&above, first_line, stretch, &this, sink);
        }
        this
    }

    fn report_rows_without_grid(
        &self,
        lines: &[&str],
        first_line: usize,
        stretch: Stretch,
        neighbour: &Last,
        sink: Sink,
    ) {
        let Some(layout) = neighbour.layout.filter(|_| self.naming == Naming::Answers) else {
            return;
        };
        for (index, name) in layout.rows_without_grid(lines, stretch) {
            let line = first_line + index;
            let place = Place::start_of_line(line, neighbour.end);
            sink(Finding::Grid(Entry {
                line,
                span: place.span.clone(),
                notation: neighbour.notation,
                counted: false,
                content: Content::Unreadable(Problem { fault: Fault::NoAnswer, place }.into()),
                name: Some(name.into()),
                shares_problem: false,
                cells: Vec::new(),
                pattern: None,
            }));
        }
    }

    /// The whole lines between the last grid and `line_start`, within so many bytes.
    fn lines_above(&self, line_start: usize, reach: usize) -> Cow<'_, str> {
        let last_end = self.last.as_ref().map_or(0, |last| last.end);
        let from = last_end.max(line_start.saturating_sub(reach)).min(line_start);
        let mut rest = self.bytes(from..line_start);
        if from > 0 {
            rest = &rest[rest.iter().position(is_line_end).unwrap_or(rest.len())..];
            rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        }
        String::from_utf8_lossy(rest)
    }

    fn line_start(&self, at: usize) -> Option<usize> {
        let from = at.saturating_sub(REACH);
        let line_end = self.bytes(from..at).iter().rposition(is_line_end);
        line_end.map(|end| from + end + 1).or((from == 0).then_some(0))
    }

    fn line_end(&self, at: usize) -> Option<usize> {
        let after = self.bytes(at..at + REACH);
        let length = after.iter().position(is_line_end);
        length.or((after.len() < REACH).then_some(after.len())).map(|length| at + length)
    }

    fn bytes(&self, span: Span) -> &[u8] {
        let index = |at: usize| at.saturating_sub(self.offset).min(self.text.len());
        self.text.get(index(span.start)..index(span.end)).unwrap_or_default()
    }

    fn string(&self, span: Span) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(span))
    }
}

/// As `str::lines`, but a carriage return alone ends one too.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}
