//! Runs the search for the board's solutions in slices, between keystrokes.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::events::later;
use super::message::Message;
use crate::previous::browser::now;
use crate::previous::editor::Work;
use crate::sudoku::{Analysis, Grid, Solutions, State};

/// Enough for most grids in a fraction of a millisecond, so their answer is drawn with the digit.
const STEPS_AT_ONCE: usize = 100;
const SLICE_MILLISECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Solver {
    /// The board, if it is one to search.
    grid: Option<Grid>,
    solutions: Option<Solutions>,
    running: Option<(Analysis, Timeout)>,
}

impl Solver {
    pub fn solutions(&self) -> Option<Solutions> {
        self.solutions
    }

    pub fn is_searching(&self) -> bool {
        self.running.is_some()
    }

    pub fn follow(&mut self, work: &Work, send: &Callback<Message>) {
        let board = *work.board();
        let is_open = board.state() == State::Incomplete && !work.is_stale();
        let grid = (is_open && (board != Grid::default() || work.has_text())).then_some(board);
        if grid != self.grid {
            *self = Self { grid, ..Self::default() };
            if let Some(grid) = grid {
                self.run(Analysis::new(grid), 0.0, send);
            }
        }
    }

    /// Runs the next slice. True if that found the answer.
    pub fn advance(&mut self, send: &Callback<Message>) -> bool {
        if let Some((analysis, _)) = self.running.take() {
            self.run(analysis, now() + SLICE_MILLISECONDS, send);
        }
        self.solutions.is_some()
    }

    fn run(&mut self, mut analysis: Analysis, deadline: f64, send: &Callback<Message>) {
        loop {
            self.solutions = analysis.advance(STEPS_AT_ONCE);
            if self.solutions.is_some() {
                return;
            }
            if now() >= deadline {
                self.running = Some((analysis, later(0, send, Message::ContinueSearch)));
                return;
            }
        }
    }
}
