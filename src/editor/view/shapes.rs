//! The lines of a board's rules, as SVG paths. A cell is [`CELL`] wide.

use std::fmt::Write;

use crate::sudoku::any::{Cell, CellSet};
use crate::sudoku::{AnyRules, Rules, UnitKind};

pub const CELL: i32 = 100;

/// How far inside its cells a cage's dashes run.
pub const CAGE_INSET: i32 = 9;

/// Right, down, left and up, as steps in x and y. Each is the one before, turned clockwise.
const HEADINGS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

#[derive(Debug, Default, PartialEq)]
pub struct Shapes {
    /// Of the board, and of its boxes or regions.
    pub borders: String,
    pub diagonals: String,
    pub windows: String,
    pub cages: String,
}

impl Shapes {
    /// Also of the regions and cages that are unfinished.
    pub fn of(rules: &AnyRules) -> Self {
        let (stated, side) = (rules.description(), CELL * rules.size() as i32);
        let of_kind =
            |kind| rules.units().iter().filter(move |it| it.kind() == kind).map(|it| it.cells());
        let regions = stated.regions().into_iter().map(CellSet::from_iter);
        let bordered = of_kind(UnitKind::Box).chain(regions).chain([rules.cells()]);
        let diagonals = [format!("M0 0L{side} {side}"), format!("M{side} 0L0 {side}")];
        let cages = stated.cages.iter().map(|cage| cage.cells.iter().copied().collect());
        Self {
            borders: bordered.map(|cells| outline(cells, 0, 0)).collect(),
            diagonals: diagonals
                .into_iter()
                .zip(stated.diagonals)
                .filter_map(|(line, has)| has.then_some(line))
                .collect(),
            windows: of_kind(UnitKind::Window).map(|cells| outline(cells, 0, 0)).collect(),
            cages: cages.map(|cells| outline(cells, CAGE_INSET, CAGE_INSET)).collect(),
        }
    }
}

/// For an `svg` that covers the cells.
pub fn view_box(size: usize) -> String {
    format!("0 0 {0} {0}", CELL * size as i32)
}

/// Its top left corner.
pub fn corner(cell: Cell) -> [i32; 2] {
    [cell.column_number(), cell.row_number()].map(|number| CELL * (number as i32 - 1))
}

/// Around each part of these cells and each hole in them, `inset` within their edge, with corners
/// that are rounded by `radius`.
pub fn outline(cells: CellSet, inset: i32, radius: i32) -> String {
    let neighbour = |cell: Cell, heading: usize| {
        let [x, y] = HEADINGS[heading % 4];
        let index = |number: usize, step: i32| {
            (number - 1).checked_add_signed(step as isize).filter(|&it| it < AnyRules::WIDTH)
        };
        let next = Cell::at(index(cell.row_number(), y)?, index(cell.column_number(), x)?);
        cells.contains(next).then_some(next)
    };
    // Every loop has a top edge. It is followed from there, with the cells on the right.
    let mut tops: CellSet = cells.iter().filter(|&cell| neighbour(cell, 3).is_none()).collect();
    let mut path = String::new();
    while let Some(start) = tops.first() {
        let (mut cell, mut heading, mut command) = (start, 0, 'M');
        loop {
            if heading == 0 {
                tops = tops - CellSet::of(cell);
            }
            let (next, turned) = match neighbour(cell, heading) {
                None => (cell, (heading + 1) % 4),
                Some(ahead) => neighbour(ahead, heading + 3)
                    .map_or((ahead, heading), |left| (left, (heading + 3) % 4)),
            };
            if turned != heading {
                let [from, to, right, next_right] =
                    [heading, turned, heading + 1, turned + 1].map(|it| HEADINGS[it % 4]);
                let [x, y] = [0, 1].map(|axis| {
                    let end_of_edge =
                        corner(cell)[axis] + CELL / 2 * (1 + from[axis] - right[axis]);
                    end_of_edge + inset * (right[axis] + next_right[axis])
                });
                _ = write!(path, "{command}{} {}", x - radius * from[0], y - radius * from[1]);
                if radius > 0 {
                    _ = write!(path, "Q{x} {y} {} {}", x + radius * to[0], y + radius * to[1]);
                }
                command = 'L';
            }
            (cell, heading) = (next, turned);
            if (cell, heading) == (start, 0) {
                break;
            }
        }
        path.push('Z');
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(rows: &[&str]) -> CellSet {
        let of_row = |(row, signs): (usize, &&str)| {
            signs.match_indices('#').map(|(column, _)| Cell::at(row, column)).collect::<Vec<_>>()
        };
        rows.iter().enumerate().flat_map(of_row).collect()
    }

    #[test]
    fn an_outline_keeps_its_distance_around_inner_and_outer_corners() {
        let path = outline(cells(&["##", "#."]), 10, 0);
        assert_eq!(path, "M190 10L190 90L90 90L90 190L10 190L10 10Z");
    }

    #[test]
    fn holes_and_cells_that_only_touch_have_loops_of_their_own() {
        let loops = |rows| outline(cells(rows), 9, 9).matches('Z').count();
        assert_eq!(
            [&["###", "#.#", "###"][..], &["#.", ".#"], &["#.#", "###"]].map(loops),
            [2, 2, 1]
        );
        assert_eq!(outline(CellSet::of(Cell::at(35, 35)), 0, 0).matches('L').count(), 3);
    }
}
