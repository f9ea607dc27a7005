//! Cuts a long strip at its breaks, into the rows or grids that they mark.

use super::strip::{HALF_A_GRID, Item, Joint, Strip};

pub fn at_breaks(strip: Strip) -> Vec<Strip> {
    if strip.len() < 17 {
        return vec![strip];
    }
    let groups: Vec<&[Item]> = strip.items.chunk_by(|_, next| next.joint == Joint::Usual).collect();
    let label = if groups[0].len() <= 2 { groups[0].len() } else { 0 };
    let cells = &strip.items[label..];
    let is_in_threes = groups[usize::from(label > 0)..].iter().all(|group| group.len() % 3 == 0);
    let is_ragged =
        groups.len() > 2 && strip.items[1..].iter().all(|item| item.joint != Joint::Break);
    let in_rows = groups.iter().filter(|group| group.len() == 9).count() * 9;

    let parts = if groups.len() == 1
        || (strip.len() == 81 && (is_ragged || (label == 0 && is_in_threes)))
    {
        return vec![strip];
    } else if is_in_threes && cells.len() == 81 {
        vec![cells]
    } else if is_in_threes
        && cells.len().is_multiple_of(9)
        && cells.len() < 81
        && cells.chunks(9).skip(1).all(|row| row[0].joint != Joint::Usual)
    {
        cells.chunks(9).collect()
    } else if in_rows * 2 >= strip.len() || groups.iter().any(|group| group.len() >= HALF_A_GRID) {
        groups
    } else {
        return vec![strip];
    };
    parts.into_iter().map(|items| strip.part(items)).collect()
}
