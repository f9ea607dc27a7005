//! How each cell is drawn and named.

use crate::editor::Work;
use crate::sudoku::{Cell, CellSet, Digit, Impasse, Solutions, Unit, Violation};
use crate::wording::{Language, phrases};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub cell: Cell,
    pub digit: Option<Digit>,
    /// Its row, column and box, where its digit repeats there.
    pub repeated_in: [Option<Unit>; 3],
    /// How many outlined units it is in.
    pub tint: usize,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Repeated,
    Witness,
    /// An empty cell that a plain dead end is about.
    Stuck,
}

/// The look of the whole board.
pub struct Looks {
    pub cells: Vec<Look>,
    pub outlined: Vec<Unit>,
}

impl Looks {
    pub fn of(
        work: &Work,
        cursor: Cell,
        spotlight: Option<Violation>,
        solutions: Option<Solutions>,
    ) -> Self {
        let board = work.board();
        let plain = |cell| Look {
            cell,
            digit: board.get(cell),
            has_cursor: cell == cursor,
            ..Look::default()
        };
        let mut looks = Self { cells: Cell::all().map(plain).collect(), outlined: Vec::new() };

        for violation in work.violations() {
            let Violation { unit, cells, .. } = violation;
            looks.change(cells, |look| look.repeated_in[unit.kind() as usize] = Some(unit));
            if spotlight.is_none_or(|only| only == violation) {
                looks.mark(cells, Mark::Repeated);
                looks.outline(unit);
            }
        }
        if let Some(Solutions::None(witness)) = solutions {
            looks.mark(witness.cells, Mark::Witness);
            match Impasse::of(board) {
                Some(Impasse::NoDigitFits(cell)) => looks.mark(CellSet::of(cell), Mark::Stuck),
                Some(Impasse::NoPlaceFor(_, unit)) => {
                    looks.mark(unit.cells() - board.filled(), Mark::Stuck)
                }
                None => {}
            }
        }
        looks
    }

    fn outline(&mut self, unit: Unit) {
        if !self.outlined.contains(&unit) {
            self.outlined.push(unit);
            self.change(unit.cells(), |look| look.tint += 1);
        }
    }

    fn mark(&mut self, cells: CellSet, mark: Mark) {
        self.change(cells, |look| look.mark = Some(mark));
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Look)) {
        cells.iter().for_each(|cell| change(&mut self.cells[cell.index()]));
    }
}

impl Look {
    pub fn is_repeated(&self) -> bool {
        self.repeated_in.iter().any(Option::is_some)
    }

    /// What a screen reader says.
    pub fn name(&self, language: Language) -> String {
        let units: Vec<String> =
            self.repeated_in.iter().flatten().map(|&unit| language.unit(unit)).collect();
        let content = match self.digit.map(Digit::number) {
            None => language.say(&phrases::CELL_EMPTY).into(),
            Some(digit) if self.is_repeated() => {
                language.fill(&phrases::CELL_REPEATED, &[&digit, &language.list(&units)])
            }
            Some(digit) if self.mark == Some(Mark::Witness) => {
                language.fill(&phrases::CELL_IN_WITNESS, &[&digit])
            }
            Some(digit) => digit.to_string(),
        };
        language
            .fill(&phrases::CELL, &[&self.cell.row_number(), &self.cell.column_number(), &content])
    }
}
