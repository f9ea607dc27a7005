//! Takes the grids of a text as puzzle, answer, puzzle, answer.
//!
//! A grid is left alone where the text shows that it has no partner, so that no later pair shifts.

use std::collections::VecDeque;

use crate::notation::{Entry, Notation};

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
    pub fn alone(values: Option<&[u8]>) -> Self {
        if is_full(values) { Self::LoneAnswer } else { Self::LonePuzzle }
    }

    /// Of grids that have no lines to go by, as on a picture of a page.
    #[cfg(command)]
    pub fn in_twos(grids: &[Option<&[u8]>]) -> Vec<Self> {
        let roles = |pair: &[Option<&[u8]>]| match *pair {
            [alone] => vec![Self::alone(alone)],
            _ => vec![Self::Puzzle, Self::Answer],
        };
        grids.chunks(2).flat_map(roles).collect()
    }

    /// With or without its puzzle.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::LoneAnswer)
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
                _ => &[Role::alone(first.values())],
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
            starts_row || has_answer || (self.has_rows && !is_full(second.values()))
        }
    }
}

/// Whether two grids, one after the other, look like a puzzle and its answer, right or wrong.
pub fn look_paired(puzzle: &Entry, answer: &Entry) -> bool {
    answers(answer, puzzle) || (puzzle.line == answer.line && has_more_digits(answer, puzzle))
}

fn answers(answer: &Entry, puzzle: &Entry) -> bool {
    let Some((clues, grid)) = puzzle.values().zip(answer.values()) else { return false };
    let kept = clues.iter().zip(grid).filter(|(clue, digit)| **clue > 0 && clue == digit).count();
    // A killer may have no clue.
    let is_bare = digits(puzzle) == 0 && puzzle.notation == Notation::Puzzle && digits(answer) > 0;
    clues.len() == grid.len()
        && (is_bare || (has_more_digits(answer, puzzle) && kept * 2 > digits(puzzle)))
}

fn has_more_digits(answer: &Entry, puzzle: &Entry) -> bool {
    (1..digits(answer)).contains(&digits(puzzle))
}

fn digits(entry: &Entry) -> usize {
    entry.values().unwrap_or_default().iter().filter(|&&value| value > 0).count()
}

fn is_full(values: Option<&[u8]>) -> bool {
    values.is_some_and(|values| !values.contains(&0))
}
