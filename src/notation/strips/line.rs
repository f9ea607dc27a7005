//! Finds the strips on one line. Whatever stands around them is dressing.
//!
//! Brackets, punctuation and words part a line into phrases, and each phrase may be a strip. If
//! none is long enough for a row, the whole line is tried as one.

use super::strip::{Gap, HALF_A_GRID, Item, ROW_LIKE, Separator, Skeleton, Strip};
use super::{cut, items, overhang};
use crate::notation::lex::{Glyph, Kind, Token, Value};

#[derive(Default)]
pub struct Line {
    /// Each has the gap that brackets on this line make before it.
    pub strips: Vec<Strip>,
    /// The gap that brackets make after the last strip.
    pub gap_after: Gap,
    /// A bracket stands before the first strip.
    pub starts_with_bracket: bool,
    /// The line ends inside a list of values.
    pub is_list_open: bool,
}

/// `is_list_open` says whether the line starts inside a list.
pub fn read(glyphs: &[Glyph], tokens: &[Token], is_list_open: bool) -> Line {
    let mut line = Line { is_list_open, ..Line::default() };
    let (mut follows_words, mut is_in_leaf) = (false, false);
    let is_wall =
        |token: &Token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Quote | Kind::Other);
    for part in tokens.split_inclusive(is_wall) {
        let wall = part.last().filter(|last| is_wall(last));
        let phrase = &part[..part.len() - usize::from(wall.is_some())];
        let words = words_before_fields(phrase);
        if let Some(fields) = items::delimited(&phrase[words..], line.is_list_open) {
            line.add(fields, phrase, std::mem::take(&mut follows_words) || words > 0);
        } else {
            for piece in phrase.split_inclusive(|token| token.kind == Kind::Word) {
                let ends_in_word = piece.last().is_some_and(|last| last.kind == Kind::Word);
                let cells = &piece[..piece.len() - usize::from(ends_in_word)];
                if cells.iter().any(Token::is_cell_like) {
                    line.add(items::undelimited(cells), cells, follows_words);
                }
                let is_long = line.strips.last().is_some_and(|last| last.len() >= ROW_LIKE);
                follows_words = ends_in_word || (follows_words && !is_long);
                line.is_list_open &= !ends_in_word;
            }
        }
        match wall.map(|wall| (wall.kind, wall.is_tag())) {
            Some((Kind::Open, is_tag)) => (line.is_list_open, is_in_leaf) = (!is_tag, true),
            Some((Kind::Close, _)) => {
                line.is_list_open = false;
                // The bracket around one row parts nothing.
                if !std::mem::take(&mut is_in_leaf) {
                    line.gap_after.widen(Gap::EMPTY_LINE);
                }
            }
            // What follows is a string or a field's value, and no longer the list's own.
            _ => {
                let ends_list = |wall: &Token| wall.kind == Kind::Quote || wall.starts_with(':');
                line.is_list_open &= !wall.is_some_and(ends_list);
                continue;
            }
        }
        line.starts_with_bracket |= line.strips.is_empty();
    }
    if line.strips.iter().all(|strip| strip.len() < 9) && line.strips.len() > 1 {
        line.try_as_one_phrase(tokens);
    }
    line.describe(glyphs, tokens);
    overhang::note(&mut line.strips, glyphs);
    line
}

/// How many tokens to leave out of `DATA 5,3,0`. In `Puzzle 1,,,` and before a run, the number
/// may be no cell, so the words stay.
fn words_before_fields(phrase: &[Token]) -> usize {
    let is_delimiter = |token: &Token| matches!(token.kind, Kind::Delimiter(_));
    let (first, rest) = phrase.split_at(phrase.iter().position(is_delimiter).unwrap_or(0));
    let is_row = rest.iter().any(Token::is_cell_like)
        && rest.iter().filter(|token| is_delimiter(token)).count() < HALF_A_GRID;
    let last_word = first.iter().rposition(|token| token.kind == Kind::Word);
    last_word
        .filter(|&at| is_row && first[at..].iter().any(Token::is_cell_like))
        .map_or(0, |at| at + 1)
}

impl Line {
    fn add(
        &mut self,
        (separator, mut items): (Separator, Vec<Item>),
        phrase: &[Token],
        follows_words: bool,
    ) {
        let is_list = self.is_list_open;
        if is_list && separator == Separator::Delimiter(',') {
            // In a list, a comma at either end of the line adds no value.
            items.pop_if(|last| last.value == Value::Void);
            if !self.starts_with_bracket
                && items.first().is_some_and(|first| first.value == Value::Void)
            {
                items.remove(0);
            }
        }
        let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
        let skeleton = Skeleton {
            separator,
            follows_words: follows_words && !is_list,
            is_list,
            frame: frame(phrase, separator),
            lead: 0,
        };
        // A trimmed row of an open frame goes on after its last bar.
        let last_bar =
            phrase.last().filter(|last| last.kind == Kind::Delimiter('|') && items.len() == 6);
        let span = first.span.start..last_bar.map_or(last.span.end, |bar| bar.span.end);
        let first = self.strips.len();
        self.strips.extend(cut::at_breaks(Strip { items, skeleton, span, ..Strip::default() }));
        self.strips[first].gap = std::mem::take(&mut self.gap_after);
    }

    /// For a row with a slip such as `@` in it, or with punctuation between its cells.
    fn try_as_one_phrase(&mut self, tokens: &[Token]) {
        let (Some(first), Some(last)) = (self.strips.first(), self.strips.last()) else { return };
        let start = tokens.partition_point(|token| token.span.end <= first.span.start);
        let phrase = &tokens
            [start..tokens.partition_point(|token| token.span.start < last.span.end).max(start)];
        let (is_list, follows_words, gap) =
            (first.skeleton.is_list, first.skeleton.follows_words, first.gap);
        let found = items::delimited(phrase, is_list).unwrap_or_else(|| items::undelimited(phrase));
        let strangers = found.1.iter().filter(|item| item.value == Value::Stranger).count();
        if found.1.len() >= 9
            && strangers <= 2
            && phrase.iter().all(|token| !matches!(token.kind, Kind::Open | Kind::Close))
        {
            let mut whole = Self {
                is_list_open: is_list,
                gap_after: gap,
                starts_with_bracket: true,
                strips: Vec::new(),
            };
            whole.add(found, phrase, follows_words);
            self.strips = whole.strips;
        }
    }

    /// Notes on each strip what else stands on the line.
    fn describe(&mut self, glyphs: &[Glyph], tokens: &[Token]) {
        let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
        let visible = || tokens.iter().filter(|token| !token.is_blank());
        let is_key =
            |(key, sign): &(&Token, &Token)| key.is_value_key() && sign.spells_any(&[":", "="]);
        let key_end = visible().zip(visible().skip(1)).find(is_key).map(|(key, _)| key.span.end);
        let (mut lead, mut rest, mut is_first_after_key) = (0, glyphs, true);
        for strip in &mut self.strips {
            let before;
            (before, rest) =
                rest.split_at(rest.partition_point(|glyph| glyph.span.start < strip.span.start));
            let dressing = before.iter().filter(|glyph| !glyph.is_blank() && !glyph.is_cell());
            lead = dressing.fold(lead, |lead, glyph| fingerprint(lead, glyph.character as usize));
            strip.skeleton.lead = lead;
            strip.has_words = has_words;
            let is_after_key = key_end.is_some_and(|end| end <= strip.span.start);
            strip.is_field =
                is_after_key && std::mem::take(&mut is_first_after_key) && strip.len() == 1;
            strip.is_alone =
                visible().next().is_some_and(|first| first.span.start >= strip.span.start)
                    && visible().next_back().is_some_and(|last| last.span.end <= strip.span.end);
        }
    }
}

/// The widths of the boxes that end in a bar, or whether a table has outer bars.
fn frame(phrase: &[Token], separator: Separator) -> u32 {
    let is_bar = |token: &Token| token.kind == Kind::Delimiter('|');
    let bars = phrase.iter().filter(|token| is_bar(token)).count();
    let boxes = phrase.split(is_bar).take(bars).skip(usize::from(bars > 2));
    let widths = boxes.map(|inside| inside.iter().map(|token| token.glyphs.len()).sum());
    match separator {
        Separator::Delimiter(_) => u32::from(bars > 8),
        _ if bars < 2 => 0,
        _ => widths.fold(1, fingerprint),
    }
}

fn fingerprint(so_far: u32, next: usize) -> u32 {
    so_far.wrapping_mul(16_777_619).wrapping_add(next as u32 + 1)
}
