//! Gathers the lines that make one table: rows of one layout, with borders and gaps between bands.

use super::row::{Row, Sign};
use super::table::{boards, usual_width};
use super::{CLASSIC, WIDEST_ROW};
use crate::notation::Notation;
use crate::notation::board::{Board, FoundBoard};
use crate::notation::lex::{Class, Glyph};

/// In a double-spaced frame, a border has an empty line on each side.
const WIDEST_GAP: usize = 3;

#[derive(Default)]
pub struct Gatherer {
    pub rows: Vec<Row>,
    /// The borders and empty lines since the last row.
    gap: usize,
    /// Those between the first two bands. A wider gap ends a double-spaced table.
    first_gap: Option<usize>,
    /// How many rows stand above the first empty line.
    band: Option<usize>,
}

pub enum Gathered {
    /// A row, or the border under one.
    Part,
    /// A border or an empty line, after which more rows may come.
    Gap,
    /// The table ended before this line.
    Nothing,
}

impl Gatherer {
    pub fn add(&mut self, line: &[Glyph]) -> Gathered {
        let row = Row::of(line).filter(|row| self.fits(row));
        match row {
            Some(row) if !is_border(line) || self.is_empty_row(&row) => {
                let gap = std::mem::take(&mut self.gap);
                let starts_band = gap > 0 && !self.rows.is_empty();
                self.first_gap = self.first_gap.or(starts_band.then_some(gap));
                self.rows.push(Row { starts_band, ..row });
                Gathered::Part
            }
            _ if self.goes_on_after(line) => {
                self.gap += 1;
                let is_under_row = self.gap == 1 && !self.rows.is_empty() && is_border(line);
                if is_under_row { Gathered::Part } else { Gathered::Gap }
            }
            _ => Gathered::Nothing,
        }
    }

    pub fn may_have_size(&self, number: u64) -> bool {
        self.width() > CLASSIC && Board::is_size_line(self.width(), number)
    }

    /// Whether the rows so far show that the table holds no board, so that the rest need not be read.
    pub fn is_hopeless(&self, text: &[u8]) -> bool {
        let width = self.width();
        let has_two_boards = self.rows.len() == 2 * width.max(CLASSIC);
        (self.rows.len() == CLASSIC && width == CLASSIC)
            || (has_two_boards && boards(self.rows[..width].to_vec(), None, text).is_empty())
    }

    /// Of a table that goes on, keeps the rows of whole boards.
    pub fn drop_partial_board(&mut self) {
        self.rows
            .truncate(self.rows.len() - self.rows.len().checked_rem(self.width()).unwrap_or(0));
    }

    fn fits(&self, row: &Row) -> bool {
        let is_sheet = row.notation == Notation::Spreadsheet;
        match &self.rows[..] {
            _ if row.cells.len() > WIDEST_ROW => false,
            [] => row.cells.len() != CLASSIC,
            [first, ..] if (first.notation, first.is_packed) != (row.notation, row.is_packed) => {
                false
            }
            // A count such as `1000` may stand above longer rows.
            [first] => is_sheet || first.cells.len() * 2 > row.cells.len(),
            all => {
                is_sheet
                    || !all.len().is_multiple_of(self.width())
                    || row.cells.len().abs_diff(self.width()) <= 1
            }
        }
    }

    /// Dashes are empty cells if an earlier row has them, and this line is as long.
    fn is_empty_row(&self, row: &Row) -> bool {
        let mut earlier = self.rows.iter().flat_map(|row| &row.cells);
        earlier.any(|cell| cell.sign == Sign::Mark('-')) && row.cells.len() == self.width()
    }

    fn goes_on_after(&mut self, line: &[Glyph]) -> bool {
        let (rows, width) = (self.rows.len(), self.width());
        if self.gap >= self.first_gap.filter(|_| self.band == Some(1)).unwrap_or(WIDEST_GAP) {
            false
        } else if rows > 0 && line.iter().all(Glyph::is_blank) {
            let band = *self.band.get_or_insert(rows);
            let ends_band = rows.is_multiple_of(band) && width.is_multiple_of(band);
            band == 1 || (ends_band && !rows.is_multiple_of(width))
        } else {
            is_border(line) && (self.gap == 0 || self.band == Some(1))
        }
    }

    fn width(&self) -> usize {
        usual_width(&self.rows[self.rows.len().saturating_sub(WIDEST_ROW)..])
    }
}

/// The boards of some lines that hold nothing else, as a string or a `<pre>` element may.
pub fn boards_of_lines<'a>(
    lines: impl Iterator<Item = &'a [Glyph]>,
    text: &[u8],
) -> Vec<FoundBoard> {
    let mut tables = vec![Gatherer::default()];
    for line in lines {
        let mut add =
            |table: &mut Gatherer| matches!(table.add(line), Gathered::Part | Gathered::Gap);
        if !tables.last_mut().is_some_and(&mut add) {
            let mut next = Gatherer::default();
            if add(&mut next) {
                tables.push(next);
            } else if !line.iter().all(Glyph::is_blank) && !is_border(line) {
                return Vec::new();
            } else if tables.last().is_some_and(|last| !last.rows.is_empty()) {
                tables.push(next);
            }
        }
    }
    let tables = tables.into_iter().filter(|table| !table.rows.is_empty());
    let boards =
        tables.map(|table| Some(boards(table.rows, None, text)).filter(|it| !it.is_empty()));
    boards.collect::<Option<Vec<_>>>().unwrap_or_default().concat()
}

fn is_border(line: &[Glyph]) -> bool {
    let has_stroke = line.iter().any(|glyph| glyph.class == Class::Stroke)
        || line.windows(2).any(|pair| pair.iter().all(|glyph| "-:".contains(glyph.character)));
    let is_spaced_dashes = || {
        line.iter().all(|glyph| glyph.is_separator() || glyph.character == '-')
            && line.iter().any(|glyph| glyph.character == '-')
    };
    (has_stroke || is_spaced_dashes())
        && !line.iter().any(|glyph| glyph.character.is_alphanumeric())
}
