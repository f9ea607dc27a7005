//! The ways through the grids of a text.

use super::Work;
use crate::check::{Case, DefaultRules};
use crate::notation::{Entry, Numbers, Span};

/// Only this many grids are listed at a time, unless twice as many would be all.
const LISTED_GRIDS: usize = 10;

/// The run of `size` grids, out of all `grids`, that holds the chosen one.
pub fn page(chosen: usize, grids: usize, size: usize) -> Span {
    let start = chosen / size * size;
    start..grids.min(start + size)
}

/// The grids that get a place in a list.
pub fn listed(chosen: usize, grids: usize) -> Span {
    page(chosen, grids, if grids <= 2 * LISTED_GRIDS { grids } else { LISTED_GRIDS })
}

/// An input for the judge's contest, with up to so many grids, of which the chosen is the last.
pub fn test(work: &Work, grids: usize) -> String {
    let (judge, end) = (work.judge(), work.chosen() + 1);
    let entries = work.document().entries(end.saturating_sub(grids.min(judge.most_grids))..end);
    let readable = |entry: &Entry| {
        let written = judge.written(entry).ok()?;
        let Case { grid, out_of_range, .. } =
            DefaultRules::default().case(&written, None).ok()?.case;
        Some(Numbers { digits: grid, out_of_range })
    };
    judge.format.write(&entries.iter().filter_map(readable).collect::<Vec<Numbers<_>>>())
}
