//! The actions on the board.

use super::{Editor, LastEdit, Mode};
use crate::editor::cursor::{Cursor, Effect};
use crate::editor::history::History;
use crate::editor::keys::Key;
use crate::editor::notice::Notice;
use crate::editor::overtyping::Overtyping;
use crate::editor::spoilers::Secret;
use crate::editor::work::Work;
use crate::sudoku::any::{Cell, CellSet, Grid};
use crate::sudoku::{Digit, Rules};

impl Editor {
    pub(super) fn press(&mut self, key: Key, last_edit: Option<LastEdit>) {
        match (self.mode, key) {
            (Mode::Drawing(kind), _) => return self.press_in_drawing(key, kind, last_edit),
            (Mode::MarkingClues, Key::Space | Key::Enter(None) | Key::Figure(0)) => {
                return self.toggle_clue(self.cursor.cell());
            }
            (_, Key::Move(_) | Key::Extend(_) | Key::Skip | Key::Separator) => {}
            _ => self.mode = Mode::Typing,
        }
        let board = self.work.board().clone();
        let (cursor, effect) = self.cursor.press(key, &board);
        if let Effect::Set(cell, digit) = effect
            && let Some(overtyping) = &mut self.overtyping
        {
            overtyping.note(cell, digit);
        }
        if let Some(overtyping) = self.overtyping.take_if(|it| it.is_another_grid()) {
            return self.start_anew(overtyping, cursor);
        }
        let is_as_typed = |cell, digit| {
            self.work.grid().is_some_and(|grid| grid.get(cell) == digit)
                && self.work.marks().supplied.get(cell).is_none()
        };
        match effect {
            Effect::None => {}
            Effect::KeyTooMany => self.notice = Some(Notice::KeyTooMany.into()),
            Effect::NoDigit => {
                self.notice =
                    Some(Notice::NoDigit(board.rules().size(), board.rules().signs()).into());
            }
            Effect::Set(cell, digit) if self.work.marks().doubtful.contains(cell) => {
                self.settle(cell, digit, cursor);
            }
            Effect::Set(cell, digit) if self.work.marks().locked(&board).contains(cell) => {
                // The first figure of a clue such as 12 is no other digit.
                let may_become = cursor.awaits_figure() && board.value(cell) > 9;
                let is_skipped = digit.is_none() && !matches!(key, Key::Backspace | Key::Delete);
                if !is_skipped && !may_become && digit != board.get(cell) {
                    self.notice =
                        Some(Notice::ClueStays(cell, digit, board.rules().signs()).into());
                }
            }
            Effect::Set(cell, digit) if !is_as_typed(cell, digit) => {
                // Undo comes back to the cell that it changes, and takes both figures of a number.
                let is_second_figure = last_edit == Some(LastEdit::FirstFigure(cell));
                self.cursor = Cursor::at(cell);
                self.commit_or_extend(
                    self.work.typing(cell, digit).touched(),
                    cursor,
                    is_second_figure,
                );
                self.last_edit = cursor.awaits_figure().then_some(LastEdit::FirstFigure(cell));
            }
            Effect::Set(..) => {}
        }
        self.cursor = cursor;
    }

    /// The old piece goes back to what it was, and the keys make a new one, all in one step.
    fn start_anew(&mut self, Overtyping { before, typed }: Overtyping, cursor: Cursor) {
        let work = Work::new(typed, before.picked_judge());
        self.history = History::default();
        self.show(before, Cursor::default());
        self.commit(work, cursor);
        self.notice = Some(Notice::TypedAnew.into());
    }

    pub(super) fn reveal(&mut self, solution: &Grid) {
        let cell = self.cursor.cell();
        match self.work.board().get(cell) {
            Some(_) => self.notice = Some(Notice::NothingToReveal.into()),
            None => self.change(self.work.supplied_with(&solution.only(CellSet::of(cell)))),
        }
    }

    pub(super) fn show_digit(&mut self, secret: Secret) {
        self.spoilers.tell(secret);
        self.cursor = Cursor::at(secret.cell);
    }

    pub(super) fn change_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        let next = std::mem::replace(&mut self.cursor, Cursor::at(cell));
        self.commit(self.work.changing_clue(cell, digit).touched(), next);
    }

    pub(super) fn settle(&mut self, cell: Cell, digit: Option<Digit>, next: Cursor) {
        self.cursor = Cursor::at(cell);
        self.commit(self.work.settling(cell, digit).touched(), next);
    }

    pub(super) fn mend(&mut self, right: &Grid, mut are_clues: bool) {
        // A miscopied clue is mended in the puzzle, for all its answers.
        if let Some(puzzle) = self.work.puzzle_position().filter(|_| are_clues) {
            self.go_to(puzzle);
            are_clues = self.work.marks().has_clues();
        }
        self.cursor = right.filled().first().map_or(self.cursor, Cursor::at);
        self.change(self.work.mended(right, are_clues));
    }

    /// The cursor goes back to the start, ready for the keys of the answer.
    pub(super) fn lock_clues(&mut self) {
        self.commit(self.work.locking_clues().touched(), Cursor::default());
        self.mode = Mode::Typing;
    }

    pub(super) fn toggle_clue(&mut self, cell: Cell) {
        self.cursor = Cursor::at(cell);
        if self.work.marks().own_digits(self.work.board()).get(cell).is_some() {
            self.change(self.work.toggling_clue(cell));
        }
    }
}
