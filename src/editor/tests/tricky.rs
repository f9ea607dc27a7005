use super::*;
use crate::editor::examples::Example;
use crate::sudoku::{Grid, Solutions, State, Unit, UnitKind};

fn grids(example: Example) -> Vec<Grid> {
    let document = example.work().document().clone();
    assert_eq!(document.problem(), None);
    document.entries(0..usize::MAX).into_iter().map(|entry| entry.grid.unwrap()).collect()
}

#[test]
fn the_samples_are_the_contests_own() {
    assert_eq!(text(&Editor::new(Example::VijosSample.work())), VIJOS);
    assert_eq!(text(&Editor::new(Example::CociSample.work())), COCI);
}

#[test]
fn tricky_tests_catch_a_skipped_kind_of_unit_a_skipped_last_unit_and_sums() {
    for example in [Example::VijosTricky, Example::CociTricky] {
        let wrong: Vec<Grid> =
            grids(example).into_iter().filter(|grid| grid.state() == State::Conflict).collect();
        for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
            let only_in =
                |grid: &&Grid| grid.violations().iter().all(|found| found.unit.kind() == kind);
            let in_last =
                |grid: &Grid| grid.violations().iter().any(|found| found.unit.number() == 9);
            assert!(wrong.iter().filter(only_in).any(in_last), "{example:?} {kind:?}");
            assert!(!wrong.iter().filter(only_in).all(in_last), "{example:?} {kind:?}");
        }
        let sum = |grid: &Grid, unit: Unit| -> u8 {
            unit.cells().iter().filter_map(|cell| grid.get(cell)).map(|digit| digit.number()).sum()
        };
        assert!(wrong.iter().any(|grid| Unit::all().all(|unit| sum(grid, unit) == 45)));
        assert!(grids(example).iter().filter(|grid| grid.state() == State::Solved).count() >= 2);
    }
}

#[test]
fn tricky_tests_keep_their_contests_promises() {
    let vijos = grids(Example::VijosTricky);
    assert!(vijos.len() <= 20 && vijos.iter().all(|grid| grid.filled().len() == 81));
    let mut open =
        grids(Example::CociTricky).into_iter().filter(|grid| grid.state() == State::Incomplete);
    assert!(open.any(|grid| matches!(Solutions::of(grid).finish(), Solutions::None(_))));
}
