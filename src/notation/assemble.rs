//! Collects records into entries. Holds rows back until it is clear where their grid ends.

use super::emit::{Emitter, Sink};
use super::row::{Body, Layout, Nine, Record, Row, Rule};
use super::{Notation, Place, Span, Summary, decoration, group};
use crate::sudoku::Grid;

/// At twice this many rows without a clear end of a grid, this many are released. A multiple of
/// nine, and of ten for grids with a heading or spacer each.
const RELEASED_ROWS: usize = 270;

/// Wider gaps count as this one.
const WIDEST_GAP: u8 = 8;

#[derive(Clone, Default)]
pub struct Assembler {
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: u8,
    rule: Option<Rule>,
    /// A lone integer: the count, unless the next row shows it to be a row cut short.
    possible_count: Option<Row>,
    has_begun: bool,
    emitter: Emitter,
}

impl Assembler {
    pub fn locate_cells(&mut self) {
        self.emitter.locates_cells = true;
    }

    pub fn take(&mut self, record: Record, sink: Sink) {
        match record {
            Record::Empty => self.widen_gap(1, sink),
            Record::Comment => self.skip_line(1, sink),
            Record::Text => self.skip_line(Row::AFTER_TEXT, sink),
            Record::Rule(rule) => self.take_rule(rule, sink),
            Record::Row(row) => self.take_row_or_number(row, sink),
            Record::Run(place, fields) => {
                self.end_rows(sink);
                self.emitter.emit(&place, Notation::Line, fields, sink);
            }
        }
    }

    pub fn take_common_run(&mut self, values: [u8; 81], line: usize, offset: usize, sink: Sink) {
        self.end_rows(sink);
        let place = Place { line, column: 1, span: offset..offset + 81 };
        let mut entry = self.emitter.entry(&place, Notation::Line, Ok(Grid::from_values(values)));
        if self.emitter.locates_cells {
            entry.cells = place.span.map(|at| at..at + 1).collect();
        }
        sink(&entry);
    }

    /// Whether [`Self::take_common_grid`] would give what its ten lines give one by one.
    #[inline(always)]
    pub fn is_between_grids(&self) -> bool {
        self.has_begun && self.rows.is_empty() && !self.emitter.locates_cells
    }

    #[inline(always)]
    pub fn take_common_grid(&mut self, values: &[u8; 81], place: &Place, sink: Sink) {
        (self.gap, self.rule) = (1, None);
        sink(&self.emitter.entry(place, Notation::Rows, Ok(Grid::from_values(*values))));
    }

    /// A second rule, as between two frames, parts grids as an empty line does.
    pub fn take_rule(&mut self, rule: Rule, sink: Sink) {
        if self.rule.replace(rule).is_some() {
            self.widen_gap(1, sink);
        }
    }

    #[inline(always)]
    pub fn take_common_row(
        &mut self,
        values: Nine,
        layout: Layout,
        line: usize,
        span: Span,
        sink: Sink,
    ) {
        // Built in each branch, so that the usual one writes it straight into `rows`.
        let row = || Row::new(Place { line, column: 1, span }, Body::Common(values, layout));
        if self.has_begun {
            self.hold(row, sink);
        } else {
            self.take_row_or_number(row(), sink);
        }
    }

    pub fn widen_gap(&mut self, by: u8, sink: Sink) {
        self.gap = match self.gap.max(by) {
            Row::AFTER_TEXT => Row::AFTER_TEXT,
            _ => (self.gap + by).min(WIDEST_GAP),
        };
        if self.ends_with_whole_grid() {
            self.release_all(sink);
        }
    }

    pub fn finish(mut self, sink: Sink) -> Summary {
        self.end_rows(sink);
        self.emitter.summary()
    }

    fn skip_line(&mut self, gap: u8, sink: Sink) {
        self.emitter.skipped_lines += 1;
        self.widen_gap(gap, sink);
    }

    fn end_rows(&mut self, sink: Sink) {
        self.accept_count();
        self.has_begun = true;
        self.release_all(sink);
    }

    fn accept_count(&mut self) {
        if let Some(row) = self.possible_count.take() {
            self.emitter.count = row.parsed().and_then(|parsed| parsed.number).zip(Some(row.place));
        }
    }

    fn take_row_or_number(&mut self, row: Row, sink: Sink) {
        let looks_like_next_row = |first: &mut Row| {
            row.is_packed() && first.width() >= 4 && first.width().abs_diff(row.width()) <= 1
        };
        if let Some(first) = self.possible_count.take_if(looks_like_next_row) {
            self.has_begun = true;
            self.rows.push(Row { gap: Row::AFTER_TEXT, ..first });
        }
        self.accept_count();

        let is_number =
            row.parsed().is_some_and(|parsed| parsed.number.is_some()) && !row.is_sure();
        if is_number && !self.has_begun && self.emitter.count.is_none() {
            self.widen_gap(Row::AFTER_TEXT, sink);
            self.release_all(sink);
            (self.gap, self.possible_count) = (0, Some(row));
        } else if row.width() < 3 && row.notation() == Notation::Rows {
            self.skip_line(Row::AFTER_TEXT, sink);
        } else {
            self.has_begun |= row.is_sure();
            self.hold(|| row, sink);
        }
    }

    #[inline(always)]
    fn hold(&mut self, row: impl FnOnce() -> Row, sink: Sink) {
        self.rows.extend(std::iter::once_with(|| Row {
            gap: self.gap,
            rule_above: self.rule,
            ..row()
        }));
        (self.gap, self.rule) = (0, None);
        if self.rows.len() >= 2 * RELEASED_ROWS {
            self.release_oldest(sink);
        }
    }

    /// Whether the last nine rows stand further from what is around them than from each other.
    fn ends_with_whole_grid(&self) -> bool {
        let Some((before, nine)) = self.rows.split_last_chunk::<9>() else {
            return false;
        };
        let inner = group::widest_gap(nine);
        self.gap > inner
            && (before.is_empty() || nine[0].gap > inner)
            && nine.iter().all(Row::is_sure)
    }

    fn release_all(&mut self, sink: Sink) {
        if self.rows.is_empty() {
            return;
        }
        let is_one_grid = self.rows.len() == 9 && group::widest_gap(&self.rows) != Row::AFTER_TEXT;
        if !(is_one_grid && self.emitter.emit_common(&self.rows, sink)) {
            self.emitter.skipped_lines += decoration::remove(&mut self.rows);
            let last_grid = if self.ends_with_whole_grid() { self.rows.len() - 9 } else { 0 };
            let (earlier, last) = self.rows.split_at(last_grid);
            self.emitter.emit_groups(earlier, sink);
            self.emitter.emit_groups(last, sink);
        }
        self.rows.clear();
    }

    fn release_oldest(&mut self, sink: Sink) {
        self.emitter.skipped_lines += decoration::remove(&mut self.rows);
        let widest = group::widest_gap(&self.rows);
        let end = match self.rows.get(RELEASED_ROWS) {
            Some(row) if row.gap == widest => RELEASED_ROWS,
            Some(_) => self.rows.iter().rposition(|row| row.gap == widest).unwrap_or(RELEASED_ROWS),
            None => return,
        };
        self.emitter.emit_groups(&self.rows[..end], sink);
        self.rows.drain(..end);
    }
}
