//! Whether a grid can be finished and, if not, which cells prove that.

use super::analysis::{Analysis, Budget, OutOfSteps};
use super::search::Search;
use super::{Cell, CellSet, Digit, Grid, State, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// The first two that were found.
    Many([Grid; 2]),
    /// The budget ran out.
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

    /// The cells that make the impasse, or all filled cells if the dead end has none.
    pub(super) fn causes_in(dead_end: &Grid) -> CellSet {
        let filled = dead_end.filled();
        match Self::of(dead_end) {
            Some(Self::NoDigitFits(cell)) => filled & cell.peers(),
            Some(Self::NoPlaceFor(digit, unit)) => {
                (filled & unit.cells()) | dead_end.holding(digit)
            }
            None => filled,
        }
    }
}

impl Solutions {
    /// For counting them, and as many again for shrinking a witness.
    pub const STEP_BUDGET: usize = 100_000;

    pub fn of(grid: Grid) -> Analysis<Self> {
        Self::within(Self::STEP_BUDGET, grid)
    }

    pub(super) fn within(steps: usize, grid: Grid) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| Self::count(&grid, &mut budget).await)
    }

    /// As one stage of a longer analysis.
    pub async fn count(grid: &Grid, budget: &mut Budget) -> Self {
        if grid.state() == State::Conflict {
            return Self::None;
        }
        budget.renew();
        let mut search = Search::new(grid);
        let first = match search.next(budget).await {
            Ok(Some(first)) => first,
            Ok(None) => return Self::None,
            Err(OutOfSteps) => return Self::Unknown,
        };
        match search.next(budget).await {
            Ok(Some(second)) => Self::Many([first, second]),
            Ok(None) => Self::One(first),
            Err(OutOfSteps) => Self::Unknown,
        }
    }

    pub fn first(self) -> Option<Grid> {
        match self {
            Self::One(first) | Self::Many([first, _]) => Some(first),
            Self::None | Self::Unknown => None,
        }
    }
}

impl Witness {
    /// `dead_end` has no violation, and no solution.
    pub fn of(dead_end: Grid) -> Analysis<Self> {
        Self::within(Solutions::STEP_BUDGET, dead_end)
    }

    pub(super) fn within(steps: usize, dead_end: Grid) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| {
            // Starting from a plain cause keeps the witness about what the words say.
            let mut cells = Impasse::causes_in(&dead_end);
            for cell in cells.iter() {
                let rest = cells - CellSet::of(cell);
                match Search::new(&dead_end.only(rest)).next(&mut budget).await {
                    Ok(Some(_)) => {}
                    Ok(None) => cells = rest,
                    Err(OutOfSteps) => return Self { cells, minimal: false },
                }
            }
            Self { cells, minimal: true }
        })
    }
}
