use super::*;
use crate::contest::tricky::showcase;
use crate::editor::examples::Example;
use crate::notation::Numbers;

#[test]
fn the_samples_are_the_contests_own() {
    assert_eq!(text(&Editor::new(Example::VijosSample.work())), VIJOS);
    assert_eq!(text(&Editor::new(Example::CociSample.work())), COCI);
}

#[test]
fn the_tricky_tests_are_the_generators() {
    for (example, grids, judge) in [
        (Example::VijosTricky, showcase::full_grids(), "vijos"),
        (Example::CociTricky, showcase::partial_grids(), "coci"),
    ] {
        let work = example.work();
        let entries = work.document().entries(0..usize::MAX);
        let read: Vec<Numbers> =
            entries.into_iter().map(|entry| entry.grid().unwrap().into()).collect();
        assert_eq!((read, work.judge().name), (grids, judge));
    }
}
