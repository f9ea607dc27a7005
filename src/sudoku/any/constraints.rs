//! What the search checks. Cells are positions in reading order, and a set of digits has a bit for
//! each, with the lowest for 1.

use std::iter::repeat;

use super::{AnyRules, CellSet, Unit};
use crate::sudoku::{Rules, UnitKind};

/// A cage with more cells or more sets of digits is narrowed only by its least and greatest sum.
pub const MOST_CELLS: usize = 9;
const MOST_COMBINATIONS: usize = 300;

/// A sum that follows from the cages says too little of more cells, unless they share a house.
const MOST_IMPLIED_CELLS: usize = 6;

/// A bit for each group. Those that have none of their own share one with an earlier group.
pub type Groups = u128;

pub struct Constraints {
    pub size: usize,
    pub peers: Vec<Vec<u16>>,
    pub groups: Vec<Group>,
    /// For each cell, those that it is in.
    pub groups_of: Vec<Groups>,
}

pub struct Group {
    pub cells: Vec<u16>,
    pub kind: GroupKind,
}

pub enum GroupKind {
    /// It holds each digit once.
    House,
    /// It holds one of these sets of digits.
    Combinations {
        sets: Vec<u64>,
        /// Cells outside it, each with a bit for each of its cells that is a peer.
        neighbours: Vec<(u16, u64)>,
    },
    /// The first so many cells are `added`, and the others are taken away.
    Sum { added: usize, total: isize },
}

/// The digits of the `added` cells, less those of the `taken` ones, make the `total`.
#[derive(Clone, Copy, PartialEq)]
struct Sum {
    added: CellSet,
    taken: CellSet,
    total: isize,
}

impl Constraints {
    pub fn of(rules: &AnyRules) -> Self {
        let peers: Vec<CellSet> = rules.cells().iter().map(|cell| rules.peers(cell)).collect();
        let is_house = |unit: &&Unit| unit.cells.len() == rules.size();
        let houses: Vec<_> = rules.units().iter().filter(is_house).collect();
        let sums = sums(rules, &houses).into_iter().map(|sum| sum.group(rules, &peers));
        let houses = houses.iter().map(|house| positions(rules, house.cells));
        let groups: Vec<Group> =
            sums.chain(houses.map(|cells| Group { cells, kind: GroupKind::House })).collect();

        let mut groups_of = vec![0; peers.len()];
        for (index, group) in groups.iter().enumerate() {
            for &cell in &group.cells {
                groups_of[usize::from(cell)] |= 1 << (index % Groups::BITS as usize);
            }
        }
        let peers = peers.into_iter().map(|peers| positions(rules, peers)).collect();
        Self { size: rules.size(), peers, groups, groups_of }
    }
}

fn positions(rules: &AnyRules, cells: CellSet) -> Vec<u16> {
    cells.iter().map(|cell| rules.position(cell) as u16).collect()
}

/// Those of the cages, and those that follow from them: an area has a known total, and without the
/// cages that lie in it, wholly or mostly, a few cells are left ("innies and outies"). A jigsaw's
/// regions serve as cages too, which shows at once that a miscopied map has no solution.
fn sums(rules: &AnyRules, houses: &[&Unit]) -> Vec<Sum> {
    let cages = rules.units().iter().filter_map(|unit| Some(Sum::of(unit.cells, unit.sum()?)));
    let mut sums: Vec<Sum> = cages.collect();
    let of_house = (1..=rules.size()).sum::<usize>();
    let regions = houses.iter().filter(|house| house.kind == UnitKind::Region);
    let families = [sums.clone(), regions.map(|region| Sum::of(region.cells, of_house)).collect()];
    let families = families.iter().filter(|cages| !cages.is_empty());
    for (cages, (area, houses)) in families.flat_map(|cages| repeat(cages).zip(areas(houses))) {
        let whole = Sum::of(area, houses * of_house);
        let without = |is_in: fn(usize, usize) -> bool| {
            let within = |cage: &&Sum| is_in((cage.added & area).len(), (cage.added - area).len());
            cages.iter().filter(within).fold(whole, Sum::without)
        };
        for sum in [without(|_, outside| outside == 0), without(|inside, outside| inside > outside)]
        {
            let is_in_house = houses == 1 && sum.taken.is_empty();
            let is_telling = is_in_house || (sum.added | sum.taken).len() <= MOST_IMPLIED_CELLS;
            if is_telling
                && ![whole, Sum::of(CellSet::EMPTY, 0)].contains(&sum)
                && !sums.contains(&sum)
            {
                sums.push(sum);
            }
        }
    }
    sums
}

/// Each house, and each stretch of rows or of columns, with the number of houses in it.
fn areas(houses: &[&Unit]) -> Vec<(CellSet, usize)> {
    let mut areas = Vec::new();
    for (at, first) in houses.iter().enumerate() {
        let is_line = matches!(first.kind, UnitKind::Row | UnitKind::Column);
        let more = houses[at + 1..].iter().take_while(|next| is_line && next.kind == first.kind);
        let mut area = CellSet::EMPTY;
        for (house, count) in [first].into_iter().chain(more).zip(1..) {
            area = area | house.cells;
            areas.push((area, count));
        }
    }
    areas
}

impl Sum {
    fn of(cells: CellSet, total: usize) -> Self {
        Self { added: cells, taken: CellSet::EMPTY, total: total.cast_signed() }
    }

    fn without(self, cage: &Self) -> Self {
        let taken = self.taken | (cage.added - self.added);
        Self { added: self.added - cage.added, taken, total: self.total - cage.total }
    }

    fn group(self, rules: &AnyRules, peers: &[CellSet]) -> Group {
        let cells = [self.added, self.taken].map(|cells| positions(rules, cells)).concat();
        let sum = GroupKind::Sum { added: self.added.len(), total: self.total };
        Group { cells, kind: self.combinations(rules, peers).unwrap_or(sum) }
    }

    /// `None` unless it is a sum of a few digits that all differ.
    fn combinations(self, rules: &AnyRules, peers: &[CellSet]) -> Option<GroupKind> {
        let (cells, total) = match (self.added.is_empty(), self.taken.is_empty()) {
            (_, true) => (self.added, self.total),
            (true, _) => (self.taken, -self.total),
            _ => return None,
        };
        let seen_from = |cell| peers[rules.position(cell)] & cells;
        if cells.len() > MOST_CELLS || cells.iter().any(|it| seen_from(it).len() + 1 < cells.len())
        {
            return None;
        }
        let mut sets = Vec::new();
        add_combinations(0, cells.len(), total.try_into().ok()?, rules.size(), &mut sets);
        let neighbours = (rules.cells() - cells).iter().filter_map(|cell| {
            let seen = Some(seen_from(cell)).filter(|seen| seen.has_several())?;
            let bits = cells.iter().zip(0..).map(|(own, at)| u64::from(seen.contains(own)) << at);
            Some((rules.position(cell) as u16, bits.sum()))
        });
        (sets.len() <= MOST_COMBINATIONS)
            .then(|| GroupKind::Combinations { sets, neighbours: neighbours.collect() })
    }
}

/// Adds `chosen` with each `count` further digits up to `greatest` that have this sum.
fn add_combinations(chosen: u64, count: usize, sum: usize, greatest: usize, sets: &mut Vec<u64>) {
    let least = count * (count + 1) / 2;
    let is_possible =
        count <= greatest && (least..=least + count * (greatest - count)).contains(&sum);
    if !is_possible || sets.len() > MOST_COMBINATIONS {
        return;
    } else if count == 0 {
        return sets.push(chosen);
    }
    for digit in 1..=greatest.min(sum) {
        add_combinations(chosen | 1 << (digit - 1), count - 1, sum - digit, digit - 1, sets);
    }
}
