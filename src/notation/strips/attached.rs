//! Punctuation that is joined to an end of a strip is dressing if the rows near it have the same,
//! and else a slip in that cell.

use crate::notation::lex::{Class, Glyph, Value};
use crate::notation::strip::{Attached, Item, Separator, Strip, near};

/// What is joined to the strip's first and last item.
pub fn find(strip: &Strip, line: &[Glyph]) -> [Option<Attached>; 2] {
    // Links and datasets put anything next to a packed run.
    let is_run = strip.is_packed() && strip.len() >= 81;
    let ([first, ..], [.., last], false) = (&strip.items[..], &strip.items[..], is_run) else {
        return [None, None];
    };
    let index = |offset: usize| line.partition_point(|glyph| glyph.span.start < offset);
    let before = beside(first, line[..index(first.span.start)].iter().rev(), Class::Open, strip);
    let after = beside(last, line[index(last.span.end)..].iter(), Class::Close, strip);
    // As in `1)530070000/600195000/…`.
    [before.filter(|it| line.len() < 81 || !":=)".contains(it.sign)), after]
}

/// `outwards` leads away from the item. A `bracket` there is around the strip, and no part of it.
fn beside<'a>(
    item: &Item,
    outwards: impl Iterator<Item = &'a Glyph> + Clone,
    bracket: Class,
    strip: &Strip,
) -> Option<Attached> {
    // A slash offers a choice of digits, with or without spaces.
    let is_choice = outwards.clone().take(3).map(|glyph| glyph.character).eq(" / ".chars());
    let is_joined = |glyph: &&Glyph| {
        !glyph.is_blank() && Separator::Delimiter(glyph.character) != strip.skeleton.separator
    };
    let mut joined =
        outwards.take(12).filter(|glyph| !(is_choice && glyph.is_blank())).take_while(is_joined);
    let (end, sign, next) = (joined.clone().last()?, joined.next()?, joined.next());
    let closes_string = sign.class == Class::Quote && next.is_none_or(Glyph::is_separator);
    let has_number =
        sign.class != Class::Delimiter && next.is_some_and(|next| next.class == Class::Digit);
    let slip = (has_number || item.value == Value::EmptyField || item.value.is_invalid())
        .then(|| end.span.start.min(item.span.start)..end.span.end.max(item.span.end));
    (sign.class != bracket && !"<>\\".contains(sign.character) && !closes_string)
        .then_some(Attached { sign: sign.character, slip })
}

pub fn mark_slips(strips: &mut [Strip]) {
    for (at, end) in (0..strips.len()).flat_map(|at| [(at, 0), (at, 1)]) {
        let Some(Attached { sign, slip: Some(span) }) = strips[at].attached[end].clone() else {
            continue;
        };
        let has_it =
            |other: &&Strip| other.attached[end].as_ref().is_some_and(|it| it.sign == sign);
        if near(strips, at, 8).iter().filter(has_it).count() < 5 {
            let cell = end * (strips[at].len() - 1);
            strips[at].items[cell] = Item::new(Value::Invalid, span);
        }
    }
}
