//! A puzzle, rule by rule.

use std::{error, fmt};

use super::Puzzle;
use crate::api::Cell;
use crate::sudoku::{self, AnyRules, BoxShape, Cage, Description, Digit, Partition, Rules};
use crate::wording::Language::English;

/// Why rules or digits do not fit a board. It displays as an English message with the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError(String);

impl Puzzle {
    /// An empty board, whose boxes are as square as can be and wider than tall.
    ///
    /// ```
    /// use sudoku_check::{Cell, Puzzle};
    ///
    /// let [left, right] = [1, 2].map(|column| Cell { row: 1, column });
    /// let killer = Puzzle::new(6)?.with_cage(&[left, right], Some(4))?;
    /// let tried = killer.with_digit(left, Some(2))?.with_digit(right, Some(3))?;
    /// assert_eq!(tried.violations()[0].to_string(), "Cage at row 1, column 1 adds up to 5, not 4");
    /// assert!(killer.with_cage(&[right], Some(1)).is_err());
    /// # Ok::<(), sudoku_check::puzzle::RulesError>(())
    /// ```
    pub fn new(size: usize) -> Result<Self, RulesError> {
        // The size is refused before anything is made of it.
        let partition = Partition::Boxes(BoxShape::usual(size.min(AnyRules::WIDTH)));
        Self::empty(Description { size, partition, ..Description::plain(AnyRules::WIDTH) })
    }

    /// An empty jigsaw. `map` has a label for each cell in reading order, and one for each region.
    ///
    /// ```
    /// let map = b"aaababbbccdbcddd";
    /// assert!(sudoku_check::Puzzle::jigsaw(map).unwrap_err().to_string().contains("row 1, column 4"));
    /// assert_eq!(sudoku_check::Puzzle::jigsaw(b"aaababbbcccdcddd")?.variants(), ["jigsaw"]);
    /// # Ok::<(), sudoku_check::puzzle::RulesError>(())
    /// ```
    pub fn jigsaw(map: &[u8]) -> Result<Self, RulesError> {
        let partition = Partition::Regions(map.iter().copied().map(usize::from).collect());
        Self::empty(Description { partition, ..Description::plain(map.len().isqrt()) })
    }

    /// With boxes of so many rows and columns, in the place of its boxes or regions.
    pub fn with_boxes(&self, rows: usize, columns: usize) -> Result<Self, RulesError> {
        self.changed(|rules| rules.partition = Partition::Boxes(BoxShape { rows, columns }))
    }

    /// With both long diagonals as units, as in Sudoku X.
    pub fn with_diagonals(&self) -> Result<Self, RulesError> {
        self.changed(|rules| rules.diagonals = [true; 2])
    }

    /// With the extra boxes of Windoku. The size must be a square.
    pub fn with_windows(&self) -> Result<Self, RulesError> {
        self.changed(|rules| rules.windows = true)
    }

    /// With cells in which no digit repeats, and whose digits add up to `sum` if there is one.
    pub fn with_cage(&self, cells: &[Cell], sum: Option<usize>) -> Result<Self, RulesError> {
        let cells: Vec<_> = cells.iter().map(|&cell| self.inner(cell)).collect::<Result<_, _>>()?;
        if cells.is_empty() {
            return Err(RulesError("found a cage without cells".into()));
        }
        self.changed(|rules| rules.cages.push(Cage { cells, sum }))
    }

    /// With a digit from 1 to its size in this cell, or with the cell emptied.
    pub fn with_digit(&self, cell: Cell, digit: Option<u8>) -> Result<Self, RulesError> {
        match digit.filter(|&digit| !(1..=self.size()).contains(&digit.into())) {
            Some(other) => Err(RulesError(format!(
                "found {other}, expected a digit from 1 to {}",
                self.size()
            ))),
            None => Ok(Self(self.0.with(self.inner(cell)?, digit.and_then(Digit::of_value)))),
        }
    }

    fn inner(&self, cell: Cell) -> Result<sudoku::Cell<AnyRules>, RulesError> {
        let Cell { row, column } = cell;
        let outside = || RulesError(format!("row {row}, column {column} is outside the board"));
        cell.within(self.size()).ok_or_else(outside)
    }

    fn empty(description: Description) -> Result<Self, RulesError> {
        let rules = rules(description)?;
        Ok(Self(rules.empty_grid()))
    }

    fn changed(&self, change: impl FnOnce(&mut Description)) -> Result<Self, RulesError> {
        let mut description = self.0.rules().description().clone();
        change(&mut description);
        Ok(Self(
            rules(description)?.with_signs(self.0.rules().signs()).grid(self.0.values().clone()),
        ))
    }
}

fn rules(description: Description) -> Result<AnyRules, RulesError> {
    AnyRules::new(description).map_err(|fault| RulesError(English.rule_fault(&fault)))
}

impl fmt::Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl error::Error for RulesError {}
