//! How many solutions each unfinished grid of a text has.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::document::Document;
use crate::notation::Outcome;
use crate::sudoku::{Analysis, Grid, Solutions, State};

/// Finding a grid in the text costs as much as reading a few hundred.
const GRIDS_AT_ONCE: usize = if cfg!(test) { 3 } else { 500 };

/// A step is so many turns, and a turn ends a search or takes so many steps of it.
const TURNS: usize = 25;
const SEARCH_STEPS: usize = 50;

/// From worst to best, for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    NoSolution,
    Many,
    Unknown,
    One,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// For each prospect, the indexes of its grids in order.
    grids: [Vec<usize>; 4],
}

impl Census {
    /// Leaves out those that no grid has.
    pub fn counts(&self) -> impl Iterator<Item = (Prospect, usize)> {
        let prospects = [Prospect::NoSolution, Prospect::Many, Prospect::Unknown, Prospect::One];
        let counts = prospects.map(|prospect| (prospect, self.grids[prospect as usize].len()));
        counts.into_iter().filter(|(_, count)| *count > 0)
    }

    /// The next grid with this prospect, going round to the first.
    pub fn next_after(&self, grid: usize, prospect: Prospect) -> Option<usize> {
        let grids = &self.grids[prospect as usize];
        grids.get(grids.partition_point(|&other| other <= grid)).or(grids.first()).copied()
    }
}

/// The work of making a [`Census`], which is done in steps.
pub struct CensusTaker {
    document: Rc<Document>,
    /// The first grid that has not been fetched.
    unfetched: usize,
    waiting: VecDeque<(usize, Grid)>,
    search: Option<(usize, Analysis<Solutions>)>,
    census: Census,
}

impl CensusTaker {
    pub fn new(document: Rc<Document>) -> Self {
        let (unfetched, waiting, search, census) = Default::default();
        Self { document, unfetched, waiting, search, census }
    }

    /// Gives the census once it is done.
    pub fn step(&mut self) -> Option<Census> {
        if self.waiting.is_empty() {
            self.fetch();
        }
        (0..TURNS).for_each(|_| self.take_turn());
        let has_all = self.unfetched >= self.document.outcomes().len();
        (has_all && self.waiting.is_empty() && self.search.is_none())
            .then(|| std::mem::take(&mut self.census))
    }

    fn fetch(&mut self) {
        let grids =
            self.unfetched..self.document.outcomes().len().min(self.unfetched + GRIDS_AT_ONCE);
        self.unfetched = grids.end;
        let outcomes = self.document.outcomes();
        let is_open = |index: &usize| outcomes[*index] == Outcome::Read(State::Incomplete);
        if grids.clone().any(|index| is_open(&index)) {
            let entries = grids.clone().zip(self.document.entries(grids));
            let open = entries.filter(|(index, _)| is_open(index));
            self.waiting = open.filter_map(|(index, entry)| Some((index, entry.grid()?))).collect();
        }
    }

    fn take_turn(&mut self) {
        let next = || self.waiting.pop_front().map(|(index, grid)| (index, Solutions::of(grid)));
        let Some((index, mut search)) = self.search.take().or_else(next) else { return };
        let prospect = match search.advance(SEARCH_STEPS) {
            None => return self.search = Some((index, search)),
            Some(Solutions::Unknown) => Prospect::Unknown,
            Some(Solutions::None) => Prospect::NoSolution,
            Some(Solutions::One(_)) => Prospect::One,
            Some(Solutions::Many(_)) => Prospect::Many,
        };
        self.census.grids[prospect as usize].push(index);
    }
}
