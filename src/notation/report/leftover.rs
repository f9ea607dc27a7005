//! Says what to report of a strip that is in no block, by its role and by the grids around it.

use super::Count;
use crate::notation::grids::Lineup;
use crate::notation::lex::Value;
use crate::notation::passage_text::PassageText;
use crate::notation::strip::{Separator, Skeleton};
use crate::notation::strips::Role;

pub enum Account {
    /// A title, a heading, or a number in a sentence.
    Text,
    /// Too little to count as a grid, but the user is told of it.
    Scrap,
    /// The start of a grid, which keeps its place among the answers.
    CutShort,
}

pub struct Leftover<'a> {
    pub lineup: &'a Lineup,
    pub at: usize,
    /// The strip where the next block starts.
    pub next_block: Option<usize>,
    /// No text follows its line.
    pub ends_input: bool,
}

impl Leftover<'_> {
    /// `last` is the skeleton of the block before and whether that was a run, and `entries` the number of grids so far.
    pub fn account(
        &self,
        last: Option<(Skeleton, bool)>,
        entries: usize,
        passage: &PassageText,
    ) -> Account {
        let (strip, role) = (&self.lineup.strips[self.at], self.lineup.roles[self.at]);
        let rest = &passage.text[strip.span.end..passage.end_of_line(strip.span.end)];
        let may_be_cut = matches!(role, Role::Fragment | Role::Scrap | Role::Text)
            && rest.iter().all(|byte| b" \t,".contains(byte));
        let same_lead = last.filter(|(last, _)| last.lead == strip.skeleton.lead);
        let starts_as_grid = same_lead.is_some() && strip.skeleton.lead.is_some();
        // Under a packed grid or a list, `1 2 3 4 5 6` is not the start of another.
        let kind = |Skeleton { separator, is_list, .. }| {
            (is_list, separator == Separator::Packed, separator == Separator::Cells)
        };
        let is_alike =
            |last| kind(last) == kind(strip.skeleton) && strip.written() * 2 > strip.invalid();
        // A grid can be cut off at the end of the input, or of a run's line.
        let least = match (same_lead, self.ends_input) {
            (_, true) if starts_as_grid || strip.skeleton.is_list => 0,
            (Some((_, true)), _) if starts_as_grid => 0,
            (Some((last, _)), _) if !is_alike(last) => usize::MAX,
            (Some(_), true) if strip.is_packed() => 5,
            (Some(_), true) => 3,
            (Some((_, true)), _) => 9,
            _ => usize::MAX,
        };
        let is_code = strip.has_words && (strip.is_packed() || strip.skeleton.is_list);
        let may_start_grid = self.ends_input && last.is_some() && strip.invalid() < 5 && !is_code;
        // It would be the first row of the grid below, if that had one fewer.
        let is_like_next_row = || {
            self.next_block == Some(self.at + 1)
                && strip.invalid() == 0
                && self.lineup.cells(self.at..self.lineup.len().min(self.at + 9)).is_some()
        };
        let has_digit =
            strip.has_digit() || passage.text[strip.span.clone()].iter().any(u8::is_ascii_digit);
        match role {
            _ if !has_digit => Account::Text,
            _ if may_be_cut && strip.len() >= least => Account::CutShort,
            _ if may_be_cut && is_like_next_row() => Account::Scrap,
            _ if self.is_title(entries, passage) => Account::Text,
            Role::Text if !starts_as_grid && !may_start_grid => Account::Text,
            _ => Account::Scrap,
        }
    }

    fn is_title(&self, entries: usize, passage: &PassageText) -> bool {
        let (strip, roles) = (&self.lineup.strips[self.at], &self.lineup.roles);
        let is_above_grid = self.next_block.is_some_and(|next| next <= self.at + 2);
        let is_ornament = strip.is_packed()
            && strip.values().any(|value| matches!(value, Value::Mark(_) | Value::Filler(_)));
        match (roles[self.at], Count::number(strip, passage.text)) {
            (Role::Heading, _) => is_above_grid || roles[self.at.saturating_sub(1)] == Role::Row,
            // A size or the grid's number. Another digit may be a cell that a line break cut off.
            (_, Some(digit @ 0..10)) => {
                let is_size =
                    self.next_block.is_some_and(|next| self.lineup.strips[next].has_size(digit));
                is_above_grid
                    && (is_size || [3, 9, entries, entries + 1].contains(&(digit as usize)))
            }
            _ => is_above_grid && (strip.used().len() <= 2 || is_ornament),
        }
    }
}
