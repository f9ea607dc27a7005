//! The cells that a finger or the mouse is dragged over.

use super::drawing::are_neighbours;
use crate::sudoku::any::Cell;

/// A finger that wobbles along a line is not in the next cell until it is so far into it.
const DEPTH: f64 = 0.15;

/// A quick drag leaves gaps between its events, which are filled in such steps.
const STEP: f64 = 0.1;

/// Places are x and y, in cells from the board's top left corner.
#[derive(Clone)]
pub struct Trail {
    size: usize,
    place: [f64; 2],
    /// In the order of the drag, with the one that it is in last.
    cells: Vec<Cell>,
    /// One that it has touched since, but not entered.
    grazed: Option<Cell>,
}

impl Trail {
    /// `None` off the board.
    pub fn start(place: [f64; 2], size: usize) -> Option<Self> {
        Some(Self { size, place, cells: vec![cell_at(place, size)?], grazed: None })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn move_to(&mut self, place: [f64; 2]) {
        let from = std::mem::replace(&mut self.place, place);
        let steps = ((place[0] - from[0]).abs().max((place[1] - from[1]).abs()) / STEP) as u16 + 1;
        for step in 1..=steps {
            let share = f64::from(step) / f64::from(steps);
            self.pass([0, 1].map(|axis| from[axis] + share * (place[axis] - from[axis])));
        }
    }

    fn pass(&mut self, place: [f64; 2]) {
        let last = self.cells[self.cells.len() - 1];
        let Some(cell) = cell_at(place, self.size).filter(|&cell| cell != last) else { return };
        let is_deep = |axis: usize| (DEPTH..1.0 - DEPTH).contains(&place[axis].fract());
        let has_moved =
            [cell.column_number() != last.column_number(), cell.row_number() != last.row_number()];
        if (0..2).all(|axis| !has_moved[axis] || is_deep(axis)) {
            // A drag that cuts a corner takes the cell that it grazed.
            let corner = self.grazed.take().filter(|_| !are_neighbours(last, cell));
            self.cells.extend(corner.into_iter().chain([cell]));
        } else if are_neighbours(last, cell) {
            self.grazed = Some(cell);
        }
    }
}

fn cell_at([x, y]: [f64; 2], size: usize) -> Option<Cell> {
    let board = 0.0..size as f64;
    (board.contains(&x) && board.contains(&y)).then(|| Cell::at(y as usize, x as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dragged(places: &[[f64; 2]]) -> Vec<usize> {
        let mut trail = Trail::start(places[0], 9).unwrap();
        places.iter().for_each(|&place| trail.move_to(place));
        trail.cells().iter().map(|cell| 10 * cell.row_number() + cell.column_number()).collect()
    }

    #[test]
    fn it_skips_no_cell_and_takes_none_that_it_only_wobbles_into() {
        assert_eq!(dragged(&[[0.5, 0.5], [3.5, 0.5], [3.5, -4.0]]), [11, 12, 13, 14]);
        assert_eq!(
            dragged(&[[0.5, 0.9], [1.4, 0.95], [1.6, 1.1], [1.8, 0.9], [2.5, 0.9]]),
            [11, 12, 13]
        );
        assert_eq!(dragged(&[[0.5, 0.5], [1.1, 0.8], [1.5, 1.5]]), [11, 12, 22]);
    }
}
