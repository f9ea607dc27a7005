//! Takes the grids of a text as puzzle, answer, puzzle, answer.
//!
//! A grid is left alone where the text shows that it has no partner, so that no later pair shifts.

use std::collections::VecDeque;

use crate::notation::Entry;
use crate::sudoku::{CellSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// To the grid before it.
    Answer,
    LonePuzzle,
    LoneAnswer,
}

impl Role {
    /// Of a grid that has no partner. `None` is an unreadable one.
    pub fn alone(grid: Option<Grid>) -> Self {
        if is_full(grid) { Self::LoneAnswer } else { Self::LonePuzzle }
    }
}

#[derive(Clone, Default)]
pub struct Pairer {
    waiting: VecDeque<Entry>,
    /// Two grids have shared a line, so the text is a table with a pair in each row.
    has_rows: bool,
}

impl Pairer {
    /// How far to look for a line with two grids, as when the first rows of a table all lack an answer.
    pub const LOOKAHEAD: usize = 16;

    /// How many of the grids that were added have no role yet.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// `sink` gets each grid with its role, in order, as soon as that is known.
    pub fn add(&mut self, entry: Entry, sink: &mut dyn FnMut(Entry, Role)) {
        self.has_rows |= self.waiting.back().is_some_and(|last| last.line == entry.line);
        self.waiting.push_back(entry);
        self.settle(Self::LOOKAHEAD, sink);
    }

    pub fn finish(mut self, sink: &mut dyn FnMut(Entry, Role)) {
        self.settle(0, sink);
    }

    fn settle(&mut self, lookahead: usize, sink: &mut dyn FnMut(Entry, Role)) {
        while let Some(first) = self.waiting.front() {
            let roles: &[Role] = match self.waiting.get(1) {
                Some(second) if answers(second, first) => &[Role::Puzzle, Role::Answer],
                _ if self.waiting.len() < lookahead => return,
                Some(second) if !self.starts_next_pair(first, second) => {
                    &[Role::Puzzle, Role::Answer]
                }
                _ => &[Role::alone(first.grid())],
            };
            self.waiting
                .drain(..roles.len())
                .zip(roles)
                .for_each(|(entry, &role)| sink(entry, role));
        }
    }

    /// Whether `second`, which does not look like an answer to `first`, is no answer at all.
    fn starts_next_pair(&self, first: &Entry, second: &Entry) -> bool {
        let third = self.waiting.get(2);
        let has_answer = third.is_some_and(|third| answers(third, second));
        let starts_row = third.is_some_and(|third| third.line == second.line);
        if first.line == second.line {
            starts_row && has_answer
        } else {
            starts_row || has_answer || (self.has_rows && !is_full(second.grid()))
        }
    }
}

/// Whether two grids, one after the other, look like a puzzle and its answer, right or wrong.
pub fn look_paired(puzzle: &Entry, answer: &Entry) -> bool {
    answers(answer, puzzle) || (puzzle.line == answer.line && has_more_digits(answer, puzzle))
}

fn answers(answer: &Entry, puzzle: &Entry) -> bool {
    let grids = puzzle.grid().zip(answer.grid());
    has_more_digits(answer, puzzle) && grids.is_some_and(|(clues, grid)| clues.is_mostly_in(&grid))
}

fn has_more_digits(answer: &Entry, puzzle: &Entry) -> bool {
    let digits = |entry: &Entry| entry.grid().map_or(0, |grid| grid.filled().len());
    (1..digits(answer)).contains(&digits(puzzle))
}

fn is_full(grid: Option<Grid>) -> bool {
    grid.is_some_and(|grid| grid.filled() == CellSet::ALL)
}
