//! Says what a strip is that is in no block, so that no cell-like token goes unaccounted for.

use super::count::number;
use crate::notation::grids::{Role, Sheet};
use crate::notation::lex::Value;
use crate::notation::source::Source;
use crate::notation::strips::{Gap, ROW_LIKE, Separator, Skeleton, Strip};

pub enum Account {
    /// A title, a heading, or a number in a sentence.
    Text,
    /// Too little to count as a grid, but the user is told of it.
    Scrap,
    /// The start of a grid, which keeps its place among the answers.
    CutShort,
}

pub struct Stray<'a> {
    pub sheet: &'a Sheet,
    pub at: usize,
    /// The strip where the next block starts.
    pub next_block: Option<usize>,
    /// No text follows its line.
    pub ends_input: bool,
}

/// The block before a stray.
#[derive(Clone, Copy)]
pub struct Precedent {
    pub skeleton: Skeleton,
    pub is_run: bool,
}

impl Stray<'_> {
    pub fn strip(&self) -> &Strip {
        &self.sheet.strips[self.at]
    }

    /// `entries` is the number of grids before it.
    pub fn account(&self, last: Option<Precedent>, entries: usize, source: &Source) -> Account {
        let strip = self.strip();
        let has_digit =
            strip.has_digit() || source.text[strip.span.clone()].iter().any(u8::is_ascii_digit);
        let last = last.filter(|last| last.skeleton.lead == strip.skeleton.lead);
        let rest = &source.text[strip.span.end..source.end_of_line(strip.span.end)];
        let ends_line = rest.iter().all(|byte| b" \t,".contains(byte));
        let starts_as_grid = last.is_some() && strip.skeleton.lead != 0;
        let is_in_sentence = strip.has_words
            && strip.len() < 17
            && (strip.len() < 9 || strip.is_packed() || !ends_line);
        let line = &source.text[strip.line_start..source.end_of_line(strip.span.end)];
        let is_in_code = strip.len() < 3 && line.iter().take(200).any(u8::is_ascii_alphabetic);
        let is_lone_number = strip.gap == Gap::TEXT
            && (strip.len() < 3 || (strip.is_packed() && strip.len() < ROW_LIKE));
        let is_text = is_in_sentence || ((is_in_code || is_lone_number) && !self.ends_input);

        if !has_digit || strip.strangers() >= 5 {
            Account::Text
        } else if ends_line
            && self.sheet.roles[self.at] == Role::Scrap
            && last.is_some_and(|last| self.is_cut_short(last))
        {
            Account::CutShort
        } else if ends_line && self.is_like_next_row() {
            Account::Scrap
        } else if self.is_title(entries, source) || (is_text && !starts_as_grid) {
            Account::Text
        } else {
            Account::Scrap
        }
    }

    /// Whether it is like the start of the last grid, and stands where a grid can be cut off.
    fn is_cut_short(&self, last: Precedent) -> bool {
        let strip = self.strip();
        let is_alike = strip.is_packed() == (last.skeleton.separator == Separator::Packed)
            && strip.written() * 2 > strip.strangers();
        let has_cells =
            |least: usize| strip.skeleton.lead != 0 || (is_alike && strip.len() >= least);
        (self.ends_input && has_cells(if strip.is_packed() { 5 } else { 3 }))
            || (last.is_run && has_cells(9))
    }

    /// Whether it would be the first row of the grid below, if that had one fewer.
    fn is_like_next_row(&self) -> bool {
        self.next_block == Some(self.at + 1)
            && self.sheet.roles[self.at] == Role::Scrap
            && self.strip().strangers() == 0
            && self.sheet.cells(self.at..self.sheet.len().min(self.at + 9)).is_some()
    }

    fn is_title(&self, entries: usize, source: &Source) -> bool {
        let (strip, roles) = (self.strip(), &self.sheet.roles);
        let is_above_grid = self.next_block.is_some_and(|next| next <= self.at + 2);
        let is_ornament =
            strip.is_packed() && strip.values().any(|value| matches!(value, Value::Mark(_)));
        match (roles[self.at], number(strip, source)) {
            (Role::Heading, _) => is_above_grid || roles[self.at.saturating_sub(1)] == Role::Row,
            // A size or the grid's number. Another digit may be a cell that a line break cut off.
            (_, Some(digit @ 0..10)) => {
                is_above_grid && [3, 9, entries, entries + 1].contains(&(digit as usize))
            }
            _ => is_above_grid && (strip.used().len() <= 2 || is_ornament),
        }
    }
}
