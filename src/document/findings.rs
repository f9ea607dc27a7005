//! The little that a document keeps about each grid.

use std::ops::Deref;
use std::rc::Rc;

use crate::check::Scope;
use crate::notation::{Content, Entry, Notation, Outcome, Problem};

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
    /// The index of the first board that is no classic grid.
    pub first_board: Option<usize>,
}

impl Findings {
    pub fn add(&mut self, entry: &Entry, scope: &Scope) {
        let index = self.outcomes.len();
        self.first.get_or_insert((entry.notation, entry.counted));
        if matches!(entry.content, Content::Board { .. }) {
            self.first_board.get_or_insert(index);
        }
        let (outcome, problem) = scope.outcome(entry);
        if !entry.shares_problem && self.problems.len() < LISTED_PROBLEMS {
            self.problems.extend(problem.map(|problem| (index, problem)));
        }
        Rc::make_mut(&mut self.outcomes.0).push(outcome);
    }

    pub fn add_warning(&mut self, warning: Problem) {
        if self.warnings.len() < LISTED_WARNINGS {
            self.warnings.push(warning);
        }
    }

    pub fn set_outcome(&mut self, index: usize, outcome: Outcome) {
        if self.outcomes[index] != outcome {
            Rc::make_mut(&mut self.outcomes.0)[index] = outcome;
        }
    }

    /// Keeps this many grids, and the warnings before `offset`.
    pub fn truncate(&mut self, grids: usize, offset: usize) {
        self.warnings.retain(|warning| warning.place.span.start < offset);
        Rc::make_mut(&mut self.outcomes.0).truncate(grids);
        self.first = self.first.filter(|_| grids > 0);
        self.first_board = self.first_board.filter(|&index| index < grids);
        self.problems.retain(|(index, _)| *index < grids);
    }
}
