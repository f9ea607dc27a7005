//! The text of a passage, and its place in the input.

use super::{Content, Entry, Fault, Notation, Place, Problem, Span};

/// What comes after the text that a passage is looked for in.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    /// It has not arrived yet.
    Unknown,
    /// More than the reader may hold, so some of the text must be settled now.
    TooMuch,
    Nothing,
}

/// Where in the input the reader stands.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
    pub line_offset: usize,
}

impl Default for Position {
    fn default() -> Self {
        Self { offset: 0, line: 1, column: 1, line_offset: 0 }
    }
}

impl Position {
    /// The position after `text`, which has this many line ends.
    pub fn after(self, text: &[u8], line_ends: usize) -> Self {
        let offset = self.offset + text.len();
        match text.iter().rposition(is_line_end) {
            None => Self { offset, column: self.column + characters(text), ..self },
            Some(end) => {
                let column = 1 + characters(&text[end + 1..]);
                Self {
                    offset,
                    line: self.line + line_ends,
                    column,
                    line_offset: self.offset + end + 1,
                }
            }
        }
    }
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn characters(text: &[u8]) -> usize {
    let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
    text.iter().filter(|byte| !matches!(byte, 0x80..0xC0)).count()
}

/// Its spans count from the start of `text`, and those that it gives from the start of the input.
pub struct PassageText<'a> {
    pub text: &'a [u8],
    pub start: Position,
    /// Of each line after the first.
    pub line_starts: Vec<usize>,
}

impl PassageText<'_> {
    /// Notes the lines that start up to `end`. A final carriage return may be half a line end.
    pub fn find_lines(&mut self, end: usize) {
        let text = self.text;
        let ends_line =
            |&at: &usize| text[at] == b'\n' || text.get(at + 1).is_some_and(|next| *next != b'\n');
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', &text[..end]).filter(ends_line);
        self.line_starts = line_ends.map(|at| at + 1).collect();
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.start.line + self.line_starts.partition_point(|&start| start <= offset)
    }

    /// Where the line with this offset on it ends, before its line end.
    pub fn end_of_line(&self, offset: usize) -> usize {
        let next = self.next_line(offset).unwrap_or(self.text.len());
        next - self.text[offset..next].iter().rev().take_while(|byte| is_line_end(byte)).count()
    }

    /// Where the next line starts, if one has.
    pub fn next_line(&self, offset: usize) -> Option<usize> {
        self.line_starts.get(self.line_of(offset) - self.start.line).copied()
    }

    pub fn in_input(&self, span: &Span) -> Span {
        self.start.offset + span.start..self.start.offset + span.end
    }

    pub fn problem(&self, fault: Fault, span: &Span) -> Problem {
        let line = self.line_of(span.start);
        let (start, first_column) = match (line - self.start.line).checked_sub(1) {
            Some(earlier) => (self.line_starts[earlier], 1),
            None => (0, self.start.column),
        };
        let column = first_column + characters(&self.text[start..span.start]);
        Problem { fault, place: Place { line, column, span: self.in_input(span) } }
    }

    pub fn quote(&self, span: &Span) -> String {
        quote(&self.text[span.clone()])
    }

    /// At the first bytes there that are not UTF-8, if any are not.
    pub fn not_utf8(&self, span: &Span) -> Option<Problem> {
        let start = span.start + str::from_utf8(&self.text[span.clone()]).err()?.valid_up_to();
        Some(self.problem(Fault::NotUtf8, &(start..start + 1)))
    }

    pub fn entry(&self, content: Content, span: &Span, notation: Notation) -> Entry {
        Entry {
            line: self.line_of(span.start),
            span: self.in_input(span),
            notation,
            counted: false,
            content,
            name: None,
            shares_problem: false,
            cells: Vec::new(),
            pattern: None,
        }
    }

    pub fn unreadable(&self, problem: Problem, span: &Span, notation: Notation) -> Entry {
        self.entry(Content::Unreadable(problem.into()), span, notation)
    }

    /// A problem that quotes the text where it is.
    pub fn quoting(&self, fault: fn(String) -> Fault, span: &Span) -> Problem {
        self.problem(fault(self.quote(span)), span)
    }
}

/// The text as it was typed, but short, and safe for a terminal.
pub fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 24;
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * LONGEST + 1)]);
    let safe = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(safe).chain(ellipsis).collect()
}
