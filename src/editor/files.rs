//! The files of a piece of work. Their grids, one file after another, are the rows of its results.

use std::rc::Rc;

use super::file::File;
use crate::check::{Case, CountsDiffer, Puzzle, Role, puzzle_index};
use crate::contest::judge::Judge;
use crate::document::Document;
use crate::notation::{Entry, Span};

/// Never empty.
#[derive(Clone, PartialEq)]
pub struct Files {
    list: Rc<Vec<File>>,
    /// The first file has the puzzles and no rows. The grids of the others are their answers.
    are_answers: bool,
}

/// A grid among the files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub file: usize,
    pub grid: usize,
}

/// A row, as it is found again in its file.
pub struct Row {
    pub position: Position,
    /// `None` if the file has no grid.
    pub entry: Option<Entry>,
    pub role: Option<Role>,
    /// `None` if it is unreadable.
    pub case: Option<Case>,
    pub puzzle_name: Option<Box<str>>,
}

/// A way to get the entries of a text: with their names, or more quickly without.
type Entries = fn(&Document, Span) -> Vec<Entry>;

type NamedPuzzle = (Puzzle, Option<Box<str>>);

impl Default for Files {
    fn default() -> Self {
        Self::new(Vec::new(), false)
    }
}

impl Files {
    pub fn new(mut list: Vec<File>, are_answers: bool) -> Self {
        list.resize_with(list.len().max(1), File::default);
        Self { are_answers: are_answers && list.len() > 1, list: list.into() }
    }

    pub fn list(&self) -> &[File] {
        &self.list
    }

    pub fn get_mut(&mut self, file: usize) -> &mut File {
        &mut Rc::make_mut(&mut self.list)[file]
    }

    pub fn are_several(&self) -> bool {
        self.list.len() > 1
    }

    /// Whether there is more than one grid to choose from, or may be once the text has been read.
    pub fn have_table(&self) -> bool {
        self.are_several() || self.rows() > 1 || self.unread().is_some()
    }

    pub fn are_answers(&self) -> bool {
        self.are_answers
    }

    pub fn puzzles(&self) -> Option<&File> {
        self.list.first().filter(|_| self.are_answers)
    }

    pub fn has_pairs(&self) -> bool {
        self.list.iter().any(|file| file.document.is_paired())
    }

    /// A text that has yet to be read to its end.
    pub fn unread(&self) -> Option<&Rc<Document>> {
        self.list.iter().map(|file| &file.document).find(|document| !document.is_read())
    }

    /// Each file that has rows, by its index, with those rows.
    pub fn spans(&self) -> impl Iterator<Item = (usize, Span)> {
        let files = self.list.iter().enumerate().skip(self.are_answers.into());
        files.scan(0, |end, (index, file)| {
            *end += file.rows();
            Some((index, *end - file.rows()..*end))
        })
    }

    pub fn rows(&self) -> usize {
        self.spans().last().map_or(0, |(_, rows)| rows.end)
    }

    /// `None` for a puzzle that has a file of its own.
    pub fn row(&self, Position { file, grid }: Position) -> Option<usize> {
        self.spans().find(|(index, _)| *index == file).map(|(_, rows)| rows.start + grid)
    }

    /// A row past the end is in the last file.
    pub fn position(&self, row: usize) -> Position {
        let found = self.spans().take_while(|(_, rows)| rows.start <= row).last();
        found.map_or_else(Position::default, |(file, rows)| Position {
            file,
            grid: row - rows.start,
        })
    }

    pub fn counts_differ(&self) -> Option<CountsDiffer> {
        CountsDiffer::of(self.puzzles().filter(|_| self.unread().is_none())?.rows(), self.rows())
    }

    pub fn role(&self, Position { file, grid }: Position) -> Option<Role> {
        match self.are_answers {
            true => Some(if file == 0 { Role::Puzzle } else { Role::Answer }),
            false => self.list[file].document.role(grid),
        }
    }

    /// The one that this grid answers.
    pub fn puzzle(&self, position: Position) -> Puzzle {
        let of_row = |row| self.puzzles_of(row..row + 1, position, Document::entries).pop();
        self.row(position).and_then(of_row).map_or(Puzzle::None, |(puzzle, _)| puzzle)
    }

    /// For some rows of one file, of which the first is at `start`.
    fn puzzles_of(&self, rows: Span, start: Position, entries: Entries) -> Vec<NamedPuzzle> {
        let name = |entry: Option<&Entry>| entry?.name.clone();
        if let Some(puzzles) = self.puzzles() {
            let index = |row| puzzle_index(puzzles.rows(), row);
            let first = index(rows.start);
            let found = entries(&puzzles.document, first..index(rows.end - 1) + 1);
            let of_row = |row| {
                let entry = found.get(index(row) - first);
                (puzzles.puzzle(index(row), entry.and_then(Entry::grid)), name(entry))
            };
            return rows.map(of_row).collect();
        }
        let (document, grids) =
            (&self.list[start.file].document, start.grid..start.grid + rows.len());
        let first = grids.start.saturating_sub(1);
        let found =
            if document.is_paired() { entries(document, first..grids.end - 1) } else { Vec::new() };
        let of_grid = |grid| {
            let role = document.role(grid);
            let before =
                (role == Some(Role::Answer)).then(|| found.get(grid - 1 - first)).flatten();
            (Puzzle::for_role(role, || before?.grid()), name(before))
        };
        grids.map(of_grid).collect()
    }

    pub fn find(&self, wanted: Span, judge: &Judge, entries: Entries) -> Vec<Row> {
        let mut found = Vec::new();
        for (index, all) in self.spans().take_while(|(_, rows)| rows.start < wanted.end) {
            let rows = wanted.start.max(all.start)..wanted.end.min(all.end);
            if rows.is_empty() {
                continue;
            }
            let (file, grids) = (&self.list[index], rows.start - all.start..rows.end - all.start);
            let puzzles =
                self.puzzles_of(rows, Position { file: index, grid: grids.start }, entries);
            let mut entries = entries(&file.document, grids.clone()).into_iter();
            for (grid, (puzzle, puzzle_name)) in grids.zip(puzzles) {
                let (position, entry) = (Position { file: index, grid }, entries.next());
                let case = entry.as_ref().and_then(|entry| match entry.grid() {
                    Some(digits) => Some(file.marks.of(grid, &digits).case(digits, puzzle)),
                    None => judge.case(entry).ok(),
                });
                found.push(Row { position, entry, role: self.role(position), case, puzzle_name });
            }
        }
        found
    }
}
