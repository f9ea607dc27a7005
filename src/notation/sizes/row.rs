//! A line to its cells.

use super::{CLASSIC, WIDEST_ROW};
use crate::notation::lex::{self, Class, Glyph, Value};
use crate::notation::{Notation, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// An empty field.
    Blank,
    /// Such as `.`, `__` or `null`.
    Mark(char),
    Number(i64),
    Letter(char),
    Other,
}

/// One cell, as it is written.
#[derive(Clone, Debug)]
pub struct Token {
    pub sign: Sign,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Token>,
    pub span: Span,
    pub notation: Notation,
    pub is_packed: bool,
    /// How many cells stand before each bar or gap within it.
    pub breaks: Vec<usize>,
    /// A border or an empty line stands above it.
    pub starts_band: bool,
}

impl Token {
    /// `at` is where it stands if it has no glyphs.
    pub fn of(glyphs: &[Glyph], at: usize) -> Self {
        let start = glyphs.iter().take_while(|glyph| glyph.is_separator()).count();
        let end = glyphs.iter().rposition(|glyph| !glyph.is_separator()).map_or(start, |it| it + 1);
        let word = &glyphs[start..end];
        let (Some(first), Some(last)) = (word.first(), word.last()) else {
            return Self { sign: Sign::Blank, span: at..at };
        };
        let sign = match first.character {
            letter if word.len() == 1 && letter.is_ascii_alphabetic() => Sign::Letter(letter),
            digit @ '0'..='9' if word.len() == 1 => Sign::Number(digit as i64 - '0' as i64),
            mark if word.iter().all(|glyph| glyph.class == Class::Mark) => Sign::Mark(mark),
            _ => match Value::of_word(word) {
                Some(Value::Digit(digit)) => Sign::Number(digit.into()),
                Some(_) => Sign::Mark('n'),
                None => whole_number(word).map_or(Sign::Other, Sign::Number),
            },
        };
        Self { sign, span: first.span.start..last.span.end }
    }

    /// Of a value that a parser has found.
    pub fn at(span: &Span, text: &[u8]) -> Self {
        Self::of(&lex::glyphs(&text[span.clone()], span.start), span.start)
    }

    pub fn each_of(glyphs: &[Glyph]) -> impl Iterator<Item = Self> {
        glyphs.chunks(1).map(|glyph| Self::of(glyph, glyph[0].span.start))
    }
}

impl Row {
    pub fn parsed(cells: Vec<Token>, span: Span, notation: Notation) -> Self {
        Self { cells, span, notation, is_packed: false, breaks: Vec::new(), starts_band: false }
    }

    /// A quick test that spares prose, and the rows and runs of classic grids, a second lexing.
    pub fn may_start_table(line: &[u8]) -> bool {
        // What stands before an equals sign or after a list is no cell.
        let line =
            line.iter().rposition(|byte| b"]}".contains(byte)).map_or(line, |end| &line[..end]);
        let line = memchr::memrchr(b'=', line).map_or(line, |at| &line[at..]);
        let is_sign = |byte: &u8| byte.is_ascii_alphanumeric() || b"._*".contains(byte);
        let words = line.split(|byte| !is_sign(byte)).filter(|word| !word.is_empty());
        let (mut signs, mut shortest, mut longest_with_letters) = (0, usize::MAX, 0);
        for word in words {
            (signs, shortest) = (signs + word.len(), shortest.min(word.len()));
            if word.iter().any(u8::is_ascii_alphabetic) && !lex::is_empty_word(word) {
                longest_with_letters = longest_with_letters.max(word.len());
            }
            // Packed groups of letters are equally long, and words are not.
            if word.len() > WIDEST_ROW || longest_with_letters > shortest + 1 {
                return false;
            }
        }
        let fields = 1 + line.iter().filter(|byte| b",;\t".contains(byte)).count();
        line.len() >= 3
            && fields != CLASSIC
            && (signs, fields) != (CLASSIC, 1)
            && signs <= 4 * WIDEST_ROW
    }

    /// `None` unless most of what it holds are cells. It may have any number of them.
    pub fn of(line: &[Glyph]) -> Option<Self> {
        // As in `int grid[4][4] = {{1, 2, 3, 4},`.
        let line = line.rsplit(|glyph| glyph.character == '=').next()?;
        let span = line.first()?.span.start..line.last()?.span.end;
        let row = Self::of_fields(line, &span).or_else(|| Self::of_words(line, &span))?;
        let count =
            |is_counted: fn(&Token) -> bool| row.cells.iter().filter(|it| is_counted(it)).count();
        let (others, letters) =
            (count(|it| it.sign == Sign::Other), count(|it| matches!(it.sign, Sign::Letter(_))));
        // A short word is no row of letters.
        let is_word = row.is_packed
            && row.cells.len() < CLASSIC
            && letters > 1
            && row
                .cells
                .iter()
                .any(|it| matches!(it.sign, Sign::Letter(letter) if !"xX".contains(letter)));
        // As in `My puzzle,,,,,`.
        let is_title = others > 0
            && count(|it| it.sign == Sign::Blank || (it.sign == Sign::Other && it.span.len() > 3))
                == row.cells.len();
        (row.cells.len() >= 3 && others <= 1 + row.cells.len() / 8 && !is_word && !is_title)
            .then_some(row)
    }

    fn of_fields(line: &[Glyph], span: &Span) -> Option<Self> {
        let has = |sign: char| line.iter().filter(|glyph| glyph.character == sign).count() >= 2;
        let (delimiter, notation) = [
            (',', Notation::Csv),
            (';', Notation::Csv),
            ('\t', Notation::Spreadsheet),
            ('|', Notation::Table),
        ]
        .into_iter()
        .find(|&(delimiter, _)| has(delimiter))?;
        // What follows the end of a list, or stands outside a table's bars, is no cell.
        let end = line.iter().rposition(|glyph| glyph.class == Class::Close).unwrap_or(line.len());
        let (mut cells, mut at) = (Vec::new(), span.start);
        for field in line[..end].split(|glyph| glyph.character == delimiter) {
            cells.push(Token::of(field, at));
            at = field.last().map_or(at, |last| last.span.end).saturating_add(1).min(span.end);
        }
        if delimiter == '|' {
            cells.pop_if(|last| last.sign == Sign::Blank);
            cells.drain(..usize::from(cells.first().is_some_and(|it| it.sign == Sign::Blank)));
        }
        // Bars may rather part boxes, and tabs indent.
        let is_group =
            |cell: &Token| cell.sign == Sign::Other || (delimiter == '|' && cell.span.len() > 3);
        let are_boxes = delimiter == '|' && cells.len() < 4
            || (notation != Notation::Csv
                && cells.iter().filter(|cell| is_group(cell)).count() * 4 > cells.len())
            || (delimiter == '|' && cells.iter().all(|cell| cell.span.len() == 3));
        (!are_boxes).then(|| Self::parsed(cells, span.clone(), notation))
    }

    fn of_words(line: &[Glyph], span: &Span) -> Option<Self> {
        let words = |part| words(part).collect::<Vec<_>>();
        let groups: Vec<_> =
            line.split(Glyph::is_bar).map(words).filter(|it| !it.is_empty()).collect();
        let all = groups.concat();
        let is_decimal = |word: &&[Glyph]| matches!(word, [_, point, zero] if (point.character, zero.character) == ('.', '0'));
        // `123 456` has six cells, and `01 02 03 04` and `1.0 2.0 3.0 4.0` have four.
        let is_packed = match all.iter().map(|word| word.len()).max()? {
            1 => false,
            2 => all.len() < 4,
            _ => all.len() <= 6 && !all.iter().all(is_decimal),
        };
        let mut row = Self { is_packed, ..Self::parsed(Vec::new(), span.clone(), Notation::Rows) };
        if is_packed {
            for word in all {
                row.breaks.push(row.cells.len());
                row.cells.extend(Token::each_of(word));
            }
        } else {
            for group in &groups {
                row.breaks.push(row.cells.len());
                row.cells.extend(group.iter().map(|word| Token::of(word, span.start)));
            }
        }
        row.breaks.remove(0);
        Some(row)
    }
}

/// `13`, or `13.0` as a table of floats is saved.
fn whole_number(word: &[Glyph]) -> Option<i64> {
    let word: String = word.iter().map(|glyph| glyph.character).collect();
    let (whole, fraction) = word.split_once('.').unwrap_or((&word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|figure| figure == b'0'))
}

fn words(part: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    part.split(Glyph::is_separator).filter(|word| !word.is_empty())
}
