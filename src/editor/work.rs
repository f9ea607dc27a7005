//! A piece of work: a text, the grid chosen in it, the board, its marks, the judge and the user's output.

use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::text_marks::TextMarks;
use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::notation::{Entry, Numbers, Problem, Span};
use crate::sudoku::{Grid, State, Violation};

/// The same for every version of one piece of work, for as long as the page is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(usize);

impl PieceId {
    pub fn unique() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What a piece is, until the user changes it. Part of the saved form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    User,
    Example,
    /// What was saved of a piece whose text was too large to save.
    WithoutText,
    /// The same, for "Your output".
    WithoutOutput,
}

/// Cheap to copy and to compare, however long its texts are.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub piece: PieceId,
    pub origin: Origin,
    /// `None` leaves the choice to the text.
    pub picked_judge: Option<&'static Judge>,
    pub your_output: Rc<String>,
    document: Rc<Document>,
    has_text: bool,
    chosen: usize,
    entry: Option<Rc<Entry>>,
    text_marks: Rc<TextMarks>,
    board: Grid,
    marks: Marks,
    /// The board has been edited apart from the text.
    stands_alone: bool,
}

impl Work {
    /// A new piece, with no text.
    pub fn new(board: Grid, picked_judge: Option<&'static Judge>) -> Self {
        Self {
            piece: PieceId::unique(),
            origin: Origin::User,
            picked_judge,
            your_output: Rc::default(),
            document: Rc::default(),
            has_text: false,
            chosen: 0,
            entry: None,
            text_marks: Rc::default(),
            board,
            marks: Marks::default(),
            stands_alone: false,
        }
    }

    pub fn document(&self) -> &Rc<Document> {
        &self.document
    }

    /// White space alone is no text.
    pub fn has_text(&self) -> bool {
        self.has_text
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.entry.as_deref()
    }

    pub fn board(&self) -> &Grid {
        self.out_of_range().map_or(&self.board, |numbers| &numbers.digits)
    }

    /// The chosen grid, if the judge reads it although a board cannot hold its numbers. The board
    /// is then stale, but shows its digits.
    pub fn out_of_range(&self) -> Option<&Numbers> {
        self.judge().out_of_range(self.entry().filter(|_| !self.stands_alone)?)
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn text_marks(&self) -> &TextMarks {
        &self.text_marks
    }

    pub fn shows_grid_of_text(&self) -> bool {
        self.has_text && !self.stands_alone && !self.is_stale()
    }

    pub fn stands_alone(&self) -> bool {
        self.stands_alone
    }

    pub fn judge(&self) -> &'static Judge {
        self.picked_judge.unwrap_or(Judge::for_document(&self.document))
    }

    pub fn is_blank(&self) -> bool {
        !self.has_text && self.board.is_empty() && self.your_output.is_empty()
    }

    /// The board is left over from an earlier grid, since the text gives none here.
    pub fn is_stale(&self) -> bool {
        self.has_text
            && !self.stands_alone
            && self.entry().is_none_or(|entry| entry.grid().is_none())
    }

    /// Why the board is stale, unless the text is still being read.
    pub fn problem(&self) -> Option<&Problem> {
        match self.entry() {
            _ if !self.is_stale() => None,
            Some(entry) => entry.content.problem(),
            None => self.document.problem(),
        }
    }

    pub fn violations(&self) -> Vec<Violation> {
        if self.is_stale() { Vec::new() } else { self.board.violations() }
    }

    /// The board has a repeat, or does not keep its clues.
    pub fn breaks_a_rule(&self) -> bool {
        let has_repeat = self.board.state() == State::Conflict;
        !self.is_stale() && (has_repeat || !self.marks.unkept(&self.board).is_empty())
    }

    pub fn with_document(mut self, document: Rc<Document>, chosen: usize) -> Self {
        let text = document.text();
        let has_text = text.parts(0..text.len()).any(|part| !part.trim_ascii().is_empty());
        Rc::make_mut(&mut self.text_marks).follow(&document);
        Self { document, has_text, ..self }.with_chosen(chosen)
    }

    /// The board shows that grid, or stays as it is if the grid is unreadable.
    fn with_chosen(mut self, index: usize) -> Self {
        let chosen = index.min(self.document.outcomes().len().saturating_sub(1));
        let entry = self.document.entry(chosen).map(Rc::new);
        if let Some(grid) = &entry.as_deref().and_then(Entry::grid) {
            (self.board, self.marks) = (*grid, self.text_marks.of(chosen, grid, &self.document));
        }
        Self { chosen, entry, stands_alone: false, ..self }
    }

    /// Changes the text too, if the board shows a grid of it.
    pub fn with_board(&self, board: Grid) -> Self {
        // A supplied or doubtful digit that has been changed is the user's from then on.
        let supplied = self.marks.supplied.shared_with(&board);
        let changed = self.board.differing(&board) | board.differing(&self.board);
        let marks = Marks { supplied, doubtful: self.marks.doubtful - changed, ..self.marks };
        let work = if marks == self.marks { self.clone() } else { self.clone().with_marks(marks) };
        if !self.stands_alone
            && let Some(document) = self.document.rewritten(self.chosen, &board)
        {
            return work.with_document(document.into(), self.chosen);
        }
        work.with_lone_board(board, marks)
    }

    pub fn with_lone_board(self, board: Grid, marks: Marks) -> Self {
        Self { board, marks, stands_alone: self.has_text, ..self }
    }

    pub fn with_marks(mut self, marks: Marks) -> Self {
        if self.shows_grid_of_text() {
            Rc::make_mut(&mut self.text_marks).set(self.chosen, marks);
        }
        Self { marks, ..self }
    }

    /// They take effect once a grid is chosen.
    pub fn with_text_marks(self, text_marks: TextMarks) -> Self {
        Self { text_marks: text_marks.into(), ..self }
    }

    /// The same piece, now the user's own.
    pub fn touched(&self) -> Self {
        Self { origin: Origin::User, ..self.clone() }
    }

    /// With another grid of the text on the board.
    pub fn choosing(&self, index: usize) -> Self {
        self.succeeded_by(self.clone().with_chosen(index))
    }

    /// With `text` in place of `span`, and the grid there on the board.
    pub fn editing(&self, span: Span, text: &Text) -> Self {
        let document = self.document.edited(span.clone(), text);
        let chosen = document.grid_at(span.start);
        self.succeeded_by(self.touched().with_document(document.into(), chosen))
    }

    /// A board that is written nowhere else would be lost once the text takes it over. So the
    /// work goes on as a new piece, and this one is kept.
    fn succeeded_by(&self, next: Self) -> Self {
        let has_own_board = (self.stands_alone || !self.has_text) && !self.board.is_empty();
        if has_own_board && next.has_text {
            Self { piece: PieceId::unique(), ..next }
        } else {
            next
        }
    }

    /// With its own text, read further than it was.
    pub fn with_reading(&self, document: Rc<Document>) -> Self {
        let work = self.clone().with_document(document, self.chosen);
        if self.stands_alone { work.with_lone_board(self.board, self.marks) } else { work }
    }
}
