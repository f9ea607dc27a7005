//! Boards of the other sizes that a contest has, with the faults that their size can hide.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::recipe::{Random, Recipe};
use crate::notation::Numbers;
use crate::sudoku::{AnyRules, BoxShape, Cell, Description, Digit, Grid, Rules};

type Kind = Vec<Recipe<AnyRules>>;
type Board = Grid<AnyRules>;

/// A digit plus one of these passes for that digit in a shift of 32 or 64 bits, or in a byte.
const DISGUISES: [i64; 3] = [32, 64, 256];

/// `side` is that of a box.
pub fn right(side: usize) -> Kind {
    vec![Recipe::new(move |random| solved(side, random)); 20]
}

/// `greatest` is the greatest number that a test may hold.
pub fn wrong(side: usize, greatest: i64) -> Vec<Kind> {
    let size = side * side;
    let spoiled = |spoil: fn(&Board, usize, usize, &mut Random) -> Board, count: usize| -> Kind {
        let recipe =
            |nth| Recipe::new(move |random| Some(spoil(&solved(side, random)?, side, nth, random)));
        (0..count).map(recipe).collect()
    };
    let numbers = |digit: usize| {
        let disguised = DISGUISES.map(|disguise| digit as i64 + disguise);
        let all = [size as i64 + 1, greatest].into_iter().chain(disguised);
        all.filter(move |&number| number > size as i64).map(move |number| (digit, number))
    };
    let out_of_range = [1, size].into_iter().flat_map(numbers);
    vec![
        spoiled(two_rows, size),
        spoiled(|board, side, nth, random| transposed(&two_rows(board, side, nth, random)), size),
        spoiled(boxes_only, size),
        spoiled(one_cell, size),
        spoiled(same_sums, side),
        out_of_range
            .flat_map(|(digit, number)| [1, size].map(|cells| replaced(side, digit, number, cells)))
            .collect(),
    ]
}

/// The pattern, with its digits, its bands and stacks, and the lines within those in any order.
fn solved(side: usize, random: &mut Random) -> Option<Board> {
    let size = side * side;
    let mut shuffled = |count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        order.shuffle(random);
        order
    };
    let digits = shuffled(size);
    let [rows, columns] = [(); 2].map(|()| {
        let bands = shuffled(side).into_iter();
        bands
            .flat_map(|band| shuffled(side).into_iter().map(move |at| band * side + at))
            .collect::<Vec<_>>()
    });
    let pattern: Vec<u8> = BoxShape::usual(size).pattern().collect();
    let value = |at: usize| {
        digits[usize::from(pattern[rows[at / size] * size + columns[at % size]]) - 1] as u8 + 1
    };
    Some(AnyRules::new(Description::plain(size)).ok()?.grid((0..size * size).map(value).collect()))
}

fn swapped(board: &Board, one: Cell<AnyRules>, other: Cell<AnyRules>) -> Board {
    board.with(one, board.get(other)).with(other, board.get(one))
}

fn transposed(board: &Board) -> Board {
    let mirrored = |cell: Cell<AnyRules>| {
        board.value(Cell::at(cell.column_number() - 1, cell.row_number() - 1))
    };
    board.rules().grid(board.rules().cells().iter().map(mirrored).collect())
}

/// Breaks this row and another of its band, and no column or box.
fn two_rows(board: &Board, side: usize, row: usize, random: &mut Random) -> Board {
    let (other, column) =
        (row / side * side + (row + 1) % side, random.random_range(0..side * side));
    swapped(board, Cell::at(row, column), Cell::at(other, column))
}

/// Exchanges this row with one of another band, which keeps every row and column.
fn boxes_only(board: &Board, side: usize, row: usize, _: &mut Random) -> Board {
    let (size, other) = (side * side, (row + side) % (side * side));
    (0..size)
        .fold(board.clone(), |board, at| swapped(&board, Cell::at(row, at), Cell::at(other, at)))
}

/// Only the digit with this index repeats.
fn one_cell(board: &Board, side: usize, index: usize, random: &mut Random) -> Board {
    let (size, digit) = (side * side, Digit::of_value(index as u8 + 1));
    let row = random.random_range(0..size);
    let cells = [index, (index + 1) % size].map(|column| Cell::at(row, column));
    board.with(cells[usize::from(board.get(cells[0]) == digit)], digit)
}

/// Moves 1 around four cells of a box on the diagonal, so that every unit keeps its sum.
fn same_sums(board: &Board, side: usize, nth: usize, _: &mut Random) -> Board {
    let corners = |at: usize| {
        let (top, left) = (nth * side + at / (side - 1), nth * side + at % (side - 1));
        [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(down, right)| Cell::at(top + down, left + right))
    };
    // The least and the greatest digit each spoil at most two squares.
    let can_move = |[a, b, c, d]: &[Cell<AnyRules>; 4]| {
        [a, b].iter().all(|&&cell| usize::from(board.value(cell)) < side * side)
            && [c, d].iter().all(|&&cell| board.value(cell) > 1)
    };
    let cells = (0..(side - 1).pow(2)).map(corners).find(can_move).into_iter().flatten();
    cells.zip([1, 1, -1, -1]).fold(board.clone(), |moved, (cell, by)| {
        moved.with(cell, Digit::of_value(board.value(cell).saturating_add_signed(by)))
    })
}

/// With a number that is no digit in so many of the cells of one digit.
fn replaced(side: usize, digit: usize, number: i64, cells: usize) -> Recipe<AnyRules> {
    Recipe::new(move |random| {
        let board = solved(side, random)?;
        let cells = board.holding(Digit::of_value(digit as u8)?).iter().skip(side * side - cells);
        let out_of_range: Vec<_> = cells.map(|cell| (cell, number)).collect();
        let digits = board.without(out_of_range.iter().map(|&(cell, _)| cell).collect());
        Some(Numbers { digits, out_of_range })
    })
}
