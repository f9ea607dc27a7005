//! Collects records into entries. Holds rows back until it is clear where their grid ends.

use super::group::{self, Group};
use super::row::{Body, Field, Layout, Nine, Record, Row, Rule};
use super::{Entry, Fault, Notation, Place, Problem, Span, Summary, columns};
use crate::sudoku::Grid;

pub type Sink<'a> = &'a mut dyn FnMut(&Entry);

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
    output: Output,
}

#[derive(Clone, Default)]
struct Output {
    count: Option<(u64, Place)>,
    entries: usize,
    skipped_lines: usize,
    locates_cells: bool,
}

impl Assembler {
    pub fn locate_cells(&mut self) {
        self.output.locates_cells = true;
    }

    pub fn take(&mut self, record: Record, sink: Sink) {
        match record {
            Record::Empty => self.widen_gap(1, sink),
            Record::Comment => self.skip_line(1, sink),
            Record::Text => self.skip_line(Row::AFTER_TEXT, sink),
            Record::Rule(rule) => self.take_rule(rule, sink),
            Record::Row(row) => self.take_row_or_number(row, sink),
            Record::Run(place, fields) => {
                self.begin_run(sink);
                self.output.emit(&place, Notation::Line, fields, sink);
            }
        }
    }

    pub fn take_common_run(&mut self, values: [u8; 81], line: usize, offset: usize, sink: Sink) {
        self.begin_run(sink);
        let place = Place { line, column: 1, span: offset..offset + 81 };
        let mut entry = self.output.entry(&place, Notation::Line, Ok(Grid::from_values(values)));
        if self.output.locates_cells {
            entry.cells = place.span.map(|at| at..at + 1).collect();
        }
        sink(&entry);
    }

    /// Whether [`Self::take_common_grid`] would give what its ten lines give one by one.
    #[inline(always)]
    pub fn is_between_grids(&self) -> bool {
        self.has_begun && self.rows.is_empty() && !self.output.locates_cells
    }

    #[inline(always)]
    pub fn take_common_grid(&mut self, values: &[u8; 81], place: &Place, sink: Sink) {
        (self.gap, self.rule) = (1, None);
        sink(&self.output.entry(place, Notation::Rows, Ok(Grid::from_values(*values))));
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
        self.begin_run(sink);
        let Output { count, entries, skipped_lines, .. } = self.output;
        let problem = match count {
            _ if entries == 0 => {
                Some(Problem { fault: Fault::NoGrid, place: Place::start_of_line(1, 0) })
            }
            Some((declared, place)) if declared != entries as u64 => {
                Some(Problem { fault: Fault::CountDiffers { declared, found: entries }, place })
            }
            _ => None,
        };
        Summary { skipped_lines, problem }
    }

    fn skip_line(&mut self, gap: u8, sink: Sink) {
        self.output.skipped_lines += 1;
        self.widen_gap(gap, sink);
    }

    fn begin_run(&mut self, sink: Sink) {
        self.accept_count();
        self.has_begun = true;
        self.release_all(sink);
    }

    fn accept_count(&mut self) {
        if let Some(row) = self.possible_count.take() {
            self.output.count = row.parsed().and_then(|parsed| parsed.number).zip(Some(row.place));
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
        if is_number && !self.has_begun && self.output.count.is_none() {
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
        if !(is_one_grid && self.output.emit_common(&self.rows, sink)) {
            self.output.skipped_lines += group::drop_decoration(&mut self.rows);
            let last_grid = if self.ends_with_whole_grid() { self.rows.len() - 9 } else { 0 };
            let (earlier, last) = self.rows.split_at(last_grid);
            self.output.emit_groups(earlier, sink);
            self.output.emit_groups(last, sink);
        }
        self.rows.clear();
    }

    fn release_oldest(&mut self, sink: Sink) {
        self.output.skipped_lines += group::drop_decoration(&mut self.rows);
        let widest = group::widest_gap(&self.rows);
        let end = match self.rows.get(RELEASED_ROWS) {
            Some(row) if row.gap == widest => RELEASED_ROWS,
            Some(_) => self.rows.iter().rposition(|row| row.gap == widest).unwrap_or(RELEASED_ROWS),
            None => return,
        };
        self.output.emit_groups(&self.rows[..end], sink);
        self.rows.drain(..end);
    }
}

impl Output {
    fn entry(
        &mut self,
        place: &Place,
        notation: Notation,
        grid: Result<Grid, Box<Problem>>,
    ) -> Entry {
        self.entries += 1;
        let (span, counted) = (place.span.clone(), self.count.is_some());
        Entry { line: place.line, span, notation, counted, grid, cells: Vec::new() }
    }

    fn emit(
        &mut self,
        place: &Place,
        notation: Notation,
        fields: Result<Vec<Field>, Problem>,
        sink: Sink,
    ) {
        let mut cells = Vec::new();
        let grid = fields.map_err(Box::new).map(|fields| {
            let grid = Grid::from_values(std::array::from_fn(|cell| fields[cell].value));
            if self.locates_cells {
                cells = fields.into_iter().map(|field| field.span).collect();
            }
            grid
        });
        sink(&Entry { cells, ..self.entry(place, notation, grid) });
    }

    fn emit_groups(&mut self, rows: &[Row], sink: Sink) {
        let mut used = 0;
        group::group(rows, &mut |group| match group {
            Group::Grid(nine) => {
                used += nine.len();
                if !self.emit_common(nine, sink) {
                    let (place, notation) = describe(nine);
                    self.emit(&place, notation, columns::cells(nine), sink);
                }
            }
            Group::Unreadable(rows, problem) => {
                used += rows.len();
                let (place, notation) = describe(rows);
                self.emit(&place, notation, Err(problem), sink);
            }
        });
        self.skipped_lines += rows.len() - used;
    }

    /// The short cut for nine rows from `common`. False if it does not apply.
    #[inline(always)]
    fn emit_common(&mut self, nine: &[Row], sink: Sink) -> bool {
        let mut values = [0; 81];
        for (row, cells) in nine.iter().zip(values.as_chunks_mut().0) {
            match row.body {
                Body::Common(common, _) if !self.locates_cells => common.write_to(cells),
                _ => return false,
            }
        }
        let (place, notation) = describe(nine);
        sink(&self.entry(&place, notation, Ok(Grid::from_values(values))));
        true
    }
}

/// `rows` is not empty.
fn describe(rows: &[Row]) -> (Place, Notation) {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let is_coci = rows
        .iter()
        .any(|row| row.rule_above == Some(Rule::Coci) && row.notation() == Notation::Framed);
    let place = Place { span: first.place.span.start..last.place.span.end, ..first.place };
    (place, if is_coci { Notation::Coci } else { rows[rows.len() / 2].notation() })
}
