//! Cuts a long strip at its breaks, into the rows or grids that they mark.

use super::role::PART_OF_A_RUN;
use crate::notation::strip::{HALF_A_GRID, Item, Spacing, Strip};

pub fn at_breaks(strip: Strip, strips: &mut Vec<Strip>) {
    match parts(&strip.items) {
        Some(parts) => strips.extend(parts.into_iter().map(|items| strip.part(items))),
        None => strips.push(strip),
    }
}

fn parts(items: &[Item]) -> Option<Vec<&[Item]>> {
    let long = Some(items).filter(|items| items.len() >= PART_OF_A_RUN)?;
    let groups: Vec<&[Item]> = long.chunk_by(|_, next| next.spacing == Spacing::Usual).collect();
    let label = if groups[0].len() <= 2 { groups[0].len() } else { 0 };
    let cells = &items[label..];
    let is_in_threes = groups[usize::from(label > 0)..].iter().all(|group| group.len() % 3 == 0);
    let are_rows_parted = cells.chunks(9).skip(1).all(|row| row[0].spacing != Spacing::Usual);
    let in_rows = groups.iter().filter(|group| group.len() == 9).count() * 9;
    let has_run = groups.iter().any(|group| group.len() >= HALF_A_GRID);
    match cells.len() {
        81 if is_in_threes => Some(vec![cells]),
        ..81 if is_in_threes && are_rows_parted => Some(cells.chunks(9).collect()),
        _ => (in_rows * 2 >= items.len() || has_run).then_some(groups),
    }
}
