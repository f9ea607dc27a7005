//! Rules as they are stated, and the units that they make. A further kind of unit is added here.

use std::ops::RangeInclusive;

use super::AnyRules;
use crate::sudoku::{self, CellSet, Unit, UnitKind};

type Cell = sudoku::Cell<AnyRules>;

pub const SIZES: RangeInclusive<usize> = 4..=36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub size: usize,
    pub partition: Partition,
    /// The one from the top left, and the one from the top right.
    pub diagonals: [bool; 2],
    pub windows: bool,
    pub cages: Vec<Cage>,
    /// The names of further rules, which are not applied.
    pub unchecked: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Partition {
    Boxes(BoxShape),
    /// A label for each cell, in reading order. The cells of a region share theirs.
    Regions(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    pub rows: usize,
    pub columns: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// Not none, and all on the board.
    pub cells: Vec<Cell>,
    pub sum: Option<usize>,
}

/// Why rules make no sense. A region or cage is given by its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleFault {
    Size(usize),
    /// The size is a prime number.
    NoBoxes(usize),
    BoxesDoNotFit {
        shape: BoxShape,
        size: usize,
    },
    MapDoesNotFit {
        map: usize,
        size: usize,
    },
    RegionSize {
        first: Cell,
        cells: usize,
        size: usize,
    },
    NoWindows(usize),
    CagesOverlap(Cell),
    CageSize {
        first: Cell,
        cells: usize,
        size: usize,
    },
    CageSum {
        first: Cell,
        cells: usize,
        sum: usize,
        possible: RangeInclusive<usize>,
    },
}

impl BoxShape {
    /// As square as can be, and wider than tall. For a prime size it is a whole row.
    pub fn usual(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        Self { rows, columns: size / rows }
    }

    pub fn turned(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// The index of each cell's box, in reading order.
    pub fn labels(self) -> impl Iterator<Item = usize> {
        let size = self.rows * self.columns;
        let label = move |at| at / size / self.rows * self.rows + at % size / self.columns;
        (0..size * size).map(label)
    }

    /// A digit for each cell of a solved grid. Each row is the one above, shifted by a box, and by
    /// one more cell in a new band.
    pub fn pattern(self) -> impl Iterator<Item = u8> {
        let size = self.rows * self.columns;
        let shift = move |row| row * self.columns + row / self.rows;
        (0..size * size).map(move |at| ((at + shift(at / size)) % size + 1) as u8)
    }
}

impl Description {
    /// With the usual boxes, and nothing else.
    pub fn plain(size: usize) -> Self {
        Self {
            size,
            partition: Partition::Boxes(BoxShape::usual(size)),
            diagonals: [false; 2],
            windows: false,
            cages: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    pub fn box_shape(&self) -> Option<BoxShape> {
        if let Partition::Boxes(shape) = self.partition { Some(shape) } else { None }
    }

    /// What it has besides rows, columns and boxes.
    pub fn variants(&self) -> impl Iterator<Item = &'static str> {
        let variants = [
            ("diagonal", self.diagonals.contains(&true)),
            ("windows", self.windows),
            ("jigsaw", self.box_shape().is_none()),
            ("killer", !self.cages.is_empty()),
        ];
        variants.into_iter().filter_map(|(name, has)| has.then_some(name))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |at| Cell::at(at / size, at % size))
    }

    /// How many cells come before this one in reading order.
    pub fn position(&self, cell: Cell) -> usize {
        (cell.row_number() - 1) * self.size + cell.column_number() - 1
    }

    /// Boxes of a square shape, one cell in from the edge and from each other. `None` if the size
    /// is no square.
    pub fn window_cells(&self) -> Option<Vec<CellSet<AnyRules>>> {
        let side = Some(self.size.isqrt()).filter(|side| side * side == self.size)?;
        let start = |nth: usize| 1 + nth * (side + 1);
        let window = |nth: usize| {
            let (top, left) = (start(nth / (side - 1)), start(nth % (side - 1)));
            (0..self.size).map(|at| Cell::at(top + at / side, left + at % side)).collect()
        };
        Some((0..(side - 1).pow(2)).map(window).collect())
    }

    pub(super) fn units(&self) -> Result<Vec<Unit<AnyRules>>, RuleFault> {
        let size = self.size;
        if !SIZES.contains(&size) {
            return Err(RuleFault::Size(size));
        }
        let line = |cell: &dyn Fn(usize) -> Cell| (0..size).map(cell).collect();
        let rows = (0..size).map(|row| line(&|column| Cell::at(row, column)));
        let columns = (0..size).map(|column| line(&|row| Cell::at(row, column)));
        let diagonals = [line(&|at| Cell::at(at, at)), line(&|at| Cell::at(at, size - 1 - at))];

        let mut units: Vec<_> = numbered(UnitKind::Row, rows).collect();
        units.extend(numbered(UnitKind::Column, columns));
        units.extend(self.boxes_or_regions()?);
        let diagonals = numbered(UnitKind::Diagonal, diagonals);
        units.extend(diagonals.filter(|diagonal| self.diagonals[diagonal.number() - 1]));
        if self.windows {
            let windows = self.window_cells().ok_or(RuleFault::NoWindows(size))?;
            units.extend(numbered(UnitKind::Window, windows));
        }
        units.extend(self.cage_units()?);
        Ok(units)
    }

    fn boxes_or_regions(&self) -> Result<Vec<Unit<AnyRules>>, RuleFault> {
        let size = self.size;
        let (kind, labels) = match self.partition {
            Partition::Boxes(shape) if shape.rows.checked_mul(shape.columns) != Some(size) => {
                return Err(RuleFault::BoxesDoNotFit { shape, size });
            }
            Partition::Boxes(shape) if shape.rows.min(shape.columns) == 1 => {
                return Err(RuleFault::NoBoxes(size));
            }
            Partition::Boxes(shape) => (UnitKind::Box, shape.labels().collect()),
            Partition::Regions(ref labels) if labels.len() != size * size => {
                return Err(RuleFault::MapDoesNotFit { map: labels.len().isqrt(), size });
            }
            Partition::Regions(ref labels) => (UnitKind::Region, labels.clone()),
        };
        let areas = self.areas(&labels);
        // A cell in the wrong region makes one too large, and that one holds it.
        let largest_first = areas.iter().filter(|area| area.len() > size).chain(&areas);
        if let Some(area) = largest_first.into_iter().find(|area| area.len() != size) {
            return Err(RuleFault::RegionSize { first: area[0], cells: area.len(), size });
        }
        Ok(numbered(kind, areas.into_iter().map(CellSet::from_iter)).collect())
    }

    /// The cells that share each label, in the order of their first cells.
    pub fn areas(&self, labels: &[usize]) -> Vec<Vec<Cell>> {
        let mut areas: Vec<(usize, Vec<Cell>)> = Vec::new();
        for (cell, &label) in self.cells().zip(labels) {
            match areas.iter_mut().find(|(other, _)| *other == label) {
                Some((_, cells)) => cells.push(cell),
                None => areas.push((label, vec![cell])),
            }
        }
        areas.into_iter().map(|(_, cells)| cells).collect()
    }

    fn cage_units(&self) -> Result<Vec<Unit<AnyRules>>, RuleFault> {
        let (size, mut caged, mut cages) = (self.size, CellSet::EMPTY, Vec::new());
        for cage in &self.cages {
            let set = CellSet::from_iter(cage.cells.iter().copied());
            let (first, cells) = (set.first().unwrap_or_default(), set.len());
            if let Some(shared) = (set & caged).first() {
                return Err(RuleFault::CagesOverlap(shared));
            } else if cells > size {
                return Err(RuleFault::CageSize { first, cells, size });
            }
            let possible = (1..=cells).sum()..=(size - cells + 1..=size).sum();
            if let Some(sum) = cage.sum.filter(|sum| !possible.contains(sum)) {
                return Err(RuleFault::CageSum { first, cells, sum, possible });
            }
            caged = caged | set;
            cages.push((first.index(), set, cage.sum.map(|sum| sum as u16)));
        }
        cages.sort_by_key(|&(first, ..)| first);
        let units = numbered(UnitKind::Cage, cages.iter().map(|&(_, cells, _)| cells));
        Ok(units.zip(&cages).map(|(unit, &(.., sum))| Unit { sum, ..unit }).collect())
    }
}

fn numbered(
    kind: UnitKind,
    sets: impl IntoIterator<Item = CellSet<AnyRules>>,
) -> impl Iterator<Item = Unit<AnyRules>> {
    sets.into_iter().zip(1..).map(move |(cells, number)| Unit { kind, number, cells, sum: None })
}
