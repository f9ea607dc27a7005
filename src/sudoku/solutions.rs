//! Whether a grid without violations can be finished and, if not, which cells are to blame.

use super::search::{Search, Step};
use super::{Cell, CellSet, Digit, Grid, Unit};

/// Steps for counting the solutions, and as many again for shrinking a witness.
const STEP_BUDGET: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None(Witness),
    One(Grid),
    /// Holds the first one found.
    Many(Grid),
    Unknown,
}

/// Filled cells that cannot be completed even when all others are emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Witness {
    pub cells: CellSet,
    /// No cell can be dropped. False if the budget ran out before that was shown.
    pub minimal: bool,
}

/// A dead end that shows without any search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impasse {
    NoDigitFits(Cell),
    NoPlaceFor(Digit, Unit),
}

impl Impasse {
    pub fn of(grid: &Grid) -> Option<Self> {
        let empty = CellSet::ALL - grid.filled();
        let mut fillable = CellSet::EMPTY;
        let mut no_place = None;
        for digit in Digit::all() {
            let held = grid.holding(digit);
            let free = held.iter().fold(empty, |free, cell| free - cell.peers());
            fillable = fillable | free;
            let closed = Unit::all().find(|unit| (unit.cells() & (free | held)).is_empty());
            no_place = no_place.or(closed.map(|unit| Self::NoPlaceFor(digit, unit)));
        }
        (empty - fillable).first().map(Self::NoDigitFits).or(no_place)
    }

    fn causes(self, grid: &Grid) -> CellSet {
        match self {
            Self::NoDigitFits(cell) => grid.filled() & cell.peers(),
            Self::NoPlaceFor(digit, unit) => (grid.filled() & unit.cells()) | grid.holding(digit),
        }
    }
}

/// The work of finding a grid's [`Solutions`], which can be done in slices.
pub struct Analysis {
    grid: Grid,
    search: Search,
    phase: Phase,
    budget: usize,
    spent: usize,
}

#[derive(Clone, Copy)]
enum Phase {
    Counting {
        found: Option<Grid>,
    },
    /// The search tries `witness` without the first of the `untried` cells.
    Shrinking {
        witness: CellSet,
        untried: CellSet,
    },
    Done(Solutions),
}

impl Analysis {
    /// `grid` has no violation.
    pub fn new(grid: Grid) -> Self {
        Self::with_budget(grid, STEP_BUDGET)
    }

    pub(super) fn with_budget(grid: Grid, budget: usize) -> Self {
        let phase = Phase::Counting { found: None };
        Self { grid, search: Search::new(&grid), phase, budget, spent: 0 }
    }

    /// Takes at most `steps` steps, and gives the answer once it is known.
    pub fn advance(&mut self, steps: usize) -> Option<Solutions> {
        for _ in 0..steps {
            self.phase = match self.phase {
                Phase::Done(solutions) => return Some(solutions),
                Phase::Counting { found } => self.count(found),
                Phase::Shrinking { witness, untried } => self.shrink(witness, untried),
            };
            self.spent += 1;
        }
        None
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> Solutions {
        self.advance(usize::MAX).unwrap_or(Solutions::Unknown)
    }

    fn count(&mut self, found: Option<Grid>) -> Phase {
        if self.spent >= self.budget {
            return Phase::Done(Solutions::Unknown);
        }
        match (self.search.step(), found) {
            (Step::Working, _) => self.phase,
            (Step::Found(first), None) => Phase::Counting { found: Some(first) },
            (Step::Found(_), Some(first)) => Phase::Done(Solutions::Many(first)),
            (Step::Exhausted, Some(only)) => Phase::Done(Solutions::One(only)),
            (Step::Exhausted, None) => {
                // Starting from a plain cause keeps the witness about what the words say.
                let cells = Impasse::of(&self.grid)
                    .map_or(self.grid.filled(), |impasse| impasse.causes(&self.grid));
                self.spent = 0;
                self.try_next_cell(cells, cells)
            }
        }
    }

    fn shrink(&mut self, witness: CellSet, untried: CellSet) -> Phase {
        if self.spent >= self.budget {
            return Phase::Done(Solutions::None(Witness { cells: witness, minimal: false }));
        }
        let tried = untried.first().map_or(CellSet::EMPTY, CellSet::of);
        match self.search.step() {
            Step::Working => self.phase,
            Step::Found(_) => self.try_next_cell(witness, untried - tried),
            Step::Exhausted => self.try_next_cell(witness - tried, untried - tried),
        }
    }

    fn try_next_cell(&mut self, witness: CellSet, untried: CellSet) -> Phase {
        let Some(cell) = untried.first() else {
            return Phase::Done(Solutions::None(Witness { cells: witness, minimal: true }));
        };
        self.search = Search::new(&self.grid.only(witness - CellSet::of(cell)));
        Phase::Shrinking { witness, untried }
    }
}
