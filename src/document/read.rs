//! A text that is read step by step, and read again from where it is edited.
//!
//! It keeps one byte for each grid, and a copy of the reader at each step. Any grid is found
//! again by reading on from the copy before it.

use std::cell::Cell;
use std::rc::Rc;

use super::findings::{Findings, Outcomes};
use super::pairs::Roles;
use super::text::Text;
use crate::check::{Pairer, Role, Scope};
use crate::notation::{
    Entry, Finding, NamedReader, Naming, Notation, Problem, Span, Summary, rewritings,
};
use crate::sudoku::any::Grid;

/// A few milliseconds' reading, in the slowest notations.
const STEP_BYTES: usize = if cfg!(test) { 1 << 10 } else { 64 << 10 };

/// Reading on stops soon after the wanted grids.
const REPLAY_BYTES: usize = 4 << 10;

/// A value: editing gives a new document, which shares most of its memory with the old one.
#[derive(Clone)]
pub struct Document {
    text: Text,
    /// Its outcomes and problems are those of a judge with this scope.
    scope: Scope,
    findings: Findings,
    roles: Roles,
    /// Never empty. Reading goes on from the last.
    checkpoints: Vec<Checkpoint>,
    /// `None` until the text has been read to its end.
    summary: Option<Summary>,
}

#[derive(Clone, Default)]
struct Checkpoint {
    reader: Rc<NamedReader>,
    /// `None` unless the grids are taken as pairs.
    pairer: Option<Rc<Pairer>>,
    /// How far the reader has looked, and how much of that it has yet to settle.
    offset: usize,
    unsettled: usize,
    entries: usize,
}

impl Checkpoint {
    /// Where its reader is to be fed from.
    fn start(&self) -> usize {
        self.offset - self.unsettled
    }
}

impl Default for Document {
    fn default() -> Self {
        Self::unread(Text::default())
    }
}

/// The same version of a text, read in the same way and equally far.
impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.is_version_of(other) && self.read_bytes() == other.read_bytes()
    }
}

impl Document {
    pub fn unread(text: Text) -> Self {
        let checkpoints = vec![Checkpoint::default()];
        let summary = text.is_empty().then(Summary::default);
        let (scope, findings, roles) = Default::default();
        Self { text, scope, findings, roles, checkpoints, summary }
    }

    /// As [`Self::unread`], but a named row of a table that lacks its grid is an unreadable one.
    pub fn of_answers(text: Text) -> Self {
        let mut document = Self::unread(text);
        document.checkpoints[0].reader = NamedReader::new(Some(Naming::Answers)).into();
        document
    }

    /// With its grids taken as puzzle, answer, or no longer so. It is read again past the grid
    /// with this index, and [`Self::read_on`] does the rest.
    pub fn paired(&self, is_paired: bool, index: usize) -> Self {
        let mut document = self.rewound();
        document.checkpoints[0].pairer = is_paired.then(Rc::default);
        document.read_past_grid(index + Pairer::LOOKAHEAD)
    }

    /// For a judge with another scope. If that changes an outcome, it is read again past its first
    /// grid, and [`Self::read_on`] does the rest.
    pub fn with_scope(&self, scope: Scope) -> Self {
        if self.is_classic() && scope.rules().is_none() {
            return Self { scope, ..self.clone() };
        }
        Self { scope, ..self.rewound() }.read_past_grid(0)
    }

    fn rewound(&self) -> Self {
        let (scope, checkpoints) = (self.scope.clone(), self.checkpoints[..1].into());
        Self { scope, checkpoints, ..Self::unread(self.text.clone()) }
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// Whether all that has been read is checked under the classic rules.
    pub fn is_classic(&self) -> bool {
        self.findings.first_board.is_none() && self.scope.rules().is_none()
    }

    pub fn is_paired(&self) -> bool {
        self.checkpoints[0].pairer.is_some()
    }

    /// `None` unless the grids are taken as pairs.
    pub fn role(&self, index: usize) -> Option<Role> {
        self.is_paired().then(|| self.roles.get(index))
    }

    /// Whether they differ at most in how far they have been read.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let way = |it: &Self| (it.is_paired(), it.checkpoints[0].reader.naming());
        self.text.is(&other.text) && way(self) == way(other) && self.scope == other.scope
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    /// Until this is true, the outcomes and problems are those of the grids read so far.
    pub fn is_read(&self) -> bool {
        self.summary.is_some()
    }

    pub fn outcomes(&self) -> &Outcomes {
        &self.findings.outcomes
    }

    /// The first grid's notation, and whether a count stood before it.
    pub fn first_notation(&self) -> Option<(Notation, bool)> {
        self.findings.first
    }

    /// The first few unreadable grids, by index.
    pub fn grid_problems(&self) -> &[(usize, Problem)] {
        &self.findings.problems
    }

    /// A problem of the text as a whole.
    pub fn problem(&self) -> Option<&Problem> {
        self.summary.as_ref()?.problem.as_ref()
    }

    /// The first few.
    pub fn warnings(&self) -> &[Problem] {
        &self.findings.warnings
    }

    pub fn skipped_lines(&self) -> usize {
        self.summary.as_ref().map_or(0, |summary| summary.skipped_lines)
    }

    /// Reads one more step of the text.
    pub fn read_on(&mut self) {
        let Some(last) = self.checkpoints.last().filter(|_| !self.is_read()) else { return };
        let (mut reader, end) = (NamedReader::clone(&last.reader), last.offset + STEP_BYTES);
        reader.resume(|span| self.text.slice(span));
        self.findings.truncate(last.entries, last.start());
        let mut pairer = last.pairer.as_deref().cloned();
        self.roles.truncate(pairer.as_ref().map_or(0, |pairer| last.entries - pairer.waiting()));
        let mut add = |finding: Finding| match finding {
            Finding::Grid(entry) => {
                self.findings.add(&entry, &self.scope);
                if let Some(pairer) = &mut pairer {
                    pairer.add(entry, &mut |_, role| self.roles.push(role));
                }
            }
            Finding::Warning(warning) => self.findings.add_warning(warning),
        };
        let fed =
            self.text.parts(last.start()..end).try_for_each(|part| reader.feed(part, &mut add));
        match fed {
            Err(problem) => {
                self.summary = Some(Summary { problem: Some(problem), skipped_lines: 0 })
            }
            Ok(()) if end >= self.text.len() => {
                self.summary = Some(reader.finish(&mut add));
                pairer.unwrap_or_default().finish(&mut |_, role| self.roles.push(role));
            }
            Ok(()) => {
                self.checkpoints.push(Checkpoint {
                    unsettled: reader.rewind(),
                    reader: reader.into(),
                    pairer: pairer.map(Rc::new),
                    offset: end,
                    entries: self.findings.outcomes.len(),
                });
            }
        }
    }

    pub fn read_to_end(self) -> Self {
        self.read_past(usize::MAX)
    }

    /// Adds to a text that is still arriving. Its last step waits, as more may follow.
    pub(super) fn append(&mut self, more: &[u8]) {
        self.text.push(more);
        self.summary = None;
        while !self.is_read() && self.read_bytes() + STEP_BYTES < self.text.len() {
            self.read_on();
        }
    }

    fn read_past(mut self, offset: usize) -> Self {
        while !self.is_read() && self.read_bytes() <= offset {
            self.read_on();
        }
        self
    }

    fn read_past_grid(mut self, index: usize) -> Self {
        while !self.is_read() && self.outcomes().len() <= index {
            self.read_on();
        }
        self
    }

    fn read_bytes(&self) -> usize {
        let last = self.checkpoints.last().filter(|_| !self.is_read());
        last.map_or(self.text.len(), |last| last.offset)
    }

    /// The grid with this index, with the place of each cell.
    pub fn entry(&self, index: usize) -> Option<Entry> {
        self.replay(index..index + 1, NamedReader::locate_cells).pop()
    }

    /// A digit or 0 for each cell of the grid with this index. `None` if it is unreadable.
    pub fn values(&self, index: usize) -> Option<Vec<u8>> {
        Some(self.entries(index..index + 1).pop()?.values()?.into())
    }

    pub fn entries(&self, indexes: Span) -> Vec<Entry> {
        self.replay(indexes, |_| {})
    }

    pub fn named_entries(&self, indexes: Span) -> Vec<Entry> {
        // A name is looked for after the grid before.
        let first = indexes.start.saturating_sub(1);
        let entries = self.replay(first..indexes.end, NamedReader::name_grids);
        entries.into_iter().skip(indexes.start - first).collect()
    }

    /// The last grid that starts at or before this byte, or else the first.
    pub fn grid_at(&self, offset: usize) -> usize {
        let after = self.checkpoints.partition_point(|checkpoint| checkpoint.start() <= offset);
        let first = self.checkpoints[after - 1].entries.saturating_sub(1);
        let last = self.checkpoints.get(after).map_or(self.outcomes().len(), |next| next.entries);
        let entries = self.entries(first..last);
        first + entries.iter().rposition(|entry| entry.span.start <= offset).unwrap_or(0)
    }

    fn replay(&self, wanted: Span, set_up: fn(&mut NamedReader)) -> Vec<Entry> {
        let wanted = wanted.start..wanted.end.min(self.outcomes().len());
        if wanted.is_empty() {
            return Vec::new();
        }
        let after =
            self.checkpoints.partition_point(|checkpoint| checkpoint.entries <= wanted.start);
        let start = &self.checkpoints[after - 1];
        let (mut reader, mut found) = (NamedReader::clone(&start.reader), Vec::new());
        set_up(&mut reader);
        reader.resume(|span| self.text.slice(span));
        let index = Cell::new(start.entries);
        let mut keep = |finding: Finding| {
            if let Finding::Grid(entry) = finding
                && wanted.contains(&index.replace(index.get() + 1))
            {
                found.push(entry);
            }
        };
        let rest = self.text.parts(start.start()..self.text.len());
        let mut chunks = rest.flat_map(|part| part.chunks(REPLAY_BYTES));
        if chunks.all(|chunk| reader.feed(chunk, &mut keep).is_ok() && index.get() < wanted.end) {
            reader.finish(&mut keep);
        }
        found
    }

    /// With `replacement` in place of `span`. Any grid from there on may have changed, so a long
    /// text comes back read only a step past the edit's start: [`Self::read_on`] does the rest.
    pub fn edited(&self, span: Span, replacement: &Text) -> Self {
        let mut edited = self.clone();
        edited.checkpoints.retain(|checkpoint| checkpoint.offset <= span.start);
        (edited.text, edited.summary) = (self.text.spliced(span.clone(), replacement), None);
        edited.read_past(span.start + STEP_BYTES)
    }

    /// With `grid` written over the grid with this index, changing only the cells that differ.
    /// `None` if no spelling reads back as that grid. As after [`Self::edited`], a long text may
    /// have to be read on.
    pub fn rewritten(&self, index: usize, grid: &Grid) -> Option<Self> {
        let entry = self.entry(index)?;
        let is_in_place =
            |values: &&[u8]| [values.len(), entry.cells.len()] == [grid.values().len(); 2];
        let old = grid.rules().grid(entry.values().filter(is_in_place)?.into());
        let nearby = index.saturating_sub(1)..index + 2;
        let grids = |entries: &[Entry]| -> Vec<Option<Vec<u8>>> {
            entries.iter().map(|entry| entry.values().map(Vec::from)).collect()
        };
        let this = self.clone().read_past_grid(index + 1);
        let mut wanted = grids(&this.entries(nearby.clone()));
        *wanted.get_mut(index - nearby.start)? = Some(grid.values().clone());

        let text = self.text.slice(entry.span.clone());
        rewritings(&text, &entry, &old, grid).find_map(|text| {
            let mut document = this.with_grid_text(index, &entry, &text);
            let entries =
                Some(document.entries(nearby.clone())).filter(|it| grids(it) == wanted)?;
            let (outcome, _) = self.scope.outcome(&entries[index - nearby.start]);
            document.findings.set_outcome(index, outcome);
            Some(document)
        })
    }

    /// If the length stays, so does the place of all that follows, and nothing is read again. But
    /// any cell of another size may change how its board counts, and so its warnings.
    fn with_grid_text(&self, index: usize, entry: &Entry, text: &[u8]) -> Self {
        let span = entry.span.clone();
        if text.len() != span.len() || entry.grid().is_none() {
            return self.edited(span, &text.into()).read_past_grid(index + 1);
        }
        let mut document = self.clone();
        document.text = self.text.spliced(span.clone(), &text.into());
        document.findings.warnings.retain(|warning| !span.contains(&warning.place.span.start));

        // A reader that has seen the grid but not yet reported it remembers the old cells.
        document
            .checkpoints
            .retain(|checkpoint| checkpoint.offset <= span.start || checkpoint.entries > index);
        document
    }
}
