//! Violations, verdicts and solutions in words.

use super::Language;
use super::phrases::*;
use crate::sudoku::{
    Breach, Cell, CellSet, Digit, Grid, Impasse, Rules, Signs, Solutions, Unit, UnitKind,
    Violation, Witness,
};

impl Language {
    pub fn unit<R: Rules>(self, unit: Unit<R>) -> String {
        let phrase = match unit.kind() {
            UnitKind::Row => &ROW,
            UnitKind::Column => &COLUMN,
            UnitKind::Box => &BOX,
            UnitKind::Region => &REGION,
            UnitKind::Diagonal => &DIAGONAL,
            UnitKind::Window => &NTH_WINDOW,
            UnitKind::Cage => return self.fill(&CAGE, &[&self.first_place(unit)]),
        };
        self.fill(phrase, &[&unit.number()])
    }

    /// A cage has no number that a user can see.
    fn first_place<R: Rules>(self, unit: Unit<R>) -> String {
        self.place(unit.cells().first().unwrap_or_default())
    }

    fn cell<R: Rules>(self, cell: Cell<R>) -> String {
        self.fill(&CELL_IN_LIST, &[&cell.row_number(), &cell.column_number()])
    }

    /// What a cell holds.
    pub fn content(self, digit: Option<Digit>) -> String {
        digit.map_or(self.say(&CELL_EMPTY).into(), |digit| digit.number().to_string())
    }

    /// The same, as its board writes it.
    pub fn sign<R: Rules>(self, grid: &Grid<R>, cell: Cell<R>) -> String {
        grid.get(cell).map_or(self.content(None), |digit| grid.rules().signs().of(digit))
    }

    fn cells<R: Rules>(self, cells: CellSet<R>) -> String {
        self.list(&cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>())
    }

    fn numbers<R: Rules>(self, cells: CellSet<R>, number: fn(Cell<R>) -> usize) -> String {
        self.list(&cells.iter().map(|cell| number(cell).to_string()).collect::<Vec<_>>())
    }

    pub(super) fn cells_by_row<R: Rules>(self, cells: CellSet<R>) -> String {
        let (cells, mut rows) = (Vec::from_iter(cells.iter()), Vec::new());
        for row in cells.chunk_by(|one, next| one.row_number() == next.row_number()) {
            let columns =
                self.numbers(row.iter().copied().collect::<CellSet<R>>(), Cell::column_number);
            rows.push(self.fill(&CELLS_OF_ROW, &[&row[0].row_number(), &columns, &row.len()]));
        }
        rows.join(self.say(&SEMICOLON))
    }

    /// With the digits that are `missing` from its unit, if any.
    pub fn violation<R: Rules>(
        self,
        grid: &Grid<R>,
        &Violation { unit, breach, cells }: &Violation<R>,
        missing: &[Digit],
    ) -> String {
        let digit = match breach {
            Breach::Repeat(digit) => digit,
            Breach::Sum { sum, expected } => {
                let is_full = (cells - grid.filled()).is_empty();
                let phrase = if is_full { &WRONG_SUM } else { &UNREACHABLE_SUM };
                return self.fill(phrase, &[&self.first_place(unit), &sum, &expected]);
            }
        };
        let (phrase, places) = match unit.kind() {
            UnitKind::Row => (&ROW_VIOLATION, self.numbers(cells, Cell::column_number)),
            UnitKind::Column => (&COLUMN_VIOLATION, self.numbers(cells, Cell::row_number)),
            UnitKind::Box => (&BOX_VIOLATION, self.cells(cells)),
            UnitKind::Region => (&REGION_VIOLATION, self.cells(cells)),
            UnitKind::Diagonal => (&DIAGONAL_VIOLATION, self.cells(cells)),
            UnitKind::Window => (&WINDOW_VIOLATION, self.cells(cells)),
            UnitKind::Cage => (&CAGE_VIOLATION, self.cells(cells)),
        };
        let name = match unit.kind() {
            UnitKind::Cage => self.first_place(unit),
            _ => unit.number().to_string(),
        };
        let signs = grid.rules().signs();
        let times = self.say(&TWO_TO_NINE).split(' ').nth(cells.len() - 2);
        let times = times.map_or_else(|| self.fill(&SO_MANY, &[&cells.len()]), String::from);
        let missing: Vec<String> = missing.iter().map(|&digit| signs.of(digit)).collect();
        let before_places = match missing[..] {
            [] => self.say(&COLON).into(),
            _ => self.fill(&AND_NO, &[&self.list_with(&OR, &missing)]),
        };
        self.fill(phrase, &[&name, &times, &signs.of(digit), &before_places, &places])
    }

    /// All of them, on one line.
    pub fn violations<R: Rules>(self, grid: &Grid<R>) -> String {
        let words: Vec<_> =
            grid.violations().iter().map(|one| self.violation(grid, one, &[])).collect();
        words.join(self.say(&SEMICOLON))
    }

    /// The headline for a grid with these violations.
    #[cfg_attr(command, allow(unused))]
    pub fn conflict<R: Rules>(self, violations: &[Violation<R>]) -> String {
        let mut units: Vec<Unit<R>> = violations.iter().map(|violation| violation.unit).collect();
        units.dedup();
        // One slip offends at most one unit of each kind.
        let kinds = units.chunk_by(|one, next| one.kind() == next.kind()).count();
        let places = match units.len() <= kinds.max(3) {
            true => self.list(&units.iter().map(|&unit| self.unit(unit)).collect::<Vec<_>>()),
            false => self.unit_counts(&units),
        };
        let repeats = violations.iter().filter(|it| matches!(it.breach, Breach::Repeat(_))).count();
        let counts = [(&REPEATS, repeats), (&WRONG_SUMS, violations.len() - repeats)];
        let counts = counts
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(phrase, count)| self.fill(phrase, &[count]));
        self.fill(&CONFLICT, &[&self.list(&counts.collect::<Vec<_>>()), &places])
    }

    /// "2 rows and 1 box". Those of one kind stand together.
    pub(super) fn unit_counts<R: Rules>(self, units: &[Unit<R>]) -> String {
        let phrases = [&ROWS, &COLUMNS, &BOXES, &REGIONS, &DIAGONALS, &WINDOWS, &CAGES];
        let kinds = units.chunk_by(|one, next| one.kind() == next.kind());
        let counts = kinds.map(|same| self.fill(phrases[same[0].kind() as usize], &[&same.len()]));
        self.list(&counts.collect::<Vec<_>>())
    }

    /// The headline for a grid that cannot be finished.
    #[cfg_attr(command, allow(unused))]
    pub fn dead_end<R: Rules>(self, grid: &Grid<R>) -> String {
        match Impasse::of(grid) {
            Some(impasse) => {
                self.fill(&STUCK_BECAUSE, &[&self.impasse(impasse, grid.rules().signs())])
            }
            None => self.say(&STUCK).into(),
        }
    }

    /// Whether the grid can be finished and, if not, why.
    pub fn solutions<R: Rules>(self, grid: &Grid<R>, solutions: &Solutions<R>) -> String {
        let phrase = match (solutions, Impasse::of(grid)) {
            (Solutions::None, Some(impasse)) => {
                return self
                    .fill(&DEAD_END_BECAUSE, &[&self.impasse(impasse, grid.rules().signs())]);
            }
            (Solutions::None, None) => &DEAD_END,
            (Solutions::One(_), _) => &ONE_SOLUTION,
            (Solutions::Many(_), _) => &MANY_SOLUTIONS,
            (Solutions::Unknown, _) => &UNKNOWN_SOLUTIONS,
        };
        self.say(phrase).into()
    }

    /// What the witness shows. It can be a dead end for a reason of its own, with fewer cells.
    pub fn witness<R: Rules>(self, grid: &Grid<R>, witness: &Witness<R>) -> String {
        if witness.cells.is_empty() {
            return self.say(&UNSOLVABLE_RULES).into();
        }
        let own =
            Impasse::of(&grid.only(witness.cells)).filter(|&own| Some(own) != Impasse::of(grid));
        let (count, cells) = (witness.cells.len(), self.cells_by_row(witness.cells));
        let mut text = match own {
            Some(own) => self.fill(
                &WITNESS_BECAUSE,
                &[&count, &cells, &self.impasse(own, grid.rules().signs())],
            ),
            None => self.fill(&WITNESS, &[&count, &cells]),
        };
        if !witness.minimal {
            text.push_str(self.say(&WITNESS_NOT_MINIMAL));
        }
        text
    }

    pub fn impasse<R: Rules>(self, impasse: Impasse<R>, signs: Signs) -> String {
        match impasse {
            Impasse::NoDigitFits(cell) => {
                self.fill(&NO_DIGIT_FITS, &[&cell.row_number(), &cell.column_number()])
            }
            Impasse::NoPlaceFor(digit, unit) => {
                self.fill(&NO_PLACE_FOR, &[&signs.of(digit), &self.unit(unit)])
            }
        }
    }
}
