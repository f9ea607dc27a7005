//! Drawing regions and cages, stroke by stroke.

use crate::sudoku::any::{Cell, CellSet};
use crate::sudoku::{AnyRules, Cage, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AreaKind {
    Region,
    Cage,
}

/// The areas of one kind. A region is held as a cage without a sum.
pub struct Drawing {
    kind: AreaKind,
    rules: AnyRules,
    areas: Vec<Cage>,
    /// A cage has been started or has lost its sum, so the cages are no longer finished.
    has_open_cage: bool,
}

impl Drawing {
    pub fn of(rules: &AnyRules, kind: AreaKind) -> Self {
        let areas = match kind {
            AreaKind::Region => rules
                .description()
                .regions()
                .into_iter()
                .map(|cells| Cage { cells, sum: None })
                .collect(),
            AreaKind::Cage => rules.description().cages.clone(),
        };
        Self { kind, rules: rules.clone(), areas, has_open_cage: false }
    }

    /// The rules with its areas.
    pub fn finish(mut self) -> AnyRules {
        self.areas.retain(|area| !area.cells.is_empty());
        let has_boxes = self.kind == AreaKind::Region && self.rules.box_shape().is_some();
        if !has_boxes && self.areas == Self::of(&self.rules, self.kind).areas {
            return self.rules;
        }
        let changed = self.rules.changed(|rules| match self.kind {
            AreaKind::Region => rules.set_regions(self.areas.into_iter().map(|area| area.cells)),
            AreaKind::Cage => {
                rules.needs_cages =
                    (rules.needs_cages || self.has_open_cage) && !self.areas.is_empty();
                rules.cages = self.areas;
            }
        });
        changed.unwrap_or(self.rules)
    }

    fn index_at(&self, cell: Cell) -> Option<usize> {
        self.areas.iter().position(|area| area.cells.contains(&cell))
    }

    pub fn at(&self, cell: Cell) -> Option<&Cage> {
        self.index_at(cell).map(|index| &self.areas[index])
    }

    pub fn free_cells(&self) -> CellSet {
        self.rules.cells() - self.areas.iter().flat_map(|area| area.cells.iter().copied()).collect()
    }

    /// Adds the cells of a drag or a tap to the area that it starts in, and takes them from any other.
    /// From a free cell it makes a new area, unless it goes on with the one at the `cursor`.
    pub fn stroke(mut self, cells: &[Cell], cursor: Cell) -> Self {
        let Some(&first) = cells.first() else { return self };
        let current =
            self.index_at(cursor).filter(|&index| self.goes_on(&self.areas[index], cells));
        let index = self.index_at(first).or(current).unwrap_or_else(|| self.add_area());
        for cell in cells {
            if !self.areas[index].cells.contains(cell) {
                self.areas.iter_mut().for_each(|area| area.cells.retain(|other| other != cell));
                self.areas[index].cells.push(*cell);
            }
        }
        self
    }

    /// A region goes on until it is whole. A cage does until it has its sum, but only tap by tap:
    /// some people drag all the cages first, and then type their sums.
    fn goes_on(&self, area: &Cage, cells: &[Cell]) -> bool {
        let added = cells.iter().filter(|cell| !area.cells.contains(cell)).count();
        area.cells.iter().any(|&cell| are_neighbours(cell, cells[0]))
            && area.cells.len() + added <= self.rules.size()
            && (self.kind == AreaKind::Region || (area.sum.is_none() && cells.len() == 1))
    }

    fn add_area(&mut self) -> usize {
        self.has_open_cage = true;
        self.areas.push(Cage { cells: Vec::new(), sum: None });
        self.areas.len() - 1
    }

    /// With one more figure in the sum of the cage at this cell, or with it as the first. A free cell
    /// becomes a cage.
    pub fn with_figure(self, cell: Cell, figure: u8, is_first: bool) -> Self {
        let greatest: usize = (1..=self.rules.size()).sum();
        let has_room = |sum: &usize| !is_first && sum.checked_ilog10() < greatest.checked_ilog10();
        let start = self.at(cell).and_then(|cage| cage.sum).filter(has_room).unwrap_or(0);
        self.stroke(&[cell], cell).with_sum(cell, 10 * start + usize::from(figure))
    }

    pub fn without_last_figure(self, cell: Cell) -> Self {
        let sum = self.at(cell).and_then(|cage| cage.sum).unwrap_or(0);
        self.with_sum(cell, sum / 10)
    }

    /// Without the area at this cell.
    pub fn without(mut self, cell: Cell) -> Self {
        self.areas.retain(|area| !area.cells.contains(&cell));
        self
    }

    fn with_sum(mut self, cell: Cell, sum: usize) -> Self {
        if let Some(index) = self.index_at(cell) {
            self.areas[index].sum = Some(sum).filter(|&sum| sum > 0);
            self.has_open_cage |= sum == 0;
        }
        self
    }
}

pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row_number().abs_diff(other.row_number())
        + one.column_number().abs_diff(other.column_number())
        == 1
}
