//! Turns finished groups of rows into entries, and keeps the counts for the summary.

use super::group::{self, Group};
use super::row::{Body, Field, Row, Rule};
use super::{Entry, Fault, Notation, Place, Problem, Summary, columns};
use crate::sudoku::Grid;

pub type Sink<'a> = &'a mut dyn FnMut(&Entry);

#[derive(Clone, Default)]
pub struct Emitter {
    pub count: Option<(u64, Place)>,
    entries: usize,
    pub skipped_lines: usize,
    pub locates_cells: bool,
}

impl Emitter {
    pub fn summary(self) -> Summary {
        let Self { count, entries, skipped_lines, .. } = self;
        let problem = match count {
            _ if entries == 0 => {
                Some(Problem { fault: Fault::NoGrid, place: Place::start_of_line(1, 0) })
            }
            Some((declared, place)) if declared != entries as u64 => {
                Some(Problem { fault: Fault::CountDiffers { declared, found: entries }, place })
            }
            _ => None,
        };
        Summary { skipped_lines, problem }
    }

    pub fn entry(
        &mut self,
        place: &Place,
        notation: Notation,
        grid: Result<Grid, Box<Problem>>,
    ) -> Entry {
        self.entries += 1;
        let (span, counted) = (place.span.clone(), self.count.is_some());
        Entry { line: place.line, span, notation, counted, grid, cells: Vec::new() }
    }

    pub fn emit(
        &mut self,
        place: &Place,
        notation: Notation,
        fields: Result<Vec<Field>, Problem>,
        sink: Sink,
    ) {
        let mut cells = Vec::new();
        let grid = fields.map_err(Box::new).map(|fields| {
            let grid = Grid::from_values(std::array::from_fn(|cell| fields[cell].value));
            if self.locates_cells {
                cells = fields.into_iter().map(|field| field.span).collect();
            }
            grid
        });
        sink(&Entry { cells, ..self.entry(place, notation, grid) });
    }

    pub fn emit_groups(&mut self, rows: &[Row], sink: Sink) {
        let mut used = 0;
        group::group(rows, &mut |group| match group {
            Group::Grid(nine) => {
                used += nine.len();
                if !self.emit_common(nine, sink) {
                    let (place, notation) = describe(nine);
                    self.emit(&place, notation, columns::cells(nine), sink);
                }
            }
            Group::Unreadable(rows, problem) => {
                used += rows.len();
                let (place, notation) = describe(rows);
                self.emit(&place, notation, Err(problem), sink);
            }
        });
        self.skipped_lines += rows.len() - used;
    }

    /// The short cut for nine rows from `common`. False if it does not apply.
    #[inline(always)]
    pub fn emit_common(&mut self, nine: &[Row], sink: Sink) -> bool {
        let mut values = [0; 81];
        for (row, cells) in nine.iter().zip(values.as_chunks_mut().0) {
            match row.body {
                Body::Common(common, _) if !self.locates_cells => common.write_to(cells),
                _ => return false,
            }
        }
        let (place, notation) = describe(nine);
        sink(&self.entry(&place, notation, Ok(Grid::from_values(values))));
        true
    }
}

/// `rows` is not empty.
fn describe(rows: &[Row]) -> (Place, Notation) {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let is_coci = rows
        .iter()
        .any(|row| row.rule_above == Some(Rule::Coci) && row.notation() == Notation::Framed);
    let place = Place { span: first.place.span.start..last.place.span.end, ..first.place };
    (place, if is_coci { Notation::Coci } else { rows[rows.len() / 2].notation() })
}
