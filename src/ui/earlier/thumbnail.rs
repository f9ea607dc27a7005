//! A small picture of a board, with its repeats.

use yew::prelude::*;

use crate::sudoku::{Cell, CellSet, Grid};

/// The lines of the cells, and of the boxes, on a board of 90 by 90.
const CELL_LINES: &str = "M10 0v90M20 0v90M40 0v90M50 0v90M70 0v90M80 0v90M0 10h90M0 20h90M0 40h90M0 50h90M0 70h90M0 80h90";
const BOX_LINES: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Grid,
    pub is_dimmed: bool,
}

#[function_component]
pub fn Thumbnail(Props { board, is_dimmed }: &Props) -> Html {
    let corner = |cell: Cell| (cell.column_number() * 10 - 10, cell.row_number() * 10 - 10);
    let repeated: CellSet =
        board.violations().iter().flat_map(|violation| violation.cells.iter()).collect();
    let squares: String =
        repeated.iter().map(corner).map(|(x, y)| format!("M{x} {y}h10v10h-10z")).collect();

    // One text for all the digits: SVG takes a place for each character.
    let (mut digits, mut xs, mut ys) = (String::new(), String::new(), String::new());
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, board.get(cell)?))) {
        let (x, y) = corner(cell);
        digits += &digit.number().to_string();
        xs += &format!("{} ", x + 5);
        ys += &format!("{} ", y + 8);
    }
    html! {
        <svg class={classes!("thumbnail", is_dimmed.then_some("dimmed"))} viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="repeats" d={squares} />
            <path class="cell-lines" d={CELL_LINES} />
            <path class="box-lines" d={BOX_LINES} />
            if !digits.is_empty() {
                <text x={xs} y={ys}>{ digits }</text>
            }
        </svg>
    }
}
