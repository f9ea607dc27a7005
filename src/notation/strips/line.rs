//! Finds the strips on one line. Whatever stands around them is dressing.
//!
//! Brackets, punctuation and words part a line into phrases, and each phrase may be a strip. If
//! none is long enough for a row, the whole line is tried as one.

use super::{attached, cut, items};
use crate::notation::lex::{Glyph, Kind, Token, Value, fingerprint};
use crate::notation::strip::{self, Gap, HALF_A_GRID, ROW_LIKE, Separator, Skeleton, Strip};

#[derive(Default)]
pub struct Line {
    /// Each has the gap that brackets on this line make before it.
    pub strips: Vec<Strip>,
    pub gap_after: Gap,
    /// A bracket stands before the first strip.
    pub starts_with_bracket: bool,
    /// The line ends inside a list of values.
    pub is_list_open: bool,
}

/// `is_list_open` says whether the line starts inside a list.
pub fn read(glyphs: &[Glyph], tokens: &[Token], is_list_open: bool, is_embedded: bool) -> Line {
    let mut line = Line { is_list_open, ..Line::default() };
    let (mut follows_words, mut is_in_leaf) = (false, false);
    let is_wall = |token: &Token| {
        matches!(token.kind, Kind::Open | Kind::Close | Kind::Quote | Kind::Punctuation)
    };
    for part in tokens.split_inclusive(is_wall) {
        let wall = part.last().filter(|last| is_wall(last));
        line.add_phrase(&part[..part.len() - usize::from(wall.is_some())], &mut follows_words);
        let Some(wall) = wall else { break };
        // The bracket around one row parts nothing, and after a quote or colon no list goes on.
        if wall.kind == Kind::Close && !is_in_leaf {
            line.gap_after.widen(Gap::EMPTY_LINE);
        }
        if matches!(wall.kind, Kind::Open | Kind::Close) {
            is_in_leaf = wall.kind == Kind::Open;
            line.is_list_open = is_in_leaf && !wall.is_tag();
            line.starts_with_bracket |= line.strips.is_empty();
        }
        line.is_list_open &= wall.kind != Kind::Quote && !wall.starts_with(':');
    }
    if line.strips.len() > 1 && line.strips.iter().all(|strip| strip.len() < 9) {
        line.try_as_one_phrase(tokens);
    }
    line.describe(glyphs, tokens, is_embedded);
    line
}

impl Line {
    fn add_phrase(&mut self, phrase: &[Token], follows_words: &mut bool) {
        let words = words_before_fields(phrase);
        if let Some(fields) = items::delimited(&phrase[words..], self.is_list_open) {
            return self.add(fields, phrase, std::mem::take(follows_words) || words > 0);
        }
        for piece in phrase.split_inclusive(|token| token.kind == Kind::Word) {
            let ends_in_word = piece.last().is_some_and(|last| last.kind == Kind::Word);
            let cells = &piece[..piece.len() - usize::from(ends_in_word)];
            if cells.iter().any(Token::is_cell_like) {
                self.add(items::undelimited(cells), cells, *follows_words);
            }
            *follows_words = ends_in_word
                || (*follows_words && self.strips.last().is_none_or(|last| last.len() < ROW_LIKE));
            self.is_list_open &= !ends_in_word;
        }
    }

    fn add(&mut self, (separator, mut items): items::Found, phrase: &[Token], follows_words: bool) {
        let is_list = self.is_list_open;
        if is_list && separator == Separator::Delimiter(',') {
            // In a list, a comma at either end of the line adds no value.
            items.pop_if(|last| last.value == Value::EmptyField);
            let starts_with_comma = !self.starts_with_bracket
                && items.first().is_some_and(|first| first.value == Value::EmptyField);
            items.drain(..usize::from(starts_with_comma));
        }
        let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
        let (follows_words, frame) = (follows_words && !is_list, frame(phrase, separator));
        let skeleton = Skeleton { separator, follows_words, is_list, frame, lead: None };
        // A trimmed row of an open frame goes on after its last bar.
        let last_bar =
            phrase.last().filter(|last| last.kind == Kind::Delimiter('|') && items.len() == 6);
        let span = first.span.start..last_bar.map_or(last.span.end, |bar| bar.span.end);
        let first = self.strips.len();
        cut::at_breaks(Strip { items, skeleton, span, ..Strip::default() }, &mut self.strips);
        self.strips[first].gap = std::mem::take(&mut self.gap_after);
    }

    /// For a row with a slip such as `8/9` in it, or with punctuation between its cells.
    fn try_as_one_phrase(&mut self, tokens: &[Token]) {
        let (first, end) = (&self.strips[0], self.strips[self.strips.len() - 1].span.end);
        let rest = &tokens[tokens.partition_point(|token| token.span.end <= first.span.start)..];
        let phrase = &rest[..rest.partition_point(|token| token.span.start < end)];
        let Skeleton { is_list, follows_words, .. } = first.skeleton;
        let found = items::delimited(phrase, is_list).unwrap_or_else(|| items::undelimited(phrase));
        let has_brackets =
            phrase.iter().any(|token| matches!(token.kind, Kind::Open | Kind::Close));
        let invalid = found.1.iter().filter(|item| item.value.is_invalid()).count();
        if found.1.len() >= 9 && invalid <= 2 && !has_brackets {
            let mut whole = Self { is_list_open: is_list, gap_after: first.gap, ..Self::default() };
            whole.add(found, phrase, follows_words);
            self.strips = whole.strips;
        }
    }

    /// Notes on each strip what else stands on the line.
    fn describe(&mut self, glyphs: &[Glyph], tokens: &[Token], is_embedded: bool) {
        let has_words = is_embedded || tokens.iter().any(|token| token.kind == Kind::Word);
        // `exit(1)` is code, but a row of `Some(5)` is a row.
        let has_call = tokens.iter().any(|token| token.is_call);
        let visible = || tokens.iter().filter(|token| !token.is_blank());
        let (mut lead, mut rest) = (None, glyphs);
        for strip in &mut self.strips {
            strip.find_fillers();
            let length = rest.partition_point(|glyph| glyph.span.start < strip.span.start);
            let before = rest.split_off(..length).unwrap_or_default();
            let dressing = before.iter().filter(|glyph| !glyph.is_blank() && !glyph.is_cell());
            strip.follows_colon =
                dressing.clone().next_back().is_some_and(|last| !last.character.is_alphabetic());
            lead = dressing.fold(lead, |lead, glyph| {
                Some(fingerprint(lead.into_iter().chain([glyph.character])))
            });
            strip.skeleton.lead = lead;
            strip.has_words = has_words || (has_call && strip.len() < ROW_LIKE);
            strip.attached = attached::find(strip, glyphs);
            strip.ends_line =
                visible().next_back().is_some_and(|last| last.span.end <= strip.span.end);
            strip.is_alone = !is_embedded
                && strip.ends_line
                && visible().next().is_some_and(|first| first.span.start >= strip.span.start);
        }
    }

    /// The gap before a strip that is dropped passes to the next.
    pub fn keep(&mut self, are_kept: &[bool]) {
        self.gap_after.widen(strip::retain(&mut self.strips, are_kept, Gap::NONE));
    }
}

/// How many tokens to leave out of `DATA 5,3,0`. In `Puzzle 1,,,` and before a run, the number
/// may be no cell, so the words stay.
fn words_before_fields(phrase: &[Token]) -> usize {
    let is_delimiter = |token: &&Token| matches!(token.kind, Kind::Delimiter(_));
    let (first, rest) =
        phrase.split_at(phrase.iter().position(|token| is_delimiter(&token)).unwrap_or(0));
    let Some(words) = first.iter().rposition(|token| token.kind == Kind::Word) else { return 0 };
    let has_cells = [&first[words..], rest].iter().all(|part| part.iter().any(Token::is_cell_like));
    if has_cells && rest.iter().filter(is_delimiter).count() < HALF_A_GRID { words + 1 } else { 0 }
}

/// The widths of the boxes that end in a bar, or whether a table has outer bars.
fn frame(phrase: &[Token], separator: Separator) -> Option<char> {
    let is_bar = |token: &Token| token.kind == Kind::Delimiter('|');
    let bars = phrase.iter().filter(|token| is_bar(token)).count();
    let boxes = phrase.split(is_bar).take(bars).skip(usize::from(bars > 2));
    let width = |inside: &[Token]| inside.iter().map(|token| token.glyphs.len()).sum::<usize>();
    match separator {
        Separator::Delimiter(_) => (bars > 9).then_some('|'),
        _ => (bars >= 2).then(|| fingerprint(boxes.map(|inside| char::from(width(inside) as u8)))),
    }
}
