//! A text that has been read and can be edited in place.
//!
//! It keeps one byte for each grid, and a copy of the reader every so often. Any grid is found
//! again by reading on from the copy before it.

use std::cell::Cell;

use crate::notation::{Decoder, Entry, Notation, Problem, Reader, Span, Summary, rewritings};
use crate::sudoku::{Grid, State};

const CHECKPOINT_BYTES: usize = if cfg!(test) { 1 << 10 } else { 128 << 10 };

/// Reading on stops soon after the wanted grids.
const REPLAY_BYTES: usize = if cfg!(test) { 1 << 9 } else { 4 << 10 };

const LISTED_PROBLEMS: usize = 20;

#[derive(Default)]
pub struct Document {
    text: Vec<u8>,
    findings: Findings,
    summary: Summary,
    checkpoints: Vec<Checkpoint>,
}

#[derive(Default)]
struct Findings {
    /// `None` for an unreadable grid.
    states: Vec<Option<State>>,
    first: Option<(Notation, bool)>,
    problems: Vec<(usize, Problem)>,
}

struct Checkpoint {
    reader: Reader,
    offset: usize,
    entries: usize,
    /// How far edits have moved the text since the reader saw it.
    shift: isize,
}

/// A change to the text of one grid.
pub struct Splice {
    grid: usize,
    span: Span,
    text: Vec<u8>,
}

/// Builds a [`Document`] from the chunks of a file.
#[derive(Default)]
pub struct Loader {
    decoder: Decoder,
    reader: Reader,
    document: Document,
}

impl Findings {
    fn add(&mut self, entry: &Entry) {
        self.first.get_or_insert((entry.notation, entry.counted));
        if let Err(problem) = &entry.grid
            && self.problems.len() < LISTED_PROBLEMS
        {
            self.problems.push((self.states.len(), (**problem).clone()));
        }
        self.states.push(entry.state());
    }
}

impl Loader {
    /// `None` if there is not that much memory.
    pub fn with_capacity(bytes: usize) -> Option<Self> {
        let mut loader = Self::default();
        // The spare room saves the first longer cell from copying the whole text.
        loader.document.text.try_reserve_exact(bytes + 4096).ok()?;
        Some(loader)
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        let text = self.decoder.decode(chunk);
        text.chunks(CHECKPOINT_BYTES).try_for_each(|text| self.read(text))
    }

    pub fn finish(mut self) -> Result<Document, Problem> {
        let rest = std::mem::take(&mut self.decoder).finish();
        self.read(&rest)?;
        let Self { reader, mut document, .. } = self;
        document.summary = reader.finish(&mut |entry| document.findings.add(entry));
        Ok(document)
    }

    fn read(&mut self, more: &[u8]) -> Result<(), Problem> {
        let Document { text, findings, checkpoints, .. } = &mut self.document;
        if checkpoints.last().is_none_or(|last| text.len() - last.offset >= CHECKPOINT_BYTES) {
            let (offset, entries) = (text.len(), findings.states.len());
            checkpoints.push(Checkpoint { reader: self.reader.clone(), offset, entries, shift: 0 });
        }
        text.extend_from_slice(more);
        self.reader.feed(more, &mut |entry| findings.add(entry))
    }
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let mut loader = Loader::default();
        loader.feed(bytes)?;
        loader.finish()
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn states(&self) -> &[Option<State>] {
        &self.findings.states
    }

    /// The first grid's notation, and whether a count stood before it.
    pub fn first_notation(&self) -> Option<(Notation, bool)> {
        self.findings.first
    }

    /// The first few unreadable grids, by index. [`Self::entry`] has their present spans.
    pub fn problems(&self) -> &[(usize, Problem)] {
        &self.findings.problems
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The grid with this index, with the place of each cell.
    pub fn entry(&self, index: usize) -> Option<Entry> {
        self.replay(index..index + 1, true).pop()
    }

    pub fn entries(&self, indexes: Span) -> Vec<Entry> {
        self.replay(indexes, false)
    }

    fn replay(&self, wanted: Span, locates_cells: bool) -> Vec<Entry> {
        let after =
            self.checkpoints.partition_point(|checkpoint| checkpoint.entries <= wanted.start);
        let Some(start) = self.checkpoints[..after].last() else {
            return Vec::new();
        };
        let (mut reader, mut found) = (start.reader.clone(), Vec::new());
        if locates_cells {
            reader.locate_cells();
        }
        let index = Cell::new(start.entries);
        let mut keep = |entry: &Entry| {
            if wanted.contains(&index.replace(index.get() + 1)) {
                found.push(shifted(entry.clone(), start.shift));
            }
        };
        let mut chunks = self.text[start.offset..].chunks(REPLAY_BYTES);
        if chunks.all(|chunk| reader.feed(chunk, &mut keep).is_ok() && index.get() < wanted.end) {
            reader.finish(&mut keep);
        }
        found
    }

    /// Writes `grid` over the grid with this index, changing only the cells that differ, and gives
    /// the splice that undoes it. Does nothing if no spelling reads back as that grid.
    pub fn rewrite(&mut self, index: usize, grid: &Grid) -> Option<Splice> {
        let entry = self.entry(index)?;
        let old = *entry.grid.as_ref().ok()?;
        let nearby = index.saturating_sub(1)..index + 2;
        let grids = |document: &Self| -> Vec<Option<Grid>> {
            document.entries(nearby.clone()).into_iter().map(|entry| entry.grid.ok()).collect()
        };
        let mut wanted = grids(self);
        *wanted.get_mut(index - nearby.start)? = Some(*grid);

        for text in rewritings(&self.text, &entry, &old, grid) {
            let undo = self.splice(Splice { grid: index, span: entry.span.clone(), text });
            if grids(self) == wanted {
                return Some(undo);
            }
            self.splice(undo);
        }
        None
    }

    /// Applies a splice from [`Self::rewrite`] or from here, and gives its inverse.
    pub fn splice(&mut self, Splice { grid, span, text }: Splice) -> Splice {
        let growth = text.len() as isize - span.len() as isize;
        let new_span = span.start..span.start + text.len();
        if self.text.capacity() < self.text.len() + text.len() {
            self.text.reserve_exact(text.len() + 4096);
        }
        let old_text = self.text.splice(span.clone(), text).collect();

        // A reader that has seen the grid but not yet reported it remembers the old cells.
        self.checkpoints
            .retain(|checkpoint| checkpoint.offset <= span.start || checkpoint.entries > grid);
        for checkpoint in self.checkpoints.iter_mut().filter(|checkpoint| checkpoint.entries > grid)
        {
            checkpoint.offset = checkpoint.offset.saturating_add_signed(growth);
            checkpoint.shift += growth;
        }
        self.findings.states[grid] = self.entries(grid..grid + 1).first().and_then(Entry::state);
        Splice { grid, span: new_span, text: old_text }
    }
}

impl Splice {
    pub fn grid(&self) -> usize {
        self.grid
    }
}

fn shifted(mut entry: Entry, by: isize) -> Entry {
    let problem = entry.grid.as_mut().err().map(|problem| &mut problem.place.span);
    for span in entry.cells.iter_mut().chain([&mut entry.span]).chain(problem) {
        *span = span.start.saturating_add_signed(by)..span.end.saturating_add_signed(by);
    }
    entry
}
