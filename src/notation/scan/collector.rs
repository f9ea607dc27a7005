//! Takes what the parsers find, in the order of the text: lines, rows and records.

use crate::notation::board::{Company, FoundBoard};
use crate::notation::lex::{self, Glyph};
use crate::notation::records::{Lists, Record, RecordLines};
use crate::notation::strip::{Gap, HALF_A_GRID, Strip};
use crate::notation::strips::Strips;
use crate::notation::{Span, rules, sizes};

pub struct Collector<'a> {
    pub text: &'a [u8],
    pub strips: Strips,
    pub record_lines: RecordLines,
    pub records: Lists,
    /// What is known to be no grid, though it may be laid out like one.
    pub passed_over: Vec<Span>,
    pub company: Company,
    /// The boards that were not taken in that company.
    pub doubted: Vec<FoundBoard>,
}

impl Collector<'_> {
    /// A line `is_embedded` if it is a field's value, whose name stands beside it as words would.
    pub fn add_line(&mut self, glyphs: Vec<Glyph>, start: usize, is_embedded: bool) {
        let boards = self.boards_in(&glyphs);
        let (taken, doubted): (Vec<_>, _) =
            boards.into_iter().partition(|it| self.company.takes(it));
        self.doubted.extend(doubted);
        if taken.is_empty() {
            return self.add_classic_line(glyphs, start, is_embedded);
        }
        // Beside a board there may be a classic grid too, as the answer to a killer is.
        let mut rest = &glyphs[..];
        for board in taken.into_iter().map(Some).chain([None]) {
            let span = board.as_ref().map_or(usize::MAX..usize::MAX, |board| board.span.clone());
            let before = &rest[..rest.partition_point(|glyph| glyph.span.start < span.start)];
            if before.len() >= HALF_A_GRID {
                self.add_classic_line(before.to_vec(), start, true);
            }
            rest = &rest[rest.partition_point(|glyph| glyph.span.start < span.end)..];
            self.add_boards(Vec::from_iter(board));
        }
    }

    /// In the order of the line.
    fn boards_in(&self, line: &[Glyph]) -> Vec<FoundBoard> {
        let mut visible = line.iter().filter(|glyph| !glyph.is_blank());
        let (Some(first), Some(last)) = (visible.next(), line.last()) else { return Vec::new() };
        if first.character == '#' {
            return Vec::new();
        }
        let mut boards =
            rules::puzzles_in(first.span.start..last.span.end.max(first.span.start), self.text);
        let is_apart = |run: &FoundBoard| {
            boards.iter().all(|it| it.span.end <= run.span.start || run.span.end <= it.span.start)
        };
        let runs: Vec<_> = sizes::runs_in(line, self.text).into_iter().filter(is_apart).collect();
        boards.extend(runs);
        boards.sort_by_key(|board| board.span.start);
        boards
    }

    /// Whether their text is now accounted for.
    pub fn add_boards(&mut self, boards: Vec<FoundBoard>) -> bool {
        let Some(first) = boards.first() else { return false };
        let (takes, is_matrix) = (self.company.takes(first), first.is_matrix);
        if takes {
            boards.into_iter().for_each(|board| self.add_row(Strip::of_board(board)));
            return true;
        }
        if is_matrix {
            self.strips.text_lines.push(first.span.start);
            self.strips.widen_gap(Gap::TEXT);
        }
        self.doubted.extend(boards.into_iter().take(1));
        is_matrix
    }

    /// Whether the last cells may be a board if nothing follows them, as 256 zeros may.
    pub fn awaits_company(&self) -> bool {
        let last = self.doubted.last().zip(self.strips.found.last());
        self.company == Company::Unknown
            && last.is_some_and(|(board, strip)| {
                Company::Nothing.takes(board) && strip.span.start < board.span.end
            })
    }

    fn add_classic_line(&mut self, mut glyphs: Vec<Glyph>, start: usize, is_embedded: bool) {
        let is_record = self.record_lines.add(&glyphs, &mut self.records, self.text);
        lex::find_cells(&mut glyphs);
        if self.strips.add_line(&glyphs, start, is_embedded) && !is_record {
            self.finish_records();
        }
        self.take_record_grids();
    }

    /// Text that a parsed value follows on its line.
    pub fn add_lead(&mut self, glyphs: &[Glyph], start: usize) {
        if self.strips.add_line(glyphs, start, false) {
            self.finish_records();
        }
    }

    pub fn add_row(&mut self, row: Strip) {
        self.finish_records();
        self.strips.add_whole(row);
    }

    pub fn add_record(&mut self, record: Record) {
        self.record_lines.add_parsed(record, &mut self.records, self.text);
        self.take_record_grids();
    }

    /// After records that one array or element holds.
    pub fn end_group(&mut self) {
        self.records.end_group(self.text);
        self.take_record_grids();
    }

    pub fn has_open_records(&self) -> bool {
        !self.records.is_empty() || !self.record_lines.is_idle()
    }

    pub fn finish_records(&mut self) {
        if self.has_open_records() {
            self.record_lines.finish(&mut self.records, self.text);
            self.take_record_grids();
        }
    }

    fn take_record_grids(&mut self) {
        self.records.finished.drain(..).for_each(|grid| self.strips.insert(grid));
    }
}
