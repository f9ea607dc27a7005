//! Cuts a text into JSON values, blocks of markup, and the lines of plain text around them.
//!
//! A value or element that is too long to hold is entered, and what it holds is taken section by section.

use std::cell::OnceCell;

use super::json::{self, Failure};
use super::markup;
use crate::notation::board::{Company, FoundBoard};
use crate::notation::passage_text::{Beyond, is_line_end};
use crate::notation::sizes::{self, Gathered, Gatherer, Row};
use crate::notation::{Span, lex};

pub enum Section<'a> {
    Line {
        span: Span,
        has_blank_cells: bool,
    },
    /// What stands before a JSON value on its line.
    Lead(Span),
    /// Lines that are boards of another size. Unless they are taken or are a matrix, they come again.
    Boards(Vec<FoundBoard>),
    Json(json::Node<'a>),
    Markup(markup::Element),
}

pub struct Sections<'a> {
    /// Where the next section starts.
    pub at: usize,
    /// The last section ended a line or was parsed, so that a passage may end after it.
    pub is_at_break: bool,
    /// Where a JSON value starts that the input ends in.
    pub cut_off: Option<usize>,
    text: &'a [u8],
    /// The text for the JSON parser, made when that first needs it.
    string: &'a OnceCell<String>,
    beyond: Beyond,
    reads_comments: bool,
    reads_markup: bool,
    /// No JSON value starts before here.
    plain_until: usize,
    /// Nor from here on, where a string or comment starts that the text cuts off.
    plain_from: usize,
    unclosed_tags: Vec<usize>,
    /// How many lines just above have nine digits or spaces.
    nines_above: usize,
    company: Company,
    /// No board starts before here.
    no_board_until: usize,
}

/// Nothing can be said until more text has come.
struct TextEnds;

impl<'a> Sections<'a> {
    pub fn new(
        text: &'a [u8],
        string: &'a OnceCell<String>,
        beyond: Beyond,
        reads_comments: bool,
        company: Company,
    ) -> Self {
        Self {
            at: 0,
            is_at_break: true,
            cut_off: None,
            text,
            string,
            beyond,
            reads_comments,
            reads_markup: true,
            plain_until: 0,
            plain_from: usize::MAX,
            unclosed_tags: Vec::new(),
            nines_above: 0,
            company,
            no_board_until: 0,
        }
    }

    /// The tags in a script are in strings, or are comparisons.
    pub fn of_script(
        script: &'a [u8],
        at: usize,
        string: &'a OnceCell<String>,
        company: Company,
    ) -> Self {
        Self {
            at,
            reads_markup: false,
            ..Self::new(script, string, Beyond::Nothing, false, company)
        }
    }

    /// Whether what starts here and goes on past the text must be read as far as it goes. It need
    /// not if it starts late, since it will then start the next passage.
    fn must_settle(&self, start: usize) -> Result<(), TextEnds> {
        let may_wait = match self.beyond {
            Beyond::Unknown => true,
            Beyond::TooMuch => start > self.text.len() * 3 / 4,
            Beyond::Nothing => false,
        };
        if may_wait { Err(TextEnds) } else { Ok(()) }
    }

    fn section(&mut self) -> Result<Section<'a>, TextEnds> {
        let (text, start) = (self.text, self.at);
        let is_comment = text[start..].iter().find(|byte| !b" \t".contains(byte)) == Some(&b'#')
            && !self.reads_comments;
        let mut end = start;
        loop {
            let is_stop = |byte: &u8| {
                is_line_end(byte) || (!is_comment && matches!(byte, b'[' | b'{' | b'<'))
            };
            end += text[end..].iter().take_while(|byte| !is_stop(byte)).count();
            let is_first =
                || text[start..end].iter().all(|byte| b" \t,\xEF\xBB\xBF".contains(byte));
            match text.get(end) {
                Some(b'<') if self.reads_markup && self.starts_markup(end, is_first())? => {
                    return self.markup();
                }
                Some(b'[' | b'{') => match self.json(end)? {
                    Some(value) if is_first() => {
                        return self.end_parsed(value.span.end).map(|()| Section::Json(value));
                    }
                    Some(_) => {
                        (self.at, self.is_at_break) = (end, false);
                        return Ok(Section::Lead(start..end));
                    }
                    None => {}
                },
                Some(b'<') => {}
                _ => return self.line(start..end),
            }
            end += 1;
        }
    }

    fn line(&mut self, span: Span) -> Result<Section<'a>, TextEnds> {
        let next = self.after_line_end(span.end);
        if next.is_none() {
            self.must_settle(span.start)?;
        }
        let line = &self.text[span.clone()];
        if span.start >= self.no_board_until
            && Row::may_start_table(line)
            && let Some(boards) = self.boards(span.start)?
        {
            return Ok(Section::Boards(boards));
        }
        let has_blank_cells = is_nine_wide(line)
            && line.contains(&b' ')
            && self.nines_from(span.start)? + self.nines_above >= 9;
        self.nines_above = if is_nine_wide(line) { self.nines_above + 1 } else { 0 };
        (self.at, self.is_at_break) = (next.unwrap_or(self.text.len()), next.is_some());
        Ok(Section::Line { span, has_blank_cells })
    }

    /// Those of another size in the table that starts with this line.
    fn boards(&mut self, start: usize) -> Result<Option<Vec<FoundBoard>>, TextEnds> {
        let (text, mut table, mut at, mut end) = (self.text, Gatherer::default(), start, start);
        let (number, mut is_cut) = (number_above(&text[..start]), false);
        while !is_cut {
            let line_end = at + text[at..].iter().take_while(|byte| !is_line_end(byte)).count();
            let next = self.after_line_end(line_end);
            if next.is_none() {
                self.must_settle(start)?;
                is_cut = true;
            }
            if is_cut && self.beyond != Beyond::Nothing {
                table.drop_partial_board();
                end = table
                    .rows
                    .last()
                    .and_then(|last| self.next_line(last.span.end))
                    .unwrap_or(start);
                break;
            }
            let gathered = table.add(&lex::glyphs(&text[at..line_end], at));
            at = next.unwrap_or(text.len());
            match gathered {
                Gathered::Part
                    if number.is_none_or(|it| !table.may_have_size(it))
                        && table.is_hopeless(text) =>
                {
                    self.no_board_until = end_of_rows(text, at);
                    return Ok(None);
                }
                Gathered::Part => end = at,
                Gathered::Gap => {}

                Gathered::Nothing => break,
            }
        }
        self.no_board_until = end;
        let boards = sizes::boards(table.rows, number, text);
        let Some(first) = boards.first() else { return Ok(None) };
        self.is_at_break = self.company.takes(first) || first.is_matrix;
        if self.is_at_break {
            (self.at, self.nines_above) = (end, 0);
        }
        Ok(Some(boards))
    }

    fn next_line(&self, at: usize) -> Option<usize> {
        self.after_line_end(at + self.text[at..].iter().position(is_line_end)?)
    }

    /// `None` if the line end has not come, or only its first half may have.
    fn after_line_end(&self, at: usize) -> Option<usize> {
        match self.text[at..] {
            [b'\r', b'\n', ..] => Some(at + 2),
            [b'\n', ..] | [b'\r', _, ..] => Some(at + 1),
            _ => None,
        }
    }

    /// How many lines from here on have nine digits or spaces, up to a grid's worth.
    fn nines_from(&self, mut at: usize) -> Result<usize, TextEnds> {
        for count in 0..9_usize.saturating_sub(self.nines_above) {
            let end =
                at + self.text[at..].iter().take(10).take_while(|byte| !is_line_end(byte)).count();
            if end + 2 > self.text.len() {
                self.must_settle(at)?;
            }
            if !is_nine_wide(&self.text[at..end]) {
                return Ok(count);
            }
            at = self.after_line_end(end).unwrap_or(self.text.len());
        }
        Ok(9)
    }

    fn json(&mut self, start: usize) -> Result<Option<json::Node<'a>>, TextEnds> {
        if !(self.plain_until..self.plain_from).contains(&start)
            || !json::may_start(&self.text[start..])
        {
            return Ok(None);
        }
        let string = self.string.get_or_init(|| as_string(self.text));
        match json::parse(string, start, self.beyond == Beyond::Nothing) {
            Ok(value) => return Ok(Some(value)),
            Err(Failure::Unclosed(token)) => {
                self.must_settle(start)?;
                self.plain_from = self.plain_from.min(token);
            }
            Err(Failure::CutOff) => (self.cut_off, self.plain_until) = (Some(start), usize::MAX),
            Err(Failure::Plain(end)) => self.plain_until = end,
        }
        Ok(None)
    }

    fn starts_markup(&self, at: usize, is_first: bool) -> Result<bool, TextEnds> {
        let starts = markup::may_start(&self.text[at..], is_first, self.beyond != Beyond::Unknown);
        starts.ok_or(TextEnds)
    }

    fn markup(&mut self) -> Result<Section<'a>, TextEnds> {
        loop {
            match markup::parse(self.text, self.at, &self.unclosed_tags, self.beyond) {
                Ok(root) => return self.end_parsed(root.span.end).map(|()| Section::Markup(root)),
                Err(open) => {
                    self.must_settle(self.at)?;
                    // What starts late is whole in the next passage.
                    let early = open.into_iter().filter(|&start| self.must_settle(start).is_ok());
                    let early: Vec<usize> = early.collect();
                    if early.is_empty() {
                        return self.line(self.at..self.text.len());
                    }
                    self.unclosed_tags.retain(|&start| start >= self.at);
                    self.unclosed_tags.extend(early);
                }
            }
        }
    }

    /// Goes on after what was parsed, or on the next line if nothing else is on this one.
    fn end_parsed(&mut self, end: usize) -> Result<(), TextEnds> {
        let rest = end + self.text[end..].iter().take_while(|byte| b" \t,;".contains(byte)).count();
        if self.text[rest..].len() < 2 && self.after_line_end(rest).is_none() {
            self.must_settle(self.at)?;
        }
        (self.at, self.is_at_break, self.nines_above) =
            (self.after_line_end(rest).unwrap_or(end), true, 0);
        Ok(())
    }
}

impl<'a> Iterator for Sections<'a> {
    type Item = Section<'a>;

    fn next(&mut self) -> Option<Section<'a>> {
        (self.at < self.text.len()).then(|| self.section().ok())?
    }
}

/// What the last line of this text holds, if that is only a number. A border may follow it.
fn number_above(text: &[u8]) -> Option<u64> {
    // With CRLF, these are the last two.
    let mut lines = text.rsplit(is_line_end).take(5);
    let line = lines.find(|line| line.iter().any(u8::is_ascii_alphanumeric))?;
    str::from_utf8(line).ok()?.trim().parse().ok()
}

/// Where the first line from here on starts that has too few cells for a row.
fn end_of_rows(text: &[u8], start: usize) -> usize {
    let is_row = |line: &&[u8]| {
        line.iter()
            .filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',' | b'\t'))
            .nth(3)
            .is_some()
    };
    start
        + text[start..]
            .split_inclusive(|&byte| byte == b'\n')
            .take_while(is_row)
            .map(<[u8]>::len)
            .sum::<usize>()
}

/// In nine such lines, a space is an empty cell.
fn is_nine_wide(line: &[u8]) -> bool {
    line.len() == 9 && line.iter().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
}

/// With a letter for each byte that is not UTF-8, so that everything keeps its place.
fn as_string(text: &[u8]) -> String {
    str::from_utf8(text).map_or_else(
        |_| {
            text.utf8_chunks()
                .flat_map(|chunk| [chunk.valid(), &"zzz"[..chunk.invalid().len()]])
                .collect()
        },
        String::from,
    )
}
