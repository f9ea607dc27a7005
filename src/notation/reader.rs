//! Takes the input chunk by chunk, and reads it passage by passage.
//!
//! Its memory is bounded whatever the input, and where the chunks are cut never changes the result.

use super::passage::{self, Passage, SAMPLES};
use super::passage_text::{Beyond, Position, is_line_end};
use super::report::Context;
use super::template::{FastPath, Miss, Start};
use super::{Entry, Fault, Finding, Place, Problem, Sink, Summary};
use crate::sudoku::State;

pub const LINE_LIMIT: usize = 16 << 20;

/// The most text that one passage is looked for in. At least half of it follows any grid that is
/// reported before its end is plain.
const WINDOW: usize = 256 << 10;

/// Nor does it have more lines than this, each of which takes memory.
const WINDOW_LINES: usize = 16_000;

/// A passage that ends within this is read at once.
const SAMPLE: usize = SAMPLES[1];

/// After so many passages that no template helped with, only one in so many gives a template. That
/// saves a fifth of the time on objects whose names all differ.
const TEMPLATE_TRIES: usize = 8;

/// Where the fast path may put the states of its grids in the place of their entries, which take as
/// long again to make. They all come before the findings that the sink gets in the same call.
pub type StateList<'a> = Option<&'a mut Vec<State>>;

struct Output<'a> {
    states: StateList<'a>,
    sink: Sink<'a>,
}

#[derive(Clone, Default)]
pub struct Reader {
    /// The text that is not yet settled.
    held: Vec<u8>,
    /// Where that starts.
    position: Position,
    context: Context,
    fast_path: Option<FastPath>,
    /// The passages since the fast path last read a grid.
    slow_passages: usize,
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
        self.feed_with(chunk, None, sink)
    }

    pub fn feed_with(
        &mut self,
        chunk: &[u8],
        states: StateList,
        sink: Sink,
    ) -> Result<(), Problem> {
        let output = &mut Output { states, sink };
        // A large chunk is read where it is, once what was held is settled.
        let (start, rest) = chunk.split_at(chunk.len().min(2 * SAMPLE));
        self.add(start, output);
        if self.held.len() <= start.len() && !rest.is_empty() {
            self.read(&chunk[start.len() - self.held.len()..], Beyond::Unknown, output);
        } else {
            self.add(rest, output);
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn finish(mut self, sink: Sink) -> Summary {
        let held = std::mem::take(&mut self.held);
        self.read(&held, Beyond::Nothing, &mut Output { states: None, sink });
        let summary = self.context.summary();
        Summary { problem: self.failure.or(summary.problem), ..summary }
    }

    /// The offset before which it has reported everything.
    pub fn settled(&self) -> usize {
        self.position.offset
    }

    /// Forgets the text that it holds, and gives its length. That text is to be fed again.
    pub fn rewind(&mut self) -> usize {
        self.fast_path.iter_mut().for_each(FastPath::rewind);
        std::mem::take(&mut self.held).len()
    }

    fn add(&mut self, text: &[u8], output: &mut Output) {
        self.held.extend_from_slice(text);
        if self.held.len() >= WINDOW || (!self.awaits_window && text.iter().any(is_line_end)) {
            let held = std::mem::take(&mut self.held);
            self.read(&held, Beyond::Unknown, output);
        }
    }

    /// `text` is all that is not yet settled. What it cannot settle now, it holds.
    fn read(&mut self, mut text: &[u8], beyond: Beyond, output: &mut Output) {
        while !text.is_empty() && self.failure.is_none() {
            let Some((length, line_ends)) = self.read_some(text, beyond, output) else { break };
            self.advance(&text[..length], line_ends);
            text = &text[length..];
        }
        self.awaits_window = text.len() > SAMPLE;
        self.held = text.to_vec();
    }

    /// Gives the length that it settled, and the line ends in that. `None` if it needs more text.
    fn read_some(
        &mut self,
        text: &[u8],
        beyond: Beyond,
        output: &mut Output,
    ) -> Option<(usize, usize)> {
        if self.skips_line {
            let end = text.iter().position(is_line_end);
            self.skips_line = end.is_none();
            return Some((end.unwrap_or(text.len()), 0));
        }
        if let Some(fast_path) = &mut self.fast_path {
            let at = Start {
                position: self.position,
                context: &mut self.context,
                locates_cells: self.locates_cells,
                states: output.states.as_deref_mut(),
            };
            match fast_path.read(text, beyond == Beyond::Nothing, at, output.sink) {
                Err(Miss::TextEnds) if beyond == Beyond::Unknown => return None,
                Err(_) => {}
                Ok(settled) => {
                    self.slow_passages = 0;
                    return Some(settled);
                }
            }
        }
        let passage = self.read_passage(text, beyond)?;
        output.states = None;
        for finding in passage.findings {
            (output.sink)(match finding {
                Finding::Grid(entry) if !self.locates_cells => {
                    Finding::Grid(Entry { cells: Vec::new(), pattern: None, ..entry })
                }
                finding => finding,
            });
        }
        self.skips_line = passage.skips_line;
        self.slow_passages += 1;
        self.fast_path = passage.template.map(|template| FastPath::new(template, WINDOW / 2));
        Some((passage.length, passage.line_ends))
    }

    /// Most passages end within a sample, which is far quicker to read than a window.
    fn read_passage(&mut self, text: &[u8], beyond: Beyond) -> Option<Passage> {
        let learns = self.slow_passages < TEMPLATE_TRIES
            || self.slow_passages.is_multiple_of(TEMPLATE_TRIES);
        let mut read =
            |text, beyond| passage::read(text, self.position, beyond, learns, &mut self.context);
        let mut samples = SAMPLES.iter().filter_map(|&size| text.get(..size));
        samples.find_map(|sample| read(sample, Beyond::Unknown)).or_else(|| match window(text) {
            Some(window) => read(window, Beyond::TooMuch),
            _ => (beyond == Beyond::Nothing || text.len() < SAMPLE).then(|| read(text, beyond))?,
        })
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

/// The start of `text`, if there is enough of it to fill a window.
fn window(text: &[u8]) -> Option<&[u8]> {
    let mut line_ends = memchr::memchr2_iter(b'\n', b'\r', &text[..text.len().min(WINDOW)]);
    text.get(..line_ends.nth(WINDOW_LINES).map_or(WINDOW, |end| end + 1))
}
