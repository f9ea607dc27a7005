//! Splits a record into the items that should each be one cell.

use super::glyph::{self, Class, Glyph};
use super::row::Field;
use super::{Fault, Notation, Problem, bars};

/// With this many separate cells, a line was meant as a row.
pub const ROW_LIKE: usize = 7;

pub struct Split<'a> {
    pub notation: Notation,
    pub items: Vec<Item<'a>>,
    /// No separator stands between the cells, so a number could look the same.
    pub packed: bool,
    /// The cells are grouped in a way that no row is.
    pub misgrouped: Option<Problem>,
}

pub struct Item<'a> {
    pub glyphs: &'a [Glyph],
    pub field: Field,
    pub is_cell: bool,
}

impl<'a> Item<'a> {
    pub fn written(glyphs: &'a [Glyph]) -> Self {
        let value = value(glyphs);
        let field =
            Field { value: value.unwrap_or(0), written: true, span: glyph::place(glyphs).span };
        Self { glyphs, field, is_cell: value.is_some() }
    }

    pub fn in_slot(slot: &'a [Glyph]) -> Self {
        if slot[0].is_space() { Self::void(slot[0].span()) } else { Self::written(slot) }
    }

    fn void(span: super::Span) -> Self {
        Self { glyphs: &[], field: Field { value: 0, written: false, span }, is_cell: true }
    }
}

impl<'a> Split<'a> {
    pub fn of(notation: Notation, items: Vec<Item<'a>>) -> Self {
        Self { notation, items, packed: false, misgrouped: None }
    }

    pub fn written(&self) -> usize {
        self.items.iter().filter(|item| item.is_cell && item.field.written).count()
    }

    pub fn voids(&self) -> usize {
        self.items.iter().filter(|item| !item.field.written).count()
    }

    /// The items that are not cells.
    pub fn strangers(&self) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().filter(|item| !item.is_cell)
    }

    /// Whether the cells stand in words with no frame around them, as the digits of numbers do.
    pub fn is_grouped(&self) -> bool {
        self.notation == Notation::Rows && (self.packed || self.misgrouped.is_some())
    }

    pub fn is_clean(&self) -> bool {
        self.misgrouped.is_none() && self.items.iter().all(|item| item.is_cell)
    }
}

pub fn is_separator(glyph: &Glyph) -> bool {
    is_padding(glyph) || matches!(glyph.class, Class::Comma | Class::Bar)
}

pub fn is_padding(glyph: &Glyph) -> bool {
    matches!(glyph.class, Class::Space | Class::Tab | Class::Open | Class::Close)
}

/// The cell that a word stands for: `5`, `.`, `"5"`, `""`, `**5**`, `5.0` or `null`.
pub fn value(word: &[Glyph]) -> Option<u8> {
    match word {
        [] => Some(0),
        [cell] => cell.is_cell().then(|| cell.value()),
        [open, inner @ .., close] if open.class == Class::Quote && close.class == Class::Quote => {
            let inner = glyph::trim(inner, Glyph::is_space);
            if inner.len() > 4 { None } else { value(inner) }
        }
        [a, b, digit, c, d] if [a, b, c, d].iter().all(|star| star.character == '*') => {
            (digit.class == Class::Digit).then(|| digit.value())
        }
        [digit, fraction @ ..] if digit.class == Class::Digit => {
            is_zero_fraction(fraction).then(|| digit.value())
        }
        _ => ["null", "none", "nil", "nan"]
            .iter()
            .any(|empty| glyph::spells(word, empty))
            .then_some(0),
    }
}

/// `.0`, `.000` or numpy's `.000e+00`.
fn is_zero_fraction(glyphs: &[Glyph]) -> bool {
    let exponent = glyphs.len().checked_sub(4).filter(|&at| glyph::spells(&glyphs[at..], "e+00"));
    match &glyphs[..exponent.unwrap_or(glyphs.len())] {
        [] => true,
        [point, zeros @ ..] => {
            point.character == '.'
                && !zeros.is_empty()
                && zeros.iter().all(|zero| zero.character == '0')
        }
    }
}

pub fn split(glyphs: &[Glyph], in_list: bool) -> Split<'_> {
    let mut split = if glyph::count(glyphs, Class::Comma) >= 3 {
        Split::of(Notation::Csv, delimited(glyphs, Class::Comma))
    } else if glyph::count(glyphs, Class::Bar) >= 2 {
        bars::split(glyphs)
    } else {
        let sheet = if in_list { None } else { spreadsheet(glyphs) };
        sheet.unwrap_or_else(|| spaced(glyphs, Notation::Rows))
    };
    if in_list {
        split.notation = Notation::Array;
        // In an array, a comma after the last value adds none.
        split.items.pop_if(|item| !item.field.written);
        read_numpy_floats(&mut split.items);
    }
    split
}

/// numpy prints `5.0` as `5.`, which among other cells would be a 5 and an empty cell.
fn read_numpy_floats(items: &mut [Item]) {
    let is_float = |item: &Item| match item.glyphs {
        [digit, dot] => digit.class == Class::Digit && dot.character == '.',
        _ => false,
    };
    if items.iter().all(is_float) {
        for item in items {
            (item.field.value, item.is_cell) = (item.glyphs[0].value(), true);
        }
    }
}

pub fn delimited(glyphs: &[Glyph], delimiter: Class) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut end = 0;
    for field in glyphs.split(|glyph| glyph.class == delimiter) {
        end += field.len();
        let word = glyph::trim(field, is_padding);
        items.push(if word.is_empty() {
            let at =
                glyphs.get(end).map_or(glyph::place(glyphs).span.end, |next| next.span().start);
            Item::void(at..at)
        } else {
            Item::written(word)
        });
        end += 1;
    }
    items
}

/// Tabs are a spreadsheet's delimiters, unless they only indent or align nine cells.
fn spreadsheet(glyphs: &[Glyph]) -> Option<Split<'_>> {
    let tabs = glyph::count(glyphs, Class::Tab);
    let sheet =
        (tabs >= 3).then(|| Split::of(Notation::Spreadsheet, delimited(glyphs, Class::Tab)))?;
    let plain = spaced(glyphs, Notation::Rows);
    let only_aligns = plain.is_clean() && plain.items.len() == 9 && (!sheet.is_clean() || tabs > 9);
    let has_row_in_one_field = sheet
        .items
        .iter()
        .any(|item| glyph::words(item.glyphs, is_padding).len() > 2 || item.glyphs.len() == 9);
    (!has_row_in_one_field && (tabs == 8 || !only_aligns)).then_some(sheet)
}

/// Cells one by one, in threes, or all together.
pub fn spaced(glyphs: &[Glyph], notation: Notation) -> Split<'_> {
    let words = glyph::words(glyphs, is_separator);
    let is_grouped = words.len() <= 4 && words.iter().any(|word| word.len() > 1);
    if !is_grouped {
        return Split::of(notation, words.into_iter().map(Item::written).collect());
    }
    let items: Vec<Item> =
        words.iter().flat_map(|word| word.chunks(1)).map(Item::written).collect();
    let odd_word = words.iter().find(|word| word.len() != 3 && word.len() != 9);
    let misgrouped = match odd_word {
        Some(word) if items.len() == 9 => Some(glyph::problem(Fault::BoxLength(word.len()), word)),
        _ if items.len() == 9 || words.len() == 1 => None,
        _ => Some(glyph::problem(Fault::RowLength(items.len()), glyph::trim(glyphs, is_padding))),
    };
    Split { notation, items, packed: words.len() == 1, misgrouped }
}
