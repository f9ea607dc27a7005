//! The checker: where a grid breaks its rules.

use derive_where::derive_where;

use super::cell::ones;
use super::{Cell, CellSet, Classic, Digit, Grid, Rules, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Solved,
    Incomplete,
    Conflict,
}

#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation<R: Rules = Classic> {
    pub unit: Unit<R>,
    pub breach: Breach,
    pub cells: CellSet<R>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breach {
    /// The digit stands in all the violation's cells.
    Repeat(Digit),
    /// The cage's digits add up to `sum`, and none in its empty cells make that the `expected` one.
    Sum { sum: usize, expected: usize },
}

impl<R: Rules> Grid<R> {
    pub fn state(&self) -> State {
        R::state(self)
    }

    /// Every violation, in the order of the units, and by digit within a unit. A sum comes last.
    pub fn violations(&self) -> Vec<Violation<R>> {
        let mut violations = Vec::new();
        for unit in self.rules.units() {
            let [held, repeated] = self.digits_in(unit);
            for digit in ones(repeated).map(|number| Digit(number as u8)) {
                let cells = unit.cells.iter().filter(|&cell| self.get(cell) == Some(digit));
                let breach = Breach::Repeat(digit);
                violations.push(Violation { unit: *unit, breach, cells: cells.collect() });
            }
            let breach = unit.sum.and_then(|expected| self.wrong_sum(unit, expected.into(), held));
            violations.extend(breach.map(|breach| Violation {
                unit: *unit,
                breach,
                cells: unit.cells,
            }));
        }
        violations
    }

    /// The other cells of its units that hold the same as this filled cell.
    pub fn rivals(&self, cell: Cell<R>) -> CellSet<R> {
        self.rules.peers(cell).iter().filter(|&peer| self.get(peer) == self.get(cell)).collect()
    }

    /// Each cell whose digit is repeated, with its rivals.
    pub fn repeats(&self) -> impl Iterator<Item = (Cell<R>, CellSet<R>)> {
        let filled = self.filled().iter().map(|cell| (cell, self.rivals(cell)));
        filled.filter(|(_, rivals)| !rivals.is_empty())
    }

    /// The digits that a full unit lacks. An unfinished one may yet get them, so it lacks none.
    #[cfg_attr(command, allow(unused))]
    pub fn missing_from_full(&self, unit: Unit<R>) -> Vec<Digit> {
        let [held, _] = self.digits_in(&unit);
        let needs_all = unit.cells.len() == self.rules.size();
        let is_missing = |digit: &Digit| needs_all && held & (1 | 1 << digit.number()) == 0;
        self.rules.digits().filter(is_missing).collect()
    }

    fn wrong_sum(&self, cage: &Unit<R>, expected: usize, held: u64) -> Option<Breach> {
        let values = || cage.cells.iter().map(|cell| usize::from(self.value(cell)));
        let (sum, empty) = (values().sum(), values().filter(|&value| value == 0).count());
        let is_reached = expected.checked_sub(sum).is_some_and(|rest| {
            // For each total, a bit for each number of the unused digits that can make it.
            let mut counts = vec![0_u64; rest + 1];
            counts[0] = 1;
            for digit in (1..=self.rules.size()).filter(|digit| held >> digit & 1 == 0) {
                (digit..=rest).rev().for_each(|total| counts[total] |= counts[total - digit] << 1);
            }
            counts[rest] >> empty & 1 != 0
        });
        (!is_reached).then_some(Breach::Sum { sum, expected })
    }

    /// A bit for each value that it holds, and one for each digit that it repeats.
    fn digits_in(&self, unit: &Unit<R>) -> [u64; 2] {
        unit.cells.iter().fold([0; 2], |[once, twice], cell| {
            let bit = 1 << self.value(cell);
            [once | bit, twice | (once & bit & !1)]
        })
    }
}
