//! Decides whether a record is a row, nearly a row, a rule or text.

use super::common::COCI_RULE;
use super::glyph::{self, Class, Glyph};
use super::row::{Body, Doubt, Parsed, Record, Row, Rule};
use super::runs::NEAR_MISS;
use super::split::{self, Item, Split};
use super::{Fault, Notation, Problem};

/// With this many separate cells, a line was meant as a row.
const ROW_LIKE: usize = 7;

pub fn is_sure(record: &Record) -> bool {
    match record {
        Record::Row(row) => row.doubt() != Some(Doubt::Fragment),
        record => matches!(record, Record::Run(..)),
    }
}

pub fn classify(record: &[Glyph], in_list: bool) -> Record {
    let glyphs = without_wrapping(record);
    let visible = glyph::trim(glyphs, Glyph::is_space);
    if visible.is_empty() && glyph::count(glyphs, Class::Tab) < 8 {
        return if record.iter().all(Glyph::is_space) { Record::Empty } else { Record::Text };
    }
    let is_number = glyphs.len() - visible.len() < 8 || glyph::count(glyphs, Class::Tab) < 8;
    let is_number = is_number && visible.iter().all(|glyph| glyph.class == Class::Digit);
    let (label, split) = split_after_label(if is_number { visible } else { glyphs }, in_list);

    let width = split.items.len();
    let has_digit = glyph::count(glyphs, Class::Digit) > 0;
    let is_blank_row = split.is_clean() && width >= 9 && split.written() <= 9;
    if !has_digit && !is_blank_row && is_rule(visible) {
        return Record::Rule(if glyph::spells(visible, COCI_RULE) {
            Rule::Coci
        } else {
            Rule::Other
        });
    }

    let place =
        glyph::place(if split.notation == Notation::Spreadsheet { glyphs } else { visible });
    let at_row = |fault: Fault| Problem { fault, place: place.clone() };
    let flaw = first_flaw(&split);
    let fields = || split.items.iter().map(|item| item.field.clone()).collect();
    if width >= NEAR_MISS && !split.packed && split.written() > 0 && split.strangers().count() <= 4
    {
        let flaw = flaw.or((width != 81).then(|| at_row(Fault::RunLength(width))));
        return Record::Run(place, flaw.map_or_else(|| Ok(fields()), Err));
    }

    let is_row = width == 9 || (width > 9 && !split.packed);
    let flaw = flaw.or((!is_row).then(|| at_row(Fault::RowLength(width))));
    let dash = split.items.iter().find_map(|item| match item.glyphs {
        [mark] if is_dash(mark) => Some(mark.character),
        _ => None,
    });
    let doubt = match (&flaw, &label) {
        (Some(_), _) if is_near_miss(&split) => None,
        (Some(_), _) if is_fragment(&split) => Some(Doubt::Fragment),
        (Some(_), _) => return Record::Text,
        (None, Some(Label::Words)) => Some(Doubt::AfterWords),
        (None, Some(_)) => None,
        (None, None) if split.written() == 0 => Some(Doubt::Void),
        (None, None) if has_digit => None,
        (None, None) => dash.map(Doubt::Dashes),
    };
    let parsed = Parsed {
        notation: split.notation,
        fields: fields(),
        flaw,
        doubt,
        label: match label {
            Some(Label::Name(name)) => Some(glyph::not_a_cell(name)),
            _ => None,
        },
        dash,
        packed: split.packed,
        number: is_number.then(|| number(visible)).flatten(),
    };
    Record::Row(Row::new(place, Body::Parsed(Box::new(parsed))))
}

fn number(digits: &[Glyph]) -> Option<u64> {
    let append = |sum: u64, digit: &Glyph| sum.checked_mul(10)?.checked_add(digit.value().into());
    digits.iter().try_fold(0, append)
}

/// Drops an e-mail's `>`, a remark or closing tag after the cells, and quotes around them all.
fn without_wrapping(record: &[Glyph]) -> &[Glyph] {
    let margin = record.iter().take_while(|glyph| glyph.is_space() || glyph.character == '>');
    let start = margin.enumerate().filter(|(_, glyph)| glyph.character == '>').last();
    let record = &record[start.map_or(0, |(at, _)| at + 1)..];

    let remark = record.windows(2).position(|pair| match (pair[0].character, pair[1].character) {
        ('/', '/' | '*') | ('<' | '[', '/') => true,
        (_, '#' | '<' | '←') => pair[0].is_space(),
        _ => false,
    });
    let record =
        glyph::trim(&record[..remark.unwrap_or(record.len())], |g| g.class == Class::Space);

    let is_margin = |glyph: &Glyph| {
        split::is_separator(glyph)
            || glyph.class == Class::Quote
            || matches!(glyph.character, '+' | '\\')
    };
    let core = glyph::trim(record, is_margin);
    let is_quote = |glyph: &Glyph| glyph.class == Class::Quote;
    if core.len() < 9 || core.iter().any(is_quote) || !record.iter().any(is_quote) {
        return record;
    }
    let inside = glyph::words(record, is_quote).into_iter().max_by_key(|part| part.len());
    inside.unwrap_or(record)
}

enum Label<'a> {
    /// `A`, `r1`, `Row 1`, or a digit outside the frame.
    Name(&'a [Glyph]),
    /// Any other words, as in `Puzzle:` or `[code]`.
    Words,
}

/// Splits the record, first setting aside a label if that is what keeps it from being a row.
fn split_after_label(glyphs: &[Glyph], in_list: bool) -> (Option<Label<'_>>, Split<'_>) {
    let whole = split::split(glyphs, in_list);
    if in_list || glyphs.len() < 10 || (whole.is_clean() && whole.notation != Notation::Framed) {
        return (None, whole);
    }
    if whole.is_clean() && whole.items.len() == 9 {
        return (None, whole);
    }
    let ends_label =
        |glyph: &Glyph| split::is_separator(glyph) || matches!(glyph.character, ':' | '=' | '>');
    let mut broken_row = None;
    for (at, end) in glyphs.iter().enumerate().take(48).filter(|(_, glyph)| ends_label(glyph)) {
        let name = glyph::trim(&glyphs[..at], |glyph| {
            split::is_separator(glyph) || glyph.character == ':'
        });
        let rest = if end.class == Class::Bar { &glyphs[at..] } else { &glyphs[at + 1..] };
        let (letters, digits) =
            (glyph::count(name, Class::Letter), glyph::count(name, Class::Digit));
        let is_number =
            digits == 1 && name.len() <= 2 && (name.len() == 2 || end.class != Class::Space);
        if name.iter().any(|glyph| matches!(glyph.class, Class::Bar | Class::Comma | Class::Tab)) {
            break;
        }
        if (letters == 0 && !is_number) || digits > 3 || rest.len() < 8 {
            continue;
        }
        let is_name = name.len() <= 6 && (digits == 1 || (letters == 1 && digits == 0));
        let rest = split::split(without_wrapping(rest), false);
        if rest.is_clean()
            && (rest.items.len() == 9 || is_name && rest.items.len() > 9 && rest.voids() > 0)
        {
            return (Some(if is_name { Label::Name(name) } else { Label::Words }), rest);
        }
        let is_set_apart = end.class == Class::Bar || end.character == ':';
        if is_name && letters > 0 && is_set_apart && rest.items.len() >= ROW_LIKE {
            broken_row = broken_row.or(Some((Some(Label::Name(name)), rest)));
        }
    }
    broken_row.unwrap_or((None, whole))
}

fn is_dash(glyph: &Glyph) -> bool {
    matches!(glyph.character, '-' | '_' | '*')
}

fn is_rule(glyphs: &[Glyph]) -> bool {
    let strokes =
        glyphs.iter().filter(|glyph| is_dash(glyph) || glyph.class == Class::Border).count();
    // Some frames have an `o` at each corner.
    strokes >= 3
        && strokes >= 3 * glyph::count(glyphs, Class::Letter)
        && glyph::count(glyphs, Class::Letter) <= 4
}

fn first_flaw(split: &Split) -> Option<Problem> {
    let Some(stranger) = split.strangers().next() else {
        return split.misgrouped.clone();
    };
    Some(if has_pencil_marks(split) {
        glyph::problem(Fault::PencilMarks(glyph::excerpt(stranger.glyphs)), stranger.glyphs)
    } else {
        glyph::not_a_cell(stranger.glyphs)
    })
}

/// Candidates are listed in rising order. One short list alone is more likely a slip, as in `12`.
fn has_pencil_marks(split: &Split) -> bool {
    let rises = |item: &Item| {
        let digits = glyph::trim(item.glyphs, |glyph| glyph.class == Class::Quote);
        digits.iter().all(|glyph| glyph.value() > 0)
            && digits.is_sorted_by(|a, b| a.value() < b.value())
    };
    let marks: usize = split.strangers().map(|item| item.glyphs.len()).sum();
    split.items.len() == 9 && marks > 3 && split.strangers().all(rises)
}

fn is_near_miss(split: &Split) -> bool {
    let are_slips = split.strangers().all(|item| item.glyphs.len() <= 3);
    let has_few_slips = are_slips && split.strangers().count() <= 2 && split.written() > 0;
    has_pencil_marks(split)
        || (split.items.len() >= ROW_LIKE && has_few_slips && !split.is_grouped())
}

/// Mostly cells, and not words with a number among them.
fn is_fragment(split: &Split) -> bool {
    let glyphs: Vec<Glyph> = split.items.iter().flat_map(|item| item.glyphs).copied().collect();
    let cells = glyphs.iter().filter(|glyph| glyph.is_cell()).count();
    let has_word = glyphs.windows(3).any(|three| glyph::count(three, Class::Letter) == 3);
    let has_many_cells = split.written() >= 6 && !split.is_grouped();
    let is_nearly_void = split.voids() >= 8 && glyphs.len() <= 2;
    (cells * 2 > glyphs.len() && !has_word) || has_many_cells || is_nearly_void
}
