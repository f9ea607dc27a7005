//! Finds the rows of the results again in their files, each with its rules and its puzzle.

use super::files::{Files, Position};
use crate::check::{Case, DefaultRules, OtherCase, Puzzle, Role, Written, puzzle_index};
use crate::document::Document;
use crate::notation::{Content, Entry, Fault, Span};
use crate::sudoku::{AnyRules, RuleFault};

pub struct Row {
    pub position: Position,
    /// `None` if the file has no grid.
    pub entry: Option<Entry>,
    pub role: Option<Role>,
    /// `None` if it is unreadable.
    pub case: Option<Case<AnyRules>>,
    pub puzzle_name: Option<Box<str>>,
}

/// A way to get the entries of a text: with their names, or more quickly without.
type Entries = fn(&Document, Span) -> Vec<Entry>;

/// The puzzle of an answer.
#[derive(Default)]
struct Given {
    /// `None` if it is missing or unreadable.
    written: Option<Written>,
    name: Option<Box<str>>,
    /// Among the grids of its file.
    index: usize,
}

impl Given {
    fn of(entry: Option<&Entry>, index: usize) -> Self {
        let written = entry.and_then(|entry| Written::of(entry).ok());
        Self { written, name: entry.and_then(|entry| entry.name.clone()), index }
    }
}

impl Files {
    pub fn find(&self, wanted: Span, entries: Entries) -> Vec<Row> {
        let mut found = Vec::new();
        for (index, all) in self.spans().take_while(|(_, rows)| rows.start < wanted.end) {
            let rows = wanted.start.max(all.start)..wanted.end.min(all.end);
            if rows.is_empty() {
                continue;
            }
            let (file, grids) = (&self.list()[index], rows.start - all.start..rows.end - all.start);
            let puzzles =
                self.puzzles_of(rows, Position { file: index, grid: grids.start }, entries);
            let mut entries = entries(&file.document, grids.clone()).into_iter();
            for (grid, puzzle) in grids.zip(puzzles) {
                let (position, mut entry) = (Position { file: index, grid }, entries.next());
                let other =
                    entry.as_mut().and_then(|it| self.answering(index, it, puzzle.as_ref()));
                let case = other.map(|OtherCase { case, .. }| {
                    let marked = file.marks.of(grid, &case.grid).case(case.grid, case.puzzle);
                    Case { out_of_range: case.out_of_range, ..marked }
                });
                let puzzle_name = puzzle.and_then(|puzzle| puzzle.name);
                found.push(Row { position, entry, role: self.role(position), case, puzzle_name });
            }
        }
        found
    }

    /// What the text gives to check of this entry, without its marks. `None` if it is unreadable,
    /// which it becomes if its rules do not fit it.
    pub fn case(&self, position: Position, entry: &mut Entry) -> Option<OtherCase> {
        let of_row = |row| self.puzzles_of(row..row + 1, position, Document::entries).pop()?;
        self.answering(position.file, entry, self.row(position).and_then(of_row).as_ref())
    }

    fn answering(
        &self,
        file: usize,
        entry: &mut Entry,
        puzzle: Option<&Given>,
    ) -> Option<OtherCase> {
        let written = self.judge(file).written(entry).ok()?;
        let under =
            |rules: DefaultRules| rules.case(&written, puzzle.map(|it| it.written.as_ref()));
        let found = match under(self.list()[file].document.scope().default_rules()) {
            // On the board, its regions can be drawn.
            Err(Fault::Rules(RuleFault::NoBoxes(size))) => {
                under(DefaultRules { whole: AnyRules::of_size(size).ok(), ..Default::default() })
            }
            found => found,
        };
        let refuse = |fault| entry.content = Content::Unreadable(entry.problem(fault).into());
        let mut other = found.map_err(refuse).ok()?;
        if let Some((puzzles, given)) = self.puzzles().zip(puzzle)
            && let Puzzle::Known { clues, .. } = &other.case.puzzle
        {
            other.case.puzzle = puzzles.puzzle(given.index, clues);
        }
        Some(other)
    }

    /// For some rows of one file, of which the first is at `start`. `None` for one that is no answer.
    fn puzzles_of(&self, rows: Span, start: Position, entries: Entries) -> Vec<Option<Given>> {
        if let Some(puzzles) = self.puzzles() {
            let index = |row| puzzle_index(puzzles.rows(), row);
            let first = index(rows.start);
            let found = entries(&puzzles.document, first..index(rows.end - 1) + 1);
            return rows
                .map(|row| Some(Given::of(found.get(index(row) - first), index(row))))
                .collect();
        }
        let (document, grids) =
            (&self.list()[start.file].document, start.grid..start.grid + rows.len());
        let first = grids.start.saturating_sub(1);
        let found =
            if document.is_paired() { entries(document, first..grids.end - 1) } else { Vec::new() };
        let of_grid = |grid| match document.role(grid)? {
            Role::Answer => Some(Given::of(found.get(grid - 1 - first), grid - 1)),
            Role::LoneAnswer => Some(Given::default()),
            Role::Puzzle | Role::LonePuzzle => None,
        };
        grids.map(of_grid).collect()
    }
}
