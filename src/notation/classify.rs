//! Decides whether a record is a row, nearly a row, a rule or text.

use super::common::COCI_RULE;
use super::glyph::{self, Class, Glyph};
use super::margins::{Label, split_after_label, without_wrapping};
use super::row::{Body, Doubt, Parsed, Record, Row, Rule};
use super::runs::NEAR_MISS;
use super::split::{Item, ROW_LIKE, Split};
use super::{Fault, Notation, Problem};

pub fn is_sure(record: &Record) -> bool {
    match record {
        Record::Row(row) => row.doubt() != Some(Doubt::Fragment),
        record => matches!(record, Record::Run(..)),
    }
}

pub fn classify(record: &[Glyph], in_list: bool) -> Record {
    let glyphs = without_wrapping(record);
    let visible = glyph::trim(glyphs, Glyph::is_space);
    // Eight tabs are a spreadsheet's row, however little stands between them.
    let is_sheet_row = glyph::count(glyphs, Class::Tab) >= 8;
    if visible.is_empty() && !is_sheet_row {
        return if record.iter().all(Glyph::is_space) { Record::Empty } else { Record::Text };
    }
    let is_number = !is_sheet_row && visible.iter().all(|glyph| glyph.class == Class::Digit);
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

fn is_dash(glyph: &Glyph) -> bool {
    matches!(glyph.character, '-' | '_' | '*')
}

fn is_rule(glyphs: &[Glyph]) -> bool {
    let strokes =
        glyphs.iter().filter(|glyph| is_dash(glyph) || glyph.class == Class::Border).count();
    // Some frames have an `o` at each corner.
    let letters = glyph::count(glyphs, Class::Letter);
    letters <= 4 && strokes >= 3 * letters.max(1)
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
    // One bad word among cells, or the letters of a larger board.
    let are_slips =
        split.strangers().count() <= 2 || split.strangers().all(|item| item.glyphs.len() <= 2);
    let has_many_cells =
        split.items.len() >= ROW_LIKE && split.written() >= 3 && are_slips && !split.is_grouped();
    let is_nearly_void = split.voids() >= 8 && glyphs.len() <= 2;
    (cells * 2 > glyphs.len() && !has_word) || has_many_cells || is_nearly_void
}
