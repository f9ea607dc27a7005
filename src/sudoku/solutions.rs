//! Whether a grid can be finished and, if not, which cells prove that.

use derive_where::derive_where;

use super::analysis::{Analysis, Budget, OutOfSteps};
use super::search::Search;
use super::{Cell, CellSet, Classic, Digit, Grid, Rules, State, Unit};

/// For counting solutions, and as many again for shrinking a witness.
pub const STEP_BUDGET: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions<R: Rules = Classic> {
    None,
    One(Grid<R>),
    /// The first two that were found.
    Many([Grid<R>; 2]),
    /// The budget ran out, or a rule that is not applied may rule out those that were found.
    Unknown,
}

impl Copy for Solutions {}

/// Filled cells that cannot be completed even when all others are emptied.
#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Witness<R: Rules = Classic> {
    pub cells: CellSet<R>,
    /// No cell can be dropped. False if the budget ran out before that was shown.
    pub minimal: bool,
}

/// A dead end that shows without any search.
#[derive_where(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impasse<R: Rules = Classic> {
    NoDigitFits(Cell<R>),
    NoPlaceFor(Digit, Unit<R>),
}

impl<R: Rules> Impasse<R> {
    pub fn of(grid: &Grid<R>) -> Option<Self> {
        let (rules, empty) = (grid.rules(), grid.empty_cells());
        let houses = || rules.units().iter().filter(|unit| unit.cells.len() == rules.size());
        let mut fillable = CellSet::EMPTY;
        let mut no_place = None;
        for digit in rules.digits() {
            let held = grid.holding(digit);
            let free = held.iter().fold(empty, |free, cell| free - rules.peers(cell));
            fillable = fillable | free;
            let closed = houses().find(|unit| (unit.cells() & (free | held)).is_empty());
            no_place = no_place.or(closed.map(|&unit| Self::NoPlaceFor(digit, unit)));
        }
        (empty - fillable).first().map(Self::NoDigitFits).or(no_place)
    }

    /// The cells that make the impasse, or all filled cells if the dead end has none.
    pub(super) fn causes_in(dead_end: &Grid<R>) -> CellSet<R> {
        let filled = dead_end.filled();
        match Self::of(dead_end) {
            Some(Self::NoDigitFits(cell)) => filled & dead_end.rules().peers(cell),
            Some(Self::NoPlaceFor(digit, unit)) => {
                (filled & unit.cells()) | dead_end.holding(digit)
            }
            None => filled,
        }
    }
}

impl<R: Rules> Solutions<R> {
    pub fn of(grid: Grid<R>) -> Analysis<Self> {
        Self::within(STEP_BUDGET * grid.rules().patience(), grid)
    }

    pub(super) fn within(steps: usize, grid: Grid<R>) -> Analysis<Self> {
        Analysis::new(steps, async move |mut budget| Self::count(&grid, &mut budget).await)
    }

    /// As one stage of a longer analysis.
    pub async fn count(grid: &Grid<R>, budget: &mut Budget) -> Self {
        match grid.state() {
            State::Conflict => Self::None,
            State::Solved | State::Incomplete => Self::count_sound(grid, budget).await,
        }
    }

    /// Of a grid that is known to have no violation.
    pub async fn count_sound(grid: &Grid<R>, budget: &mut Budget) -> Self {
        budget.renew();
        let mut search = Search::new(grid);
        let first = match search.next(budget).await {
            Ok(Some(_)) if !grid.rules().are_all_checked() => return Self::Unknown,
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

    pub fn first(self) -> Option<Grid<R>> {
        match self {
            Self::One(first) | Self::Many([first, _]) => Some(first),
            Self::None | Self::Unknown => None,
        }
    }
}

impl<R: Rules> Witness<R> {
    /// `dead_end` has no violation, and no solution.
    pub fn of(dead_end: Grid<R>) -> Analysis<Self> {
        Self::within(STEP_BUDGET * dead_end.rules().patience(), dead_end)
    }

    pub(super) fn within(steps: usize, dead_end: Grid<R>) -> Analysis<Self> {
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
