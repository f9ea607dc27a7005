//! Notes what punctuation joins to either end of a strip, as in `8/5 3 0` or `@,3,0`.
//!
//! If the other rows have the same, it is dressing. If not, it is a slip in that cell.

use super::strip::{Item, Overhang, ROW_LIKE, Separator, Strip};
use crate::notation::lex::{Class, Glyph};

/// Enough to quote.
const MOST_GLYPHS: usize = 12;

/// `strips` are all those of the line.
pub fn note(strips: &mut [Strip], line: &[Glyph]) {
    let is_whole_grid = strips.iter().map(Strip::len).sum::<usize>() >= 81;
    let index = |offset: usize| line.partition_point(|glyph| glyph.span.start < offset);
    for at in 0..strips.len() {
        // Links and datasets put anything next to a packed run.
        if strips[at].is_packed() && strips[at].len() >= 81 {
            continue;
        }
        let row_at = |at: usize| strips.get(at).filter(|strip| strip.len() >= ROW_LIKE);
        let left = row_at(at.wrapping_sub(1)).map_or(0, |row| index(row.span.end));
        let right = row_at(at + 1).map_or(line.len(), |row| index(row.span.start));
        let Strip { items, skeleton, .. } = &mut strips[at];

        if let Some(last) = items.last_mut() {
            let after = line.get(index(last.span.end)..right).unwrap_or_default();
            add(last, after.iter(), Class::Close, skeleton.separator);
        }
        if let Some(first) = items.first_mut() {
            let before = line.get(left..index(first.span.start)).unwrap_or_default();
            if !(is_whole_grid && at < 2 && before.last().is_some_and(ends_label)) {
                add(first, before.iter().rev(), Class::Open, skeleton.separator);
            }
        }
    }
}

fn ends_label(sign: &Glyph) -> bool {
    ":=)".contains(sign.character)
}

fn may_be_outside_string(glyph: &Glyph) -> bool {
    matches!(glyph.class, Class::Open | Class::Close | Class::Delimiter | Class::Quote)
        || ends_label(glyph)
}

/// `outwards` leads away from the item. A `bracket` there is around the strip, and no part of it.
fn add<'a>(
    item: &mut Item,
    outwards: impl Iterator<Item = &'a Glyph> + Clone,
    bracket: Class,
    separator: Separator,
) {
    let outwards = outwards.take(MOST_GLYPHS);
    // A slash offers a choice of digits, with or without spaces.
    let is_choice = outwards.clone().take(3).map(|glyph| glyph.character).eq(" / ".chars());
    let spaces = outwards.clone().take_while(|glyph| glyph.class == Class::Space).count();
    let mut joined =
        outwards.skip(spaces).filter(|glyph| !(is_choice && glyph.is_blank())).take_while(
            |glyph| !glyph.is_blank() && Separator::Delimiter(glyph.character) != separator,
        );
    let (Some(end), Some(sign)) = (joined.clone().last(), joined.next()) else { return };
    let next = joined.next();
    let has_number = (spaces == 0 || is_choice)
        && sign.class != Class::Delimiter
        && next.is_some_and(|glyph| glyph.class == Class::Digit);
    // Beyond a space, a label may come before the row and a remark after it.
    let is_remark = spaces > 0 && !is_choice && (bracket == Class::Close || ends_label(sign));
    let is_around = sign.class == bracket
        || "<>\\".contains(sign.character)
        || (sign.class == Class::Quote && next.is_none_or(may_be_outside_string));
    if !is_around && !is_remark && !item.overhang.has_number {
        let bytes = |length: usize| u8::try_from(length).unwrap_or(0);
        item.overhang = Overhang {
            before: bytes(item.span.start.saturating_sub(end.span.start)),
            after: bytes(end.span.end.saturating_sub(item.span.end)),
            sign: sign.character as u8,
            has_number,
        };
    }
}
