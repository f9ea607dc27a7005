//! Characters, sorted by the part that they can play in a grid.

use crate::notation::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Digit,
    /// Stands for an empty cell.
    Mark,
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
        matches!(self.class, Class::Digit | Class::Mark)
    }

    /// `#` is one only in a frame drawn with it.
    pub fn is_bar(&self) -> bool {
        self.class == Class::Delimiter && matches!(self.character, '|' | '#')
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

pub fn scan(line: &[u8], offset: usize) -> Vec<Glyph> {
    let (mut glyphs, mut at) = (Vec::with_capacity(line.len()), 0);
    while at < line.len() {
        let (character, length) = next_character(&line[at..]);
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
    glyphs
}

/// An escape or an entity is the one character that it stands for.
fn next_character(text: &[u8]) -> (char, usize) {
    match text {
        // A terminal's colour.
        [0x1B, b'[', rest @ ..] => {
            let codes = rest.iter().take_while(|byte| matches!(byte, b'0'..=b';')).count();
            ('\u{200B}', text.len().min(codes + 3))
        }
        [b'&', name @ ..] => {
            let length = name
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'#')
                .count();
            match name.get(..=length) {
                Some(b"quot;") => ('"', 6),
                Some([_, _, .., b';']) if length < 8 => (' ', length + 2),
                _ => ('&', 1),
            }
        }
        // A LaTeX command. In a string literal, `\nx` is a line break and an empty cell.
        [b'\\', b'a'..=b'z', b'a'..=b'w', ..] => {
            (' ', 1 + text[1..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count())
        }
        [b'\\', b'n' | b'r', ..] => ('\\', 2),
        [b'\\', b't', ..] => ('\t', 2),
        [b'\\', b'"', ..] => ('"', 2),
        // HoDoKu marks a digit that the solver placed.
        [b'+', digit @ b'1'..=b'9', ..] => (char::from(*digit), 2),
        [byte @ 0..0x80, ..] => (char::from(*byte), 1),
        _ => beyond_ascii(text),
    }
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
