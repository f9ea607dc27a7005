//! Where each digit may still go, and all that follows from that without a guess.

use std::array;

use super::places::{self, EVERYWHERE, NOWHERE, Places};
use crate::sudoku::cell::ones;
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// No solution keeps to these candidates.
pub struct Contradiction;

#[derive(Clone, Copy)]
pub struct Candidates {
    /// For each digit, the cells where it stands or still may.
    places: [Places; 9],
    /// What they were when the rules were last applied to them.
    examined: [Places; 9],
    /// The cells that have their digit, which has been taken from their peers.
    settled: Places,
}

impl Candidates {
    pub fn of(grid: &Grid) -> Self {
        let empty = places::holding(grid, 0);
        let places = array::from_fn(|digit| places::holding(grid, digit as u8 + 1) | empty);
        Self { places, examined: [!NOWHERE; 9], settled: NOWHERE }
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        places::to_set(self.places[digit.index()])
    }

    pub fn digits_for(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        let (band, at) = (cell.index() / 27, cell.index() % 27);
        Digit::all().filter(move |digit| self.places[digit.index()].as_array()[band] >> at & 1 != 0)
    }

    pub fn open_cells(&self) -> CellSet {
        CellSet::ALL - places::to_set(self.settled)
    }

    pub fn cells_with_two_digits(&self) -> CellSet {
        let [_, twice, thrice] = self.tally();
        places::to_set(twice & !thrice)
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let (kept, cell) = (self.places[digit.index()], places::from_set(CellSet::of(cell)));
        self.places.iter_mut().for_each(|places| *places &= !cell);
        self.places[digit.index()] = kept;
    }

    pub fn rule_out(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()] &= !places::from_set(CellSet::of(cell));
    }

    /// Applies the rules until they change nothing.
    pub fn narrow(&mut self) -> Result<(), Contradiction> {
        loop {
            let [once, twice, _] = self.tally();
            if once != EVERYWHERE {
                return Err(Contradiction);
            }
            let forced = !twice & !self.settled;
            // A bit for each digit, since a branch for each would be hard to predict.
            let changed = (0..9).fold(0, |changed, digit| {
                let places = self.places[digit];
                let news = (places ^ self.examined[digit]) | (places & forced);
                changed | u16::from(news != NOWHERE) << digit
            });
            if changed == 0 {
                return Ok(());
            }
            self.examine(changed, forced)?;
        }
    }

    /// `forced` are the cells with one candidate. A digit with one place in a box or column ends
    /// up with one place in that row, so only rows need to be looked at.
    fn examine(&mut self, mut digits: u16, forced: Places) -> Result<(), Contradiction> {
        let (mut claims, mut claimed, mut faults) = ([NOWHERE; 9], NOWHERE, NOWHERE);
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize;
            digits &= digits - 1;

            let (before, own) = (self.places[digit], self.places[digit] & forced);
            let left = before & (own | !places::whole_rows(own));
            let left = places::fit_to_stacks(places::fit_to_bands(left));
            let alone = left & !places::whole_rows(places::after_first_of_row(left));
            let claim = alone & !self.settled;
            faults |= places::after_first_of_row(own) | places::empty_bands(left) | claim & claimed;
            claimed |= claim;
            (self.examined[digit], self.places[digit], claims[digit]) = (before, left, claim);
        }
        for (places, claim) in self.places.iter_mut().zip(claims) {
            *places &= claim | !claimed;
        }
        self.settled |= claimed;
        if faults == NOWHERE { Ok(()) } else { Err(Contradiction) }
    }

    /// The cells with at least one, two and three candidates.
    fn tally(&self) -> [Places; 3] {
        self.places.iter().fold([NOWHERE; 3], |[once, twice, thrice], &places| {
            [once | places, twice | (once & places), thrice | (twice & places)]
        })
    }

    /// Once no cell is open.
    pub fn grid(&self) -> Grid {
        let mut values = [0; 81];
        for (digit, places) in Digit::all().zip(self.places) {
            for (values, band) in values.as_chunks_mut::<27>().0.iter_mut().zip(places.to_array()) {
                ones(band.into()).for_each(|at| values[at] = digit.number());
            }
        }
        Grid::from_values(values)
    }
}
