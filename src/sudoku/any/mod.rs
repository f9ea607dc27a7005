//! Rules as a value: any size, with boxes or regions, and any diagonals, windows and cages.
//!
//! | file | job |
//! |---|---|
//! | `description` | rules as they are stated, to their units or to what is wrong with them |
//! | `gap` | what rules still lack while they are being drawn |
//! | `casts` | cells, grids and findings from one kind of rules to another |
//! | `bits` | a bit for each cell of the largest board |
//! | `constraints` | units to what the search checks, with the sums that follow from the cages |
//! | `narrowing` | all that follows from the candidates without a guess |
//! | `search` | the choice of guesses |

mod bits;
mod casts;
mod constraints;
mod description;
mod gap;
mod narrowing;
mod search;
#[cfg(all(test, command))]
mod tests;

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use self::constraints::Constraints;
pub use self::description::{
    BoxShape, Cage, Description, Partition, RuleFault, SIZES, Variant, possible_sums,
};
pub use self::gap::Gap;
use super::{Classic, Rules, Signs, State};

// The types of `sudoku` under these rules, for code that takes every board.
pub type Cell = super::Cell<AnyRules>;
pub type CellSet = super::CellSet<AnyRules>;
pub type Grid = super::Grid<AnyRules>;
#[cfg_attr(command, allow(unused))]
pub type Impasse = super::Impasse<AnyRules>;
pub type Mistakes = super::Mistakes<AnyRules>;
pub type Solutions = super::Solutions<AnyRules>;
pub type Unit = super::Unit<AnyRules>;
#[cfg_attr(command, allow(unused))]
pub type Violation = super::Violation<AnyRules>;
pub type Witness = super::Witness<AnyRules>;

#[derive(Clone)]
pub struct AnyRules {
    shared: Arc<Shared>,
    signs: Signs,
}

struct Shared {
    description: Description,
    is_classic: bool,
    cells: CellSet,
    units: Vec<Unit>,
    gaps: Vec<Gap>,
    /// For each cell, in reading order. Made at first use.
    peers: OnceLock<Vec<CellSet>>,
    /// Made for the first search.
    constraints: OnceLock<Constraints>,
}

impl AnyRules {
    pub fn new(description: Description) -> Result<Self, RuleFault> {
        let rules = Self::draft(description)?;
        rules.gaps().iter().find_map(|gap| gap.fault(rules.size())).map_or(Ok(rules), Err)
    }

    /// Its regions and cages may be unfinished. Only those that are finished apply.
    pub fn draft(description: Description) -> Result<Self, RuleFault> {
        // The grids of a file mostly share their rules, which take longer to make than to check.
        thread_local!(static LAST: RefCell<Option<Arc<Shared>>> = const { RefCell::new(None) });
        let shared = match LAST.take().filter(|last| last.description == description) {
            Some(last) => last,
            None => {
                let mut gaps = Vec::new();
                Arc::new(Shared {
                    units: description.units(&mut gaps)?,
                    gaps,
                    cells: description.cells().collect(),
                    is_classic: description == Description::plain(Classic.size()),
                    description,
                    peers: OnceLock::new(),
                    constraints: OnceLock::new(),
                })
            }
        };
        LAST.set(Some(shared.clone()));
        Ok(Self { shared, signs: Signs::default() })
    }

    /// With the usual boxes. A size that has none is a jigsaw whose regions have yet to be drawn.
    pub fn of_size(size: usize) -> Result<Self, RuleFault> {
        match Self::draft(Description::plain(size)) {
            Err(RuleFault::NoBoxes(_)) => {
                let partition = Partition::Regions(vec![Partition::NO_REGION; size * size]);
                Self::draft(Description { partition, ..Description::plain(size) })
            }
            rules => rules,
        }
    }

    pub fn description(&self) -> &Description {
        &self.shared.description
    }

    pub fn is_classic(&self) -> bool {
        self.shared.is_classic
    }

    pub fn with_signs(self, signs: Signs) -> Self {
        Self { signs, ..self }
    }

    /// With this change, which may leave them unfinished. `None` if it makes no sense.
    pub fn changed(&self, change: impl FnOnce(&mut Description)) -> Option<Self> {
        let mut description = self.description().clone();
        change(&mut description);
        Some(Self::draft(description).ok()?.with_signs(self.signs))
    }

    /// `None` unless they have boxes that can lie the other way.
    pub fn with_turned_boxes(&self) -> Option<Self> {
        let shape = self.box_shape().filter(|&shape| shape != shape.turned())?;
        self.changed(|it| it.partition = Partition::Boxes(shape.turned()))
    }

    pub fn empty_grid(&self) -> Grid {
        self.grid(vec![0; self.size().pow(2)])
    }

    /// `values` has a digit or 0 for each cell, in reading order.
    pub fn grid(&self, values: Vec<u8>) -> Grid {
        debug_assert_eq!(values.len(), self.size().pow(2));
        Grid { rules: self.clone(), values }
    }

    /// `None` unless `values` are as [`Self::grid`] needs them.
    pub fn checked_grid(&self, values: Vec<u8>) -> Option<Grid> {
        let are_digits = values.iter().all(|&value| usize::from(value) <= self.size());
        (are_digits && values.len() == self.size().pow(2)).then(|| self.grid(values))
    }

    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = &Unit> {
        self.units().iter().filter(move |unit| unit.cells.contains(cell))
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

    fn cells(&self) -> CellSet {
        self.shared.cells
    }

    fn units(&self) -> &[Unit] {
        &self.shared.units
    }

    fn peers(&self, cell: Cell) -> CellSet {
        let of_cell = |cell| {
            let own = self.units_of(cell);
            own.fold(CellSet::EMPTY, |peers, unit| peers | unit.cells) - CellSet::of(cell)
        };
        let all = self.shared.peers.get_or_init(|| self.cells().iter().map(of_cell).collect());
        all[self.position(cell)]
    }

    fn state(grid: &Grid) -> State {
        if let Some(classic) = grid.to_classic() {
            return classic.state();
        }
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

    fn gaps(&self) -> &[Gap] {
        &self.shared.gaps
    }

    /// A killer without clues takes far more guesses than any other puzzle of its size.
    fn patience(&self) -> usize {
        if self.description().cages.is_empty() || self.size() > 16 { 8 } else { 20 }
    }
}

impl Grid {
    /// It has no digit, region or cage, and so nothing of a puzzle that could be lost.
    #[cfg_attr(command, allow(unused))]
    pub fn is_bare(&self) -> bool {
        self.is_empty() && !self.rules.description().has_areas()
    }
}

/// The classic rules.
impl Default for AnyRules {
    fn default() -> Self {
        static CLASSIC: LazyLock<AnyRules> = LazyLock::new(|| {
            AnyRules::of_size(Classic.size()).expect("the classic rules make sense")
        });
        CLASSIC.clone()
    }
}

impl PartialEq for AnyRules {
    fn eq(&self, other: &Self) -> bool {
        self.signs == other.signs
            && (Arc::ptr_eq(&self.shared, &other.shared)
                || self.description() == other.description())
    }
}

impl Eq for AnyRules {}

impl fmt::Debug for AnyRules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.description().fmt(formatter)
    }
}
