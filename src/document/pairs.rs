//! Which grids of a text are puzzles and which their answers, in little memory.

use std::rc::Rc;

use crate::check::Role;

/// The grids without a partner, by index. All others alternate.
#[derive(Clone, Default)]
pub struct Roles {
    lone: Rc<Vec<(usize, Role)>>,
    /// How many grids have been given one.
    known: usize,
}

impl Roles {
    pub fn push(&mut self, role: Role) {
        if matches!(role, Role::LonePuzzle | Role::LoneAnswer) {
            Rc::make_mut(&mut self.lone).push((self.known, role));
        }
        self.known += 1;
    }

    pub fn truncate(&mut self, grids: usize) {
        let kept = self.lone_before(grids);
        Rc::make_mut(&mut self.lone).truncate(kept);
        self.known = grids;
    }

    pub fn get(&self, index: usize) -> Role {
        let before = self.lone_before(index);
        match self.lone.get(before) {
            Some(&(lone, role)) if lone == index => role,
            _ if (index - before).is_multiple_of(2) => Role::Puzzle,
            _ => Role::Answer,
        }
    }

    fn lone_before(&self, index: usize) -> usize {
        self.lone.partition_point(|(lone, _)| *lone < index)
    }
}
