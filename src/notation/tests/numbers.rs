//! Contest inputs with integers that are out of range.

use proptest::prelude::*;

use super::*;
use crate::notation::{Content, Format, Numbers};
use crate::sudoku::{Cell, CellSet, Unit};
use crate::testing::{SOLVED, seeded};

/// No cell, one, a few, a whole unit, or all of them.
fn some_cells() -> impl Strategy<Value = CellSet> {
    let scattered = |count| {
        prop::collection::vec(0..81_usize, count)
            .prop_map(|cells| cells.into_iter().filter_map(Cell::new).collect())
    };
    let unit = (0..27_usize).prop_map(|at| Unit::all().nth(at).unwrap().cells());
    prop_oneof![3 => scattered(0..2), 1 => scattered(2..40), 1 => unit, 1 => Just(CellSet::ALL)]
}

fn numbers() -> impl Strategy<Value = Numbers> {
    let integer = prop_oneof![10..100_i64, 100..10_000_i64, -99..-1_i64];
    (some_cells(), prop::collection::vec(integer, 81)).prop_map(|(cells, integers)| Numbers {
        digits: grid(SOLVED).only(CellSet::ALL - cells),
        out_of_range: cells.iter().zip(integers).collect(),
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_number_of_every_grid_is_read(
        format in prop::sample::select(&[Format::Vijos, Format::Counted, Format::KickStart]),
        written in prop::collection::vec(numbers(), 1..13),
    ) {
        let text = format.write(&written);
        let (entries, summary, _) = read_in_chunks(text.as_bytes(), usize::MAX);
        let read = entries.into_iter().map(|entry| match entry.content {
            Content::Grid(grid) => Some(grid.into()),
            Content::OutOfRange { numbers, .. } => Some(*numbers),
            Content::Board { .. } | Content::Unreadable(_) => None,
        });
        prop_assert!(read.eq(written.into_iter().map(Some)), "{text}\n{:?}", faults(&text));
        prop_assert_eq!(summary.problem, None);
    }
}

#[test]
fn another_slip_beside_such_a_number_leaves_the_grid_unreadable() {
    let text = rows(SOLVED, " ", "").replacen('5', "12", 1).replacen('6', "O", 1);
    let entry = read_in_chunks(text.as_bytes(), usize::MAX).0.remove(0);
    let Content::Unreadable(problem) = entry.content else { panic!("{entry:?}") };
    assert_eq!(problem.fault, Fault::NotACell("12".into()));
}

#[test]
fn sums_under_a_grid_are_no_row() {
    reads(&(rows(SOLVED, " ", "") + &["45"; 9].join(" ")), &[SOLVED]);
}
