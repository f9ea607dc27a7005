//! Joins a row or a grid that flows over several lines, such as one cell a line.

use super::strip::{Item, Joint, Strip};
use crate::notation::lex::{Kind, Token, Value};

#[derive(PartialEq)]
enum Size {
    Piece,
    Row,
    Long,
}

fn size(strip: &Strip) -> Size {
    match strip.len() {
        _ if cell_of(strip).is_some() => Size::Piece,
        0..4 => Size::Piece,
        4..12 => Size::Row,
        _ => Size::Long,
    }
}

/// The one cell on its line, after any indentation and bullets.
fn cell_of(strip: &Strip) -> Option<usize> {
    let (_, before) = strip.items.split_last()?;
    let is_margin =
        |value| value == Value::Mark('-') || (value == Value::Void && strip.is_tabbed());
    (before.len() < 7 && !strip.is_packed() && before.iter().all(|item| is_margin(item.value)))
        .then_some(before.len())
}

/// Whether `next`, on the line after, could go on from `last`.
pub fn can_follow(last: &Strip, next: &Strip) -> bool {
    (last.skeleton.is_list && next.skeleton.is_list) || size(last) == size(next)
}

/// A word or sign alone on its line, where `chain` has a cell a line and is inside a row.
pub fn lone_stranger(chain: &[Strip], tokens: &[Token]) -> Option<Strip> {
    let mut visible = tokens.iter().filter(|token| !token.is_blank());
    let only = visible.next().filter(|only| matches!(only.kind, Kind::Word | Kind::Other))?;
    let is_cell = |strip: &Strip| strip.is_alone && strip.len() == 1;
    let is_in_row = !chain.len().is_multiple_of(9) && chain.last_chunk::<3>()?.iter().all(is_cell);
    (is_in_row && visible.next().is_none()).then(|| Strip {
        items: vec![Item::new(Value::Stranger, only.span.clone(), Joint::Usual)],
        span: only.span.clone(),
        ..Strip::default()
    })
}

/// `chain` is strips that can follow each other. They are joined if their sizes make that the
/// likelier reading.
pub fn join(mut chain: Vec<Strip>) -> Vec<Strip> {
    let (lines, is_list) = (chain.len(), chain.iter().all(|strip| strip.skeleton.is_list));
    let count = |is_counted: &dyn Fn(&Strip) -> bool| {
        chain.iter().filter(|strip| is_counted(strip)).count()
    };
    let total: usize = chain.iter().map(Strip::len).sum();
    let is_long = chain.iter().rev().skip(1).all(|strip| size(strip) == Size::Long);
    let is_cell_a_line =
        count(&|strip| cell_of(strip).is_some()) * 2 > lines && (lines >= 8 || is_list);
    let is_flat =
        total == 81 && count(&|strip| strip.len() == 9) * 2 < lines && (is_list || is_long);
    if lines < 2 || !(is_cell_a_line || is_flat || (is_list && (total <= 11 || is_long))) {
        return chain;
    }

    let bullet = Value::Mark('-');
    let has_bullets = is_cell_a_line && count(&|strip| strip.items[0].value == bullet) == lines;
    for strip in &mut chain {
        let margin = cell_of(strip).filter(|_| is_cell_a_line).unwrap_or(0);
        strip.items.drain(..margin);
        // A bullet is not the cell, where something else follows it.
        if has_bullets && !strip.is_alone && strip.items[0].value == bullet {
            strip.items[0].value = Value::Stranger;
        }
        strip
            .items
            .iter_mut()
            .filter(|_| strip.skeleton.is_list)
            .for_each(|item| item.joint = Joint::Usual);
    }
    let mut rest = chain.into_iter();
    let Some(mut whole) = rest.next() else { return Vec::new() };
    rest.for_each(|next| whole.extend(next, Joint::Usual));
    whole.is_alone = false;
    (whole.has_words, whole.skeleton.follows_words) = (false, false);
    if is_cell_a_line {
        whole.skeleton.separator = super::Separator::Delimiter('\n');
    }
    if whole.len() % 81 == 0 {
        return whole.items.chunks(81).map(|grid| whole.part(grid)).collect();
    }
    vec![whole]
}
