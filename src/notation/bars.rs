//! Splits a row with bars in it: a table with a bar after each cell, or a frame around the boxes.

use super::glyph::{self, Class, Glyph};
use super::split::{Item, ROW_LIKE, Split, delimited, is_padding, spaced};
use super::{Fault, Notation, Problem};

fn is_bar(glyph: &Glyph) -> bool {
    glyph.class == Class::Bar
}

/// `glyphs` has at least two bars.
pub fn split(glyphs: &[Glyph]) -> Split<'_> {
    let mut glyphs = glyph::trim(glyphs, is_padding);
    let opens = glyphs.first().is_some_and(is_bar);
    // What follows a closed frame is a label or a remark.
    if opens && glyph::count(glyphs, Class::Bar) == 4 {
        glyphs = &glyphs[..=glyphs.iter().rposition(is_bar).unwrap_or(0)];
    }
    let closes = glyphs.last().is_some_and(is_bar);
    let inside = &glyphs[usize::from(opens)..glyphs.len() - usize::from(closes)];
    // `||` is a thick border, or an empty cell in a compact table.
    let (fields, segments) = (glyph::count(inside, Class::Bar) + 1, glyph::words(inside, is_bar));

    let has_one_word_each =
        segments.iter().all(|segment| glyph::words(segment, is_padding).len() <= 1);
    let has_thick_boxes =
        fields < 9 && segments.len() == 3 && segments.iter().all(|segment| segment.len() >= 3);
    if fields >= ROW_LIKE && has_one_word_each && !has_thick_boxes {
        table(inside, &segments)
    } else {
        frame(glyphs, &segments, opens && closes)
    }
}

fn table<'a>(inside: &'a [Glyph], segments: &[&[Glyph]]) -> Split<'a> {
    let mut items = delimited(inside, Class::Bar);
    // A digit written into an empty cell takes the middle space, which keeps the table aligned.
    for (item, field) in items.iter_mut().zip(inside.split(is_bar)) {
        if let (false, Some(middle)) = (item.field.written, field.get(field.len() / 2)) {
            item.field.span = middle.span();
        }
    }
    if segments.len() == 9 && segments.iter().all(|segment| segment.len() > 1) {
        items.retain(|item| !item.field.span.is_empty());
    }
    Split::of(Notation::Table, items)
}

fn frame<'a>(glyphs: &'a [Glyph], segments: &[&'a [Glyph]], is_closed: bool) -> Split<'a> {
    let split = Split { packed: false, ..spaced(glyphs, Notation::Framed) };
    if segments.len() != 3 {
        return split;
    }
    let of_width = |width: usize| segments.iter().filter(move |segment| segment.len() == width);
    // In a frame as tight as COCI's, a space takes the place of a cell.
    if is_closed
        && of_width(3).count() == 2
        && let Some(wide) = of_width(4).next()
    {
        return Split { misgrouped: Some(glyph::problem(Fault::BoxLength(4), wide)), ..split };
    }
    let is_aligned = is_closed && of_width(segments[0].len()).count() == 3;
    let mut items = Vec::new();
    for segment in segments {
        match box_cells(segment, is_aligned) {
            Ok(three) => items.extend(three),
            Err(problem) if split.items.len() == 9 => {
                return Split { misgrouped: Some(problem), ..split };
            }
            Err(_) => return split,
        }
    }
    Split::of(Notation::Framed, items)
}

/// The three cells between two bars. In an aligned frame, their places tell which ones are spaces.
fn box_cells(segment: &[Glyph], is_aligned: bool) -> Result<Vec<Item<'_>>, Problem> {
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
    if is_aligned && segment.len() >= 3 {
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
