//! Rules as they are stated, and the units that they make. A further kind of unit is added here.

use std::ops::RangeInclusive;

use super::{Cell, CellSet, Gap, Unit};
use crate::sudoku::UnitKind;

pub const SIZES: RangeInclusive<usize> = 4..=36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub size: usize,
    pub partition: Partition,
    /// The one from the top left, and the one from the top right.
    pub diagonals: [bool; 2],
    pub windows: bool,
    pub cages: Vec<Cage>,
    /// The rules are unfinished until every cell is in a cage with a sum.
    pub needs_cages: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Diagonal,
    Windows,
    Jigsaw,
    Killer,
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

impl Variant {
    const ALL: [Self; 4] = [Self::Diagonal, Self::Windows, Self::Jigsaw, Self::Killer];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["diagonal", "windows", "jigsaw", "killer"][self as usize]
    }
}

impl Partition {
    /// The label of a cell whose region has yet to be drawn.
    pub const NO_REGION: usize = usize::MAX;

    /// Regions that are boxes are called so.
    pub fn of_labels(labels: Vec<usize>, size: usize) -> Self {
        let plain = Description::plain(size);
        let is_its =
            |shape: &BoxShape| plain.areas(&Vec::from_iter(shape.labels())) == plain.areas(&labels);
        let shape = BoxShape::all(size).find(is_its);
        shape.map_or(Self::Regions(labels), Self::Boxes)
    }
}

impl BoxShape {
    /// As square as can be, and wider than tall. For a prime size it is a whole row.
    pub fn usual(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        Self { rows, columns: size / rows }
    }

    /// Every shape that a board of this size can have.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        let rows = (2..size).filter(move |&rows| size.is_multiple_of(rows));
        rows.map(move |rows| Self { rows, columns: size / rows })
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
            needs_cages: false,
            unchecked: Vec::new(),
        }
    }

    pub fn box_shape(&self) -> Option<BoxShape> {
        if let Partition::Boxes(shape) = self.partition { Some(shape) } else { None }
    }

    /// Those of a jigsaw, without the cells that are left over.
    #[cfg_attr(command, allow(unused))]
    pub fn regions(&self) -> Vec<Vec<Cell>> {
        let Partition::Regions(labels) = &self.partition else { return Vec::new() };
        let mut regions = self.areas(labels);
        regions.retain(|cells| labels[self.position(cells[0])] != Partition::NO_REGION);
        regions
    }

    /// Makes it a jigsaw with these, whose cells are on the board.
    #[cfg_attr(command, allow(unused))]
    pub fn set_regions(&mut self, regions: impl Iterator<Item = Vec<Cell>>) {
        let mut labels = vec![Partition::NO_REGION; self.size * self.size];
        for (label, cells) in regions.enumerate() {
            cells.into_iter().for_each(|cell| labels[self.position(cell)] = label);
        }
        self.partition = Partition::Regions(labels);
    }

    /// Whether it has regions or cages, which belong to one puzzle.
    #[cfg_attr(command, allow(unused))]
    pub fn has_areas(&self) -> bool {
        !(self.cages.is_empty() && self.regions().is_empty())
    }

    /// What it has besides rows, columns and boxes.
    pub fn variants(&self) -> impl Iterator<Item = &'static str> {
        Variant::ALL.into_iter().filter(|variant| self.has(*variant)).map(Variant::name)
    }

    pub fn has(&self, variant: Variant) -> bool {
        match variant {
            Variant::Diagonal => self.diagonals.contains(&true),
            Variant::Windows => self.windows,
            Variant::Jigsaw => self.box_shape().is_none(),
            Variant::Killer => !self.cages.is_empty(),
        }
    }

    /// The unchecked rules that could be applied, as when a picture only hints at them.
    pub fn suspected(&self) -> impl Iterator<Item = Variant> {
        self.unchecked.iter().filter_map(|name| Variant::named(name))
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
    pub fn window_cells(&self) -> Option<Vec<CellSet>> {
        let side = Some(self.size.isqrt()).filter(|side| side * side == self.size)?;
        let start = |nth: usize| 1 + nth * (side + 1);
        let window = |nth: usize| {
            let (top, left) = (start(nth / (side - 1)), start(nth % (side - 1)));
            (0..self.size).map(|at| Cell::at(top + at / side, left + at % side)).collect()
        };
        Some((0..(side - 1).pow(2)).map(window).collect())
    }

    /// A region or cage that cannot be a unit is left out, and noted among the `gaps`.
    pub(super) fn units(&self, gaps: &mut Vec<Gap>) -> Result<Vec<Unit>, RuleFault> {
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
        units.extend(self.boxes_or_regions(gaps)?);
        let diagonals = numbered(UnitKind::Diagonal, diagonals);
        units.extend(diagonals.filter(|diagonal| self.diagonals[diagonal.number() - 1]));
        if self.windows {
            let windows = self.window_cells().ok_or(RuleFault::NoWindows(size))?;
            units.extend(numbered(UnitKind::Window, windows));
        }
        units.extend(self.cage_units(gaps)?);
        Ok(units)
    }

    fn boxes_or_regions(&self, gaps: &mut Vec<Gap>) -> Result<Vec<Unit>, RuleFault> {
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
        let mut areas = self.areas(&labels);
        // The cells that are left over are the last region, once all others are whole.
        let is_left_over =
            |area: &Vec<Cell>| labels[self.position(area[0])] == Partition::NO_REGION;
        if areas.iter().any(|area| area.len() != size) {
            let left_over = areas.extract_if(.., |area| is_left_over(area)).next();
            let mut odd: Vec<_> = areas.extract_if(.., |area| area.len() != size).collect();
            // A cell in the wrong region makes one too large, and that one holds it.
            odd.sort_by_key(|area| area.len() < size);
            gaps.extend(odd.into_iter().map(|area| Gap::RegionSize(CellSet::from_iter(area))));
            gaps.extend(left_over.map(|cells| Gap::NoRegion(CellSet::from_iter(cells))));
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

    fn cage_units(&self, gaps: &mut Vec<Gap>) -> Result<Vec<Unit>, RuleFault> {
        let (size, mut caged, mut cages) = (self.size, CellSet::EMPTY, Vec::new());
        for cage in &self.cages {
            let set = CellSet::from_iter(cage.cells.iter().copied());
            if let Some(shared) = (set & caged).first() {
                return Err(RuleFault::CagesOverlap(shared));
            }
            caged = caged | set;
            match cage.sum {
                _ if set.len() > size => gaps.push(Gap::CageSize(set)),
                Some(sum) if !possible_sums(set.len(), size).contains(&sum) => {
                    gaps.push(Gap::CageSum(set, sum));
                }
                None if self.needs_cages => gaps.push(Gap::NoSum(set)),
                sum => {
                    let first = set.first().unwrap_or_default();
                    cages.push((first.index(), set, sum.map(|sum| sum as u16)));
                }
            }
        }
        let uncaged = CellSet::from_iter(self.cells()) - caged;
        gaps.extend((self.needs_cages && !uncaged.is_empty()).then_some(Gap::NoCage(uncaged)));
        cages.sort_by_key(|&(first, ..)| first);
        let units = numbered(UnitKind::Cage, cages.iter().map(|&(_, cells, _)| cells));
        Ok(units.zip(&cages).map(|(unit, &(.., sum))| Unit { sum, ..unit }).collect())
    }
}

/// Of a cage with so many cells, which are no more than the board's size.
pub fn possible_sums(cells: usize, size: usize) -> RangeInclusive<usize> {
    (1..=cells).sum()..=(size - cells + 1..=size).sum()
}

fn numbered(kind: UnitKind, sets: impl IntoIterator<Item = CellSet>) -> impl Iterator<Item = Unit> {
    sets.into_iter().zip(1..).map(move |(cells, number)| Unit { kind, number, cells, sum: None })
}
