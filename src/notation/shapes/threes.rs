//! Finds lists of three digits at a time, such as `[(0, 4, 7), …]`, that name no row or column.

use crate::notation::Span;
use crate::notation::distinct::distinct;
use crate::notation::records::FEWEST_CLUES;

/// Each is a grid's records, or its rows cut at the boxes. Its threes are lines, or are in brackets.
pub fn lists(text: &[u8], part: Span) -> Vec<Span> {
    let mut found = Vec::new();
    for (openers, closers) in [(&b""[..], &b"\n"[..]), (b"([{", b")]}")] {
        let (mut list, mut end) = (Vec::new(), part.start);
        let pieces = text[part.clone()].split_inclusive(|byte| closers.contains(byte));
        for piece in pieces.chain([&[][..]]) {
            end += piece.len();
            let inside = piece.rsplit(|byte| openers.contains(byte)).next().unwrap_or(piece);
            match three_digits(inside) {
                Some(digits) => list.push((digits, end - inside.len()..end)),
                None => found.extend(span_if_grid(&std::mem::take(&mut list))),
            }
        }
    }
    found
}

fn three_digits(piece: &[u8]) -> Option<[u8; 3]> {
    let mut visible = piece.iter().copied().filter(|byte| !b" \t\r\n,;()[]{}".contains(byte));
    let digits = [visible.next()?, visible.next()?, visible.next()?];
    (digits.iter().all(u8::is_ascii_digit) && visible.next().is_none()).then_some(digits)
}

/// Other tables of small numbers repeat their first two.
fn span_if_grid(list: &[([u8; 3], Span)]) -> Option<Span> {
    let list = Some(list).filter(|list| (FEWEST_CLUES..=81).contains(&list.len()))?;
    let places = distinct(list.iter().map(|([row, column, _], _)| (row, column)));
    (places.len() == list.len() || list.len() == 27)
        .then(|| list[0].1.start..list[list.len() - 1].1.end)
}
