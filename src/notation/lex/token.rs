//! Groups glyphs into tokens, and tells the words that look like cells from those that do not.

use super::glyph::{Class, Glyph, count, spells};
use super::value::Value;
use crate::notation::Span;

/// More than half a grid in one word was meant as one.
const LONG_WORD: usize = 41;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A cell, or a short word such as `O` or `r1` that may be a slip or a label.
    Single(Value),
    /// Several cells with nothing between them, or else a number.
    Packed,
    Word,
    Space,
    Delimiter(char),
    Quote,
    /// A bracket, or a forum's tag.
    Open,
    Close,
    /// Strokes and punctuation.
    Punctuation,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub glyphs: &'a [Glyph],
    /// With the quotes, if the token had any.
    pub span: Span,
    /// It is the argument in `Some(5)` or `exit(1)`.
    pub is_call: bool,
}

impl<'a> Token<'a> {
    /// `glyphs` is not empty.
    fn new(kind: Kind, glyphs: &'a [Glyph]) -> Self {
        Self {
            kind,
            glyphs,
            is_call: false,
            span: glyphs[0].span.start..glyphs[glyphs.len() - 1].span.end,
        }
    }

    pub fn starts_with(&self, character: char) -> bool {
        self.glyphs.first().is_some_and(|glyph| glyph.character == character)
    }

    pub fn spells_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| spells(self.glyphs, word))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Space | Kind::Delimiter('\t'))
    }

    /// Whether it takes the place of one or more cells.
    pub fn is_cell_like(&self) -> bool {
        matches!(self.kind, Kind::Single(_) | Kind::Packed)
    }
}

pub fn split(mut line: &[Glyph]) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(line.len());
    while let Some(first) = line.first() {
        let run_of = |is_part: &dyn Fn(&Glyph) -> bool| 1 + length_of(&line[1..], is_part);
        let repeated = || run_of(&|glyph| glyph.character == first.character);
        let (kind, length) = match (first.class, first.character) {
            (Class::Digit | Class::Mark | Class::Sign | Class::Letter, _) => {
                let (word, rest) = line.split_at(word_length(line));
                push_word(word, &mut tokens);
                line = rest;
                continue;
            }
            (Class::Space, _) => (Kind::Space, run_of(&|glyph| glyph.class == Class::Space)),
            _ if first.is_bar() => (Kind::Delimiter('|'), 1),
            (Class::Delimiter, delimiter) => (Kind::Delimiter(delimiter), 1),
            // Three quotes are a fence around the text.
            (Class::Quote, _) if repeated() >= 3 => (Kind::Punctuation, repeated()),
            (Class::Quote, _) => (Kind::Quote, 1),
            (_, '[') => forum_tag(line).unwrap_or((Kind::Open, 1)),
            (Class::Open, _) => (Kind::Open, 1),
            (Class::Close, _) => (Kind::Close, 1),
            // As pandas and R write an empty cell.
            (_, '<') if line.get(..4).is_some_and(|four| spells(four, "<na>")) => {
                (Kind::Single(Value::Mark('n')), 4)
            }
            _ if is_mistyped_float(line, tokens.last()) => (Kind::Single(Value::Invalid), 2),
            (_, '#') => hash_word(line).unwrap_or((Kind::Punctuation, 1)),
            _ => (Kind::Punctuation, repeated()),
        };
        tokens.push(Token::new(kind, &line[..length]));
        line = &line[length..];
    }
    tokens
}

fn length_of(glyphs: &[Glyph], is_part: &dyn Fn(&Glyph) -> bool) -> usize {
    glyphs.iter().take_while(|glyph| is_part(glyph)).count()
}

fn word_length(line: &[Glyph]) -> usize {
    let is_part = |glyph: &Glyph| glyph.is_cell() || glyph.class == Class::Letter;
    // In a link, `?` ends the address.
    let ends_address = |at: usize| matches!(&line[..at], [.., letter, mark] if letter.class == Class::Letter && mark.character == '?');
    let length =
        (1..line.len()).find(|&at| !is_part(&line[at]) || ends_address(at)).unwrap_or(line.len());
    let has_exponent = line.get(length - 1..length + 3).is_some_and(|end| spells(end, "e+00"));
    if has_exponent { length + 3 } else { length }
}

/// `@.` among numpy's `5.`, where the point alone would be an empty cell.
fn is_mistyped_float(line: &[Glyph], before: Option<&Token>) -> bool {
    matches!(line, [_, point, rest @ ..] if point.character == '.' && !rest.first().is_some_and(Glyph::is_cell))
        && before.is_some_and(|before| matches!(before.kind, Kind::Space | Kind::Open))
}

fn push_word<'a>(word: &'a [Glyph], tokens: &mut Vec<Token<'a>>) {
    let letters = count(word, Class::Letter);
    let stretches = || word.chunk_by(|one, next| one.is_cell() == next.is_cell());
    let kind = match Value::of_word(word) {
        Some(value) => Kind::Single(value),
        None if word.len() >= LONG_WORD => {
            // A few letters are slips of the pen. Many make a hash, or a name before the cells.
            if letters > 4 || stretches().any(|stretch| (81..=83).contains(&stretch.len())) {
                let kind = |part: &[Glyph]| part[0].is_cell() && part.len() >= LONG_WORD;
                let token =
                    |part| Token::new(if kind(part) { Kind::Packed } else { Kind::Word }, part);
                return tokens.extend(stretches().map(token));
            }
            Kind::Packed
        }
        None if is_date(word)
            || is_hexadecimal(word)
            || (letters > 0 && word[word.len() - 1].character == '?') =>
        {
            Kind::Word
        }
        None if word.len() <= 2 && letters == 1 => Kind::Single(Value::of_other(word)),
        None if letters * 3 <= word.len() => Kind::Packed,
        None => Kind::Word,
    };
    tokens.push(Token::new(kind, word));
}

/// Or a range of years.
fn is_date(word: &[Glyph]) -> bool {
    if !matches!(word.len(), 9 | 10) {
        return false;
    }
    let parts = || word.split(|glyph| glyph.class != Class::Digit);
    let has_lengths = |lengths: &[usize]| parts().map(<[Glyph]>::len).eq(lengths.iter().copied());
    let is_year = |part: &[Glyph]| spells(&part[..2], "19") || spells(&part[..2], "20");
    has_lengths(&[4, 2, 2])
        || has_lengths(&[2, 2, 4])
        || (has_lengths(&[4, 4]) && parts().all(is_year))
}

/// No row has both `0` and `x` for an empty cell.
fn is_hexadecimal(word: &[Glyph]) -> bool {
    word.split_at_checked(2).is_some_and(|(prefix, digits)| {
        spells(prefix, "0x") && digits.iter().all(|glyph| glyph.character.is_ascii_hexdigit())
    })
}

/// `[td]` or `[/td]`, as forums write a table.
fn forum_tag(line: &[Glyph]) -> Option<(Kind, usize)> {
    let is_closing = line.get(1)?.character == '/';
    let rest = &line[1 + usize::from(is_closing)..];
    let name = ["td]", "th]", "tr]", "b]"]
        .into_iter()
        .find(|name| rest.get(..name.len()).is_some_and(|start| spells(start, name)))?;
    Some((if is_closing { Kind::Close } else { Kind::Open }, line.len() - rest.len() + name.len()))
}

/// `#12`, or a spreadsheet's error such as `#DIV/0!`. Any other `#` may start a comment.
fn hash_word(line: &[Glyph]) -> Option<(Kind, usize)> {
    let digits = length_of(&line[1..], &|glyph| glyph.class == Class::Digit);
    let name = 1 + length_of(&line[1..], &|glyph| matches!(glyph.character, 'A'..='Z' | '/' | '0'));
    let is_error = name > 3 && line.get(name).is_some_and(|end| matches!(end.character, '|' | '?'));
    if is_error || spells(&line[..name], "#n/a") {
        return Some((Kind::Single(Value::Invalid), name + usize::from(is_error)));
    }
    let is_number = (1..7).contains(&digits) && !line.get(1 + digits).is_some_and(Glyph::is_cell);
    is_number.then_some((Kind::Punctuation, 1 + digits))
}
