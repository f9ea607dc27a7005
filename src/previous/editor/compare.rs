//! Compares a program's output with the judge's, grid by grid.

use crate::judge::{Judge, UNREADABLE};
use crate::notation::Span;
use crate::sudoku::State;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    /// In the order of the grids.
    pub differences: Vec<Difference>,
    pub missing_lines: usize,
    pub extra_lines: usize,
}

/// The first line of a grid's answer that is not as it should be.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub grid: usize,
    /// Which line of the answer, from 0.
    pub line: usize,
    /// That line in the program's output, unless the output has ended.
    pub given: Option<Span>,
}

impl Comparison {
    pub fn of(output: &str, states: &[Option<State>], judge: &Judge) -> Self {
        let mut lines = lines(output).peekable();
        let (mut comparison, mut answer) = (Self::default(), String::new());
        for (grid, &state) in states.iter().enumerate() {
            // A program answers an unreadable grid at its usual length, unless it says ERROR too.
            let says_error = lines.peek().is_some_and(|line| &output[line.clone()] == UNREADABLE);
            answer.clear();
            judge.write_verdict(grid, state, &mut answer);
            if state.is_none() && !says_error {
                answer.push_str(&"\n".repeat(judge.lines_per_answer() - 1));
            }

            let mut difference = None;
            for (line, expected) in answer.split_terminator('\n').enumerate() {
                let given = lines.next();
                comparison.missing_lines += usize::from(given.is_none() && !expected.is_empty());
                if !agrees(expected, &output[given.clone().unwrap_or(0..0)], judge) {
                    difference.get_or_insert(Difference { grid, line, given });
                }
            }
            comparison.differences.extend(difference);
        }
        comparison.extra_lines = lines.count();
        comparison
    }

    pub fn difference_at(&self, grid: usize) -> Option<&Difference> {
        self.first_from(grid).filter(|difference| difference.grid == grid)
    }

    /// The next grid that differs, going round to the first.
    pub fn next_after(&self, grid: usize) -> Option<usize> {
        self.first_from(grid + 1).or(self.differences.first()).map(|difference| difference.grid)
    }

    fn first_from(&self, grid: usize) -> Option<&Difference> {
        self.differences.get(self.differences.partition_point(|difference| difference.grid < grid))
    }
}

impl Difference {
    pub fn expected(&self, states: &[Option<State>], judge: &Judge) -> String {
        let mut answer = String::new();
        judge.write_verdict(self.grid, states[self.grid], &mut answer);
        answer.split('\n').nth(self.line).unwrap_or_default().into()
    }
}

/// The reasons that `plain` gives after a colon are not compared.
fn agrees(expected: &str, given: &str, judge: &Judge) -> bool {
    given == expected || (judge.is_plain() && given.split(':').next() == Some(expected))
}

/// The lines, without line ends, trailing spaces or empty lines at the end.
fn lines(text: &str) -> impl Iterator<Item = Span> {
    let bytes = text.trim_end().as_bytes();
    let mut start = if text.starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
    std::iter::from_fn(move || {
        let rest = bytes.get(start..)?;
        let length =
            rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        let line = start..start + text[start..start + length].trim_end().len();
        start += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(line)
    })
}
