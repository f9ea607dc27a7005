//! Takes the input chunk by chunk, and reads it passage by passage.
//!
//! Its memory is bounded whatever the input, and where the chunks are cut never changes the result.

use std::collections::VecDeque;
use std::rc::Rc;

use super::passage::{self, Beyond, Passage};
use super::report::Ledger;
use super::source::{Position, is_line_end};
use super::template::{Match, Miss, Template};
use super::{Entry, Fault, Finding, Place, Problem, Sink, Span, Summary};
use crate::sudoku::{Grid, State};

pub const LINE_LIMIT: usize = 16 << 20;

/// The most text that one passage is looked for in. At least half of it follows any grid that is
/// reported before its end is plain.
const WINDOW: usize = 256 << 10;

/// Enough text for a few grids in any notation. A passage that ends within it is read at once.
const SAMPLE: usize = 8 << 10;

const BATCH: usize = 48;

#[derive(Clone, Default)]
pub struct Reader {
    /// The text that is not yet settled.
    held: Vec<u8>,
    /// Where that starts.
    position: Position,
    ledger: Ledger,
    template: Option<Rc<Template>>,
    /// Matches of the template at the start of `held`, which a later row could still change.
    waiting: VecDeque<Match>,
    awaits_window: bool,
    skips_line: bool,
    locates_cells: bool,
    failure: Option<Problem>,
}

impl Reader {
    /// From here on, entries say where each of their cells is.
    pub fn locate_cells(&mut self) {
        self.locates_cells = true;
    }

    /// Reads the next chunk of decoded text. An error ends the reading.
    pub fn feed(&mut self, chunk: &[u8], sink: Sink) -> Result<(), Problem> {
        // A large chunk is read where it is, once what was held is settled.
        let (start, rest) = chunk.split_at(chunk.len().min(2 * SAMPLE));
        self.add(start, sink);
        if self.held.len() <= start.len() && !rest.is_empty() {
            self.read(&chunk[start.len() - self.held.len()..], Beyond::Unknown, sink);
        } else {
            self.add(rest, sink);
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn finish(mut self, sink: Sink) -> Summary {
        let held = std::mem::take(&mut self.held);
        self.read(&held, Beyond::Nothing, sink);
        let summary = self.ledger.summary();
        Summary { problem: self.failure.or(summary.problem), ..summary }
    }

    /// Forgets the text that it holds, and gives its length. That text is to be fed again.
    pub fn rewind(&mut self) -> usize {
        self.waiting = VecDeque::new();
        std::mem::take(&mut self.held).len()
    }

    fn add(&mut self, text: &[u8], sink: Sink) {
        self.held.extend_from_slice(text);
        if self.held.len() >= WINDOW || (!self.awaits_window && text.iter().any(is_line_end)) {
            let held = std::mem::take(&mut self.held);
            self.read(&held, Beyond::Unknown, sink);
        }
    }

    /// `text` is all that is not yet settled. What it cannot settle now, it holds.
    fn read(&mut self, mut text: &[u8], beyond: Beyond, sink: Sink) {
        while !text.is_empty() && self.failure.is_none() {
            let Some((length, line_ends)) = self.read_some(text, beyond, sink) else { break };
            self.advance(&text[..length], line_ends);
            text = &text[length..];
        }
        self.awaits_window = text.len() > SAMPLE;
        self.held = text.to_vec();
    }

    /// Gives the length that it settled, and the line ends in that. `None` if it needs more text.
    fn read_some(&mut self, text: &[u8], beyond: Beyond, sink: Sink) -> Option<(usize, usize)> {
        if self.skips_line {
            let end = text.iter().position(is_line_end);
            self.skips_line = end.is_none();
            return Some((end.unwrap_or(text.len()), 0));
        }
        if let Some(template) = self.template.clone() {
            match self.read_matches(&template, text, beyond, sink) {
                (0, _, Miss::TextEnds) if beyond == Beyond::Unknown => return None,
                (0, ..) => self.waiting.clear(),
                (length, matches, _) => return Some((length, matches * template.line_ends)),
            }
        }
        let (text, beyond) =
            text.get(..WINDOW).map_or((text, beyond), |window| (window, Beyond::TooMuch));
        let passage = match text.get(..SAMPLE) {
            None => self.read_passage(text, beyond, sink),
            Some(sample) => self.read_passage(sample, Beyond::Unknown, sink).or_else(|| {
                let is_regular = beyond == Beyond::TooMuch && self.goes_on_like_sample(text);
                let text = if is_regular { sample } else { text };
                (beyond != Beyond::Unknown).then(|| self.read_passage(text, beyond, sink))?
            }),
        }?;
        self.skips_line = passage.skips_line;
        self.template = passage.template.map(Rc::new);
        Some((passage.length, passage.line_ends))
    }

    fn read_passage(&mut self, text: &[u8], beyond: Beyond, sink: Sink) -> Option<Passage> {
        let locates_cells = self.locates_cells;
        passage::read(text, self.position, beyond, &mut self.ledger, &mut |finding| match finding {
            Finding::Grid(entry) if !locates_cells => {
                sink(Finding::Grid(Entry { cells: Vec::new(), ..entry }))
            }
            finding => sink(finding),
        })
    }

    /// Whether a template from the start of a full window fits the rest of it. That is quicker
    /// to find out than reading the window is, and shows as much.
    fn goes_on_like_sample(&self, window: &[u8]) -> bool {
        let sample = passage::read(
            &window[..SAMPLE],
            self.position,
            Beyond::TooMuch,
            &mut self.ledger.clone(),
            &mut |_| {},
        );
        let Some(Passage { length: mut end, template: Some(template), .. }) = sample else {
            return false;
        };
        let mut found = Match::default();
        while template.read(&window[end..], &mut found).is_ok() {
            end += found.length;
        }
        end + SAMPLE > window.len()
    }

    /// Reports the matches at the start of `text`, as far as no later row can change them. Gives
    /// their length and number, and why it stopped.
    fn read_matches(
        &mut self,
        template: &Template,
        text: &[u8],
        beyond: Beyond,
        sink: Sink,
    ) -> (usize, usize, Miss) {
        let (mut settled, mut matches) = (0, 0);
        let mut end: usize = self.waiting.iter().map(|found| found.length).sum();
        let miss = loop {
            let known = self.waiting.len();
            // A few at a time, which stay in the processor's cache.
            self.waiting.resize_with(known + BATCH, Match::default);
            let miss = (known..known + BATCH).find_map(|at| {
                let read = template.read(&text[end..], &mut self.waiting[at]);
                match read {
                    Ok(()) => end += self.waiting[at].length,
                    Err(_) => self.waiting.truncate(at),
                }
                read.err()
            });
            let is_over =
                miss.is_some() && beyond == Beyond::Nothing && text[end..].trim_ascii().is_empty();
            // A solved grid shows that none before it has lost or gained a row.
            let is_solved =
                |found: &Match| Grid::from_values(found.values[0]).state() == State::Solved;
            let last_solved =
                || self.waiting.range(known..).rposition(is_solved).map_or(0, |at| known + at);
            let sure = matches
                + if template.is_closed || is_over { self.waiting.len() } else { last_solved() };
            while let Some(found) =
                self.waiting.front().filter(|_| matches < sure || settled + WINDOW / 2 < end)
            {
                self.report(template, found, (settled, matches), text, sink);
                (settled, matches) = (settled + found.length, matches + 1);
                self.waiting.pop_front();
            }
            if let Some(miss) = miss {
                break miss;
            }
        };
        self.ledger.entries += matches * template.grids.len();
        self.ledger.skipped_lines += matches * template.skipped_lines;
        (settled, matches, miss)
    }

    /// The match stands at `start` in `text`, after `earlier` others.
    fn report(
        &self,
        template: &Template,
        found: &Match,
        (start, earlier): (usize, usize),
        text: &[u8],
        sink: Sink,
    ) {
        let offset = self.position.offset + start;
        let in_input = |span: &Span| offset + span.start..offset + span.end;
        for (at, &(notation, line_ends)) in template.grids.iter().enumerate() {
            let mut entry = Entry {
                line: self.position.line + earlier * template.line_ends + line_ends,
                span: in_input(&found.spans[at]),
                notation,
                counted: self.ledger.is_counted(),
                grid: Ok(Grid::from_values(found.values[at])),
                shares_problem: false,
                cells: Vec::new(),
            };
            if self.locates_cells {
                entry.cells =
                    template.cells(&text[start..])[81 * at..][..81].iter().map(in_input).collect();
            }
            sink(Finding::Grid(entry));
        }
    }

    fn advance(&mut self, text: &[u8], line_ends: usize) {
        let Position { offset, line, line_offset, .. } = self.position;
        if offset - line_offset + text.iter().take_while(|byte| !is_line_end(byte)).count()
            > LINE_LIMIT
        {
            self.failure = Some(Problem {
                fault: Fault::LineTooLong,
                place: Place::start_of_line(line, line_offset),
            });
        }
        self.position = self.position.after(text, line_ends);
    }
}
