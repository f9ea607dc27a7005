//! The page's one state, and how each action changes it.

mod board;
mod pieces;
mod rules;
mod text;

use std::rc::Rc;

use super::action::{Action, Spotlight};
use super::cursor::Cursor;
use super::drawing::AreaKind;
use super::excerpt::Excerpt;
use super::history::{History, Snapshot};
use super::notice::{Notice, Until};
use super::overtyping::Overtyping;
use super::spoilers::Spoilers;
use super::work::Work;
use crate::sudoku::Rules;
use crate::sudoku::any::Cell;

#[derive(Clone)]
pub struct Editor {
    work: Rc<Work>,
    cursor: Cursor,
    excerpt: Excerpt,
    history: History,
    mode: Mode,
    spotlight: Option<Spotlight>,
    spoilers: Spoilers,
    notice: Option<Rc<Notice>>,
    /// Until the user does anything but type on the board.
    overtyping: Option<Overtyping>,
    /// Pieces that have left the screen and are yet to be saved, oldest first.
    put_away: Vec<Rc<Work>>,
    last_edit: Option<LastEdit>,
}

/// What the keys and taps on the board do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Typing,
    /// A tap makes a digit a clue, or a clue an entry.
    MarkingClues,
    Drawing(AreaKind),
}

impl Mode {
    pub fn drawn(self) -> Option<AreaKind> {
        if let Self::Drawing(kind) = self { Some(kind) } else { None }
    }
}

/// What the user did last, where that bears on what comes next.
#[derive(Clone, Copy, PartialEq)]
enum LastEdit {
    /// Typing in a text box is one step, however many keys it takes.
    TypedInput,
    TypedOutput,
    /// As after typing there, the first grid that differs comes to the board.
    SetOutput,
    /// A second one may follow in this cell.
    FirstFigure(Cell),
    TypedSum,
    /// An area, with the keys.
    Extended,
}

impl Editor {
    pub fn new(work: Work) -> Self {
        let work = Rc::new(work);
        let mut editor = Self {
            overtyping: Overtyping::watching(&work),
            work,
            cursor: Cursor::default(),
            excerpt: Excerpt::default(),
            history: History::default(),
            mode: Mode::Typing,
            spotlight: None,
            spoilers: Spoilers::default(),
            notice: None,
            put_away: Vec::new(),
            last_edit: None,
        };
        editor.follow_chosen_grid();
        editor
    }

    pub fn work(&self) -> &Rc<Work> {
        &self.work
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// More figures may follow in the sum of the cursor's cage.
    pub fn is_typing_sum(&self) -> bool {
        self.last_edit == Some(LastEdit::TypedSum)
    }

    pub fn spotlight(&self) -> Option<&Spotlight> {
        self.spotlight.as_ref()
    }

    pub fn spoilers(&self) -> &Spoilers {
        &self.spoilers
    }

    pub fn notice(&self) -> Option<&Rc<Notice>> {
        self.notice.as_ref()
    }

    pub fn put_away(&self) -> &[Rc<Work>] {
        &self.put_away
    }

    pub fn apply(&mut self, action: Action) {
        let mut last_edit = None;
        if !action.is_aside() {
            last_edit = self.last_edit.take();
            self.notice.take_if(|notice| {
                matches!(notice.until(), Until::AMomentLater | Until::NextAction)
            });
            self.overtyping.take_if(|_| !matches!(action, Action::Press(_) | Action::MoveTo(_)));
        }
        match action {
            Action::Press(key) => self.press(key, last_edit),
            Action::MoveTo(cell) => self.cursor = Cursor::at(cell),
            Action::Complete(solution) => self.change(self.work.supplied_with(&solution)),
            Action::Reveal(solution) => self.reveal(&solution),
            Action::Mend { right, are_clues } => self.mend(&right, are_clues),
            Action::Settle(cell, digit) => self.settle(cell, digit, Cursor::at(cell)),
            Action::LockClues => self.lock_clues(),
            Action::UnlockClues => self.change(self.work.unlocking_clues()),
            Action::MarkClues(true) => self.mode = Mode::MarkingClues,
            Action::MarkClues(false) => self.mode = Mode::Typing,
            Action::ToggleClue(cell) => self.toggle_clue(cell),
            Action::ChangeClue(cell, digit) => self.change_clue(cell, digit),
            Action::ChangeRules(change) => self.change_rules(change),
            Action::Draw(kind) => self.draw(kind),
            Action::Stroke(cells) => self.stroke(&cells),
            Action::ShowDigit(secret) => self.show_digit(secret),
            Action::TakePairs => self.change(self.work.paired()),
            Action::Choose(index) => self.choose(index),
            Action::GoTo(position) => self.go_to(position),
            Action::ShowProblem(grid) => self.show_problem(grid),
            Action::ShowWarning(index) => self.show_warning(index),
            Action::EditInput(edit) => self.edit_input(&edit, last_edit),
            Action::Insert { into, over, text } => self.insert(&into, over, &text),
            Action::TypeOutput(text) => self.set_output(text, LastEdit::TypedOutput, last_edit),
            Action::SetOutput(text) => self.set_output(text, LastEdit::SetOutput, None),
            Action::PickJudge(judge) => self.commit(self.work.with_judge(judge), self.cursor),
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::Clear => self.open(self.work.cleared()),
            Action::Resize(size) => self.resize(size),
            Action::Import(files) => self.import(files),
            Action::CheckAnswers(answers) => self.check_answers(&answers),
            Action::Reread { picture, read } => self.reread(picture, read),
            Action::Load(example) => self.load(example),
            Action::Open(work) => self.open(*work),
            Action::Spotlight(finding) => self.spotlight = finding,
            Action::ShowMistakes(shows) => self.spoilers.shows_mistakes = shows,
            Action::Mended => self.spoilers = Spoilers::default(),
            Action::Notify(notice) => self.notice = Some(notice.into()),
            Action::Dismiss => self.notice = None,
            Action::FinishReading(document) => self.finish_reading(document),
            Action::FirstDifference(grid) => self.show_first_difference(grid),
            Action::Shelved(count) => drop(self.put_away.drain(..count.min(self.put_away.len()))),
        }
        self.cursor = self.cursor.within(self.work.rules().size());
    }

    // "Your output"

    fn set_output(&mut self, text: String, edit: LastEdit, last_edit: Option<LastEdit>) {
        if text == *self.work.your_output {
            self.last_edit = last_edit;
            return;
        }
        let mut work = self.work.touched();
        work.your_output = text.into();
        self.commit_or_extend(work, self.resting_cursor(), last_edit == Some(edit));
        self.last_edit = Some(edit);
    }

    fn show_first_difference(&mut self, grid: usize) {
        let is_wanted = matches!(self.last_edit, Some(LastEdit::TypedOutput | LastEdit::SetOutput));
        if is_wanted && !self.work.stands_alone() {
            self.choose(grid);
        }
    }

    // The history

    fn commit(&mut self, work: Work, cursor: Cursor) {
        let work = Rc::new(work);
        let before = Snapshot { work: self.work.clone(), cursor: self.cursor };
        self.history.record(before, Snapshot { work: work.clone(), cursor });
        self.show(work, cursor);
    }

    /// One step, which leaves the cursor where it is.
    fn change(&mut self, work: Work) {
        self.commit(work.touched(), self.resting_cursor());
    }

    fn resting_cursor(&self) -> Cursor {
        Cursor::at(self.cursor.cell())
    }

    fn commit_or_extend(&mut self, work: Work, cursor: Cursor, extends_last_step: bool) {
        if extends_last_step && work.piece == self.work.piece {
            let work = Rc::new(work);
            self.history.extend(Snapshot { work: work.clone(), cursor });
            self.show(work, cursor);
        } else {
            self.commit(work, cursor);
        }
    }

    fn travel(&mut self, step: fn(&mut History) -> Option<Snapshot>) {
        if let Some(Snapshot { work, cursor }) = step(&mut self.history) {
            self.show(work, cursor.settled());
        }
    }

    fn show(&mut self, work: Rc<Work>, cursor: Cursor) {
        let old = std::mem::replace(&mut self.work, work);
        self.cursor = cursor;
        let is_dimmed = self.work.grid().is_none();
        if old.board() != self.work.board() || is_dimmed {
            self.spotlight = None;
        }
        if !old.document().text().is(self.work.document().text())
            || old.position() != self.work.position()
        {
            self.follow_chosen_grid();
        }
        let is_mode_over = match self.mode {
            Mode::MarkingClues => is_dimmed || self.work.is_answer(),
            // A long text is read again after each change of its rules.
            _ => is_dimmed && self.work.document().is_read(),
        };
        if old.piece != self.work.piece || is_mode_over {
            self.mode = Mode::Typing;
        }
        if (old.piece, old.position()) != (self.work.piece, self.work.position()) {
            self.spoilers = Spoilers::default();
        }
        if old.piece != self.work.piece {
            self.notice = None;
            self.put_away.push(old);
        }
    }
}
