//! Characters, sorted by the part that they can play in a grid.

use crate::notation::{Span, html};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Digit,
    /// Stands for an empty cell.
    Mark,
    /// Stands where a cell should: a slip, or an unusual mark. Only `signs` gives this class.
    Sign,
    Letter,
    Space,
    /// Can part the fields of a table.
    Delimiter,
    /// A piece of a horizontal border.
    Stroke,
    Quote,
    Open,
    Close,
    Punctuation,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    /// Characters that mean the same are folded to one: `５` to `5`, `│` to `|`.
    pub character: char,
    pub class: Class,
    pub span: Span,
}

impl Glyph {
    pub fn is_cell(&self) -> bool {
        matches!(self.class, Class::Digit | Class::Mark | Class::Sign)
    }

    /// `#` is one only in a frame drawn with it.
    pub fn is_bar(&self) -> bool {
        self.class == Class::Delimiter && matches!(self.character, '|' | '#')
    }

    /// Whether it can stand between two cells, and in none.
    pub fn is_separator(&self) -> bool {
        matches!(
            self.class,
            Class::Space | Class::Delimiter | Class::Quote | Class::Open | Class::Close
        )
    }

    pub fn is_blank(&self) -> bool {
        self.class == Class::Space || self.character == '\t'
    }
}

pub fn count(glyphs: &[Glyph], class: Class) -> usize {
    glyphs.iter().filter(|glyph| glyph.class == class).count()
}

/// In either case; `text` is in lower case.
pub fn spells(glyphs: &[Glyph], text: &str) -> bool {
    glyphs.iter().map(|glyph| glyph.character.to_ascii_lowercase()).eq(text.chars())
}

/// One character that stands for a whole word, so that words are cheap to compare.
pub fn fingerprint(word: impl IntoIterator<Item = char>) -> char {
    const PRIVATE_USE: u32 = 0x10_0000;
    let mix = |sum: u32, next: char| sum.wrapping_mul(16_777_619) ^ u32::from(next);
    let sum = word.into_iter().fold(1, mix);
    char::from_u32(PRIVATE_USE + sum % 0xFFF1).unwrap_or_default()
}

/// Adds the glyphs of `text`, which starts at `offset`. A terminal's colours have none.
pub fn scan(text: &[u8], offset: usize, glyphs: &mut Vec<Glyph>) {
    glyphs.reserve(text.len());
    if !text.contains(&0x1B) {
        return scan_visible(text, offset, glyphs);
    }
    for part in anstream::adapter::strip_bytes(text) {
        scan_visible(part, offset + (part.as_ptr().addr() - text.as_ptr().addr()), glyphs);
    }
}

fn scan_visible(text: &[u8], offset: usize, glyphs: &mut Vec<Glyph>) {
    // HoDoKu's `+5` is a digit that the solver placed, but in `53++7` a plus is an empty cell.
    let has_placed =
        text.contains(&b'+') && text.len() != 9 && !text.windows(2).any(|pair| pair == b"++");
    let mut at = 0;
    while at < text.len() {
        let (character, length) = match text[at..] {
            [b'+', digit @ b'1'..=b'9', ..] if has_placed => (char::from(digit), 2),
            _ => next_character(&text[at..]),
        };
        let span = offset + at..offset + at + length;
        at += length;
        match fold(character) {
            None => {}
            // Autocorrect makes this of three dots.
            Some('…') => {
                glyphs.extend(vec![Glyph { character: '.', class: Class::Mark, span }; 3])
            }
            Some(character) => glyphs.push(Glyph { character, class: class_of(character), span }),
        }
    }
}

/// An escape or an entity is the one character that it stands for.
fn next_character(text: &[u8]) -> (char, usize) {
    match text {
        [b'&', ..] => entity(text).unwrap_or(('&', 1)),
        // A LaTeX command. In a string literal, `\nx` is a line break and an empty cell.
        [b'\\', b'a'..=b'z', b'a'..=b'w', ..] => {
            (' ', 1 + text[1..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count())
        }
        [b'\\', b'n' | b'r', ..] => ('\\', 2),
        [b'\\', b't', ..] => ('\t', 2),
        [b'\\', b'"', ..] => ('"', 2),
        [byte @ 0..0x80, ..] => (char::from(*byte), 1),
        _ => beyond_ascii(text),
    }
}

fn entity(text: &[u8]) -> Option<(char, usize)> {
    let name =
        text[1..].iter().take(32).take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#');
    let written = text.get(..name.count() + 2).filter(|written| written.ends_with(b";"))?;
    Some((html::character(written)?, written.len()))
}

fn beyond_ascii(text: &[u8]) -> (char, usize) {
    let valid = text[..text.len().min(4)].utf8_chunks().next().map(|chunk| chunk.valid());
    match (valid.and_then(|valid| valid.chars().next()), text) {
        (Some(character), _) => (character, character.len_utf8()),
        // Latin-1's no-break space.
        (None, [0xA0, ..]) => (' ', 1),
        // In GBK, Big5 and Shift JIS, a second byte can look like a bracket or a bar.
        (None, [_, 0x40..0x7F, ..]) => (char::REPLACEMENT_CHARACTER, 2),
        (None, _) => (char::REPLACEMENT_CHARACTER, 1),
    }
}

/// `None` for a character that does not show by itself.
#[rustfmt::skip]
fn fold(character: char) -> Option<char> {
    Some(match character {
        '"'..='~' | ' ' => character,
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '!' | '！' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        '＂'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '、' => ',',
        '–' | '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    })
}

#[rustfmt::skip]
fn class_of(character: char) -> Class {
    match character {
        '0'..='9' => Class::Digit,
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | '·' | '•' | '∙' | '⋅' | '・' | '□' | '▢' | '◻' | '⬜' | '⬛' => Class::Mark,
        ',' | ';' | '\t' | '&' | '|' => Class::Delimiter,
        '+' | '=' | '~' | '—' | '―' | '\u{2500}'..='\u{259F}' => Class::Stroke,
        '"' | '\'' | '`' => Class::Quote,
        '[' | '{' | '(' => Class::Open,
        ']' | '}' | ')' => Class::Close,
        '←'..='⇿' => Class::Punctuation,
        _ if character.is_whitespace() => Class::Space,
        _ if character.is_ascii_punctuation() => Class::Punctuation,
        _ => Class::Letter,
    }
}
