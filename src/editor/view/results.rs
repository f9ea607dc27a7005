//! The verdict on every row, and how many solutions each unfinished grid has.

use std::collections::VecDeque;

use super::{Standing, Totals};
use crate::check::{Check, Role, searches};
use crate::document::Document;
use crate::editor::file::File;
use crate::editor::files::Files;
use crate::editor::rows::Row;
use crate::notation::Outcome;
use crate::sudoku::any::Solutions;
use crate::sudoku::{Analysis, AnyRules, Rules, State};

/// Finding a grid in the text costs as much as reading a few hundred.
const GRIDS_AT_ONCE: usize = if cfg!(test) { 3 } else { 500 };
/// Other boards take far longer to read.
const BOARDS_AT_ONCE: usize = 20;

/// A step is so many turns, and a turn checks a grid or takes so many steps of its search.
const TURNS: usize = 25;
const SEARCH_STEPS: usize = 50;

/// From best to worst, for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    One,
    Unknown,
    Many,
    None,
}

impl SolutionCount {
    pub const ALL: [Self; 4] = [Self::One, Self::Unknown, Self::Many, Self::None];
}

impl From<Solutions> for SolutionCount {
    fn from(solutions: Solutions) -> Self {
        match solutions {
            Solutions::None => Self::None,
            Solutions::Many(_) => Self::Many,
            Solutions::Unknown => Self::Unknown,
            Solutions::One(_) => Self::One,
        }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Results {
    standings: Vec<Standing>,
    totals: Totals,
    /// For each count, its rows in order. Answers are in none.
    by_solutions: [Vec<usize>; 4],
}

impl Results {
    /// Whether they could say more than the outcomes of the first file do, whose `totals` these are.
    pub fn are_needed(files: &Files, totals: &Totals) -> bool {
        let File { document, marks, .. } = &files.list()[0];
        let is_plain = document.is_classic() && marks.iter().next().is_none();
        let has_more = files.has_pairs() || totals.has_incomplete() || !is_plain;
        files.are_several() || (files.rows() > 1 && has_more)
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn rows_with(&self, count: SolutionCount) -> &[usize] {
        &self.by_solutions[count as usize]
    }

    fn push(&mut self, standing: Standing) {
        self.standings.push(standing);
        self.totals.add(standing);
    }
}

/// The work of making [`Results`], which is done in steps and in the order of the rows.
pub struct Checker {
    files: Files,
    waiting: VecDeque<Row>,
    search: Option<(Row, Analysis<Check<AnyRules>>)>,
    results: Results,
}

impl Checker {
    /// The files have been read to their ends.
    pub fn new(files: Files) -> Self {
        let (waiting, search, results) = Default::default();
        Self { files, waiting, search, results }
    }

    /// Gives the results once they are all there.
    pub fn step(&mut self) -> Option<Results> {
        if self.waiting.is_empty() && self.search.is_none() {
            self.fetch();
        }
        (0..TURNS).for_each(|_| self.take_turn());
        (self.row() == self.files.rows()).then(|| std::mem::take(&mut self.results))
    }

    /// The one that is being checked, or is next.
    fn row(&self) -> usize {
        self.results.standings.len()
    }

    fn fetch(&mut self) {
        let position = self.files.position(self.row());
        let file @ File { document, marks, .. } = &self.files.list()[position.file];
        let at_once = if document.is_classic() { GRIDS_AT_ONCE } else { BOARDS_AT_ONCE };
        let grids = position.grid..file.rows().min(position.grid + at_once);
        let needs_check =
            |it: &Outcome| matches!(it, Outcome::Read(State::Incomplete) | Outcome::OutOfRange);
        match document.outcomes().get(grids.clone()) {
            Some(outcomes)
                if self.files.role(position).is_none()
                    && document.is_classic()
                    && !outcomes.iter().any(needs_check)
                    && !marks.iter().any(|(index, _)| grids.contains(index)) =>
            {
                outcomes.iter().for_each(|&outcome| self.results.push(outcome.into()));
            }
            _ => {
                let rows = self.row()..self.row() + grids.len();
                self.waiting = self.files.find(rows, Document::entries).into();
            }
        }
    }

    fn take_turn(&mut self) {
        if self.search.is_none()
            && let Some(mut row) = self.waiting.pop_front()
        {
            match row.case.take().map(Check::without_search) {
                Some(check) if check.is_open() => self.search = Some((row, searches::check(check))),
                check => self.finish(&row, check.as_ref()),
            }
        }
        if let Some(check) = self.search.as_mut().and_then(|(_, it)| it.advance(SEARCH_STEPS))
            && let Some((row, _)) = self.search.take()
        {
            self.finish(&row, Some(&check));
        }
    }

    fn finish(&mut self, row: &Row, check: Option<&Check<AnyRules>>) {
        let is_answer = row.role.is_some_and(Role::is_answer);
        // Under rules that were not checked, no search was too hard: it cannot tell.
        let is_counted =
            |check: &&Check<AnyRules>| !is_answer && check.case().grid.rules().are_all_checked();
        if let Some(solutions) = check.filter(is_counted).and_then(Check::solutions) {
            let index = self.row();
            self.results.by_solutions[SolutionCount::from(solutions) as usize].push(index);
        }
        self.results.push(Standing::of(row, check));
    }
}
