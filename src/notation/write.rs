//! Writes a grid as text that the reader reads back.

use super::Numbers;
use crate::sudoku::{AnyRules, Digit, Grid, Rules, Signs};

pub const COCI_RULE: &str = "+---+---+---+";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A count, then spaced rows.
    Vijos,
    /// The same without empty lines.
    Counted,
    /// And with the side of a box before each grid.
    KickStart,
    Spaced,
    Coci,
    /// LeetCode's array of strings.
    Strings,
    Line,
}

impl Format {
    /// A complete input that holds these grids.
    pub fn write<R: Rules>(self, grids: &[impl Clone + Into<Numbers<R>>]) -> String {
        let (is_counted, gap) = match self {
            Self::Vijos => (true, "\n"),
            Self::Counted | Self::KickStart => (true, ""),
            Self::Spaced | Self::Coci | Self::Strings => (false, "\n"),
            Self::Line => (false, ""),
        };
        let count = if is_counted { format!("{}\n", grids.len()) } else { String::new() };
        let grids = grids.iter().map(|grid| self.write_grid(&grid.clone().into()));
        count + &grids.collect::<Vec<_>>().join(gap)
    }

    fn write_grid<R: Rules>(self, Numbers { digits, out_of_range }: &Numbers<R>) -> String {
        let (size, side) = (digits.rules().size(), digits.rules().size().isqrt());
        // Each `#` takes the next cell.
        let spaced = || (vec!["#"; size].join(" ") + "\n").repeat(size);
        let template = match self {
            Self::Vijos | Self::Counted | Self::Spaced => spaced(),
            Self::KickStart => format!("{side}\n{}", spaced()),
            Self::Coci => {
                let band = ["\n", &"|###|###|###|\n".repeat(side), COCI_RULE].concat();
                [COCI_RULE, &band.repeat(side), "\n"].concat()
            }
            Self::Strings => {
                let row = ["[", &vec![r##""#""##; size].join(","), "]"].concat();
                ["[", &vec![row; size].join(","), "]\n"].concat()
            }
            Self::Line => vec!["#"; size * size].join(if size < 10 { "" } else { " " }) + "\n",
        };
        let empty = if matches!(self, Self::Coci | Self::Strings | Self::Line) { '.' } else { '0' };
        let (mut text, mut others) = (String::new(), out_of_range.iter().peekable());
        let mut cells = digits.rules().cells().iter();
        for piece in template.split('#') {
            text.push_str(piece);
            let Some(cell) = cells.next() else { break };
            match others.next_if(|(other, _)| *other == cell) {
                Some((_, number)) => text.push_str(&number.to_string()),
                None => push_value(digits.value(cell), empty, &mut text),
            }
        }
        text
    }
}

pub fn character(digit: Digit) -> char {
    char::from(b'0' + digit.number())
}

/// In rows and straight columns, with a dot for an empty cell.
pub fn in_signs<R: Rules>(grid: &Grid<R>, signs: Signs) -> String {
    let size = grid.rules().size();
    let width = grid.rules().digits().map(|digit| signs.of(digit).len()).max().unwrap_or(1);
    let cell = |&value: &u8| {
        format!("{:>width$}", Digit::of_value(value).map_or(".".into(), |digit| signs.of(digit)))
    };
    let row = |values: &[u8]| values.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    let rows: String = grid.values().as_ref().chunks(size).map(row).collect();
    // Otherwise a sparse 10 x 10 would be taken for a classic grid with labels.
    if size > 9 { format!("{size}\n{rows}") } else { rows }
}

/// Its cells, with `empty` for an empty one. Spaces part them if a number can have two figures.
pub fn to_line<R: Rules>(grid: &Grid<R>, empty: char) -> String {
    spell_values(grid.values().as_ref(), empty)
}

/// The same for a number, or 0, for each cell of a board.
pub fn spell_values(values: &[u8], empty: char) -> String {
    if values.len().isqrt() < 10 {
        let sign = |&value: &u8| if value == 0 { empty } else { char::from(b'0' + value) };
        return values.iter().map(sign).collect();
    }
    let mut line = String::new();
    for &value in values {
        push_value(value, empty, &mut line);
        line.push(' ');
    }
    line.pop();
    line
}

fn push_value(value: u8, empty: char, text: &mut String) {
    match value {
        0 => text.push(empty),
        1..10 => text.push(char::from(b'0' + value)),
        _ => text.push_str(&value.to_string()),
    }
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

/// Reads what [`to_line`] writes, as a board with the usual rules of its size.
pub fn from_any_line(line: &str) -> Option<Grid<AnyRules>> {
    let value = |cell: &str| if cell == "." { Some(0) } else { cell.parse().ok() };
    let values: Vec<u8> = match line.contains(' ') {
        true => line.split(' ').map(value).collect::<Option<_>>()?,
        false => line.split_inclusive(|_| true).map(value).collect::<Option<_>>()?,
    };
    let size = values.len().isqrt();
    let rules = if size == 9 { AnyRules::default() } else { AnyRules::of_size(size).ok()? };
    rules.checked_grid(values)
}
