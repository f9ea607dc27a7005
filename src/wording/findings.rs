//! Violations, verdicts and solutions in words.

use super::Language;
use super::phrases::*;
use crate::sudoku::{
    Cell, CellSet, Digit, Grid, Impasse, Solutions, Unit, UnitKind, Violation, Witness,
};

impl Language {
    pub fn unit(self, unit: Unit) -> String {
        let phrase = match unit.kind() {
            UnitKind::Row => &ROW,
            UnitKind::Column => &COLUMN,
            UnitKind::Box => &BOX,
        };
        self.fill(phrase, &[&unit.number()])
    }

    fn cell(self, cell: Cell) -> String {
        self.fill(&CELL_IN_LIST, &[&cell.row_number(), &cell.column_number()])
    }

    /// What a cell holds.
    pub fn content(self, digit: Option<Digit>) -> String {
        digit.map_or(self.say(&CELL_EMPTY).into(), |digit| digit.number().to_string())
    }

    fn cells(self, cells: CellSet) -> String {
        self.list(&cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>())
    }

    fn numbers(self, cells: CellSet, number: fn(Cell) -> usize) -> String {
        self.list(&cells.iter().map(|cell| number(cell).to_string()).collect::<Vec<_>>())
    }

    pub(super) fn cells_by_row(self, cells: CellSet) -> String {
        let mut rows = Vec::new();
        for row in Unit::all().take(9).filter(|row| !(row.cells() & cells).is_empty()) {
            let cells = row.cells() & cells;
            let columns = self.numbers(cells, Cell::column_number);
            rows.push(self.fill(&CELLS_OF_ROW, &[&row.number(), &columns, &cells.len()]));
        }
        rows.join(self.say(&SEMICOLON))
    }

    /// With the digits that are `missing` from its unit, if any.
    pub fn violation(
        self,
        Violation { unit, digit, cells }: &Violation,
        missing: &[Digit],
    ) -> String {
        let (phrase, places) = match unit.kind() {
            UnitKind::Row => (&ROW_VIOLATION, self.numbers(*cells, Cell::column_number)),
            UnitKind::Column => (&COLUMN_VIOLATION, self.numbers(*cells, Cell::row_number)),
            UnitKind::Box => (&BOX_VIOLATION, self.cells(*cells)),
        };
        let times = self.say(&TWO_TO_NINE).split(' ').nth(cells.len() - 2).unwrap_or_default();
        let missing: Vec<String> = missing.iter().map(|digit| digit.number().to_string()).collect();
        let before_places = match missing[..] {
            [] => self.say(&COLON).into(),
            _ => self.fill(&AND_NO, &[&self.list_with(&OR, &missing)]),
        };
        self.fill(phrase, &[&unit.number(), &times, &digit.number(), &before_places, &places])
    }

    /// All of them, on one line.
    pub fn violations(self, grid: &Grid) -> String {
        let words: Vec<_> = grid.violations().iter().map(|one| self.violation(one, &[])).collect();
        words.join(self.say(&SEMICOLON))
    }

    /// The headline for a grid with these violations.
    pub fn conflict(self, violations: &[Violation]) -> String {
        let mut units: Vec<Unit> = violations.iter().map(|violation| violation.unit).collect();
        units.dedup();
        let places: Vec<String> = match units.len() {
            ..=3 => units.iter().map(|&unit| self.unit(unit)).collect(),
            _ => units
                .chunk_by(|one, next| one.kind() == next.kind())
                .map(|same| {
                    self.fill([&ROWS, &COLUMNS, &BOXES][same[0].index() / 9], &[&same.len()])
                })
                .collect(),
        };
        self.fill(&CONFLICT, &[&violations.len(), &self.list(&places)])
    }

    /// The headline for a grid that cannot be finished.
    pub fn dead_end(self, grid: &Grid) -> String {
        match Impasse::of(grid) {
            Some(impasse) => self.fill(&STUCK_BECAUSE, &[&self.impasse(impasse)]),
            None => self.say(&STUCK).into(),
        }
    }

    /// Whether the grid can be finished and, if not, why.
    pub fn solutions(self, grid: &Grid, solutions: &Solutions) -> String {
        let phrase = match (solutions, Impasse::of(grid)) {
            (Solutions::None, Some(impasse)) => {
                return self.fill(&DEAD_END_BECAUSE, &[&self.impasse(impasse)]);
            }
            (Solutions::None, None) => &DEAD_END,
            (Solutions::One(_), _) => &ONE_SOLUTION,
            (Solutions::Many(_), _) => &MANY_SOLUTIONS,
            (Solutions::Unknown, _) => &UNKNOWN_SOLUTIONS,
        };
        self.say(phrase).into()
    }

    /// What the witness shows. It can be a dead end for a reason of its own, with fewer cells.
    pub fn witness(self, grid: &Grid, witness: &Witness) -> String {
        let own =
            Impasse::of(&grid.only(witness.cells)).filter(|&own| Some(own) != Impasse::of(grid));
        let (count, cells) = (witness.cells.len(), self.cells_by_row(witness.cells));
        let mut text = match own {
            Some(own) => self.fill(&WITNESS_BECAUSE, &[&count, &cells, &self.impasse(own)]),
            None => self.fill(&WITNESS, &[&count, &cells]),
        };
        if !witness.minimal {
            text.push_str(self.say(&WITNESS_NOT_MINIMAL));
        }
        text
    }

    pub fn impasse(self, impasse: Impasse) -> String {
        match impasse {
            Impasse::NoDigitFits(cell) => {
                self.fill(&NO_DIGIT_FITS, &[&cell.row_number(), &cell.column_number()])
            }
            Impasse::NoPlaceFor(digit, unit) => {
                self.fill(&NO_PLACE_FOR, &[&digit.number(), &self.unit(unit)])
            }
        }
    }
}
