//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::notation::from_line;
use crate::sudoku::{Cell, Digit, Grid};

pub const SOLVED: &str =
    "581493762963712584274865931129546378436187295758329146892671453615934827347258619";

/// Its one solution is [`SOLVED`].
pub const PUZZLE: &str =
    "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";

/// It has one solution, and with a 1 for the 7 in row 9 it has another.
pub const NEWSPAPER: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/// Seeded, so that every run tries the same cases. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config {
        cases,
        max_global_rejects: cases,
        rng_seed: RngSeed::Fixed(1335),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The cells given, then empty ones.
pub fn grid(start: &str) -> Grid {
    from_line(&format!("{start:.<81}")).unwrap()
}

pub fn changed(cells: &str, at: usize, to: &str) -> String {
    [&cells[..at], to, &cells[at + 1..]].concat()
}

/// Grids from empty to full, most with violations.
pub fn any_grid() -> impl Strategy<Value = Grid> {
    (0..=12_u8, prop::collection::vec((0..10_u8, 1..=9_u8), 81)).prop_map(|(density, cells)| {
        Grid::from_values(std::array::from_fn(
            |at| if cells[at].0 < density { cells[at].1 } else { 0 },
        ))
    })
}

/// A solved grid with some cells emptied and up to two changed.
pub fn nearly_valid_grid(empty: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    let emptied = prop::collection::vec(0..81_usize, empty);
    let changed = prop::collection::vec((0..81_usize, 1..=9_u8), 0..3);
    (emptied, changed).prop_map(|(emptied, changed)| {
        let edits = emptied.into_iter().map(|at| (at, 0)).chain(changed);
        edits.fold(grid(SOLVED), |grid, (at, value)| {
            grid.with(Cell::new(at).unwrap(), Digit::new(value))
        })
    })
}
