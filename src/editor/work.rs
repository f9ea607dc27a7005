//! A piece of work: its files, the grid chosen in them, the board, its marks, the judge and the user's output.

use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

use super::file::File;
use super::files::{Choices, Files, Position};
use super::marks::Marks;
use crate::check::{Case, OtherCase, Puzzle, Role, RuleSource};
use crate::contest::judge::Judge;
use crate::document::{Document, Text};
use crate::notation::{Entry, Problem, Span};
use crate::sudoku::any::{Cell, Grid};
use crate::sudoku::{AnyRules, Rules};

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
    /// What was saved of a piece whose text the browser had no room for.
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
    InStep { entry: Rc<Entry>, puzzle: Rc<Puzzle<AnyRules>>, source: RuleSource },
    /// The board has been edited apart from the text.
    Apart,
    /// The judge reads the chosen grid, but the board can hold only its digits.
    OutOfRange(Rc<Entry>, Vec<(Cell, i64)>),
    /// The board is left over from an earlier grid, since the chosen one is unreadable or there is none.
    Stale(Option<Rc<Entry>>),
}

/// Cheap to copy and to compare, however long its texts are.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub piece: PieceId,
    pub origin: Origin,
    pub your_output: Rc<String>,
    files: Files,
    /// While its text is being read, it may be a grid that has yet to be reached.
    position: Position,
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
            files: Files::default().with_choices(Choices { judge: picked_judge, rules: None }),
            position: Position::default(),
            binding: Binding::NoText,
            marks: Marks::none(&board),
            board,
        }
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The one that the chosen grid is in.
    pub fn file(&self) -> &File {
        &self.files.list()[self.position.file]
    }

    pub fn document(&self) -> &Rc<Document> {
        &self.file().document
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

    pub fn position(&self) -> Position {
        self.position
    }

    /// Among the grids of its file.
    pub fn chosen(&self) -> usize {
        self.position.grid
    }

    /// Among the results.
    pub fn row(&self) -> Option<usize> {
        self.files.row(self.position)
    }

    /// The chosen grid, unless the board stands apart from it.
    pub fn entry(&self) -> Option<&Entry> {
        match &self.binding {
            Binding::InStep { entry, .. } | Binding::OutOfRange(entry, _) => Some(entry),
            Binding::Stale(entry) => entry.as_deref(),
            Binding::NoText | Binding::Apart => None,
        }
    }

    /// Of the grid on the board, if there are puzzles and answers.
    pub fn role(&self) -> Option<Role> {
        self.files.role(self.position).filter(|_| self.is_in_step())
    }

    /// What is drawn, dimmed or not.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// Those of the board.
    pub fn rules(&self) -> &AnyRules {
        self.board.rules()
    }

    /// The board, unless it is dimmed.
    pub fn grid(&self) -> Option<&Grid> {
        match self.binding {
            Binding::NoText | Binding::InStep { .. } | Binding::Apart => Some(&self.board),
            Binding::OutOfRange(..) | Binding::Stale(_) => None,
        }
    }

    /// What there is to check.
    pub fn case(&self) -> Option<Case<AnyRules>> {
        let board = self.board.clone();
        match &self.binding {
            Binding::NoText | Binding::Apart => Some(self.marks.case(board, Puzzle::None)),
            Binding::InStep { puzzle, .. } => Some(self.marks.case(board, Puzzle::clone(puzzle))),
            Binding::OutOfRange(_, numbers) => {
                Some(Case { out_of_range: numbers.clone(), ..board.into() })
            }
            Binding::Stale(_) => None,
        }
    }

    /// Why the board is dimmed, unless the text is still being read.
    pub fn problem(&self) -> Option<&Problem> {
        match self.binding {
            Binding::Stale(None) => self.document().problem(),
            _ => self.entry()?.content.problem(),
        }
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn picked_judge(&self) -> Option<&'static Judge> {
        self.files.choices().judge
    }

    pub fn judge(&self) -> &'static Judge {
        self.files.judge(self.position.file)
    }

    /// It has nothing to check, though its size or its diagonals may have been chosen.
    pub fn is_blank(&self) -> bool {
        let has_board = !self.board.is_bare() || !self.rules().are_all_checked();
        !self.has_text() && !has_board && self.your_output.is_empty()
    }

    pub fn with_judge(&self, judge: Option<&'static Judge>) -> Self {
        self.with_choices(Choices { judge, ..self.files.choices().clone() })
    }

    /// In the place of the chosen file's.
    pub fn with_document(mut self, document: Rc<Document>, grid: usize) -> Self {
        self.files.set_document(self.position.file, document);
        let position = Position { grid, ..self.position };
        self.with_chosen(position)
    }

    /// They get its choices.
    pub fn with_files(mut self, files: Files, position: Position) -> Self {
        self.files = files.with_choices(self.files.choices().clone());
        let file = position.file.min(self.files.list().len() - 1);
        self.with_chosen(Position { file, ..position })
    }

    /// The board shows that grid. If it is unreadable, the board of a lone text stays as it is.
    fn with_chosen(mut self, position: Position) -> Self {
        let File { document, marks, .. } = self.files.list()[position.file].clone();
        let last =
            if document.is_read() { document.outcomes().len().max(1) - 1 } else { usize::MAX };
        let (text, chosen) = (document.text(), position.grid.min(last));
        self.position = Position { grid: chosen, ..position };
        let is_white = || text.parts(0..text.len()).all(|part| part.trim_ascii().is_empty());
        let mut entry = document.entry(chosen);
        let case = entry.as_mut().and_then(|entry| self.files.case(self.position, entry));
        let entry = entry.map(Rc::new);
        self.binding = match entry.clone().zip(case) {
            Some((entry, OtherCase { case, source })) if case.out_of_range.is_empty() => {
                self.marks = marks.of(chosen, &case.grid).or_clues_of(&case.puzzle);
                self.board = case.grid;
                Binding::InStep { entry, puzzle: case.puzzle.into(), source }
            }
            Some((entry, OtherCase { case, .. })) => {
                (self.marks, self.board) = (Marks::none(&case.grid), case.grid);
                Binding::OutOfRange(entry, case.out_of_range)
            }
            // Another file's grid would pass for this one's.
            None if self.files.are_several() && document.is_read() => {
                self.board = self.files.choices().rules.clone().unwrap_or_default().empty_grid();
                self.marks = Marks::none(&self.board);
                Binding::Stale(entry)
            }
            None if is_white() => Binding::NoText,
            None => Binding::Stale(entry),
        };
        self
    }

    /// Changes the text too, if the board shows a grid of it.
    pub fn with_board(&self, board: Grid) -> Self {
        // A supplied or doubtful digit that has been changed is the user's from then on.
        let supplied = self.marks.supplied.shared_with(&board);
        let changed = self.board.differing(&board) | board.differing(&self.board);
        let (clues, doubtful) = (self.marks.clues.clone(), self.marks.doubtful - changed);
        let marks = Marks { clues, supplied, doubtful };
        let work = self.clone().with_marks(marks.clone());
        if self.is_in_step()
            && let Some(document) = self.document().rewritten(self.chosen(), &board)
        {
            return work.with_document(document.into(), self.chosen());
        }
        // The grid of a file that was not read can be typed in.
        if self.files.are_several() && self.document().text().is_empty() {
            return work.with_document(File::of_grid(&board, marks).document, 0);
        }
        work.with_lone_board(board, marks)
    }

    pub fn with_lone_board(self, board: Grid, marks: Marks) -> Self {
        let binding = if self.has_text() { Binding::Apart } else { Binding::NoText };
        Self { board, marks, binding, ..self }
    }

    pub fn with_marks(mut self, mut marks: Marks) -> Self {
        if let Binding::InStep { puzzle, .. } = &self.binding
            && marks != self.marks
        {
            // The clues of an answer stay with its puzzle, which may yet be edited.
            let given = Marks::none(&self.board).or_clues_of(puzzle).clues;
            if self.files.are_answers() && **puzzle != Puzzle::None {
                marks.clues = given.clone();
            }
            let own = if marks.clues == given { marks.without_clues() } else { marks.clone() };
            let file = self.files.get_mut(self.position.file);
            Rc::make_mut(&mut file.marks).set(self.position.grid, own);
        }
        Self { marks, ..self }
    }

    /// The same piece, now the user's own.
    pub fn touched(&self) -> Self {
        Self { origin: Origin::User, ..self.clone() }
    }

    /// With another grid on the board.
    pub fn choosing(&self, position: Position) -> Self {
        self.succeeded_by(self.clone().with_chosen(position))
    }

    /// With `text` in place of `span`, and the grid there on the board.
    pub fn editing(&self, span: Span, text: &Text) -> Self {
        let document = self.document().edited(span.clone(), text);
        let chosen = document.grid_at(span.start);
        // The text does not come from the picture that the board may have.
        if !self.has_text() {
            let work =
                Self::new(self.board.clone(), self.picked_judge()).with_marks(self.marks.clone());
            let work = Self { piece: self.piece, your_output: self.your_output.clone(), ..work };
            return self.succeeded_by(work.with_document(document.into(), chosen).following(self));
        }
        self.succeeded_by(self.touched().with_document(document.into(), chosen))
    }

    /// A board that is written nowhere else would be lost once the text takes it over. So the
    /// work goes on as a new piece, and this one is kept.
    fn succeeded_by(&self, next: Self) -> Self {
        let has_own_board =
            matches!(self.binding, Binding::NoText | Binding::Apart) && !self.board.is_bare();
        if has_own_board && next.has_text() {
            Self { piece: PieceId::unique(), ..next }
        } else {
            next
        }
    }

    /// With one more step read of a text that has not been read to its end, if there is one.
    pub fn reading_on(&self) -> Option<Self> {
        let file = self.files.list().iter().position(|file| !file.document.is_read())?;
        let mut document = Document::clone(&self.files.list()[file].document);
        document.read_on();
        Some(self.with_reading(file, document.into()))
    }

    /// With the text of this file, read again or further than it was.
    pub fn with_reading(&self, file: usize, document: Rc<Document>) -> Self {
        let mut work = self.clone();
        work.files.set_document(file, document);
        work.with_same_grid()
    }

    pub fn with_choices(&self, choices: Choices) -> Self {
        Self { files: self.files.clone().with_choices(choices), ..self.clone() }.with_same_grid()
    }

    /// In the place of those that the chosen file's picture shows.
    pub fn with_file_rules(&self, rules: AnyRules) -> Self {
        let mut work = self.clone();
        work.files.get_mut(self.position.file).rules = Some(rules);
        work.with_reading(self.position.file, self.document().clone())
    }

    /// After its files have changed. A board that stands alone stays.
    fn with_same_grid(self) -> Self {
        let work = self.clone().with_chosen(self.position);
        if self.stands_alone() { work.with_lone_board(self.board, self.marks) } else { work }
    }
}
