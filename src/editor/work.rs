//! A piece of work: a text, the grid chosen in it, the board, its marks, the judge and the user's output.

use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::text_marks::TextMarks;
use crate::check::{Case, Puzzle, Role};
use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::notation::{Entry, Problem, Span};
use crate::sudoku::Grid;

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

/// How the board stands to the text.
#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    /// White space alone is no text.
    NoText,
    /// The board is the chosen grid, and an edit of either changes both.
    InStep { entry: Rc<Entry>, puzzle: Puzzle },
    /// The board has been edited apart from the text.
    Apart,
    /// The judge reads the chosen grid, but the board can hold only its digits.
    OutOfRange(Rc<Entry>),
    /// The board is left over from an earlier grid, since the chosen one is unreadable or there is none.
    Stale(Option<Rc<Entry>>),
}

/// Cheap to copy and to compare, however long its texts are.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub piece: PieceId,
    pub origin: Origin,
    pub your_output: Rc<String>,
    /// `None` leaves the choice to the text.
    picked_judge: Option<&'static Judge>,
    document: Rc<Document>,
    chosen: usize,
    text_marks: Rc<TextMarks>,
    binding: Binding,
    board: Grid,
    marks: Marks,
}

impl Work {
    /// A new piece, with no text.
    pub fn new(board: Grid, picked_judge: Option<&'static Judge>) -> Self {
        Self {
            piece: PieceId::unique(),
            origin: Origin::User,
            your_output: Rc::default(),
            picked_judge,
            document: Rc::default(),
            chosen: 0,
            text_marks: Rc::default(),
            binding: Binding::NoText,
            board,
            marks: Marks::default(),
        }
    }

    pub fn document(&self) -> &Rc<Document> {
        &self.document
    }

    pub fn binding(&self) -> &Binding {
        &self.binding
    }

    pub fn has_text(&self) -> bool {
        self.binding != Binding::NoText
    }

    pub fn is_in_step(&self) -> bool {
        matches!(self.binding, Binding::InStep { .. })
    }

    pub fn stands_alone(&self) -> bool {
        self.binding == Binding::Apart
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The chosen grid, unless the board stands apart from it.
    pub fn entry(&self) -> Option<&Entry> {
        match &self.binding {
            Binding::InStep { entry, .. } | Binding::OutOfRange(entry) => Some(entry),
            Binding::Stale(entry) => entry.as_deref(),
            Binding::NoText | Binding::Apart => None,
        }
    }

    /// Of the grid on the board, if the text is taken as pairs.
    pub fn role(&self) -> Option<Role> {
        self.document.role(self.chosen).filter(|_| self.is_in_step())
    }

    /// What is drawn, dimmed or not.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// The board, unless it is dimmed.
    pub fn grid(&self) -> Option<Grid> {
        match self.binding {
            Binding::NoText | Binding::InStep { .. } | Binding::Apart => Some(self.board),
            Binding::OutOfRange(_) | Binding::Stale(_) => None,
        }
    }

    /// What there is to check.
    pub fn case(&self) -> Option<Case> {
        match &self.binding {
            Binding::NoText | Binding::Apart => Some(self.marks.case(self.board, Puzzle::None)),
            Binding::InStep { puzzle, .. } => Some(self.marks.case(self.board, *puzzle)),
            Binding::OutOfRange(entry) => self.judge().case(entry).ok(),
            Binding::Stale(_) => None,
        }
    }

    /// Why the board is dimmed, unless the text is still being read.
    pub fn problem(&self) -> Option<&Problem> {
        match self.binding {
            Binding::Stale(None) => self.document.problem(),
            _ => self.entry()?.content.problem(),
        }
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn text_marks(&self) -> &Rc<TextMarks> {
        &self.text_marks
    }

    pub fn picked_judge(&self) -> Option<&'static Judge> {
        self.picked_judge
    }

    pub fn judge(&self) -> &'static Judge {
        self.picked_judge.unwrap_or(Judge::for_document(&self.document))
    }

    pub fn is_blank(&self) -> bool {
        !self.has_text() && self.board.is_empty() && self.your_output.is_empty()
    }

    pub fn with_judge(&self, picked_judge: Option<&'static Judge>) -> Self {
        Self { picked_judge, ..self.clone() }.with_reading(self.document.clone())
    }

    pub fn with_document(mut self, document: Rc<Document>, chosen: usize) -> Self {
        Rc::make_mut(&mut self.text_marks).follow(&document);
        Self { document, ..self }.with_chosen(chosen)
    }

    /// The board shows that grid, or stays as it is if the grid is unreadable.
    fn with_chosen(mut self, index: usize) -> Self {
        let (document, text) = (&self.document, self.document.text());
        let chosen = index.min(document.outcomes().len().saturating_sub(1));
        let is_white = || text.parts(0..text.len()).all(|part| part.trim_ascii().is_empty());
        let entry = document.entry(chosen).map(Rc::new);
        let case = entry.as_ref().and_then(|entry| self.judge().case(entry).ok());
        self.binding = match entry.clone().zip(case) {
            Some((entry, case)) if case.out_of_range.is_empty() => {
                let puzzle = Puzzle::for_role(document.role(chosen), || document.grid(chosen - 1));
                self.marks = self.text_marks.of(chosen, &case.grid).or_clues_of(puzzle);
                self.board = case.grid;
                Binding::InStep { entry, puzzle }
            }
            Some((entry, case)) => {
                (self.board, self.marks) = (case.grid, Marks::default());
                Binding::OutOfRange(entry)
            }
            None if is_white() => Binding::NoText,
            None => Binding::Stale(entry),
        };
        Self { chosen, ..self }
    }

    /// Changes the text too, if the board shows a grid of it.
    pub fn with_board(&self, board: Grid) -> Self {
        // A supplied or doubtful digit that has been changed is the user's from then on.
        let supplied = self.marks.supplied.shared_with(&board);
        let changed = self.board.differing(&board) | board.differing(&self.board);
        let marks = Marks { supplied, doubtful: self.marks.doubtful - changed, ..self.marks };
        let work = self.clone().with_marks(marks);
        if self.is_in_step()
            && let Some(document) = self.document.rewritten(self.chosen, &board)
        {
            return work.with_document(document.into(), self.chosen);
        }
        work.with_lone_board(board, marks)
    }

    pub fn with_lone_board(self, board: Grid, marks: Marks) -> Self {
        let binding = if self.has_text() { Binding::Apart } else { Binding::NoText };
        Self { board, marks, binding, ..self }
    }

    pub fn with_marks(mut self, marks: Marks) -> Self {
        if let Binding::InStep { puzzle, .. } = self.binding
            && marks != self.marks
        {
            // The clues of an answer stay with its puzzle, which may yet be edited.
            let are_given = marks.clues == Marks::default().or_clues_of(puzzle).clues;
            let own = if are_given { Marks { clues: Grid::default(), ..marks } } else { marks };
            Rc::make_mut(&mut self.text_marks).set(self.chosen, own);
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
        let has_own_board =
            matches!(self.binding, Binding::NoText | Binding::Apart) && !self.board.is_empty();
        if has_own_board && next.has_text() {
            Self { piece: PieceId::unique(), ..next }
        } else {
            next
        }
    }

    /// With its own text, read again or further than it was.
    pub fn with_reading(&self, document: Rc<Document>) -> Self {
        let work = self.clone().with_document(document, self.chosen);
        if self.stands_alone() { work.with_lone_board(self.board, self.marks) } else { work }
    }
}
