//! Undo and redo. A step holds the work before and after it, which share nearly all their memory.

use std::rc::Rc;

use super::cursor::Cursor;
use super::work::{PieceId, Work};

/// Past this much memory, the oldest steps are forgotten.
const KEPT_BYTES: usize = if cfg!(test) { 100_000 } else { 400 << 20 };

/// About what any step takes: a copied chunk of the text.
const STEP_BYTES: usize = if cfg!(test) { 100 } else { 64 << 10 };

#[derive(Clone)]
pub struct Snapshot {
    pub work: Rc<Work>,
    pub cursor: Cursor,
}

struct Step {
    before: Snapshot,
    after: Snapshot,
    /// Roughly the memory that would be freed without this step.
    bytes: usize,
}

#[derive(Clone, Default)]
pub struct History {
    undo: Vec<Rc<Step>>,
    redo: Vec<Rc<Step>>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn record(&mut self, before: Snapshot, after: Snapshot) {
        let bytes = STEP_BYTES + replaced_bytes(&before.work, &after.work);
        let mut total = bytes;
        let too_old = self.undo.iter().rposition(|step| {
            total += step.bytes;
            total > KEPT_BYTES
        });
        self.undo.drain(..too_old.map_or(0, |at| at + 1));
        self.undo.push(Step { before, after, bytes }.into());
        self.redo.clear();
    }

    /// Makes the last step end here.
    pub fn extend(&mut self, after: Snapshot) {
        if let Some(last) = self.undo.pop() {
            self.record(last.before.clone(), after);
        }
    }

    pub fn undo(&mut self) -> Option<Snapshot> {
        let step = self.undo.pop()?;
        self.redo.push(step.clone());
        Some(step.before.clone())
    }

    pub fn redo(&mut self) -> Option<Snapshot> {
        let step = self.redo.pop()?;
        self.undo.push(step.clone());
        Some(step.after.clone())
    }

    /// A piece that is not on screen, as it was when it left.
    pub fn last_version(&self, piece: PieceId) -> Option<&Work> {
        let undone = self.redo.iter().rev().map(|step| &*step.after.work);
        let earlier = self.undo.iter().rev().map(|step| &*step.before.work);
        undone.chain(earlier).find(|work| work.piece == piece)
    }
}

fn replaced_bytes(old: &Work, new: &Work) -> usize {
    let [old_text, new_text]: [usize; 2] = [old, new]
        .map(|work| work.files().list().iter().map(|file| file.document.text().len()).sum());
    let text = if old.piece == new.piece { old_text.saturating_sub(new_text) } else { old_text };
    let outcomes = old.document().outcomes();
    let outcomes = if outcomes == new.document().outcomes() { 0 } else { outcomes.len() };
    let output =
        if Rc::ptr_eq(&old.your_output, &new.your_output) { 0 } else { old.your_output.len() };
    text + outcomes + output
}
