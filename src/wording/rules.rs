//! Rules in words: what they are, and what they lack.

use super::Language;
use super::phrases::*;
use crate::sudoku::Gap;
use crate::sudoku::any::possible_sums;

impl Language {
    /// On a board of this size.
    pub fn gap(self, gap: Gap, size: usize) -> String {
        let (first, cells) =
            (self.place(gap.cells().first().unwrap_or_default()), gap.cells().len());
        match gap {
            Gap::RegionSize(_) => self.fill(&ODD_REGION, &[&first, &cells, &size]),
            Gap::NoRegion(_) => self.fill(&IN_NO_REGION, &[&cells]),
            Gap::CageSize(_) => self.fill(&LARGE_CAGE, &[&first, &cells, &size]),
            Gap::CageSum(_, sum) => {
                let possible = possible_sums(cells, size);
                self.fill(&ODD_SUM, &[&first, &sum, possible.start(), possible.end()])
            }
            Gap::NoSum(_) => self.fill(&HAS_NO_SUM, &[&first]),
            Gap::NoCage(_) => self.fill(&IN_NO_CAGE, &[&cells]),
        }
    }
}
