//! The strips of the lines so far, and what the other lines were.

use super::{flow, line, role};
use crate::notation::lex::{self, Glyph, LineKind};
use crate::notation::strip::{Gap, ROW_LIKE, Strip};

#[derive(Default)]
pub struct Strips {
    pub found: Vec<Strip>,
    /// Where each line of text starts, and each empty one.
    pub text_lines: Vec<usize>,
    pub empty_lines: Vec<usize>,
    /// What has come since the last strip.
    pub gap: Gap,
    pub is_in_comment: bool,
    pub is_list_open: bool,
    /// Strips that may turn out to be one, and so are not yet found.
    chain: Vec<Strip>,
    is_under_coci_rule: bool,
    reads_comments: bool,
    /// What stood before the last grid, which a grid that is cut short starts with too.
    known_lead: Option<char>,
}

impl Strips {
    pub fn new(known_lead: Option<char>, reads_comments: bool) -> Self {
        Self { known_lead, reads_comments, ..Self::default() }
    }

    /// The strips found, unless the next line can still change them.
    pub fn settled(&self) -> Option<&[Strip]> {
        self.chain.is_empty().then_some(&self.found)
    }

    /// Whether it had a row or more.
    pub fn add_line(&mut self, glyphs: &[Glyph], start: usize, is_embedded: bool) -> bool {
        let tokens = lex::tokens(glyphs);
        let kind = LineKind::of(glyphs, &tokens);
        if kind == LineKind::Empty {
            self.empty_lines.push(start);
            let is_in_row =
                self.is_list_open && self.chain.last().is_some_and(|last| last.len() != 9);
            self.widen_gap(if is_in_row { Gap::NONE } else { Gap::EMPTY_LINE });
            return false;
        }
        // A bracket at the end of a line may as well open a block of code.
        let has_values = self.chain.last().is_some_and(|last| last.skeleton.is_list);
        let is_in_list = self.is_list_open && (has_values || lex::may_start_list(&tokens));
        let mut line = line::read(glyphs, &tokens, is_in_list, is_embedded);
        self.is_in_comment = kind == LineKind::Comment
            && !self.reads_comments
            && !line.strips.first().is_some_and(|first| self.has_known_lead(first));
        if self.is_in_comment {
            self.text_lines.push(start);
            self.widen_gap(Gap::EMPTY_LINE);
            return false;
        }
        let is_expected = |strip: &Strip| self.has_known_lead(strip);
        line.keep(&role::may_be_cells(&line, kind, is_expected));
        if line.starts_with_bracket {
            self.end_chain();
        }
        if line.strips.is_empty() {
            line.strips.extend(flow::lone_invalid(&self.chain, &tokens));
        }
        let has_row = line.strips.iter().any(|strip| strip.len() >= ROW_LIKE);
        // A grid's worth of rows on one line is parted from the lines around it.
        let own_gap = match (line.strips.len(), kind) {
            (0, LineKind::Rule { is_coci, .. }) => {
                self.is_under_coci_rule = is_coci;
                Gap::RULE
            }
            (0, LineKind::Text | LineKind::Comment) => {
                self.text_lines.extend((!is_embedded).then_some(start));
                Gap::TEXT
            }
            (0, LineKind::Punctuation) | (5.., _) => Gap::EMPTY_LINE,
            _ => Gap::NONE,
        };
        self.widen_gap(own_gap);
        line.gap_after.widen(if line.strips.len() >= 5 { own_gap } else { Gap::NONE });
        for (at, strip) in line.strips.into_iter().enumerate() {
            self.add(Strip { line_start: start, ..strip }, at == 0);
        }
        self.widen_gap(line.gap_after);
        self.is_list_open = line.is_list_open;
        if !line.is_list_open && self.chain.last().is_some_and(Strip::is_run) {
            self.end_chain();
        }
        has_row
    }

    /// A strip that is known to be whole.
    pub fn add_whole(&mut self, mut strip: Strip) {
        strip.find_fillers();
        self.add(strip, false);
        self.end_chain();
        self.is_in_comment = false;
    }

    /// Puts a grid of records in its place. Their lines may have given strips, which it replaces.
    pub fn insert(&mut self, grid: Strip) {
        self.end_chain();
        let start = self.found.partition_point(|strip| strip.span.end <= grid.span.start);
        let end = self.found.partition_point(|strip| strip.span.start < grid.span.end).max(start);
        self.text_lines.retain(|line| !grid.span.contains(line));
        self.found.splice(start..end, [grid]);
    }

    fn has_known_lead(&self, strip: &Strip) -> bool {
        let recent =
            self.found.iter().chain(&self.chain).rev().take(9).filter(|row| row.len() >= 9);
        let mut known = recent.map(|row| row.skeleton.lead).chain([self.known_lead]);
        strip.skeleton.lead.is_some() && known.any(|lead| lead == strip.skeleton.lead)
    }

    fn add(&mut self, mut strip: Strip, starts_line: bool) {
        self.widen_gap(strip.gap);
        if !(starts_line && self.chain.last().is_some_and(|last| flow::can_follow(last, &strip))) {
            self.end_chain();
        }
        strip.gap = std::mem::take(&mut self.gap);
        strip.is_under_coci_rule = std::mem::take(&mut self.is_under_coci_rule);
        self.chain.push(strip);
    }

    pub fn widen_gap(&mut self, by: Gap) {
        self.gap.widen(by);
        if by != Gap::NONE {
            self.end_chain();
        }
    }

    pub fn end_chain(&mut self) {
        flow::join(&mut self.chain);
        self.found.append(&mut self.chain);
    }
}
