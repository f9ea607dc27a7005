//! A backtracking search that takes one step at a time, so that callers can pause it.
//!
//! A solution meets 324 constraints: a digit in each cell, and a place for each digit in each unit.
//! The search branches on the one with the fewest options for the number of times it has failed.
//! The failures lead it to the small contradiction in a sparse grid, which plain backtracking
//! would rediscover under every filling of the unrelated cells.

use super::analysis::{Budget, OutOfSteps};
use super::geometry::UnitSet;
use super::{Cell, CellSet, Digit, Grid, Unit};

const CONSTRAINTS: usize = 81 + 9 * 27;

fn unit_constraint(digit: usize, unit: Unit) -> usize {
    81 + digit * 27 + unit.index()
}

enum Step {
    Working,
    Found(Grid),
    Exhausted,
}

pub struct Search {
    stack: Vec<Node>,
    failures: Vec<u32>,
    steps: usize,
}

impl Search {
    /// `grid` has no violation.
    pub fn new(grid: &Grid) -> Self {
        let mut root =
            Node { places: [CellSet::ALL; 9], lacking: [UnitSet::ALL; 9], open: CellSet::ALL };
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                root.place(cell, digit.index());
            }
        }
        Self { stack: vec![root], failures: vec![1; CONSTRAINTS], steps: 0 }
    }

    /// A solution that it has not given before.
    pub async fn next(&mut self, budget: &mut Budget) -> Result<Option<Grid>, OutOfSteps> {
        loop {
            budget.spend().await?;
            match self.step() {
                Step::Working => {}
                Step::Found(solution) => return Ok(Some(solution)),
                Step::Exhausted => return Ok(None),
            }
        }
    }

    /// Whether so many steps are enough to show that there is no solution.
    pub async fn fails_within(
        mut self,
        steps: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfSteps> {
        while self.steps < steps && !self.stack.is_empty() {
            budget.spend().await?;
            if let Step::Found(_) = self.step() {
                return Ok(false);
            }
        }
        Ok(self.stack.is_empty())
    }

    /// How many it has taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    fn step(&mut self) -> Step {
        let Some(mut node) = self.stack.pop() else {
            return Step::Exhausted;
        };
        self.steps += 1;
        if let Err(constraint) = node.place_forced_digits() {
            self.failures[constraint] += 1;
            return Step::Working;
        }
        let Some((cell, digit)) = node.tightest_choice(&self.failures) else {
            return Step::Found(node.grid());
        };
        let mut without = node;
        without.places[digit] = without.places[digit] - CellSet::of(cell);
        node.place(cell, digit);
        self.stack.push(without);
        self.stack.push(node);
        Step::Working
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// For each digit, the cells where it stands or still may.
    places: [CellSet; 9],
    /// For each digit, the units that do not hold it yet.
    lacking: [UnitSet; 9],
    open: CellSet,
}

impl Node {
    fn place(&mut self, cell: Cell, digit: usize) {
        let here = CellSet::of(cell);
        for places in &mut self.places {
            *places = *places - here;
        }
        self.places[digit] = (self.places[digit] - cell.peers()) | here;
        self.lacking[digit].remove_units_of(cell);
        self.open = self.open - here;
    }

    fn digits_for(&self, cell: Cell) -> impl Iterator<Item = usize> + '_ {
        let here = CellSet::of(cell);
        (0..9).filter(move |&digit| !(self.places[digit] & here).is_empty())
    }

    /// Fails with a constraint that can no longer be met.
    fn place_forced_digits(&mut self) -> Result<(), usize> {
        let mut examined = [CellSet::EMPTY; 9];
        loop {
            let open = self.open;
            self.fill_cells_with_one_digit()?;
            if self.open == open {
                self.place_digits_with_one_cell(&mut examined)?;
            }
            if self.open == open {
                return Ok(());
            }
        }
    }

    fn fill_cells_with_one_digit(&mut self) -> Result<(), usize> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &places in &self.places {
            twice = twice | (once & places);
            once = once | places;
        }
        for cell in (self.open - twice).iter() {
            let digit = self.digits_for(cell).next().ok_or(cell.index())?;
            self.place(cell, digit);
        }
        Ok(())
    }

    /// Skips each digit whose places are as they were when it was last `examined`.
    fn place_digits_with_one_cell(&mut self, examined: &mut [CellSet; 9]) -> Result<(), usize> {
        for (digit, examined) in examined.iter_mut().enumerate() {
            if std::mem::replace(examined, self.places[digit]) == self.places[digit] {
                continue;
            }
            for unit in self.lacking[digit].iter() {
                let places = self.places[digit] & unit.cells();
                if places.is_empty() {
                    return Err(unit_constraint(digit, unit));
                }
                if !places.has_several()
                    && let Some(cell) = (places & self.open).first()
                {
                    self.place(cell, digit);
                }
            }
        }
        Ok(())
    }

    fn tightest_choice(&self, failures: &[u32]) -> Option<(Cell, usize)> {
        let (mut best_options, mut best_failures) = (1, 0);
        let mut is_tighter = |options: usize, constraint: usize| {
            let failed = failures[constraint] as usize;
            let tighter = options * best_failures < best_options * failed;
            if tighter {
                (best_options, best_failures) = (options, failed);
            }
            tighter
        };
        let mut choice = None;
        for cell in self.open.iter() {
            if is_tighter(self.digits_for(cell).count(), cell.index()) {
                choice = self.digits_for(cell).next().map(|digit| (cell, digit));
            }
        }
        for digit in 0..9 {
            for unit in self.lacking[digit].iter() {
                let places = self.places[digit] & unit.cells();
                if is_tighter(places.len(), unit_constraint(digit, unit)) {
                    choice = places.first().map(|cell| (cell, digit));
                }
            }
        }
        choice
    }

    fn grid(&self) -> Grid {
        let mut values = [0; 81];
        for digit in Digit::all() {
            for cell in self.places[digit.index()].iter() {
                values[cell.index()] = digit.number();
            }
        }
        Grid::from_values(values)
    }
}
