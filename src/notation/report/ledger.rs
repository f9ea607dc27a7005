//! Turns blocks and stray strips into findings, and keeps the totals.

use std::ops::Range;

use super::count::Count;
use super::reading::{self, Reading};
use super::stray::{Account, Precedent, Stray};
use crate::notation::grids::{Block, Role, Sheet};
use crate::notation::lex::Value;
use crate::notation::source::Source;
use crate::notation::strips::Strip;
use crate::notation::{Entry, Fault, Finding, Notation, Place, Problem, Summary};

/// The items in the pieces of one grid. The rest of a cut row may be missed, and a rating counted.
const ABOUT_A_GRID: Range<usize> = 72..100;

/// All that one passage needs to know of those before it.
#[derive(Clone, Default)]
pub struct Ledger {
    pub entries: usize,
    pub skipped_lines: usize,
    pub count: Option<Count>,
    /// What the last grid has for an empty cell.
    pub known_mark: Option<Value>,
    last: Option<Precedent>,
    last_problem: Option<Problem>,
    /// If the last block was less than a grid, its last line and its number of items.
    part: Option<(usize, usize)>,
}

impl Ledger {
    pub fn known_lead(&self) -> u32 {
        self.last.map_or(0, |last| last.skeleton.lead)
    }

    /// Gives the block's entries, with the place of each cell.
    pub fn add_block(&mut self, block: &Block, sheet: &Sheet, source: &Source) -> Vec<Entry> {
        let strips = &sheet.strips[block.strips.clone()];
        let readings = reading::of_block(block, sheet, source);
        let is_unreadable = !readings.iter().any(Reading::is_grid);
        if is_unreadable && self.completes_part(strips, ABOUT_A_GRID, source) {
            return Vec::new();
        }
        self.add(strips, reading::notation(block, sheet), readings, source)
    }

    pub fn add_stray(&mut self, stray: &Stray, source: &Source) -> Option<Finding> {
        let (strip, span) = (stray.strip(), &stray.strip().span);
        let is_count = self
            .count
            .as_ref()
            .is_some_and(|count| count.if_mistyped.place.span == source.in_input(span));
        let starts_anew = strip.skeleton.lead != 0 && strip.skeleton.lead == self.known_lead();
        let strips = std::slice::from_ref(strip);
        if is_count
            || stray.sheet.roles[stray.at] == Role::Blank
            || (!starts_anew && self.completes_part(strips, 0..ABOUT_A_GRID.end, source))
        {
            return None;
        }
        let problem = |fault: fn(String) -> Fault| source.problem(fault(source.quote(span)), span);
        let scrap = match stray.account(self.last, self.entries, source) {
            Account::Text => None,
            Account::Scrap => Some(Finding::Warning(problem(Fault::Scrap))),
            Account::CutShort => {
                let reading = Reading::unreadable(problem(Fault::CutShort));
                let mut entries = self.add(strips, strip.notation(), vec![reading], source);
                return entries.pop().map(Finding::Grid);
            }
        };
        self.skipped_lines += 1;
        scrap
    }

    /// A line break in a run leaves pieces, which are one unreadable grid. `total` is how many
    /// items they may have together.
    fn completes_part(&mut self, strips: &[Strip], total: Range<usize>, source: &Source) -> bool {
        let (first_line, (last_line, items)) =
            (source.line_of(strips[0].span.start), extent(strips, source));
        let is_rest = |(end, earlier): &(usize, usize)| {
            first_line <= end + 2 && total.contains(&(earlier + items))
        };
        self.part = self.part.filter(is_rest).map(|(_, earlier)| (last_line, earlier + items));
        self.part.is_some()
    }

    fn add(
        &mut self,
        strips: &[Strip],
        notation: Notation,
        readings: Vec<Reading>,
        source: &Source,
    ) -> Vec<Entry> {
        let whole = strips[0].span.start..strips[strips.len() - 1].span.end;
        let mut values = readings.iter().flat_map(|reading| &reading.cells).map(|cell| cell.value);
        self.known_mark = values.find(|value| matches!(value, Value::Mark(_)));
        self.last =
            Some(Precedent { skeleton: strips[0].skeleton, is_run: notation == Notation::Line });
        self.part = Some(extent(strips, source))
            .filter(|(_, items)| *items < 81 && !readings.iter().any(Reading::is_grid));
        self.entries += readings.len();

        let mut entries = Vec::new();
        for Reading { content, cells } in readings {
            let span = match (&cells[..], notation) {
                ([], _) => whole.clone(),
                (_, Notation::Triples { .. }) => whole.start..source.end_of_line(whole.end),
                _ => cells[0].span.start..cells[80].span.end,
            };
            let earlier = std::mem::replace(&mut self.last_problem, content.problem().cloned());
            entries.push(Entry {
                line: source.line_of(span.start),
                span: source.in_input(&span),
                notation,
                counted: self.count.is_some(),
                shares_problem: earlier
                    .zip(self.last_problem.as_ref())
                    .is_some_and(|(earlier, this)| earlier.is_same_slip(this)),
                cells: cells.iter().map(|cell| source.in_input(&cell.span)).collect(),
                content,
                name: None,
            });
        }
        entries
    }

    pub fn summary(self) -> Summary {
        let problem = match self.entries {
            0 => Some(Problem { fault: Fault::NoGrid, place: Place::start_of_line(1, 0) }),
            found => self.count.and_then(|count| count.problem(found)),
        };
        Summary { skipped_lines: self.skipped_lines, problem }
    }
}

/// Their last line, and their number of items.
fn extent(strips: &[Strip], source: &Source) -> (usize, usize) {
    let untrimmed =
        |strip: &Strip| strip.len().max(if strip.is_tabbed() && strips.len() > 2 { 9 } else { 0 });
    (source.line_of(strips[strips.len() - 1].span.end), strips.iter().map(untrimmed).sum())
}
