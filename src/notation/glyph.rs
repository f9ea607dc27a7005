//! Characters, sorted by the part that they can play in a grid.

use super::{Fault, Place, Problem, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Digit,
    /// Stands for an empty cell.
    Mark,
    Letter,
    Space,
    Tab,
    /// A comma or semicolon.
    Comma,
    Bar,
    /// A piece of a horizontal border.
    Border,
    Quote,
    Open,
    Close,
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// Full-width forms are folded to ASCII.
    pub character: char,
    pub class: Class,
    bytes: u8,
    column: u32,
    line: usize,
    offset: usize,
}

impl Glyph {
    pub fn span(&self) -> Span {
        self.offset..self.offset + usize::from(self.bytes)
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.class, Class::Digit | Class::Mark)
    }

    pub fn is_space(&self) -> bool {
        matches!(self.class, Class::Space | Class::Tab)
    }

    /// As a cell: its digit, or 0.
    pub fn value(&self) -> u8 {
        if self.class == Class::Digit { self.character as u8 - b'0' } else { 0 }
    }
}

/// Appends the glyphs of a line, or of a piece of one, and gives the column after them.
pub fn scan(text: &[u8], start: &Place, glyphs: &mut Vec<Glyph>) -> usize {
    let (mut at, mut column) = (0, start.column);
    while at < text.len() {
        let (character, bytes) = next_character(&text[at..]);
        let offset = start.span.start + at;
        if !is_invisible(character) {
            let character = fold(character);
            let (class, line) = (class_of(character), start.line);
            glyphs.push(Glyph { character, class, bytes, column: column as u32, line, offset });
        }
        at += usize::from(bytes);
        column += usize::from(character != '\u{FEFF}');
    }
    column
}

fn next_character(text: &[u8]) -> (char, u8) {
    match text {
        // A line break inside a string literal.
        [b'\\', b'n' | b'r', ..] => (' ', 2),
        [byte @ 0..0x80, ..] => (char::from(*byte), 1),
        _ => {
            let valid = text[..text.len().min(4)].utf8_chunks().next().map(|chunk| chunk.valid());
            match (valid.and_then(|valid| valid.chars().next()), text) {
                (Some(character), _) => (character, character.len_utf8() as u8),
                // Latin-1's no-break space.
                (None, [0xA0, ..]) => (' ', 1),
                // In GBK, Big5 and Shift JIS, a second byte can look like a bracket or a bar.
                (None, [_, 0x40..0x7F, ..]) => (char::REPLACEMENT_CHARACTER, 2),
                (None, _) => (char::REPLACEMENT_CHARACTER, 1),
            }
        }
    }
}

fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

fn fold(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

fn class_of(character: char) -> Class {
    match character {
        '0'..='9' => Class::Digit,
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | '·' | '•' | '□' => Class::Mark,
        '\t' => Class::Tab,
        ',' | ';' | '、' => Class::Comma,
        '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => {
            Class::Bar
        }
        '+' | '=' | '~' | '–' | '—' | '―' | '\u{2500}'..='\u{259F}' => Class::Border,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        '[' | '{' | '(' => Class::Open,
        ']' | '}' | ')' => Class::Close,
        _ if character.is_whitespace() => Class::Space,
        _ if character.is_ascii_punctuation() => Class::Punctuation,
        _ => Class::Letter,
    }
}

pub fn count(glyphs: &[Glyph], class: Class) -> usize {
    glyphs.iter().filter(|glyph| glyph.class == class).count()
}

pub fn trim(glyphs: &[Glyph], is_margin: fn(&Glyph) -> bool) -> &[Glyph] {
    let start = glyphs.iter().take_while(|glyph| is_margin(glyph)).count();
    let end = glyphs[start..].iter().rev().take_while(|glyph| is_margin(glyph)).count();
    &glyphs[start..glyphs.len() - end]
}

/// The stretches between separators, without the empty ones.
pub fn words(glyphs: &[Glyph], is_separator: fn(&Glyph) -> bool) -> Vec<&[Glyph]> {
    glyphs.split(is_separator).filter(|word| !word.is_empty()).collect()
}

pub fn spells(glyphs: &[Glyph], text: &str) -> bool {
    glyphs.iter().map(|glyph| glyph.character.to_ascii_lowercase()).eq(text.chars())
}

/// The glyphs as a message quotes them: short, and safe for a terminal.
pub fn excerpt(glyphs: &[Glyph]) -> String {
    const LONGEST: usize = 16;
    let shown = glyphs.iter().take(LONGEST).map(|glyph| glyph.character);
    let mut text: String = shown.map(|c| if c.is_control() { '\u{FFFD}' } else { c }).collect();
    if glyphs.len() > LONGEST {
        text.push('…');
    }
    text
}

pub fn place(glyphs: &[Glyph]) -> Place {
    match (glyphs.first(), glyphs.last()) {
        (Some(first), Some(last)) => Place {
            line: first.line,
            column: first.column as usize,
            span: first.offset..last.span().end,
        },
        _ => Place::start_of_line(1, 0),
    }
}

pub fn problem(fault: Fault, glyphs: &[Glyph]) -> Problem {
    Problem { fault, place: place(glyphs) }
}

pub fn not_a_cell(glyphs: &[Glyph]) -> Problem {
    problem(Fault::NotACell(excerpt(glyphs)), glyphs)
}

/// A space of no width after `glyph`, to keep the words of two lines apart.
pub fn line_break(glyph: Option<&Glyph>) -> Option<Glyph> {
    let offset = glyph?.span().end;
    Some(Glyph { character: ' ', class: Class::Space, bytes: 0, offset, ..*glyph? })
}
