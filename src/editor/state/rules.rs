//! The actions on the rules.

use super::{Editor, LastEdit, Mode};
use crate::editor::action::RuleChange;
use crate::editor::cursor::Cursor;
use crate::editor::drawing::{AreaKind, Drawing, are_neighbours};
use crate::editor::keys::Key;
use crate::sudoku::any::Cell;
use crate::sudoku::{AnyRules, BoxShape, Partition, Rules, Signs, Variant};

impl Editor {
    pub(super) fn resize(&mut self, size: usize) {
        if let Some(work) = self.work.of_size(size).filter(|_| size != self.work.rules().size()) {
            self.open(work);
        }
    }

    pub(super) fn change_rules(&mut self, change: RuleChange) {
        let rules = self.work.rules();
        let changed = match change {
            RuleChange::Boxes(shape) => rules.changed(|it| it.partition = Partition::Boxes(shape)),
            RuleChange::Diagonals(has) => rules.changed(|it| it.diagonals = [has; 2]),
            RuleChange::Windows(has) => rules.changed(|it| it.windows = has),
            RuleChange::Alphabet(alphabet) => {
                Some(rules.clone().with_signs(Signs { alphabet, is_lower_case: false }))
            }
            RuleChange::RuleOut(Variant::Jigsaw) => {
                rules.changed(|it| it.partition = Partition::Boxes(BoxShape::usual(it.size)))
            }
            RuleChange::RuleOut(variant) => {
                rules.changed(|it| it.unchecked.retain(|name| name != variant.name()))
            }
            RuleChange::FinishCages => rules.changed(|it| it.needs_cages = false),
            RuleChange::RemoveCages => {
                rules.changed(|it| (it.cages, it.needs_cages) = (Vec::new(), false))
            }
        };
        self.mode = Mode::Typing;
        if let Some(rules) = changed {
            self.set_rules(rules, self.cursor.cell());
        }
    }

    /// Drawing regions makes the board a jigsaw. Afterwards, the cursor is ready for the digits.
    pub(super) fn draw(&mut self, kind: Option<AreaKind>) {
        if let Some(kind) = kind {
            self.set_rules(Drawing::of(self.work.rules(), kind).finish(), self.cursor.cell());
        } else {
            self.cursor = Cursor::default();
        }
        self.mode = kind.map_or(Mode::Typing, Mode::Drawing);
    }

    pub(super) fn stroke(&mut self, cells: &[Cell]) {
        let is_on_board = cells.iter().all(|&cell| self.work.rules().cells().contains(cell));
        if let (Mode::Drawing(kind), Some(&last), true) = (self.mode, cells.last(), is_on_board) {
            let drawing = Drawing::of(self.work.rules(), kind).stroke(cells, self.cursor.cell());
            self.set_rules(drawing.finish(), last);
        }
    }

    /// A run of keys that draw, or that type a sum, is one step.
    pub(super) fn press_in_drawing(
        &mut self,
        key: Key,
        kind: AreaKind,
        last_edit: Option<LastEdit>,
    ) {
        let (drawing, cell) = (Drawing::of(self.work.rules(), kind), self.cursor.cell());
        let moved = |direction| self.cursor.moved(direction, self.work.rules().size());
        let (drawing, next, edit) = match key {
            Key::Figure(figure) if kind == AreaKind::Cage => {
                let is_first = last_edit != Some(LastEdit::TypedSum);
                (drawing.with_figure(cell, figure, is_first), cell, Some(LastEdit::TypedSum))
            }
            Key::Backspace if drawing.at(cell).is_some_and(|cage| cage.sum.is_some()) => {
                (drawing.without_last_figure(cell), cell, Some(LastEdit::TypedSum))
            }
            Key::Backspace | Key::Delete => (drawing.without(cell), cell, None),
            Key::Space => (drawing.stroke(&[cell], cell), cell, None),
            Key::Extend(direction) if are_neighbours(cell, moved(direction)) => {
                let next = moved(direction);
                (drawing.stroke(&[cell, next], cell), next, Some(LastEdit::Extended))
            }
            Key::Move(direction) => return self.cursor = Cursor::at(moved(direction)),
            Key::Separator => {
                return self.cursor = Cursor::at(drawing.free_cells().first().unwrap_or(cell));
            }
            _ => return,
        };
        let (rules, is_in_run) = (drawing.finish(), edit.is_some() && edit == last_edit);
        // Even a first figure that changes nothing starts a step, for the second to extend.
        if edit.is_some() || rules != *self.work.rules() {
            let work = self.work.with_rules(rules).touched();
            self.commit_or_extend(work, Cursor::at(next), is_in_run);
        }
        self.last_edit = edit;
    }

    fn set_rules(&mut self, rules: AnyRules, cursor: Cell) {
        if rules != *self.work.rules() {
            self.commit(self.work.with_rules(rules).touched(), Cursor::at(cursor));
        }
        self.cursor = Cursor::at(cursor);
    }
}
