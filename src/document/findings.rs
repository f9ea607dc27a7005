//! The little that a document keeps about each grid.

use std::ops::Deref;
use std::rc::Rc;

use crate::notation::{Entry, Notation, Problem};
use crate::sudoku::State;

const LISTED_PROBLEMS: usize = 20;

/// The state of each grid, with `None` for an unreadable one.
///
/// Only copies of one list are equal, so that comparing a million costs nothing.
#[derive(Clone, Default)]
pub struct States(Rc<Vec<Option<State>>>);

impl Deref for States {
    type Target = [Option<State>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl PartialEq for States {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    pub states: States,
    pub first: Option<(Notation, bool)>,
    pub problems: Vec<(usize, Problem)>,
}

impl Findings {
    pub fn add(&mut self, entry: &Entry) {
        self.first.get_or_insert((entry.notation, entry.counted));
        if let Err(problem) = &entry.grid
            && self.problems.len() < LISTED_PROBLEMS
        {
            self.problems.push((self.states.len(), (**problem).clone()));
        }
        Rc::make_mut(&mut self.states.0).push(entry.state());
    }

    pub fn set_state(&mut self, index: usize, state: State) {
        if self.states[index] != Some(state) {
            Rc::make_mut(&mut self.states.0)[index] = Some(state);
        }
    }

    pub fn truncate(&mut self, grids: usize) {
        Rc::make_mut(&mut self.states.0).truncate(grids);
        self.first = self.first.filter(|_| grids > 0);
        self.problems.retain(|(index, _)| *index < grids);
    }
}
