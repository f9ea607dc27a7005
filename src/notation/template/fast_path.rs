//! Reads grid after grid with a template, and reports each once no later row can change it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Match, Miss, Template};
use crate::notation::alignment::{self, Alignment};
use crate::notation::passage_text::Position;
use crate::notation::report::Context;
use crate::notation::{Content, Entry, Finding, Sink, Span};
use crate::sudoku::{Grid, State};

/// So many matches at a time stay in the processor's cache. Their alignment is checked once.
const BATCH: usize = 120;

#[derive(Clone)]
pub struct FastPath {
    template: Rc<Template>,
    /// The matches at the start of the text that are not yet reported.
    waiting: VecDeque<Match>,
    /// A match with this many bytes of matches after it is reported in any case.
    lookahead: usize,
}

/// The reader's state at the start of the text.
pub struct Start<'a> {
    pub position: Position,
    pub context: &'a mut Context,
    pub locates_cells: bool,
    /// If there is one, each grid's state goes here, and nothing to the sink.
    pub states: Option<&'a mut Vec<State>>,
}

impl FastPath {
    pub fn new(template: Template, lookahead: usize) -> Self {
        Self { template: template.into(), waiting: VecDeque::new(), lookahead }
    }

    pub fn rewind(&mut self) {
        self.waiting = VecDeque::new();
    }

    /// Gives the length of the matches that it reported and their line ends, or why there are none.
    pub fn read(
        &mut self,
        text: &[u8],
        ends_input: bool,
        mut start: Start,
        sink: Sink,
    ) -> Result<(usize, usize), Miss> {
        let (settled, matches, miss) = match self.template.is_closed {
            true => self.read_closed(text, &mut start, sink),
            false => self.read_open(text, ends_input, &mut start, sink),
        };
        start.context.entries += matches * self.template.grids.len();
        start.context.skipped_lines += matches * self.template.skipped_lines;
        if matches > 0 { Ok((settled, matches * self.template.line_ends)) } else { Err(miss) }
    }

    /// Reports each match at once. Gives their length and their number, and why no more follow.
    fn read_closed(&self, text: &[u8], start: &mut Start, sink: Sink) -> (usize, usize, Miss) {
        let (mut found, mut settled, mut matches) = (Match::default(), 0, 0);
        loop {
            if let Err(miss) = self.template.read(&text[settled..], &mut found) {
                return (settled, matches, miss);
            }
            self.report(&found, &text[settled..], (settled, matches), start, sink);
            (settled, matches) = (settled + found.length, matches + 1);
        }
    }

    /// The same, but a match waits until those after it show that no row was lost.
    fn read_open(
        &mut self,
        text: &[u8],
        ends_input: bool,
        start: &mut Start,
        sink: Sink,
    ) -> (usize, usize, Miss) {
        let (mut settled, mut matches) = (0, 0);
        let mut end: usize = self.waiting.iter().map(|found| found.length).sum();
        loop {
            let miss = self.read_batch(text, &mut end);
            let is_over = miss.is_some() && ends_input && text[end..].trim_ascii().is_empty();
            let (sure, miss) = match miss {
                _ if is_over => (self.waiting.len(), miss),
                // What is checked must not depend on where a chunk ends.
                Some(Miss::TextEnds) => (0, miss),
                _ => match self.alignment() {
                    Alignment::Right => (self.waiting.len().saturating_sub(alignment::GRIDS), miss),
                    Alignment::Shifted => (0, Some(Miss::Differs)),
                    Alignment::Unknown => (
                        self.far_behind(end - settled).filter(|_| miss.is_none()).unwrap_or(0),
                        miss,
                    ),
                },
            };
            for found in self.waiting.range(..sure) {
                self.report(found, &text[settled..], (settled, matches), start, sink);
                (settled, matches) = (settled + found.length, matches + 1);
            }
            self.waiting.drain(..sure);
            if let Some(miss) = miss {
                return (settled, matches, miss);
            }
        }
    }

    /// Adds the matches from `end` on, and moves that. `None` if there may be more.
    fn read_batch(&mut self, text: &[u8], end: &mut usize) -> Option<Miss> {
        let known = self.waiting.len();
        let full = known + BATCH - (known + BATCH - alignment::GRIDS) % BATCH;
        self.waiting.resize_with(full, Match::default);
        for at in known..full {
            if let Err(miss) = self.template.read(&text[*end..], &mut self.waiting[at]) {
                self.waiting.truncate(at);
                return Some(miss);
            }
            *end += self.waiting[at].length;
        }
        None
    }

    /// Of the last few matches.
    fn alignment(&self) -> Alignment {
        let last = self.waiting.range(self.waiting.len().saturating_sub(alignment::GRIDS)..);
        Alignment::of(&last.map(|found| found.values[0]).collect::<Vec<_>>())
    }

    /// The first batch, if enough of the `length` bytes that wait come after it.
    fn far_behind(&self, length: usize) -> Option<usize> {
        let batch: usize = self.waiting.iter().take(BATCH).map(|found| found.length).sum();
        (length - batch > self.lookahead).then_some(BATCH)
    }

    /// The match starts `text`, which stands `offset` bytes and `earlier` matches after the start.
    #[inline(always)] // It runs for each grid of a contest.
    fn report(
        &self,
        found: &Match,
        text: &[u8],
        place: (usize, usize),
        start: &mut Start,
        sink: Sink,
    ) {
        match &mut start.states {
            Some(states) => {
                for &values in &found.values[..self.template.grids.len()] {
                    states.push(Grid::from_values(values).state());
                }
            }
            None => self.report_entries(found, text, place, start, sink),
        }
    }

    fn report_entries(
        &self,
        found: &Match,
        text: &[u8],
        (offset, earlier): (usize, usize),
        start: &Start,
        sink: Sink,
    ) {
        let offset = start.position.offset + offset;
        let in_input = |span: &Span| offset + span.start..offset + span.end;
        for (at, &(notation, line_ends)) in self.template.grids.iter().enumerate() {
            let cells =
                || self.template.cells(text)[81 * at..][..81].iter().map(in_input).collect();
            sink(Finding::Grid(Entry {
                line: start.position.line + earlier * self.template.line_ends + line_ends,
                span: in_input(&found.spans[at]),
                notation,
                counted: start.context.count.is_some(),
                content: Content::Grid(Grid::from_values(found.values[at])),
                name: None,
                pattern: None,
                shares_problem: false,
                cells: if start.locates_cells { cells() } else { Vec::new() },
            }));
        }
    }
}
