//! Writes a grid as text that the reader reads back.

use crate::sudoku::{Cell, Digit, Grid};

pub const COCI_RULE: &str = "+---+---+---+";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A count, then spaced rows.
    Vijos,
    Spaced,
    Coci,
    /// LeetCode's array of strings.
    Strings,
    Line,
}

impl Format {
    /// A complete input that holds these grids.
    pub fn write(self, grids: &[Grid]) -> String {
        let mut text = String::new();
        if self == Self::Vijos {
            text = grids.len().to_string() + "\n";
        }
        for (index, grid) in grids.iter().enumerate() {
            if index > 0 && self != Self::Line {
                text.push('\n');
            }
            self.write_grid(grid, &mut text);
        }
        text
    }

    fn write_grid(self, grid: &Grid, text: &mut String) {
        // Each `#` takes the next cell.
        let template = match self {
            Self::Vijos | Self::Spaced => "# # # # # # # # #\n".repeat(9),
            Self::Coci => {
                let band = ["\n", &"|###|###|###|\n".repeat(3), COCI_RULE].concat();
                [COCI_RULE, &band.repeat(3), "\n"].concat()
            }
            Self::Strings => {
                let row = ["[", &[r##""#""##; 9].join(","), "]"].concat();
                ["[", &[row.as_str(); 9].join(","), "]\n"].concat()
            }
            Self::Line => "#".repeat(81) + "\n",
        };
        let line =
            to_line(grid, if matches!(self, Self::Vijos | Self::Spaced) { '0' } else { '.' });
        let mut cells = line.chars();
        text.extend(template.chars().filter_map(|c| if c == '#' { cells.next() } else { Some(c) }));
    }
}

pub fn character(digit: Digit) -> char {
    char::from(b'0' + digit.number())
}

/// The 81 cells, with `empty` for an empty one.
pub fn to_line(grid: &Grid, empty: char) -> String {
    Cell::all().map(|cell| grid.get(cell).map_or(empty, character)).collect()
}

/// Exactly 81 digits and dots, as links and saved work hold them.
pub fn from_line(line: &str) -> Option<Grid> {
    let cells: [u8; 81] = line.as_bytes().try_into().ok()?;
    let is_cell = |cell: &u8| cell.is_ascii_digit() || *cell == b'.';
    cells
        .iter()
        .all(is_cell)
        .then(|| Grid::from_values(cells.map(|cell| cell.saturating_sub(b'0'))))
}
