//! What the judge makes of all the grids of a text, and the ways through them.

use super::Work;
use crate::contest::judge::Judge;
use crate::notation::{Entry, Numbers, Outcome, Span};
use crate::sudoku::State;

/// Only this many grids are listed at a time, unless twice as many would be all.
const LISTED_GRIDS: usize = 10;

/// Those that a judge may give the same word stand together.
const OUTCOMES: [Outcome; 5] = [
    Outcome::Read(State::Solved),
    Outcome::Read(State::Incomplete),
    Outcome::Read(State::Conflict),
    Outcome::OutOfRange,
    Outcome::Unreadable,
];

/// How many grids have each of [`OUTCOMES`].
#[derive(Clone, Copy, PartialEq)]
pub struct Totals([usize; 5]);

impl Totals {
    pub fn of(outcomes: &[Outcome]) -> Self {
        Self(OUTCOMES.map(|outcome| outcomes.iter().filter(|&&other| other == outcome).count()))
    }

    /// The judge's words with how many grids get each, leaving out those that none gets.
    pub fn by_word(self, judge: &Judge) -> Vec<(Outcome, usize)> {
        let mut totals: Vec<(Outcome, usize)> = Vec::new();
        for (outcome, count) in self.by_outcome() {
            match totals.last_mut() {
                Some((same, total)) if judge.word(*same) == judge.word(outcome) => *total += count,
                _ => totals.push((outcome, count)),
            }
        }
        totals
    }

    pub fn unreadable(self, judge: &Judge) -> usize {
        let unreadable = self.by_outcome().filter(|(outcome, _)| judge.state(*outcome).is_none());
        unreadable.map(|(_, count)| count).sum()
    }

    pub fn has_incomplete(self) -> bool {
        self.by_outcome().any(|(outcome, _)| outcome == Outcome::Read(State::Incomplete))
    }

    pub fn has_rejected(self, judge: &Judge) -> bool {
        self.by_outcome().any(|(outcome, _)| !judge.accepts(outcome))
    }

    fn by_outcome(self) -> impl Iterator<Item = (Outcome, usize)> {
        OUTCOMES.into_iter().zip(self.0).filter(|(_, count)| *count > 0)
    }
}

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
    let readable = |entry: &Entry| match entry.grid() {
        Some(grid) => Some(grid.into()),
        None => judge.out_of_range(entry).cloned(),
    };
    judge.format.write(&entries.iter().filter_map(readable).collect::<Vec<Numbers>>())
}

/// The next grid that the judge does not accept, going round to the first.
pub fn next_rejected(chosen: usize, outcomes: &[Outcome], judge: &Judge) -> Option<usize> {
    (chosen + 1..outcomes.len()).chain(0..outcomes.len()).find(|&at| !judge.accepts(outcomes[at]))
}
