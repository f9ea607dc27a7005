//! Turns blocks and leftover strips into findings, and keeps the totals.

use std::ops::Range;

use super::leftover::{Account, Leftover};
use super::{Count, reading};
use crate::notation::board::{Company, FoundBoard, GridKind, Likelihood};
use crate::notation::grids::{Block, Lineup};
use crate::notation::lex::Value;
use crate::notation::passage_text::PassageText;
use crate::notation::records::Heading;
use crate::notation::strip::{Skeleton, Strip};
use crate::notation::strips::Role;
use crate::notation::{Entry, Fault, Finding, Notation, Place, Problem, Summary};

/// The items in the pieces of one grid. The rest of a cut row may be missed, and a rating counted.
const ABOUT_A_GRID: Range<usize> = 72..100;

/// All that one passage needs to know of those before it.
#[derive(Clone, Default)]
pub struct Context {
    pub entries: usize,
    pub skipped_lines: usize,
    pub count: Option<Count>,
    /// What the last grid has for an empty cell.
    pub known_mark: Option<Value>,
    pub record_heading: Option<Heading>,
    /// The last block's skeleton, and whether it was a run.
    pub last: Option<(Skeleton, bool)>,
    /// The last block's kind.
    pub company: Company,
    /// Why the first text that might have been a grid is none.
    nearest_miss: Option<Problem>,
    last_problem: Option<Problem>,
    /// If the last block was less than a grid, its last line and its number of items.
    part: Option<(usize, usize)>,
}

impl Context {
    pub fn add_block(
        &mut self,
        block: &Block,
        lineup: &Lineup,
        passage: &PassageText,
    ) -> Vec<Entry> {
        let strips = &lineup.strips[block.strips.clone()];
        let mut entries = reading::entries(block, lineup, passage);
        let is_unreadable =
            strips[0].board().is_none() && entries.iter().all(|entry| entry.grid().is_none());
        self.company = Company::Of(strips[0].board().map_or(GridKind::Classic, |board| board.kind));
        if is_unreadable && self.completes_part(strips, ABOUT_A_GRID.start, passage) {
            return Vec::new();
        }
        self.add(strips, &mut entries, passage);
        entries
    }

    pub fn add_leftover(&mut self, leftover: &Leftover, passage: &PassageText) -> Option<Finding> {
        let strip = &leftover.lineup.strips[leftover.at];
        let (strips, span) = (std::slice::from_ref(strip), &strip.span);
        let is_count = |count: &Count| count.if_mistyped.place.span == passage.in_input(span);
        let starts_anew = self
            .last
            .is_some_and(|(last, _)| last.lead.is_some() && last.lead == strip.skeleton.lead);
        if self.count.as_ref().is_some_and(is_count)
            || leftover.lineup.roles[leftover.at] == Role::Blank
            || (!starts_anew && self.completes_part(strips, 0, passage))
        {
            return None;
        }
        let account = leftover.account(self.last, self.entries, passage);
        self.skipped_lines += usize::from(!matches!(account, Account::CutShort));
        match account {
            Account::Text => None,
            Account::Scrap => Some(Finding::Warning(passage.quoting(Fault::Scrap, span))),
            Account::CutShort => {
                let problem = passage.quoting(Fault::CutShort, span);
                let mut entry = passage.unreadable(problem, span, strip.notation());
                self.add(strips, std::slice::from_mut(&mut entry), passage);
                Some(Finding::Grid(entry))
            }
        }
    }

    /// A line break in a run leaves pieces, which are one unreadable grid if they have the `least` items.
    fn completes_part(&mut self, strips: &[Strip], least: usize, passage: &PassageText) -> bool {
        let (last_line, items) = extent(strips, passage);
        let is_rest = |&(end, earlier): &(usize, usize)| {
            passage.line_of(strips[0].span.start) <= end + 2
                && (least..ABOUT_A_GRID.end).contains(&(earlier + items))
        };
        self.part = self.part.filter(is_rest).map(|(_, earlier)| (last_line, earlier + items));
        self.part.is_some()
    }

    fn add(&mut self, strips: &[Strip], entries: &mut [Entry], passage: &PassageText) {
        let mut values = strips.iter().flat_map(Strip::values);
        self.known_mark = values.find(|value| matches!(value, Value::Mark(_) | Value::Filler(_)));
        self.last = Some((strips[0].skeleton, entries[0].notation == Notation::Line));
        self.part = Some(extent(strips, passage))
            .filter(|(_, items)| *items < 81 && entries[0].grid().is_none());
        entries.iter_mut().for_each(|entry| self.note(entry));
    }

    /// Counts the entry, and gives it what only those before it show.
    pub fn note(&mut self, entry: &mut Entry) {
        let earlier = std::mem::replace(&mut self.last_problem, entry.content.problem().cloned());
        entry.shares_problem = earlier
            .zip(self.last_problem.as_ref())
            .is_some_and(|(earlier, this)| earlier.is_same_slip(this));
        // Only classic grids have a contest whose input starts with a count.
        entry.counted = self.count.is_some()
            && matches!(self.company, Company::Unknown | Company::Of(GridKind::Classic));
        self.entries += 1;
    }

    pub fn note_doubted(&mut self, board: &FoundBoard, passage: &PassageText) {
        if self.nearest_miss.is_none()
            && self.entries == 0
            && board.likelihood == Likelihood::Unlikely
        {
            let slip = board.read.as_ref().err().or(board.remark.as_ref());
            self.nearest_miss = slip.map(|(fault, span)| passage.problem(fault.clone(), span));
        }
    }

    pub fn summary(self) -> Summary {
        let problem = match self.entries {
            0 => self
                .nearest_miss
                .or(Some(Problem { fault: Fault::NoGrid, place: Place::start_of_line(1, 0) })),
            found => self.count.and_then(|count| count.problem(found)),
        };
        Summary { skipped_lines: self.skipped_lines, problem }
    }
}

/// Their last line, and their number of items.
fn extent(strips: &[Strip], passage: &PassageText) -> (usize, usize) {
    let untrimmed =
        |strip: &Strip| strip.len().max(if strip.is_tabbed() && strips.len() > 2 { 9 } else { 0 });
    (passage.line_of(strips[strips.len() - 1].span.end), strips.iter().map(untrimmed).sum())
}
