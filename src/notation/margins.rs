//! Sets aside what stands beside the cells of a row: labels, quotes and remarks.

use super::Notation;
use super::glyph::{self, Class, Glyph};
use super::split::{self, ROW_LIKE, Split};

/// A label ends within this many characters.
const LONGEST_LABEL: usize = 48;

pub enum Label<'a> {
    /// `A`, `r1`, `Row 1`, or a digit outside the frame.
    Name(&'a [Glyph]),
    /// Any other words, as in `Puzzle:` or `[code]`.
    Words,
}

pub fn without_wrapping(record: &[Glyph]) -> &[Glyph] {
    let cells = without_remark(without_mail_quoting(record));
    without_quotes(glyph::trim(cells, |glyph| glyph.class == Class::Space))
}

fn without_mail_quoting(record: &[Glyph]) -> &[Glyph] {
    let is_mark = |glyph: &Glyph| glyph.character == '>';
    let margin = record.iter().take_while(|glyph| glyph.is_space() || is_mark(glyph)).count();
    &record[record[..margin].iter().rposition(is_mark).map_or(0, |at| at + 1)..]
}

/// Drops a comment, an arrow with a note, or a closing tag.
fn without_remark(record: &[Glyph]) -> &[Glyph] {
    let remark = record.windows(2).position(|pair| match (pair[0].character, pair[1].character) {
        ('/', '/' | '*') | ('<' | '[', '/') => true,
        (_, '#' | '<' | '←') => pair[0].class == Class::Space,
        _ => false,
    });
    &record[..remark.unwrap_or(record.len())]
}

/// A row in a string literal loses the quotes, and the comma or `+` outside them.
fn without_quotes(record: &[Glyph]) -> &[Glyph] {
    let is_quote = |glyph: &Glyph| glyph.class == Class::Quote;
    let core = glyph::trim(record, |glyph| {
        split::is_separator(glyph)
            || glyph.class == Class::Quote
            || matches!(glyph.character, '+' | '\\')
    });
    if core.len() < 9 || core.iter().any(is_quote) {
        return record;
    }
    record.split(is_quote).max_by_key(|part| part.len()).unwrap_or(record)
}

/// Splits the record, first setting aside a label if that is what keeps it from being a row.
pub fn split_after_label(glyphs: &[Glyph], in_list: bool) -> (Option<Label<'_>>, Split<'_>) {
    let whole = split::split(glyphs, in_list);
    // Numbers before separate cells look like cells, and only the whole grid can tell.
    let stands_as_it_is =
        whole.is_clean() && (whole.items.len() == 9 || whole.notation != Notation::Framed);
    if in_list || stands_as_it_is {
        return (None, whole);
    }
    let is_separator = |glyph: &Glyph| split::is_separator(glyph) || glyph.character == ':';
    let is_delimiter =
        |glyph: &Glyph| matches!(glyph.class, Class::Bar | Class::Comma | Class::Tab);
    let mut broken_row = None;
    for (at, end) in
        glyphs.iter().enumerate().take(LONGEST_LABEL.min(glyphs.len().saturating_sub(8)))
    {
        if !is_separator(end) && !matches!(end.character, '=' | '>') {
            continue;
        }
        let name = glyph::trim(&glyphs[..at], is_separator);
        let (letters, digits) =
            (glyph::count(name, Class::Letter), glyph::count(name, Class::Digit));
        if name.iter().any(is_delimiter) || digits > 3 {
            break;
        }
        let is_number = letters == 0 && digits == 1 && name.len() <= 2;
        if letters == 0 && !is_number {
            continue;
        }
        let is_name = name.len() <= 6 && (digits == 1 || (letters == 1 && digits == 0));
        let label = Some(if is_name { Label::Name(name) } else { Label::Words });
        let rest = if end.class == Class::Bar { &glyphs[at..] } else { &glyphs[at + 1..] };
        let rest = split::split(without_wrapping(rest), false);

        let is_set_apart = end.class == Class::Bar || end.character == ':';
        let is_inside_frame = is_number && !is_set_apart && rest.notation == Notation::Framed;
        let is_padded = is_name && rest.items.len() > 9 && rest.voids() > 0;
        if rest.is_clean() && (rest.items.len() == 9 || is_padded) && !is_inside_frame {
            return (label, rest);
        }
        if is_name && !is_number && is_set_apart && rest.items.len() >= ROW_LIKE {
            broken_row.get_or_insert((label, rest));
        }
    }
    broken_row.unwrap_or((None, whole))
}
