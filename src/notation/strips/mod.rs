//! Lines to strips, each with the gap before it. Nothing here knows where a grid ends.

mod cut;
mod dressing;
mod flow;
mod items;
mod line;
mod overhang;
mod sift;
mod strip;

pub use strip::{Gap, Item, Joint, ROW_LIKE, Separator, Skeleton, Strip};

use super::lex::{self, Class, Glyph, Kind, Token};

/// The strips of the lines so far, and what the other lines were.
#[derive(Default)]
pub struct Strips {
    pub found: Vec<Strip>,
    /// Where each line of text starts, and each empty one.
    pub text_lines: Vec<usize>,
    pub empty_lines: Vec<usize>,
    /// Where each heading such as `row,column,digit` starts, and whether the column comes first.
    pub triple_headings: Vec<(usize, bool)>,
    /// What has come since the last strip.
    pub gap: Gap,
    pub is_in_comment: bool,
    /// Strips that may turn out to be one, and so are not yet found.
    chain: Vec<Strip>,
    is_list_open: bool,
    is_under_coci_rule: bool,
    reads_comments: bool,
    /// What stood before the last grid, which a grid that is cut short starts with too.
    known_lead: u32,
}

impl Strips {
    pub fn new(known_lead: u32, reads_comments: bool) -> Self {
        Self { known_lead, reads_comments, ..Self::default() }
    }

    /// Whether the next line can change nothing in the strips found.
    pub fn is_between_strips(&self) -> bool {
        self.chain.is_empty()
    }

    /// Whether nothing so far bears on the lines to come.
    pub fn is_idle(&self) -> bool {
        self.found.is_empty()
            && self.chain.is_empty()
            && self.triple_headings.is_empty()
            && !self.is_list_open
    }

    pub fn add_line(&mut self, text: &[u8], start: usize) {
        let glyphs = lex::glyphs(text, start);
        let tokens = lex::tokens(&glyphs);
        let is_sheet_row = glyphs.iter().filter(|glyph| glyph.character == '\t').count() >= 8;
        if glyphs.iter().all(Glyph::is_blank) && !is_sheet_row {
            self.empty_lines.push(start);
            let is_in_row =
                self.is_list_open && self.chain.last().is_some_and(|last| last.len() != 9);
            return self.widen_gap(if is_in_row { Gap::NONE } else { Gap::EMPTY_LINE });
        }
        // A bracket at the end of a line may as well open a block of code.
        let has_values = self.chain.last().is_some_and(|last| last.skeleton.is_list);
        let is_list_open = self.is_list_open && (has_values || dressing::may_start_list(&tokens));
        let mut line = line::read(&glyphs, &tokens, is_list_open);
        let starts_as_row =
            line.strips.first().is_some_and(|first| self.is_known_lead(first.skeleton.lead));
        self.is_in_comment =
            dressing::is_comment(&tokens) && !self.reads_comments && !starts_as_row;
        self.triple_headings.extend(dressing::triple_heading(&tokens).map(|order| (start, order)));
        if self.is_in_comment {
            self.text_lines.push(start);
            return self.widen_gap(Gap::EMPTY_LINE);
        }

        let is_rule = dressing::is_rule(&glyphs);
        if is_rule {
            sift::sift_rule(&mut line, lex::count(&glyphs, Class::Stroke) > 0);
        }
        sift::sift(&mut line, self.is_under_row(), &|lead| self.is_known_lead(lead));
        if line.strips.is_empty() {
            line.strips.extend(flow::lone_stranger(&self.chain, &tokens));
        }
        if line.starts_with_bracket {
            self.end_chain_unless_of_fields();
        }
        if line.strips.is_empty() {
            self.add_dressing(&glyphs, &tokens, start, is_rule);
        }
        // A grid's worth of rows on one line is parted from the lines around it.
        let own_gap = if line.strips.len() >= 5 { Gap::EMPTY_LINE } else { Gap::NONE };
        self.widen_gap(own_gap);
        for (at, strip) in line.strips.into_iter().enumerate() {
            self.add_strip(Strip { line_start: start, ..strip }, at == 0);
        }
        self.widen_gap(line.gap_after);
        self.widen_gap(own_gap);
        self.is_list_open = line.is_list_open;
        if self
            .chain
            .last()
            .is_some_and(|last| last.is_run() && (last.len() == 81 || !line.is_list_open))
        {
            self.end_chain();
        }
    }

    fn is_under_row(&self) -> bool {
        let last = self.chain.last().or(self.found.last());
        self.gap < Gap::TEXT && last.is_some_and(|last| last.len() >= 9 && last.has_words)
    }

    fn is_known_lead(&self, lead: u32) -> bool {
        let recent = self.found.iter().chain(&self.chain).rev().take(9);
        let mut known = recent.filter(|strip| strip.len() >= 9).map(|strip| strip.skeleton.lead);
        lead != 0 && (lead == self.known_lead || known.any(|known| known == lead))
    }

    /// A line without a strip.
    fn add_dressing(&mut self, glyphs: &[Glyph], tokens: &[Token], start: usize, is_rule: bool) {
        if is_rule {
            self.is_under_coci_rule = dressing::is_coci_rule(glyphs);
            self.widen_gap(Gap::RULE);
        } else if dressing::is_text(tokens) {
            self.text_lines.push(start);
            self.widen_gap(Gap::TEXT);
        } else if !tokens.iter().any(|token| matches!(token.kind, Kind::Open | Kind::Close)) {
            self.widen_gap(Gap::EMPTY_LINE);
        }
    }

    fn add_strip(&mut self, mut strip: Strip, starts_line: bool) {
        self.widen_gap(strip.gap);
        let follows = |last: &Strip| {
            (last.is_field && strip.is_field)
                || (starts_line && self.gap == Gap::NONE && flow::can_follow(last, &strip))
        };
        if !self.chain.last().is_some_and(follows) {
            self.end_chain();
        }
        strip.gap = std::mem::take(&mut self.gap);
        strip.is_under_coci_rule = std::mem::take(&mut self.is_under_coci_rule);
        self.chain.push(strip);
    }

    fn widen_gap(&mut self, by: Gap) {
        self.gap.widen(by);
        if by != Gap::NONE {
            self.end_chain_unless_of_fields();
        }
    }

    /// The other fields of each object stand between those.
    fn end_chain_unless_of_fields(&mut self) {
        if !self.chain.last().is_some_and(|last| last.is_field) {
            self.end_chain();
        }
    }

    pub fn end_chain(&mut self) {
        self.found.extend(flow::join(std::mem::take(&mut self.chain)));
    }
}
