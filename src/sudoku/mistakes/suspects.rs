//! The order in which cells are suspected. It guides the searches, and settles their ties.

use crate::sudoku::{Cell, CellSet, Grid, Rules};

/// Every filled cell, the most suspect first.
pub struct Suspects<R: Rules>(Vec<Cell<R>>);

impl<R: Rules> Suspects<R> {
    /// The cell with the most rivals leads, and its rivals are cleared of it. Among equals the
    /// later one leads, since grids are mostly filled in reading order.
    pub fn of(grid: &Grid<R>) -> Self {
        let mut repeated: Vec<(Cell<R>, CellSet<R>)> = grid.repeats().collect();
        let (mut order, mut left) = (Vec::new(), grid.filled());
        while let Some(&(worst, _)) = repeated.iter().max_by_key(|(_, rivals)| rivals.len()) {
            order.push(worst);
            left = left - CellSet::of(worst);
            repeated.retain_mut(|(cell, rivals)| {
                *rivals = *rivals & left;
                *cell != worst && !rivals.is_empty()
            });
        }
        let unsuspected = order.len();
        order.extend(left.iter());
        order[unsuspected..].reverse();
        Self(order)
    }

    pub fn among(&self, cells: CellSet<R>) -> impl DoubleEndedIterator<Item = Cell<R>> {
        self.0.iter().copied().filter(move |&cell| cells.contains(cell))
    }
}
