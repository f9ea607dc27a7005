//! Reads grid after grid with a template, and reports each once no later row can change it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Match, Miss, Template};
use crate::notation::report::Ledger;
use crate::notation::source::Position;
use crate::notation::{Content, Entry, Finding, Sink, Span};
use crate::sudoku::{Grid, State};

/// So many matches at a time stay in the processor's cache.
const BATCH: usize = 48;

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
    pub ledger: &'a mut Ledger,
    pub locates_cells: bool,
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
        start: Start,
        sink: Sink,
    ) -> Result<(usize, usize), Miss> {
        let (mut settled, mut matches) = (0, 0);
        let mut end: usize = self.waiting.iter().map(|found| found.length).sum();
        let miss = loop {
            let known = self.waiting.len();
            let miss = self.read_batch(text, &mut end);
            let is_over = miss.is_some() && ends_input && text[end..].trim_ascii().is_empty();
            // A solved grid shows that none before it has lost or gained a row.
            let last_solved =
                || self.waiting.range(known..).rposition(|found| is_solved(found.values[0]));
            let sure = if self.template.is_closed || is_over {
                matches + self.waiting.len()
            } else if let Some(at) = last_solved() {
                matches + known + at
            } else if self.is_out_of_step(known) {
                self.waiting.clear();
                break Miss::Differs;
            } else {
                matches
            };
            while let Some(found) =
                self.waiting.front().filter(|_| matches < sure || settled + self.lookahead < end)
            {
                self.report(found, &text[settled..], (settled, matches), &start, sink);
                (settled, matches) = (settled + found.length, matches + 1);
                self.waiting.pop_front();
            }
            if let Some(miss) = miss {
                break miss;
            }
        };
        start.ledger.entries += matches * self.template.grids.len();
        start.ledger.skipped_lines += matches * self.template.skipped_lines;
        if matches > 0 { Ok((settled, matches * self.template.line_ends)) } else { Err(miss) }
    }

    /// Adds the matches from `end` on, and moves that. `None` if there may be more.
    fn read_batch(&mut self, text: &[u8], end: &mut usize) -> Option<Miss> {
        let known = self.waiting.len();
        self.waiting.resize_with(known + BATCH, Match::default);
        for at in known..known + BATCH {
            if let Err(miss) = self.template.read(&text[*end..], &mut self.waiting[at]) {
                self.waiting.truncate(at);
                return Some(miss);
            }
            *end += self.waiting[at].length;
        }
        None
    }

    /// Whether a solved grid starts one row before or after one of the matches from `first` on.
    fn is_out_of_step(&self, first: usize) -> bool {
        let grids = self.waiting.range(first.saturating_sub(1)..).map(|found| &found.values[0]);
        let mut pairs = grids.clone().zip(grids.skip(1)).filter(|(one, _)| !one[72..].contains(&0));
        pairs.any(|(one, next)| {
            let both = [*one, *next];
            [9, 72]
                .into_iter()
                .filter_map(|at| both.as_flattened()[at..].first_chunk())
                .any(|values| is_solved(*values))
        })
    }

    /// The match starts `text`, which stands `offset` bytes and `earlier` matches after the start.
    fn report(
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
                counted: start.ledger.count.is_some(),
                content: Content::Grid(Grid::from_values(found.values[at])),
                name: None,
                shares_problem: false,
                cells: if start.locates_cells { cells() } else { Vec::new() },
            }));
        }
    }
}

fn is_solved(values: [u8; 81]) -> bool {
    Grid::from_values(values).state() == State::Solved
}
