//! What rules still lack while they are being drawn.

use super::description::possible_sums;
use super::{CellSet, RuleFault};

/// Each has the cells that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    RegionSize(CellSet),
    NoRegion(CellSet),
    CageSize(CellSet),
    /// No digits reach this sum.
    CageSum(CellSet, usize),
    NoSum(CellSet),
    NoCage(CellSet),
}

impl Gap {
    pub fn cells(self) -> CellSet {
        let (Self::RegionSize(cells)
        | Self::NoRegion(cells)
        | Self::CageSize(cells)
        | Self::CageSum(cells, _)
        | Self::NoSum(cells)
        | Self::NoCage(cells)) = self;
        cells
    }

    /// What it means for rules that are stated as finished. Those need no cage, and a cage no sum.
    pub(super) fn fault(self, size: usize) -> Option<RuleFault> {
        let (first, cells) = (self.cells().first()?, self.cells().len());
        Some(match self {
            Self::RegionSize(_) | Self::NoRegion(_) => RuleFault::RegionSize { first, cells, size },
            Self::CageSize(_) => RuleFault::CageSize { first, cells, size },
            Self::CageSum(_, sum) => {
                RuleFault::CageSum { first, cells, sum, possible: possible_sums(cells, size) }
            }
            Self::NoSum(_) | Self::NoCage(_) => return None,
        })
    }
}
