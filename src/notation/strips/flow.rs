//! Joins a row or a grid that flows over several lines, such as one cell a line.

use crate::notation::lex::{Kind, Token, Value};
use crate::notation::strip::{Item, Separator, Spacing, Strip};

const BULLET: Value = Value::Mark('-');

/// 0 for a cell or a few, 1 for about a row, and 2 for more.
fn size(strip: &Strip) -> usize {
    let length = strip.len() - cell_of(strip).unwrap_or(0);
    [4, 12].partition_point(|&least| least <= length)
}

/// The one cell on its line, after any indentation and bullets.
fn cell_of(strip: &Strip) -> Option<usize> {
    let (_, before) = strip.items.split_last()?;
    let is_indentation = |item: &Item| [BULLET, Value::EmptyField].contains(&item.value);
    (before.len() < 7 && before.iter().all(is_indentation)).then_some(before.len())
}

/// Whether `next`, on the line after, could go on from `last`.
pub fn can_follow(last: &Strip, next: &Strip) -> bool {
    (last.skeleton.is_list && next.skeleton.is_list) || size(last) == size(next)
}

/// A word or sign alone on its line, where `chain` has a cell a line and is inside a row.
pub fn lone_invalid(chain: &[Strip], tokens: &[Token]) -> Option<Strip> {
    let mut visible = tokens.iter().filter(|token| !token.is_blank());
    let only = visible.next().filter(|only| matches!(only.kind, Kind::Word | Kind::Punctuation))?;
    let is_in_row = !chain.len().is_multiple_of(9)
        && chain.last_chunk::<3>()?.iter().all(|cell| cell.is_alone && cell.len() == 1);
    (is_in_row && visible.next().is_none())
        .then(|| Strip::default().part(&[Item::new(Value::Invalid, only.span.clone())]))
}

/// `chain` is strips that can follow each other. They are joined if their sizes make that the
/// likelier reading.
pub fn join(chain: &mut Vec<Strip>) {
    if chain.len() < 2 {
        return;
    }
    let count =
        |is_counted: fn(&Strip) -> bool| chain.iter().filter(|strip| is_counted(strip)).count();
    let (lines, total) = (chain.len(), chain.iter().map(Strip::len).sum::<usize>());
    let is_list = count(|strip| strip.skeleton.is_list) == lines;
    let is_long =
        chain.iter().rev().skip(1).all(|strip| size(strip) == 2 && strip.skeleton.frame.is_none());
    let is_cell_a_line = count(|strip| cell_of(strip).is_some()) * 2 > lines && lines >= 8;
    let are_rows = count(|strip| strip.len() == 9) * 2 >= lines;
    let is_one = match total {
        _ if is_list => total <= 11 || is_long || (!are_rows && total.abs_diff(81) < 9),
        81 => is_long && !are_rows,
        _ => false,
    };
    if !is_cell_a_line && !is_one {
        return;
    }
    let has_bullets = is_cell_a_line && count(|strip| strip.items[0].value == BULLET) == lines;
    for strip in chain.iter_mut() {
        strip.items.drain(..cell_of(strip).filter(|_| is_cell_a_line).unwrap_or(0));
        // A bullet is not the cell, where something else follows it.
        if has_bullets && !strip.is_alone && strip.items[0].value == BULLET {
            strip.items[0].value = Value::Invalid;
        }
        strip.items.iter_mut().for_each(|item| item.spacing = Spacing::Usual);
    }
    let mut whole = chain.remove(0);
    chain.drain(..).for_each(|next| whole.extend(next, Spacing::Usual));
    (whole.is_alone, whole.has_words, whole.skeleton.follows_words) = (false, false, false);
    whole.skeleton.separator =
        if is_cell_a_line { Separator::Delimiter('\n') } else { whole.skeleton.separator };
    whole.find_fillers();
    match whole.len() % 81 {
        0 => chain.extend(whole.items.chunks(81).map(|grid| whole.part(grid))),
        _ => chain.push(whole),
    }
}
