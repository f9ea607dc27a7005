//! All that follows from the cells' candidates without a guess.

use super::constraints::{Constraints, GroupKind, Groups, MOST_CELLS};
use crate::sudoku::cell::ones;

/// No solution keeps to these candidates.
pub struct Contradiction;

pub struct Narrowing<'a> {
    constraints: &'a Constraints,
    /// For each cell, the digits that it may still hold.
    candidates: &'a mut [u64],
    /// The cells whose one digit has yet to be taken from their peers.
    settled: Vec<u16>,
    /// Those with a cell that has lost a candidate since they were looked at.
    due: Groups,
    /// How many cells it has looked at.
    pub work: usize,
    /// Those of the group that it looked at last.
    pub last_cells: &'a [u16],
}

pub fn is_single(digits: u64) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

impl<'a> Narrowing<'a> {
    /// Only the `guessed` cell has changed since the candidates were narrowed. `None` if they
    /// never were.
    pub fn new(
        constraints: &'a Constraints,
        candidates: &'a mut [u64],
        guessed: Option<u16>,
    ) -> Self {
        let (changed, due) = match guessed {
            Some(cell) => (cell..cell + 1, constraints.groups_of[usize::from(cell)]),
            None => (0..candidates.len() as u16, Groups::MAX),
        };
        let mut settled = Vec::with_capacity(constraints.size);
        settled.extend(changed.filter(|&cell| is_single(candidates[usize::from(cell)])));
        Self { constraints, candidates, settled, due, work: 0, last_cells: &[] }
    }

    /// The groups take turns, which needs half the time of always going back to the first.
    pub fn run(&mut self) -> Result<(), Contradiction> {
        let mut bit = 0;
        self.clear_peers()?;
        while self.due != 0 {
            bit = (bit + self.due.rotate_right(bit).trailing_zeros()) % Groups::BITS;
            let groups = self.constraints.groups.iter().skip(bit as usize);
            for group in groups.step_by(Groups::BITS as usize) {
                (self.last_cells, self.work) = (&group.cells, self.work + group.cells.len());
                match group.kind {
                    GroupKind::House => self.narrow_house(&group.cells),
                    GroupKind::Sum { added, total } => self.narrow_sum(&group.cells, added, total),
                    GroupKind::Combinations { ref sets, ref neighbours } => {
                        self.narrow_combinations(&group.cells, sets, neighbours)
                    }
                }?;
            }
            // Digits that a group has just settled are yet to be checked against it.
            if self.settled.is_empty() {
                self.due &= !(1 << bit);
            }
            bit += 1;
            self.clear_peers()?;
        }
        Ok(())
    }

    fn of(&self, cell: u16) -> u64 {
        self.candidates[usize::from(cell)]
    }

    fn keep(&mut self, cell: u16, digits: u64) -> Result<(), Contradiction> {
        let left = self.of(cell) & digits;
        if left != self.of(cell) {
            if left == 0 {
                return Err(Contradiction);
            } else if is_single(left) {
                self.settled.push(cell);
            }
            self.candidates[usize::from(cell)] = left;
            self.due |= self.constraints.groups_of[usize::from(cell)];
        }
        Ok(())
    }

    fn clear_peers(&mut self) -> Result<(), Contradiction> {
        while let Some(cell) = self.settled.pop() {
            let (peers, digit) = (&self.constraints.peers[usize::from(cell)], self.of(cell));
            self.work += peers.len();
            peers.iter().try_for_each(|&peer| self.keep(peer, !digit))?;
        }
        Ok(())
    }

    fn tally(&self, cells: &[u16]) -> [u64; 3] {
        tally(cells.iter().map(|&cell| self.of(cell)))
    }

    fn narrow_house(&mut self, cells: &[u16]) -> Result<(), Contradiction> {
        let [once, twice, settled] = self.tally(cells);
        if once != (1 << cells.len()) - 1 {
            return Err(Contradiction);
        }
        let with_one_place = once & !twice & !settled;
        if with_one_place == 0 {
            return Ok(());
        }
        cells.iter().try_for_each(|&cell| match self.of(cell) & with_one_place {
            0 => Ok(()),
            digit if is_single(digit) => self.keep(cell, digit),
            _ => Err(Contradiction),
        })
    }

    fn narrow_combinations(
        &mut self,
        cells: &[u16],
        sets: &[u64],
        neighbours: &[(u16, u64)],
    ) -> Result<(), Contradiction> {
        let [once, twice, settled] = self.tally(cells);
        let (mut open, mut digits, mut count) = ([0; MOST_CELLS], [0; MOST_CELLS], 0);
        for &cell in cells {
            (open[count], digits[count]) = (cell, self.of(cell));
            count += usize::from(!is_single(self.of(cell)));
        }
        let (mut possible, mut required) = ([0; MOST_CELLS], None);
        for &set in sets.iter().filter(|&&set| set & !once == 0 && settled & !set == 0) {
            self.work += 2 * count;
            if let Some(dealt) = deal(set & !settled, &digits[..count]) {
                required = Some(required.unwrap_or(set) & set);
                possible.iter_mut().zip(dealt).for_each(|(possible, digits)| *possible |= digits);
            }
        }
        let required = required.ok_or(Contradiction)?;
        open[..count]
            .iter()
            .zip(possible)
            .try_for_each(|(&cell, digits)| self.keep(cell, digits))?;

        // A cell that sees every place of a required digit cannot hold it.
        for digit in ones(required & twice & !settled) {
            let places =
                cells.iter().zip(0..).map(|(&cell, at)| (self.of(cell) >> digit & 1) << at);
            let places: u64 = places.sum();
            self.work += neighbours.len();
            let mut seeing_all = neighbours.iter().filter(|(_, seen)| places & !seen == 0);
            seeing_all.try_for_each(|&(cell, _)| self.keep(cell, !(1 << digit)))?;
        }
        Ok(())
    }

    /// Each cell must leave the others a total between their least and their greatest.
    fn narrow_sum(
        &mut self,
        cells: &[u16],
        added: usize,
        total: isize,
    ) -> Result<(), Contradiction> {
        let least = |digits: u64| digits.trailing_zeros() as isize + 1;
        let greatest = |digits: u64| digits.ilog2() as isize + 1;
        // How far the total is above the least that the cells can make, and below the greatest.
        let (mut above, mut below) = (total, -total);
        for (at, digits) in cells.iter().map(|&cell| self.of(cell)).enumerate() {
            let (low, high) = (least(digits), greatest(digits));
            let (low, high) = if at < added { (low, high) } else { (-high, -low) };
            (above, below) = (above - low, below + high);
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        let size = self.constraints.size.cast_signed();
        let up_to = |digit: isize| (1_u64 << digit.clamp(0, size)) - 1;
        cells.iter().enumerate().try_for_each(|(at, &cell)| {
            let (rise, fall) = if at < added { (above, below) } else { (below, above) };
            let digits = self.of(cell);
            self.keep(cell, up_to(least(digits) + rise) & !up_to(greatest(digits) - fall - 1))
        })
    }
}

/// The digits with at least one place among these candidates, with several, and those that are
/// a cell's only one.
fn tally(candidates: impl Iterator<Item = u64>) -> [u64; 3] {
    candidates.fold([0; 3], |[once, twice, settled], digits| {
        let own = if is_single(digits) { digits } else { 0 };
        [once | digits, twice | (once & digits), settled | own]
    })
}

/// What is left of the candidates of cells that hold exactly this set. `None` if they plainly cannot.
fn deal(set: u64, candidates: &[u64]) -> Option<[u64; MOST_CELLS]> {
    let [once, twice, settled] = tally(candidates.iter().map(|digits| digits & set));
    if once != set {
        return None;
    }
    let mut dealt = [0; MOST_CELLS];
    for (dealt, digits) in dealt.iter_mut().zip(candidates.iter().map(|digits| digits & set)) {
        *dealt = match digits & !twice {
            0 if is_single(digits) => digits,
            0 => digits & !settled,
            with_one_place if is_single(with_one_place) => with_one_place,
            _ => 0,
        };
        if *dealt == 0 {
            return None;
        }
    }
    Some(dealt)
}
