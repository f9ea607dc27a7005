//! Finds the records in a line: the line itself, or each innermost list on it.
//!
//! A list is what stands between a pair of brackets, and may go on over many lines.

use super::classify::{classify, is_sure};
use super::glyph::{self, Class, Glyph};
use super::row::Record;
use super::{runs, split};

/// Far more than a list of 81 values needs, however it is indented.
const LONGEST_LIST: usize = 4096;

#[derive(Clone, Default)]
pub struct Records {
    /// A list that an earlier line opened.
    open_list: Option<Vec<Glyph>>,
    /// Set between the pieces of a long line.
    long_line: Option<LongLine>,
}

#[derive(Clone, Copy, Default)]
struct LongLine {
    is_comment: bool,
    /// A line that is no grid at all is one problem, or one skipped line, however long.
    has_failed: bool,
}

type Emit<'a> = &'a mut dyn FnMut(Record);

impl Records {
    pub fn is_idle(&self) -> bool {
        self.open_list.is_none()
    }

    pub fn read(&mut self, glyphs: &[Glyph], ends_line: bool, emit: Emit) {
        let earlier = self.long_line.take();
        if earlier.is_none() && ends_line {
            return self.read_line(glyphs, emit);
        }
        let mut line =
            earlier.unwrap_or(LongLine { is_comment: is_comment(glyphs), has_failed: false });
        if earlier.is_none() || !line.is_comment {
            self.read_line(glyphs, &mut |record| {
                let is_shapeless = match &record {
                    Record::Run(place, Err(_)) => place.span.len() > LONGEST_LIST,
                    record => matches!(record, Record::Text),
                };
                if !(is_shapeless && std::mem::replace(&mut line.has_failed, true)) {
                    emit(record);
                }
            });
        }
        self.long_line = (!ends_line).then_some(line);
    }

    pub fn finish(&mut self, emit: Emit) {
        if let Some(list) = self.open_list.take() {
            read_list(&list).into_iter().for_each(emit);
        }
    }

    fn read_line(&mut self, mut glyphs: &[Glyph], emit: Emit) {
        if is_comment(glyphs) {
            return emit(Record::Comment);
        }
        let mut is_whole_line = true;
        if let Some(list) = &mut self.open_list {
            let end = glyphs.iter().position(is_bracket).unwrap_or(glyphs.len());
            let (more, rest) = glyphs.split_at(end);
            if glyphs.iter().all(Glyph::is_space) && !has_words(list) {
                return emit(Record::Empty);
            }
            if continues(list, more) {
                list.extend(glyph::line_break(list.last()));
                list.extend_from_slice(more);
                let Some((bracket, after)) = rest.split_first() else { return };
                glyphs = if bracket.class == Class::Close { after } else { rest };
                is_whole_line = false;
            }
            self.finish(emit);
        }
        if is_whole_line && !glyphs.iter().any(is_bracket) {
            return read_whole_line(glyphs).into_iter().for_each(emit);
        }

        let records = self.read_bracketed(glyphs);
        let goes_on = self.open_list.as_ref().is_some_and(|list| has_words(list));
        // Brackets with no grid in them are only part of the line, as in `(1) 5 3 0 ...`.
        if !is_whole_line || records.iter().any(is_sure) || goes_on || !has_words(glyphs) {
            records.into_iter().for_each(emit);
        } else {
            read_whole_line(glyphs).into_iter().for_each(emit);
        }
    }

    fn read_bracketed(&mut self, glyphs: &[Glyph]) -> Vec<Record> {
        let mut records = Vec::new();
        let mut in_list = false;
        for part in glyphs.split_inclusive(is_bracket) {
            let (inside, bracket) = match part {
                [inside @ .., last] if is_bracket(last) => (inside, Some(last.class)),
                _ => (part, None),
            };
            match bracket {
                Some(Class::Close) if in_list => records.extend(read_list(inside)),
                None if in_list && may_go_on(inside) => self.open_list = Some(inside.to_vec()),
                None if in_list => records.extend(read_list(inside)),
                _ => records.extend(runs::find(inside)),
            }
            // The end of a list of lists parts one grid from the next.
            if bracket == Some(Class::Close) && !in_list {
                records.push(Record::Empty);
            }
            in_list = bracket == Some(Class::Open);
        }
        if in_list {
            self.open_list = Some(Vec::new());
        }
        records
    }
}

fn read_whole_line(glyphs: &[Glyph]) -> Vec<Record> {
    read_record(glyphs, false)
}

/// Lists that are no part of a grid, such as the sizes in `a[9][9]`, give nothing.
fn read_list(glyphs: &[Glyph]) -> Vec<Record> {
    if !has_words(glyphs) {
        return Vec::new();
    }
    let mut records = read_record(glyphs, true);
    records.retain(|record| match record {
        Record::Row(row) => row.width() > 2,
        record => matches!(record, Record::Run(..)),
    });
    records
}

fn read_record(glyphs: &[Glyph], in_list: bool) -> Vec<Record> {
    let runs = runs::find(glyphs);
    if runs.is_empty() { vec![classify(glyphs, in_list)] } else { runs }
}

fn is_comment(glyphs: &[Glyph]) -> bool {
    glyphs.iter().find(|glyph| !glyph.is_space()).is_some_and(|glyph| glyph.character == '#')
}

fn is_bracket(glyph: &Glyph) -> bool {
    matches!(glyph.class, Class::Open | Class::Close)
}

fn has_words(glyphs: &[Glyph]) -> bool {
    glyphs.iter().any(|glyph| !split::is_separator(glyph))
}

/// Whether this is the start of a list, rather than prose or a row or grid in its own right.
fn may_go_on(start: &[Glyph]) -> bool {
    let is_complete = |record: &Record| match record {
        Record::Row(row) => row.width() == 9,
        Record::Run(_, cells) => cells.is_ok(),
        _ => false,
    };
    let values = glyph::words(start, split::is_separator);
    values.iter().all(|value| value.len() <= 4)
        && (values.is_empty() || split::value(values[0]).is_some())
        && !read_list(start).iter().any(is_complete)
}

/// A list goes on past a line break that has a comma beside it. Only a long one, as numpy wraps
/// it, does without: a count or a short row after a stray bracket must not swallow the next line.
fn continues(list: &[Glyph], more: &[Glyph]) -> bool {
    let is_comma = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.class == Class::Comma);
    if !has_words(more) {
        return list.len() < LONGEST_LIST;
    }
    let (list, more) = (glyph::trim(list, Glyph::is_space), glyph::trim(more, Glyph::is_space));
    if !has_words(list) {
        return may_go_on(more) && more.iter().any(|glyph| glyph.class == Class::Comma);
    }
    list.len() + more.len() < LONGEST_LIST
        && (is_comma(list.last())
            || is_comma(more.first())
            || glyph::words(list, split::is_separator).len() > 12)
}
