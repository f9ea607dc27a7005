//! Splits a record into the items that should each be one cell.

use super::glyph::{self, Class, Glyph};
use super::row::Field;
use super::{Fault, Notation, Problem};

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
    fn written(glyphs: &'a [Glyph]) -> Self {
        let value = value(glyphs);
        let field =
            Field { value: value.unwrap_or(0), written: true, span: glyph::place(glyphs).span };
        Self { glyphs, field, is_cell: value.is_some() }
    }

    fn in_slot(slot: &'a [Glyph]) -> Self {
        if slot[0].is_space() { Self::void(slot[0].span()) } else { Self::written(slot) }
    }

    fn void(span: super::Span) -> Self {
        Self { glyphs: &[], field: Field { value: 0, written: false, span }, is_cell: true }
    }
}

impl<'a> Split<'a> {
    fn of(notation: Notation, items: Vec<Item<'a>>) -> Self {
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

fn is_padding(glyph: &Glyph) -> bool {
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
            glyph::spells(fraction, ".0").then(|| digit.value())
        }
        _ => ["null", "none", "nil", "nan"]
            .iter()
            .any(|empty| glyph::spells(word, empty))
            .then_some(0),
    }
}

pub fn split(glyphs: &[Glyph], in_list: bool) -> Split<'_> {
    let mut split = if glyph::count(glyphs, Class::Comma) >= 3 {
        Split::of(Notation::Csv, delimited(glyphs, Class::Comma))
    } else if glyph::count(glyphs, Class::Bar) >= 2 {
        between_bars(glyphs)
    } else {
        spreadsheet(glyphs).unwrap_or_else(|| spaced(glyphs, Notation::Rows))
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
    let is_float = |item: &Item| matches!(item.glyphs, [digit, dot] if digit.class == Class::Digit && dot.character == '.');
    if items.iter().all(is_float) {
        for item in items {
            (item.field.value, item.is_cell) = (item.glyphs[0].value(), true);
        }
    }
}

fn delimited(glyphs: &[Glyph], delimiter: Class) -> Vec<Item<'_>> {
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
    let has_rows_in_fields = sheet.items.iter().any(|item| item.glyphs.len() > 6);
    (!has_rows_in_fields && (tabs == 8 || !only_aligns)).then_some(sheet)
}

/// Cells one by one, in threes, or all together.
fn spaced(glyphs: &[Glyph], notation: Notation) -> Split<'_> {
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

fn between_bars(glyphs: &[Glyph]) -> Split<'_> {
    let is_bar = |glyph: &Glyph| glyph.class == Class::Bar;
    let mut glyphs = glyph::trim(glyphs, is_padding);
    let opens = glyphs.first().is_some_and(is_bar);
    // What follows a closed frame is a label or a remark.
    if opens && glyph::count(glyphs, Class::Bar) == 4 {
        let end = glyphs.iter().rposition(is_bar).unwrap_or(0);
        glyphs = &glyphs[..=end];
    }
    let closes = glyphs.last().is_some_and(is_bar);
    let inside = &glyphs[usize::from(opens)..glyphs.len() - usize::from(closes)];
    let all: Vec<&[Glyph]> = inside.split(is_bar).collect();
    // `||` is a thick border, or an empty cell in a compact table.
    let segments = glyph::words(inside, is_bar);

    if all.len() >= 7
        && segments.iter().all(|segment| glyph::words(segment, is_padding).len() <= 1)
        && !(segments.len() == 3
            && segments.iter().all(|segment| segment.len() >= 3)
            && all.len() < 9)
    {
        let mut items = delimited(inside, Class::Bar);
        for (item, segment) in items.iter_mut().zip(&all) {
            if let (false, Some(middle)) = (item.field.written, segment.get(segment.len() / 2)) {
                item.field.span = middle.span();
            }
        }
        if segments.len() == 9 && segments.iter().all(|segment| segment.len() > 1) {
            items.retain(|item| !item.field.span.is_empty());
        }
        return Split::of(Notation::Table, items);
    }

    let mut split = spaced(glyphs, Notation::Framed);
    split.packed = false;
    if segments.len() != 3 {
        return split;
    }
    let is_closed = opens && closes && segments.iter().all(|one| one.len() == segments[0].len());
    // In a frame as tight as COCI's, a space takes the place of a cell.
    let is_tight = opens && closes && segments.iter().filter(|one| one.len() == 3).count() == 2;
    if is_tight && let Some(wide) = segments.iter().find(|one| one.len() == 4) {
        return Split { misgrouped: Some(glyph::problem(Fault::BoxLength(4), wide)), ..split };
    }
    let boxes = segments.iter().map(|segment| box_cells(segment, is_closed));
    match boxes.collect::<Result<Vec<_>, _>>() {
        Ok(boxes) => Split::of(Notation::Framed, boxes.into_iter().flatten().collect()),
        Err(problem) if split.items.len() == 9 && split.items.iter().all(|item| item.is_cell) => {
            Split { misgrouped: Some(problem), ..split }
        }
        Err(_) => split,
    }
}

/// The three cells between two bars. In a closed frame, their places tell which ones are spaces.
fn box_cells(segment: &[Glyph], is_closed: bool) -> Result<Vec<Item<'_>>, Problem> {
    let words = glyph::words(segment, is_padding);
    let cells: Vec<&[Glyph]> = match words[..] {
        [packed] => packed.chunks(1).collect(),
        _ => words,
    };
    if cells.len() == 3 {
        return Ok(cells.into_iter().map(Item::written).collect());
    }
    let filled = segment.iter().filter(|glyph| !glyph.is_space()).count();
    let step = (segment.len() + 1) / 3;
    if is_closed && segment.len() >= 3 {
        let slack = segment.len() - (2 * step + 1);
        for start in [slack / 2, slack.div_ceil(2)] {
            let slots = [0, 1, 2].map(|slot| &segment[start + slot * step..][..1]);
            if slots.iter().filter(|slot| !slot[0].is_space()).count() == filled {
                return Ok(slots.map(Item::in_slot).into());
            }
        }
    }
    Err(glyph::problem(Fault::BoxLength(cells.len()), segment))
}
