//! The verdict on every row, and how many solutions each unfinished grid has.

use std::iter;

use super::{Standing, Totals};
use crate::check::{Check, Role, searches};
use crate::document::Document;
use crate::editor::file::File;
use crate::editor::files::Files;
use crate::editor::rows::Row;
use crate::notation::{Entry, Outcome};
use crate::sudoku::{Analysis, AnyRules, Rules, Solutions, State};

/// Finding a grid in the text costs as much as reading a few hundred.
const GRIDS_AT_ONCE: usize = if cfg!(test) { 3 } else { 1000 };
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

impl<R: Rules> From<Solutions<R>> for SolutionCount {
    fn from(solutions: Solutions<R>) -> Self {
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

    fn push(&mut self, Checked { standing, solutions }: Checked) {
        if let Some(count) = solutions {
            self.by_solutions[count as usize].push(self.standings.len());
        }
        self.standings.push(standing);
        self.totals.add(standing);
    }
}

/// Of one row.
struct Checked {
    standing: Standing,
    solutions: Option<SolutionCount>,
}

impl Checked {
    /// `check` is `None` if the row is unreadable.
    fn of<R: Rules>(role: Option<Role>, check: Option<&Check<R>>) -> Self {
        let is_answer = role.is_some_and(Role::is_answer);
        // Under rules that were not checked, no search was too hard: it cannot tell.
        let counted = check.filter(|it| !is_answer && it.case().grid.rules().are_all_checked());
        let solutions = counted.and_then(Check::solutions).map(SolutionCount::from);
        Self { standing: Standing::of(role, check), solutions }
    }
}

enum Turn {
    Done(Checked),
    Searching(Analysis<Checked>),
}

impl Turn {
    fn of_row(Row { role, case, .. }: Row) -> Self {
        let checked = move |check: Option<&Check<AnyRules>>| Checked::of(role, check);
        match case.map(Check::without_search) {
            Some(check) if check.is_open() => {
                Self::Searching(searches::check(check).map(move |check| checked(Some(&check))))
            }
            check => Self::Done(checked(check.as_ref())),
        }
    }

    /// Of a classic grid without a puzzle or marks. Making its [`Row`] would take as long as its search.
    fn of_plain_entry(entry: Entry) -> Self {
        match entry.grid().map(|grid| Check::without_search(grid.into())) {
            Some(check) if check.is_open() => {
                Self::Searching(check.searched().map(|check| Checked::of(None, Some(&check))))
            }
            check => Self::Done(Checked::of(None, check.as_ref())),
        }
    }
}

/// The work of making [`Results`], which is done in steps and in the order of the rows.
pub struct Checker {
    files: Files,
    waiting: Box<dyn ExactSizeIterator<Item = Turn>>,
    search: Option<Analysis<Checked>>,
    results: Results,
}

impl Checker {
    /// The files have been read to their ends.
    pub fn new(files: Files) -> Self {
        Self { files, waiting: Box::new(iter::empty()), search: None, results: Results::default() }
    }

    /// Gives the results once they are all there.
    pub fn step(&mut self) -> Option<Results> {
        if self.waiting.len() == 0 && self.search.is_none() {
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
        let are_plain = |outcomes: &&[Outcome]| {
            self.files.role(position).is_none()
                && document.is_classic()
                && !outcomes.contains(&Outcome::OutOfRange)
                && !marks.iter().any(|(index, _)| grids.contains(index))
        };
        match document.outcomes().get(grids.clone()).filter(are_plain) {
            Some(outcomes) if outcomes.contains(&Outcome::Read(State::Incomplete)) => {
                self.waiting =
                    Box::new(document.entries(grids).into_iter().map(Turn::of_plain_entry));
            }
            Some(outcomes) => {
                for &outcome in outcomes {
                    self.results.push(Checked { standing: outcome.into(), solutions: None });
                }
            }
            None => {
                let rows = self.files.find(self.row()..self.row() + grids.len(), Document::entries);
                self.waiting = Box::new(rows.into_iter().map(Turn::of_row));
            }
        }
    }

    fn take_turn(&mut self) {
        match self.search.take().map(Turn::Searching).or_else(|| self.waiting.next()) {
            Some(Turn::Searching(mut search)) => match search.advance(SEARCH_STEPS) {
                Some(checked) => self.results.push(checked),
                None => self.search = Some(search),
            },
            Some(Turn::Done(checked)) => self.results.push(checked),
            None => {}
        }
    }
}
