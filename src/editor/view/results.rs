//! The verdict on every grid of a text, and how many solutions each unfinished one has.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Standing, Totals};
use crate::check::{Check, Puzzle, Role};
use crate::contest::judge::Judge;
use crate::document::Document;
use crate::editor::text_marks::TextMarks;
use crate::notation::{Entry, Outcome};
use crate::sudoku::{Analysis, Grid, Solutions, State};

/// Finding a grid in the text costs as much as reading a few hundred.
const GRIDS_AT_ONCE: usize = if cfg!(test) { 3 } else { 500 };

/// A step is so many turns, and a turn checks a grid or takes so many steps of its search.
const TURNS: usize = 25;
const SEARCH_STEPS: usize = 50;

/// From worst to best, for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionCount {
    None,
    Many,
    Unknown,
    One,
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
    /// For each count, the indexes of its grids in order. Answers are in none.
    by_solutions: [Vec<usize>; 4],
}

impl Results {
    /// Whether they could say more than the outcomes do, whose `totals` these are.
    pub fn are_needed(document: &Document, marks: &TextMarks, totals: &Totals) -> bool {
        document.is_paired() || totals.has_incomplete() || marks.iter().next().is_some()
    }

    /// Without results, it is what the grid's outcome says.
    pub fn standing(results: Option<&Self>, document: &Document, index: usize) -> Standing {
        match results {
            Some(results) => results.standings[index],
            None if document.is_paired() => Standing::Pending,
            None => document.outcomes()[index].into(),
        }
    }

    /// The next one after `grid`, going round to the first.
    pub fn next_rejected(
        results: Option<&Self>,
        document: &Document,
        judge: &Judge,
        grid: usize,
    ) -> Option<usize> {
        let mut grids = (grid + 1..document.outcomes().len()).chain(0..=grid);
        grids.find(|&index| Self::standing(results, document, index).is_rejected(judge))
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Leaves out those that no grid has.
    pub fn solution_counts(&self) -> impl Iterator<Item = (SolutionCount, usize)> {
        let counts =
            [SolutionCount::None, SolutionCount::Many, SolutionCount::Unknown, SolutionCount::One];
        let counts = counts.map(|count| (count, self.by_solutions[count as usize].len()));
        counts.into_iter().filter(|(_, grids)| *grids > 0)
    }

    /// The next grid with so many solutions, going round to the first.
    pub fn next_with(&self, count: SolutionCount, grid: usize) -> Option<usize> {
        let grids = &self.by_solutions[count as usize];
        grids.get(grids.partition_point(|&other| other <= grid)).or(grids.first()).copied()
    }

    fn push(&mut self, standing: Standing) {
        self.standings.push(standing);
        self.totals.add(standing);
    }
}

/// The work of making [`Results`], which is done in steps and in the order of the grids.
pub struct Checker {
    document: Rc<Document>,
    marks: Rc<TextMarks>,
    judge: &'static Judge,
    waiting: VecDeque<Entry>,
    /// The one before the next to be checked.
    last_grid: Option<Grid>,
    search: Option<Analysis<Check>>,
    results: Results,
}

impl Checker {
    /// `document` has been read to its end.
    pub fn new(document: Rc<Document>, marks: Rc<TextMarks>, judge: &'static Judge) -> Self {
        let (waiting, last_grid, search, results) = Default::default();
        Self { document, marks, judge, waiting, last_grid, search, results }
    }

    /// Gives the results once they are all there.
    pub fn step(&mut self) -> Option<Results> {
        if self.waiting.is_empty() && self.search.is_none() {
            self.fetch();
        }
        (0..TURNS).for_each(|_| self.take_turn());
        (self.index() == self.document.outcomes().len()).then(|| std::mem::take(&mut self.results))
    }

    /// Of the grid that is being checked, or is next.
    fn index(&self) -> usize {
        self.results.standings.len()
    }

    fn fetch(&mut self) {
        let grids = self.index()..self.document.outcomes().len().min(self.index() + GRIDS_AT_ONCE);
        let outcomes = &self.document.outcomes()[grids.clone()];
        if self.document.is_paired()
            || outcomes.contains(&Outcome::Read(State::Incomplete))
            || self.marks.iter().any(|(index, _)| grids.contains(index))
        {
            self.waiting = self.document.entries(grids).into();
        } else {
            outcomes.iter().for_each(|&outcome| self.results.push(outcome.into()));
        }
    }

    fn take_turn(&mut self) {
        if self.search.is_none()
            && let Some(entry) = self.waiting.pop_front()
        {
            self.start(&entry);
        }
        if let Some(check) = self.search.as_mut().and_then(|search| search.advance(SEARCH_STEPS)) {
            self.search = None;
            self.finish(&check);
        }
    }

    fn start(&mut self, entry: &Entry) {
        let index = self.index();
        let grid_before = std::mem::replace(&mut self.last_grid, entry.grid());
        let puzzle = Puzzle::for_role(self.document.role(index), || grid_before);
        let case = match entry.grid() {
            Some(grid) => Some(self.marks.of(index, &grid).case(grid, puzzle)),
            None => self.judge.case(entry).ok(),
        };
        match case.map(Check::without_search) {
            Some(check) if check.is_open() => self.search = Some(check.searched()),
            Some(check) => self.finish(&check),
            None => self.results.push(entry.outcome().into()),
        }
    }

    fn finish(&mut self, check: &Check) {
        let index = self.index();
        let standing = match self.document.role(index) {
            None => Standing::Grid(self.document.outcomes()[index], Some(check.verdict())),
            Some(Role::Puzzle) => Standing::Puzzle,
            Some(Role::LonePuzzle) => Standing::LonePuzzle,
            Some(Role::Answer | Role::LoneAnswer) => Standing::Answer(check.verdict()),
        };
        if let Some(solutions) =
            check.solutions().filter(|_| !matches!(standing, Standing::Answer(_)))
        {
            self.results.by_solutions[SolutionCount::from(solutions) as usize].push(index);
        }
        self.results.push(standing);
    }
}
