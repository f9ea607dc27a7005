//! Grids that are made on demand, from a seed.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::notation::Numbers;
use crate::sudoku::{Cell, Classic, Digit, Rules, Unit};

/// Gives the same numbers on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// One try, which bad luck may spoil.
type Attempt<R> = dyn Fn(&mut Random) -> Option<Numbers<R>> + Send + Sync;

#[derive(Clone)]
pub struct Recipe<R: Rules = Classic>(Arc<Attempt<R>>);

impl<R: Rules> Recipe<R> {
    pub fn new<G: Into<Numbers<R>>>(
        attempt: impl Fn(&mut Random) -> Option<G> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move |random| attempt(random).map(Into::into)))
    }

    pub fn make(&self, random: &mut Random) -> Numbers<R> {
        loop {
            if let Some(grid) = self.0(random) {
                return grid;
            }
        }
    }
}

pub fn any_digit(random: &mut Random) -> Digit {
    Digit::ONE.shifted(random.random_range(0..9))
}

pub fn shuffled_cells(random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(random);
    cells
}

pub fn shuffled_positions(random: &mut Random) -> [usize; 9] {
    let mut positions = std::array::from_fn(|position| position);
    positions.shuffle(random);
    positions
}

/// Whether the cells at these positions of a unit share no other unit.
pub fn are_apart(unit: Unit, one: usize, other: usize) -> bool {
    let (one, other) = (unit.cell(one).units(), unit.cell(other).units());
    one.iter().filter(|unit| other.contains(unit)).count() == 1
}

/// Three positions, of which each two are apart.
pub fn three_apart(unit: Unit, random: &mut Random) -> Option<[usize; 3]> {
    let [a, b, c, ..] = shuffled_positions(random);
    [(a, b), (b, c), (a, c)].iter().all(|&(x, y)| are_apart(unit, x, y)).then_some([a, b, c])
}
