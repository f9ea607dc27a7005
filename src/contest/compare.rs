//! Compares a program's output with the judge's, grid by grid.

use std::rc::Rc;

use super::judge::{Judge, UNREADABLE};
use crate::document::Outcomes;
use crate::notation::{Outcome, Span};

/// A millisecond's work or so.
const STEP_LINES: usize = if cfg!(test) { 3 } else { 5000 };

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    /// In the order of the grids.
    pub differences: Vec<Difference>,
    pub missing_lines: usize,
    pub extra_lines: usize,
    /// The first of those.
    pub extra: Option<Span>,
}

/// The first line of a grid's answer that is not as it should be.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub grid: usize,
    /// Which line of the answer, from 0.
    pub line: usize,
    /// That line in the program's output, unless the output has ended.
    pub given: Option<Span>,
    /// All the lines there that stand for this grid's answer.
    pub whole_answer: Option<Span>,
}

/// The work of making a [`Comparison`], which can be done in steps.
pub struct Comparer {
    output: Rc<String>,
    outcomes: Outcomes,
    judge: &'static Judge,
    /// The part of the output that is still to be compared.
    rest: Span,
    next_grid: usize,
    found: Comparison,
}

impl Comparer {
    pub fn new(output: Rc<String>, outcomes: Outcomes, judge: &'static Judge) -> Self {
        let start = output.len() - output.trim_start_matches('\u{FEFF}').len();
        let rest = start..output.trim_end().len();
        Self { output, outcomes, judge, rest, next_grid: 0, found: Comparison::default() }
    }

    /// Gives the comparison once it is done.
    pub fn step(&mut self) -> Option<Comparison> {
        let mut answer = String::new();
        for _ in 0..STEP_LINES {
            if self.next_grid < self.outcomes.len() {
                self.compare_next_grid(&mut answer);
            } else if let Some(line) = self.next_line() {
                self.found.extra.get_or_insert(line);
                self.found.extra_lines += 1;
            } else {
                return Some(std::mem::take(&mut self.found));
            }
        }
        None
    }

    #[cfg(command)]
    pub fn finish(mut self) -> Comparison {
        loop {
            if let Some(comparison) = self.step() {
                return comparison;
            }
        }
    }

    fn compare_next_grid(&mut self, answer: &mut String) {
        let (grid, outcome) = (self.next_grid, self.outcomes[self.next_grid]);
        self.next_grid += 1;
        answer.clear();
        self.judge.write_verdict(grid, outcome, answer);
        // A program answers an unreadable grid at its usual length, unless it says ERROR too.
        if self.judge.state(outcome).is_none()
            && self.peek_line().is_none_or(|(line, _)| &self.output[line] != UNREADABLE)
        {
            answer.push_str(&"\n".repeat(self.judge.lines_per_answer() - 1));
        }

        let (mut differing, mut whole_answer) = (None, None::<Span>);
        for (line, expected) in answer.split_terminator('\n').enumerate() {
            let given = self.next_line();
            self.found.missing_lines += usize::from(given.is_none() && !expected.is_empty());
            if !self.judge.agrees(expected, &self.output[given.clone().unwrap_or_default()]) {
                differing.get_or_insert((line, given.clone()));
            }
            if let Some(given) = given.filter(|given| !given.is_empty() || line == 0) {
                whole_answer.get_or_insert(given.clone()).end = given.end;
            }
        }
        if let Some((line, given)) = differing {
            self.found.differences.push(Difference { grid, line, given, whole_answer });
        }
    }

    fn next_line(&mut self) -> Option<Span> {
        let (line, next) = self.peek_line()?;
        self.rest.start = next;
        Some(line)
    }

    /// The next line without its trailing spaces, and where the one after it starts.
    fn peek_line(&self) -> Option<(Span, usize)> {
        let rest = self.output.get(self.rest.clone()).filter(|rest| !rest.is_empty())?;
        if let Some((length, gap)) = self.run_together(rest) {
            return Some((
                self.rest.start..self.rest.start + length,
                self.rest.start + length + gap,
            ));
        }
        let (line, after) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        let (start, line_end) = (self.rest.start, if after.starts_with("\r\n") { 2 } else { 1 });
        Some((start..start + line.trim_end().len(), start + line.len() + line_end))
    }

    /// A program that answers one grid a run needs no line end, so its answers may be joined. If
    /// `text` starts with two, the lengths of the first and of the spaces after it.
    fn run_together(&self, text: &str) -> Option<(usize, usize)> {
        let first_word = |text: &str| self.judge.words().find(|word| text.starts_with(word));
        let word = first_word(text).filter(|_| self.judge.most_grids == 1)?;
        let after = text[word.len()..].trim_start_matches([' ', '\t']);
        first_word(after).map(|_| (word.len(), text.len() - word.len() - after.len()))
    }
}

impl Comparison {
    pub fn is_clean(&self) -> bool {
        self.differences.is_empty() && self.extra_lines == 0
    }

    #[cfg_attr(command, allow(unused))]
    pub fn difference_at(&self, grid: usize) -> Option<&Difference> {
        self.first_from(grid).filter(|difference| difference.grid == grid)
    }

    /// The next grid that differs, going round to the first.
    #[cfg_attr(command, allow(unused))]
    pub fn next_after(&self, grid: usize) -> Option<usize> {
        self.first_from(grid + 1).or(self.differences.first()).map(|difference| difference.grid)
    }

    fn first_from(&self, grid: usize) -> Option<&Difference> {
        self.differences.get(self.differences.partition_point(|difference| difference.grid < grid))
    }
}

impl Difference {
    #[cfg_attr(command, allow(unused))]
    pub fn expected(&self, outcomes: &[Outcome], judge: &Judge) -> String {
        let answer = judge.verdict(self.grid, outcomes[self.grid]);
        answer.split('\n').nth(self.line).unwrap_or_default().into()
    }
}
