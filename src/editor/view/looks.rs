//! How each cell is drawn and named.
//!
//! Every repeat gets a quiet mark. Strong ones are kept for the few cells that need attention.

use super::Diagnosis;
use crate::editor::{Spotlight, Work};
use crate::sudoku::any::{Cell, CellSet, Impasse, Unit, Violation, Witness};
use crate::sudoku::{AnyRules, Breach, Digit, Rules, UnitKind};
use crate::wording::{Language, phrases};

/// More mistakes than this would leave the eye nowhere to land, so a violation stands out instead.
const FEW_MISTAKES: usize = 9;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub cell: Cell,
    pub digit: Option<Digit>,
    pub writer: Writer,
    /// The [`bit`] of each of its units in which its digit repeats.
    repeated_in: u8,
    pub has_wrong_sum: bool,
    /// How many offending units it is in.
    pub tint: usize,
    pub mark: Option<Mark>,
    pub is_doubtful: bool,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Writer {
    #[default]
    User,
    Puzzle,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Repeated,
    /// In the violation that stands out.
    Chosen,
    Mistake,
    Witness,
    /// An empty cell that a plain dead end is about, or whose number is out of range.
    Stuck,
}

/// What the legend explains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Writer(Writer),
    Mark(Mark),
    Offending,
    WrongSum,
    Doubtful,
}

/// The look of the whole board.
#[derive(PartialEq)]
pub struct Looks {
    pub rules: AnyRules,
    /// In reading order.
    pub cells: Vec<Look>,
    pub offending: Vec<Unit>,
    /// Some unit has a repeat, and not just a wrong sum.
    has_repeat: bool,
    pub chosen: Option<Unit>,
}

impl Looks {
    pub fn of(
        work: &Work,
        cursor: Cell,
        spotlight: Option<&Spotlight>,
        diagnosis: &Diagnosis,
    ) -> Self {
        let (board, violations) = (work.board(), &diagnosis.violations);
        let plain = |cell| Look {
            cell,
            digit: board.get(cell),
            has_cursor: cell == cursor,
            ..Look::default()
        };
        let mut looks = Self {
            rules: board.rules().clone(),
            cells: board.rules().cells().iter().map(plain).collect(),
            offending: Vec::new(),
            has_repeat: false,
            chosen: None,
        };
        looks.change(work.marks().locked(board), |look| look.writer = Writer::Puzzle);
        looks.change(work.marks().supplied.filled(), |look| look.writer = Writer::Page);
        looks.change(work.marks().doubtful, |look| look.is_doubtful = true);
        violations.iter().for_each(|violation| looks.add_violation(violation));

        let mut mistakes = diagnosis.shown_mistakes().map_or(CellSet::EMPTY, |found| found.cells);
        let mut chosen = spotlight.and_then(Spotlight::violation);
        if mistakes.len() > FEW_MISTAKES {
            mistakes = mistakes
                & [cursor].into_iter().chain(spotlight.and_then(Spotlight::mistake)).collect();
            chosen = chosen.or(violations.first().copied());
        }
        if let Some(Violation { unit, cells, breach }) = chosen {
            if let Breach::Repeat(_) = breach {
                looks.mark(cells, Mark::Chosen);
            }
            looks.chosen = Some(unit);
        }
        looks.mark(mistakes, Mark::Mistake);
        if diagnosis.is_dead_end() {
            looks.add_dead_end(work, diagnosis.witness.as_deref());
        }
        if let Some(check) = &diagnosis.check {
            looks.mark(check.case().cells_out_of_range(), Mark::Stuck);
        }
        looks
    }

    pub fn at(&self, cell: Cell) -> Look {
        self.cells[self.rules.position(cell)]
    }

    /// Those that are on the board. Without clues, the user's own digits need no explaining.
    pub fn symbols(&self) -> Vec<Symbol> {
        let has = |symbol| {
            self.cells.iter().any(|look| match symbol {
                Symbol::Writer(writer) => look.digit.is_some() && look.writer == writer,
                Symbol::Mark(mark) => look.mark == Some(mark),
                Symbol::Offending => self.has_repeat,
                Symbol::WrongSum => look.has_wrong_sum,
                Symbol::Doubtful => look.is_doubtful,
            })
        };
        let is_plain =
            |symbol| symbol == Symbol::Writer(Writer::User) && !has(Symbol::Writer(Writer::Puzzle));
        let marks = [Mark::Mistake, Mark::Chosen, Mark::Repeated, Mark::Witness, Mark::Stuck];
        let writers = [Writer::Puzzle, Writer::User, Writer::Page].map(Symbol::Writer);
        let all = marks.map(Symbol::Mark).into_iter().chain([
            Symbol::Offending,
            Symbol::WrongSum,
            Symbol::Doubtful,
        ]);
        all.chain(writers).filter(|&symbol| has(symbol) && !is_plain(symbol)).collect()
    }

    fn add_violation(&mut self, &Violation { unit, cells, breach }: &Violation) {
        if let Breach::Repeat(_) = breach {
            self.has_repeat = true;
            self.change(cells, |look| look.repeated_in |= bit(&unit));
            self.mark(cells, Mark::Repeated);
        } else {
            self.change(cells, |look| look.has_wrong_sum = true);
        }
        // Those of one unit follow each other.
        if self.offending.last() != Some(&unit) {
            self.offending.push(unit);
            self.change(unit.cells(), |look| look.tint += 1);
        }
    }

    fn add_dead_end(&mut self, work: &Work, witness: Option<&Witness>) {
        let stuck = match Impasse::of(work.board()) {
            Some(Impasse::NoDigitFits(cell)) => CellSet::of(cell),
            Some(Impasse::NoPlaceFor(_, unit)) => unit.cells() - work.board().filled(),
            None => CellSet::EMPTY,
        };
        self.mark(stuck, Mark::Stuck);
        self.mark(witness.map_or(CellSet::EMPTY, |witness| witness.cells), Mark::Witness);
    }

    fn mark(&mut self, cells: CellSet, mark: Mark) {
        self.change(cells, |look| look.mark = Some(mark));
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Look)) {
        cells.iter().for_each(|cell| change(&mut self.cells[self.rules.position(cell)]));
    }
}

/// A cell is in at most one unit of each kind, but for the two diagonals.
fn bit(unit: &Unit) -> u8 {
    match (unit.kind(), unit.number()) {
        (UnitKind::Diagonal, 2) => 1 << 7,
        (kind, _) => 1 << kind as u8,
    }
}

impl Look {
    pub fn is_in_violation(&self) -> bool {
        self.repeated_in != 0 || self.has_wrong_sum
    }

    /// What a screen reader says.
    pub fn name(&self, rules: &AnyRules, language: Language) -> String {
        let content = match self.digit.map(|digit| rules.signs().of(digit)) {
            None => language.say(&phrases::CELL_EMPTY).into(),
            Some(digit) if self.repeated_in != 0 => {
                let units =
                    rules.units_of(self.cell).filter(|unit| self.repeated_in & bit(unit) != 0);
                let units: Vec<String> = units.map(|&unit| language.unit(unit)).collect();
                language.fill(&phrases::CELL_REPEATED, &[&digit, &language.list(&units)])
            }
            Some(digit) if self.mark == Some(Mark::Witness) => {
                language.fill(&phrases::CELL_IN_WITNESS, &[&digit])
            }
            Some(digit) => digit,
        };
        let mut name = language
            .fill(&phrases::CELL, &[&self.cell.row_number(), &self.cell.column_number(), &content]);
        let wrong_sum = self.has_wrong_sum.then(|| language.say(&phrases::MEANS_WRONG_SUM).into());
        for part in language.units_of(self.cell, rules).into_iter().chain(wrong_sum) {
            name.extend([language.say(&phrases::SEMICOLON), &part]);
        }
        name
    }

    /// What it says after the name.
    pub fn description(&self, language: Language) -> Option<&'static str> {
        let phrase = match self.writer {
            _ if self.is_doubtful => &phrases::CELL_DOUBTFUL,
            _ if self.mark == Some(Mark::Mistake) => &phrases::CELL_MISTAKE,
            Writer::Puzzle => &phrases::CELL_CLUE,
            Writer::Page => &phrases::CELL_SUPPLIED,
            Writer::User => return None,
        };
        Some(language.say(phrase))
    }
}
