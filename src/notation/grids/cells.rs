//! Checks the 81 items that a layout gives, and makes the grid of them.

use crate::notation::Numbers;
use crate::notation::lex::Value;
use crate::notation::strip::{Item, Spacing};
use crate::sudoku::{Cell, Grid};

/// What keeps 81 items from being a grid, by the index of the item.
pub enum Flaw {
    Invalid(usize),
    /// A break inside a box.
    Break(usize),
}

pub fn flaw(cells: &[Item]) -> Option<Flaw> {
    let values = || cells.iter().map(|cell| cell.value);
    // An unusual sign marks the empty cells if it fills them all. Alone, it is a slip.
    let is_usual_mark =
        |value: Value| value.number() == 0 && value.unusual_mark().is_none() && !value.is_invalid();
    let mut signs = values().filter_map(Value::unusual_mark);
    let mark = signs
        .next()
        .filter(|&first| signs.any(|sign| sign == first) && !values().any(is_usual_mark));
    let is_invalid =
        |value: Value| value.unusual_mark().map_or(value.is_invalid(), |sign| Some(sign) != mark);
    let is_stray_break = |&at: &usize| at % 3 != 0 && cells[at].spacing == Spacing::Break;
    let invalid = cells.iter().position(|cell| is_invalid(cell.value));
    invalid.map(Flaw::Invalid).or_else(|| (0..81).find(is_stray_break).map(Flaw::Break))
}

/// `None` if anything is wrong with them but integers that are out of range.
pub fn numbers_of(cells: &[Item]) -> Option<Numbers> {
    let (mut in_range, mut out_of_range) = (cells.to_vec(), Vec::new());
    for (cell, item) in Cell::all().zip(&mut in_range) {
        if let Value::Number(number) = item.value {
            out_of_range.push((cell, number));
            item.value = Value::Digit(1);
        }
    }
    flaw(&in_range)
        .is_none()
        .then(|| Numbers { digits: Grid::from_values(values_of(cells)), out_of_range })
}

pub fn values_of(cells: &[Item]) -> [u8; 81] {
    std::array::from_fn(|at| cells[at].value.number())
}
