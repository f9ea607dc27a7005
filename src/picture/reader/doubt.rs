//! Decides which cells the user is asked about. Sudoku's rules can make a cell doubtful, but never
//! change what is read in it.

use super::find::{Mesh, Pyramid};
use super::guess::Guess;
use super::statistics::quantile;
use super::surface::{Border, Surface};
use super::view::View;
use crate::sudoku::Rules;
use crate::sudoku::any::{Cell, CellSet, Grid};

const SURE: f32 = 0.9;
/// A misread digit mostly makes a repeat, so a repeat must be surer before the user is blamed.
const SURE_OF_REPEAT: f32 = 0.98;
/// A line under this share of the usual contrast is hidden, if the usual one is at least so clear.
const HIDDEN_LINE: f32 = 0.25;
const CLEAR_LINE: f32 = 0.08;

/// `guesses` has one for each cell. Those that are not `seen` are doubtful whatever it says.
pub fn doubtful(grid: &Grid, guesses: &[Guess], is_seen: impl Fn(Cell) -> bool) -> CellSet {
    let repeated: CellSet = grid.repeats().map(|(cell, _)| cell).collect();
    let is_doubtful = |(cell, guess): &(Cell, &Guess)| {
        let needed = if repeated.contains(*cell) { SURE_OF_REPEAT } else { SURE };
        guess.certainty() < needed || guess.value() != grid.value(*cell) || !is_seen(*cell)
    };
    grid.rules().cells().iter().zip(guesses).filter(is_doubtful).map(|(cell, _)| cell).collect()
}

/// Whether the part of the cell where a digit would stand is in the picture.
pub fn is_in_picture(cell: Cell, picture: &Pyramid, mesh: &Mesh) -> bool {
    let View { across, down, .. } = View::of(cell);
    let edges = [(-0.25, 0.0), (0.25, 0.0), (0.0, -0.25), (0.0, 0.25)];
    edges.iter().all(|(x, y)| picture.contains(mesh.place(across + x, down + y)))
}

/// The positions of the cells under a thumb or glare. They may look empty, or like another digit,
/// but the lines around them are gone too.
pub fn covered(surface: &Surface) -> Vec<usize> {
    let hidden_among = |borders: &[Border]| {
        // Between two shades there is an edge, even on a board whose lines cannot be seen.
        let lines = borders.iter().filter(|border| surface.is_in_one_shade(border));
        let usual = quantile(lines.map(|border| border.contrast), 0.4);
        let is_hidden =
            |it: &&Border| usual > CLEAR_LINE && it.contrast < HIDDEN_LINE * usual.min(0.25);
        Vec::from_iter(borders.iter().filter(is_hidden).map(|border| border.cells))
    };
    let hidden = surface.by_direction().map(hidden_among).concat();
    let sides = |at: usize| hidden.iter().filter(|cells| cells.contains(&at)).count();
    // One missing side alone may be a flaw of the print, unless the cell beyond it is mostly hidden.
    let is_covered =
        |[own, other]: [usize; 2]| (sides(own) >= 2 || sides(other) >= 3).then_some(own);
    hidden
        .iter()
        .flat_map(|&[one, other]| [[one, other], [other, one]])
        .filter_map(is_covered)
        .collect()
}
