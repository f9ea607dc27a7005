//! What the judge makes of the whole text, kept so that drawing the page reads nothing again.

use std::rc::Rc;

use super::Work;
use super::compare::Comparison;
use crate::judge::Judge;
use crate::notation::Span;
use crate::sudoku::State;

const STATES: [Option<State>; 4] =
    [Some(State::Solved), Some(State::Incomplete), Some(State::Conflict), None];

#[derive(Default)]
pub struct Results {
    /// How many grids are in each of [`STATES`].
    totals: [usize; 4],
    /// The grids that `output` answers.
    pub window: Span,
    pub output: Rc<str>,
    pub comparison: Option<Comparison>,
}

impl Results {
    pub fn of(work: &Work, judge: &Judge) -> Self {
        let states = work.document().states();
        let mut results = Self::default();
        for state in states.iter() {
            results.totals[state.map_or(3, |state| state as usize)] += 1;
        }
        if !states.is_empty() && !work.your_output.trim_ascii().is_empty() {
            results.comparison = Some(Comparison::of(&work.your_output, states, judge));
        }
        results.follow(work, judge);
        results
    }

    /// Moves the window to the chosen grid.
    pub fn follow(&mut self, work: &Work, judge: &Judge) {
        // `plain` can take a thousand characters for one grid.
        let window = page(work, if judge.is_plain() { 50 } else { 500 });
        if window != self.window {
            self.output = judge.output(work.document(), window.clone()).into();
            self.window = window;
        }
    }

    /// The judge's words with how many grids get each, leaving out those that none gets.
    pub fn totals_by_word(&self, judge: &Judge) -> Vec<(Option<State>, usize)> {
        let mut totals: Vec<(Option<State>, usize)> = Vec::new();
        for (state, count) in STATES.into_iter().zip(self.totals).filter(|total| total.1 > 0) {
            match totals.last_mut() {
                Some((same, total)) if judge.word(*same) == judge.word(state) => *total += count,
                _ => totals.push((state, count)),
            }
        }
        totals
    }

    pub fn unreadable(&self) -> usize {
        self.totals[3]
    }

    pub fn rejected(&self, judge: &Judge) -> usize {
        STATES
            .into_iter()
            .zip(self.totals)
            .filter(|total| !judge.accepts(total.0))
            .map(|total| total.1)
            .sum()
    }
}

/// The run of `size` grids that holds the chosen one.
pub fn page(work: &Work, size: usize) -> Span {
    let start = work.chosen() / size * size;
    start..work.document().states().len().min(start + size)
}

/// The next grid that the judge does not accept, going round to the first.
pub fn next_rejected(work: &Work, judge: &Judge) -> Option<usize> {
    let states = work.document().states();
    (work.chosen() + 1..states.len()).chain(0..states.len()).find(|&at| !judge.accepts(states[at]))
}
