//! Cuts chunks of text into lines and drives the other stages.
//!
//! Its memory is bounded whatever the input, and where the chunks are cut never changes the result.

use super::assemble::Assembler;
use super::common::{self, Common};
use super::emit::Sink;
use super::records::Records;
use super::row::Rule;
use super::{Fault, Place, Problem, Summary, glyph};

pub const LINE_LIMIT: usize = 16 << 20;

/// A longer line, such as a whole JSON file, is read in pieces of at most this size.
const PIECE: usize = 16 << 10;

#[derive(Clone)]
pub struct Reader {
    /// The start of a line or piece whose end has not come yet.
    held: Vec<u8>,
    /// Where `held` starts, and where its line does.
    line: usize,
    column: usize,
    offset: usize,
    line_offset: usize,
    after_carriage_return: bool,
    records: Records,
    assembler: Assembler,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            held: Vec::new(),
            line: 1,
            column: 1,
            offset: 0,
            line_offset: 0,
            after_carriage_return: false,
            records: Records::default(),
            assembler: Assembler::default(),
        }
    }
}

impl Reader {
    /// From here on, entries say where each of their cells is.
    pub fn locate_cells(&mut self) {
        self.assembler.locate_cells();
    }

    /// Reads the next chunk of decoded text. An error ends the reading.
    pub fn feed(&mut self, mut text: &[u8], sink: Sink) -> Result<(), Problem> {
        while let Some(&first) = text.first() {
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.start_line_at(self.offset + 1);
                text = &text[1..];
            }
            if self.held.is_empty() && self.offset == self.line_offset && self.records.is_idle() {
                text = self.read_common_lines(text, sink);
            }
            text = self.read_any_line(text, sink)?;
        }
        Ok(())
    }

    pub fn finish(mut self, sink: Sink) -> Summary {
        self.read_held(self.held.len(), true, sink);
        self.records.finish(&mut |record| self.assembler.take(record, sink));
        self.assembler.finish(sink)
    }

    fn start_line_at(&mut self, offset: usize) {
        (self.column, self.offset, self.line_offset) = (1, offset, offset);
    }

    fn read_common_lines<'a>(&mut self, mut text: &'a [u8], sink: Sink) -> &'a [u8] {
        loop {
            let (lines, length) = if let Some(length) = self.read_spaced_grid(text, sink) {
                (10, length)
            } else if let Some(length) = self.read_short_line(text, sink) {
                (1, length)
            } else if let Some(length) = self.read_runs(text, sink) {
                (1, length)
            } else {
                self.start_line_at(self.offset);
                return text;
            };
            text = &text[length..];
            self.line += lines;
            self.offset += length;
        }
    }

    #[inline(always)]
    fn read_spaced_grid(&mut self, text: &[u8], sink: Sink) -> Option<usize> {
        if !self.assembler.is_between_grids() {
            return None;
        }
        let mut values = [0; 81];
        let (end, length) = common::spaced_grid(text, &mut values)?;
        let place = Place { line: self.line, column: 1, span: self.offset..self.offset + end };
        self.assembler.take_common_grid(&values, &place, sink);
        Some(length)
    }

    #[inline(always)]
    fn read_short_line(&mut self, text: &[u8], sink: Sink) -> Option<usize> {
        let (line, length) = common::line(text.first_chunk()?)?;
        let line_end = common::line_end(&text[length..])?;
        match line {
            Common::Empty => self.assembler.widen_gap(1, sink),
            Common::CociRule => self.assembler.take_rule(Rule::Coci, sink),
            Common::Row(values, layout) => {
                let span = self.offset..self.offset + length;
                self.assembler.take_common_row(values, layout, self.line, span, sink);
            }
        }
        Some(length + line_end)
    }

    /// A line of one run, or of a puzzle and its solution.
    fn read_runs(&mut self, text: &[u8], sink: Sink) -> Option<usize> {
        let first = common::run(text)?;
        let second = if text.get(81) == Some(&b',') { common::run(&text[82..]) } else { None };
        let length = if second.is_some() { 163 } else { 81 };
        let line_end = common::line_end(&text[length..])?;
        self.assembler.take_common_run(first, self.line, self.offset, sink);
        if let Some(second) = second {
            self.assembler.take_common_run(second, self.line, self.offset + 82, sink);
        }
        Some(length + line_end)
    }

    /// Takes up to the end of a line, a piece or the chunk, and gives the rest.
    fn read_any_line<'a>(&mut self, text: &'a [u8], sink: Sink) -> Result<&'a [u8], Problem> {
        let room = text.len().min(PIECE - self.held.len());
        let line_end = text[..room].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (taken, rest) = text.split_at(line_end.unwrap_or(room));
        self.held.extend_from_slice(taken);

        if self.offset - self.line_offset + self.held.len() > LINE_LIMIT {
            let place = Place::start_of_line(self.line, self.line_offset);
            return Err(Problem { fault: Fault::LineTooLong, place });
        }
        if line_end.is_some() {
            self.read_held(self.held.len(), true, sink);
            self.after_carriage_return = rest[0] == b'\r';
            self.line += 1;
            self.start_line_at(self.offset + 1);
            return Ok(&rest[1..]);
        }
        if self.held.len() == PIECE {
            self.read_held(piece_end(&self.held), false, sink);
        }
        Ok(rest)
    }

    fn read_held(&mut self, length: usize, ends_line: bool, sink: Sink) {
        let start = Place { line: self.line, column: self.column, span: self.offset..self.offset };
        let mut glyphs = Vec::with_capacity(length);
        self.column = glyph::scan(&self.held[..length], &start, &mut glyphs);
        self.records.read(&glyphs, ends_line, &mut |record| self.assembler.take(record, sink));
        self.held.drain(..length);
        self.offset += length;
    }
}

/// Where to cut a long line so that no row or run is cut: after a bracket, or else a separator.
fn piece_end(piece: &[u8]) -> usize {
    let half = piece.len() / 2;
    let after = |ends: &[u8]| piece[half..].iter().rposition(|byte| ends.contains(byte));
    after(b"]})>").or_else(|| after(b",; \t")).map_or(piece.len(), |at| half + at + 1)
}
