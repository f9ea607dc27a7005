//! Rules as a value: any size, with boxes or regions, and any diagonals, windows and cages.
//!
//! | file | job |
//! |---|---|
//! | `description` | rules as they are stated, to their units or to what is wrong with them |
//! | `bits` | a bit for each cell of the largest board |
//! | `constraints` | units to what the search checks, with the sums that follow from the cages |
//! | `narrowing` | all that follows from the candidates without a guess |
//! | `search` | the choice of guesses |

mod bits;
mod constraints;
mod description;
mod narrowing;
mod search;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, OnceLock};

use self::constraints::Constraints;
pub use self::description::{BoxShape, Cage, Description, Partition, RuleFault, SIZES};
use super::{Cell, CellSet, Classic, Grid, Rules, Signs, State, Unit};

#[derive(Clone)]
pub struct AnyRules {
    shared: Arc<Shared>,
    signs: Signs,
}

struct Shared {
    description: Description,
    cells: CellSet<AnyRules>,
    units: Vec<Unit<AnyRules>>,
    /// Made for the first search.
    constraints: OnceLock<Constraints>,
}

impl AnyRules {
    pub fn new(description: Description) -> Result<Self, RuleFault> {
        // The grids of a file mostly share their rules, which take longer to make than to check.
        thread_local!(static LAST: RefCell<Option<Arc<Shared>>> = const { RefCell::new(None) });
        let shared = match LAST.take().filter(|last| last.description == description) {
            Some(last) => last,
            None => Arc::new(Shared {
                units: description.units()?,
                cells: description.cells().collect(),
                description,
                constraints: OnceLock::new(),
            }),
        };
        LAST.set(Some(shared.clone()));
        Ok(Self { shared, signs: Signs::default() })
    }

    pub fn description(&self) -> &Description {
        &self.shared.description
    }

    pub fn with_signs(self, signs: Signs) -> Self {
        Self { signs, ..self }
    }

    /// `values` has a digit or 0 for each cell, in reading order.
    pub fn grid(&self, values: Vec<u8>) -> Grid<Self> {
        debug_assert_eq!(values.len(), self.size().pow(2));
        Grid { rules: self.clone(), values }
    }

    fn constraints(&self) -> &Constraints {
        self.shared.constraints.get_or_init(|| Constraints::of(self))
    }
}

impl Rules for AnyRules {
    const WIDTH: usize = *SIZES.end();

    type Bits = bits::WideBits;
    type Values = Vec<u8>;
    type Search = search::Search;

    fn size(&self) -> usize {
        self.description().size
    }

    fn cells(&self) -> CellSet<Self> {
        self.shared.cells
    }

    fn units(&self) -> &[Unit<Self>] {
        &self.shared.units
    }

    fn peers(&self, cell: Cell<Self>) -> CellSet<Self> {
        let own = self.units().iter().filter(|unit| unit.cells.contains(cell));
        own.fold(CellSet::EMPTY, |peers, unit| peers | unit.cells) - CellSet::of(cell)
    }

    fn state(grid: &Grid<Self>) -> State {
        match (grid.violations().is_empty(), grid.values.contains(&0)) {
            (false, _) => State::Conflict,
            (true, true) => State::Incomplete,
            (true, false) => State::Solved,
        }
    }

    fn box_shape(&self) -> Option<BoxShape> {
        self.description().box_shape()
    }

    fn signs(&self) -> Signs {
        self.signs
    }

    fn unchecked(&self) -> &[String] {
        &self.description().unchecked
    }

    /// A killer without clues takes far more guesses than any other puzzle of its size.
    fn patience(&self) -> usize {
        if self.description().cages.is_empty() || self.size() > 16 { 8 } else { 20 }
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.description() == other.description()
    }
}

impl Eq for AnyRules {}

impl fmt::Debug for AnyRules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.description().fmt(formatter)
    }
}

impl<R: Rules> Cell<R> {
    /// The cell in the same row and column, under other rules.
    pub fn cast<Other: Rules>(self) -> Cell<Other> {
        Cell::at(self.row_number() - 1, self.column_number() - 1)
    }
}

impl From<Grid> for Grid<AnyRules> {
    fn from(grid: Grid) -> Self {
        let rules = AnyRules::new(Description::plain(Classic.size()));
        rules.expect("the classic rules make sense").grid(grid.values.to_vec())
    }
}

impl Grid<AnyRules> {
    /// `None` unless its rules are the classic ones.
    pub fn to_classic(&self) -> Option<Grid> {
        let is_classic = *self.rules.description() == Description::plain(Classic.size());
        self.values[..].try_into().ok().filter(|_| is_classic).map(Grid::from_values)
    }
}
