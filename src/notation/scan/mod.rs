//! Walks through a text, and hands each section to the parser for its grammar, or else to the reader
//! of plain lines. It stops where a grid plainly ends.

mod collector;
mod json;
mod markup;
mod sections;
mod simple;
mod tables;

use std::cell::OnceCell;

use super::board::{Company, FoundBoard};
use super::lex::{self, Class};
use super::passage_text::{Beyond, PassageText, quote};
use super::records::{Heading, Lists, RecordLines};
use super::strip::Strip;
use super::strips::Strips;
use super::{Fault, Span};
use collector::Collector;
use sections::{Section, Sections};

pub struct Scan {
    pub strips: Strips,
    /// Where a grid plainly ends, if one does.
    pub end: Option<usize>,
    pub passed_over: Vec<Span>,
    /// The boards that were not taken in their company.
    pub doubted: Vec<FoundBoard>,
    /// Of the table of records that the text ends in.
    pub heading: Option<Heading>,
}

/// What the text before bears on this one.
pub struct Start<'a> {
    pub strips: Strips,
    pub heading: Option<Heading>,
    pub company: Company,
    /// The last try at an input in which no grid was found. Even a few records then count.
    pub is_last_resort: bool,
    /// Whether the passage may end here, given the strips so far and the text up to here.
    pub may_end: &'a dyn Fn(&Strips, &[u8]) -> bool,
}

/// Notes the passage's lines as it goes.
pub fn scan(passage: &mut PassageText, beyond: Beyond, start: Start) -> Scan {
    let (text, mut record_lines, mut records) =
        (passage.text, RecordLines::default(), Lists::default());
    (record_lines.heading, records.takes_few) = (start.heading, start.is_last_resort);
    let mut found = Collector {
        text,
        strips: start.strips,
        record_lines,
        records,
        passed_over: Vec::new(),
        company: start.company,
        doubted: Vec::new(),
    };
    let string = OnceCell::new();
    let mut sections = Sections::new(text, &string, beyond, start.is_last_resort, start.company);
    let mut end = None;
    while end.is_none()
        && let Some(section) = sections.next()
    {
        add(section, &mut found);
        let is_over = sections.is_at_break
            && !start.is_last_resort
            && !found.has_open_records()
            && !found.awaits_company();
        end = (is_over && (start.may_end)(&found.strips, &text[..sections.at]))
            .then_some(sections.at);
    }
    passage.find_lines(sections.at);
    let heading = found.record_lines.heading;
    found.finish_records();
    found.strips.end_chain();
    if let Some(start) = sections.cut_off.filter(|_| end.is_none()) {
        refuse_cut_off(start, text, &mut found.strips);
    }
    Scan {
        strips: found.strips,
        end,
        heading,
        passed_over: found.passed_over,
        doubted: found.doubted,
    }
}

fn add(section: Section, found: &mut Collector) {
    match section {
        Section::Line { span, has_blank_cells } => {
            if let Some(strip) = simple::strip(found.text, span.clone())
                .filter(|_| !has_blank_cells && !found.strips.is_list_open)
            {
                return found.add_row(strip);
            }
            let mut glyphs = lex::glyphs(&found.text[span.clone()], span.start);
            let spaces =
                glyphs.iter_mut().filter(|glyph| has_blank_cells && glyph.character == ' ');
            spaces.for_each(|space| space.class = Class::Mark);
            found.add_line(glyphs, span.start, false);
        }
        Section::Lead(span) => {
            found.add_lead(&lex::glyphs(&found.text[span.clone()], span.start), span.start)
        }
        Section::Boards(boards) => drop(found.add_boards(boards)),
        Section::Json(value) => json::walk(&value, found),
        Section::Markup(root) => markup::walk(&root, found, &|script, found| {
            let (text, string) = (found.text, OnceCell::new());
            Sections::of_script(&text[..script.end], script.start, &string, found.company)
                .for_each(|section| add(section, found));
        }),
    }
}

/// For a JSON value that the input ends in, before a grid or in its first few rows.
fn refuse_cut_off(start: usize, text: &[u8], strips: &mut Strips) {
    let rows: Vec<&Strip> = strips
        .found
        .iter()
        .filter(|row| {
            row.span.start > start && (row.is_run() || row.len() >= 9 && row.skeleton.is_list)
        })
        .collect();
    let start = match rows.len() % 9 {
        _ if rows.iter().any(|row| row.is_run()) => return,
        ..4 if rows.len() < 9 => start,
        left @ 1..4 if !matches!(text.trim_ascii_end(), [.., b']' | b'}']) => {
            rows[rows.len() - left].span.start
        }
        _ => return,
    };
    let span = start..text.trim_ascii_end().len();
    strips.insert(Strip::refused(Fault::CutShort(quote(&text[span.clone()])), span.clone(), span));
}
