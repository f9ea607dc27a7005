//! What one drawing of the page draws from.

use super::app::App;
use super::widgets::Ui;
use crate::judge::Judge;
use crate::previous::editor::Work;
use crate::sudoku::{State, Violation};

pub struct View<'a> {
    ui: Ui,
    pub app: &'a App,
    pub work: &'a Work,
    pub judge: &'static Judge,
    /// Empty while the board is left over from an earlier grid.
    pub violations: Vec<Violation>,
}

impl std::ops::Deref for View<'_> {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.ui
    }
}

impl<'a> View<'a> {
    pub fn of(app: &'a App) -> Self {
        let ui = Ui { language: app.language, send: app.send.clone() };
        let work = app.editor.work();
        let violations = if work.is_stale() { Vec::new() } else { work.board().violations() };
        Self { ui, app, work, judge: app.editor.judge(), violations }
    }

    /// The class that colours and marks a verdict.
    pub fn tone(&self, state: Option<State>) -> &'static str {
        match state {
            None => "unreadable",
            _ if !self.judge.accepts(state) => "bad",
            Some(State::Incomplete) if self.judge.is_plain() => "open",
            _ => "good",
        }
    }
}
