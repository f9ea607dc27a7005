//! The little that a document keeps about each grid.

use std::ops::Deref;
use std::rc::Rc;

use crate::notation::{Entry, Notation, Outcome, Problem};
use crate::sudoku::State;

const LISTED_PROBLEMS: usize = 20;
const LISTED_WARNINGS: usize = 5;

/// The outcome of each grid.
///
/// Only copies of one list are equal, so that comparing a million costs nothing.
#[derive(Clone, Default)]
pub struct Outcomes(Rc<Vec<Outcome>>);

impl Deref for Outcomes {
    type Target = [Outcome];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl FromIterator<Outcome> for Outcomes {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        Self(Rc::new(outcomes.into_iter().collect()))
    }
}

impl PartialEq for Outcomes {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    pub outcomes: Outcomes,
    pub first: Option<(Notation, bool)>,
    pub problems: Vec<(usize, Problem)>,
    pub warnings: Vec<Problem>,
}

impl Findings {
    pub fn add(&mut self, entry: &Entry) {
        self.first.get_or_insert((entry.notation, entry.counted));
        if let Some(problem) = entry.content.problem()
            && !entry.shares_problem
            && self.problems.len() < LISTED_PROBLEMS
        {
            self.problems.push((self.outcomes.len(), problem.clone()));
        }
        Rc::make_mut(&mut self.outcomes.0).push(entry.outcome());
    }

    pub fn add_warning(&mut self, warning: Problem) {
        if self.warnings.len() < LISTED_WARNINGS {
            self.warnings.push(warning);
        }
    }

    pub fn set_state(&mut self, index: usize, state: State) {
        if self.outcomes[index] != Outcome::Read(state) {
            Rc::make_mut(&mut self.outcomes.0)[index] = Outcome::Read(state);
        }
    }

    /// Keeps this many grids, and the warnings before `offset`.
    pub fn truncate(&mut self, grids: usize, offset: usize) {
        self.warnings.retain(|warning| warning.place.span.start < offset);
        Rc::make_mut(&mut self.outcomes.0).truncate(grids);
        self.first = self.first.filter(|_| grids > 0);
        self.problems.retain(|(index, _)| *index < grids);
    }
}
