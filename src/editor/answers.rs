//! Work with several files, and answers that are checked against a puzzle.

use super::file::File;
use super::files::{Choices, Files, Position};
use super::marks::Marks;
use super::work::{PieceId, Work};
use crate::check::{Role, puzzle_index};
use crate::document::Document;
use crate::notation::Entry;
use crate::sudoku::any::Grid;

/// So much of "Your output" shows whether it holds grids.
const SAMPLE_BYTES: usize = 4 << 10;

impl Work {
    /// Whether there is a puzzle to check answers against.
    pub fn has_puzzle(&self) -> bool {
        self.files().are_answers() || self.has_puzzles_in_text() || self.puzzle().is_some()
    }

    fn has_puzzles_in_text(&self) -> bool {
        let document = self.document();
        document.outcomes().len() > 1 && !document.is_paired() && !self.stands_alone()
    }

    fn puzzle(&self) -> Option<Grid> {
        self.grid().map(|board| self.marks().puzzle(board)).filter(Grid::is_puzzle)
    }

    /// The board is one of the answers, so its clues are not its own.
    pub fn is_answer(&self) -> bool {
        self.files().are_answers() && self.role() == Some(Role::Answer)
    }

    /// With the first of these answers on the board. More answers to one puzzle join the others,
    /// as when photos are taken one by one. Otherwise they make a new piece, and this one is kept.
    pub fn checking(&self, answers: &[File]) -> Self {
        let mut rules = self.files().choices().rules.clone();
        let (mut list, piece) = match self.files().puzzles() {
            Some(puzzles) if puzzles.rows() == 1 => (self.files().list().to_vec(), self.piece),
            Some(puzzles) => (vec![puzzles.clone()], PieceId::unique()),
            None if self.has_puzzles_in_text() => (vec![self.file().clone()], PieceId::unique()),
            None => {
                let marks = Marks { doubtful: self.marks().doubtful, ..Marks::none(self.board()) };
                let File { name, picture, .. } = self.file().clone();
                let puzzle = File::of_grid(&self.marks().puzzle(self.board()), marks);
                // Its text has only its digits.
                rules = Some(self.rules().clone()).filter(|rules| !rules.is_classic());
                (vec![File { name, picture, ..puzzle }], PieceId::unique())
            }
        };
        let first = Position { file: list.len(), grid: 0 };
        list.extend(answers.iter().map(|file| file.as_answer(rules.as_ref())));
        let mut work = Self::new(Grid::default(), None)
            .with_choices(Choices { judge: None, rules })
            .with_files(Files::new(list, true), first);
        work.piece = piece;
        work
    }

    /// Where the puzzle of the chosen answer is.
    pub fn puzzle_position(&self) -> Option<Position> {
        let grid = puzzle_index(self.files().puzzles()?.rows(), self.row()?);
        Some(Position { file: 0, grid })
    }

    /// With a picture that was read again in the place of its first reading.
    pub fn with_picture(&self, id: u32, read: &File) -> Option<Self> {
        let has_it = |file: &File| file.picture.is_some_and(|picture| picture.id == id);
        let mut files = Some(self.files().clone()).filter(Files::are_several)?;
        let file = if has_it(self.file()) {
            self.position().file
        } else {
            files.list().iter().position(has_it)?
        };
        let position = Position { file, grid: 0 };
        let is_answer = files.role(position) == Some(Role::Answer);
        let read = File { name: files.list()[file].name.clone(), ..read.clone() };
        let rules = self.files().choices().rules.as_ref();
        *files.get_mut(file) = if is_answer { read.as_answer(rules) } else { read };
        Some(self.clone().with_files(files, position))
    }
}

/// Whether a program's output is a solver's. A checker's ones and zeros may read as a grid too.
pub fn holds_answers(output: &str) -> bool {
    let sample = &output.as_bytes()[..output.len().min(SAMPLE_BYTES)];
    let first = Document::unread(sample.into()).read_to_end().entries(0..SAMPLE_BYTES);
    first.iter().filter_map(Entry::values).flatten().any(|&value| value > 1)
}
