//! A small picture of a board, with its rules and its violations.

use yew::prelude::*;

use crate::editor::view::shapes::{CELL, corner, outline, view_box};
use crate::sudoku::any::{CellSet, Grid};
use crate::sudoku::{Classic, Rules};
use crate::ui::board::Lines;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Grid,
    pub is_dimmed: bool,
}

#[function_component]
pub fn Thumbnail(Props { board, is_dimmed }: &Props) -> Html {
    let (rules, size) = (board.rules(), board.rules().size());
    let offending: CellSet =
        board.violations().iter().flat_map(|violation| violation.cells.iter()).collect();
    let (side, inner) = (CELL * size as i32, (1..size as i32).map(|line| CELL * line));
    let cell_lines: String = inner.map(|at| format!("M{at} 0v{side}M0 {at}h{side}")).collect();

    // One text for all the digits: SVG takes a place for each character.
    let (mut digits, mut xs, mut ys) = (String::new(), String::new(), String::new());
    for cell in board.filled().iter() {
        let [x, y] = corner(cell);
        // On a larger board, they would be too small to read.
        digits.push(if size > Classic.size() {
            '•'
        } else {
            char::from(b'0' + board.value(cell))
        });
        xs += &format!("{} ", x + CELL / 2);
        ys += &format!("{} ", y + CELL * 4 / 5);
    }
    html! {
        <svg class={classes!("thumbnail", is_dimmed.then_some("dimmed"))} viewBox={view_box(size)} aria-hidden="true">
            <path class="repeats" d={outline(offending, 0, 0)} />
            <path class="cell-lines" d={cell_lines} />
            <Lines rules={rules.clone()} />
            if !digits.is_empty() {
                <text x={xs} y={ys}>{ digits }</text>
            }
        </svg>
    }
}
