use std::collections::HashSet;

use rand::SeedableRng;

use super::recipe::Random;
use super::ring::Ring;
use super::{Suite, full, kinds, showcase, sized};
use crate::check::DefaultRules;
use crate::contest::judge::{COCI, JUDGES, Judge, VIJOS};
use crate::document::Loader;
use crate::notation::Numbers;
use crate::sudoku::{AnyRules, Grid, Rules, Solutions, State, Unit, UnitKind};

fn inputs(judge: &Judge) -> Vec<Vec<Numbers<AnyRules>>> {
    let suite = Suite::for_judge(judge);
    (0..suite.round()).map(|seed| suite.input(seed)).collect()
}

fn grids(judge: &Judge) -> Vec<Grid> {
    inputs(judge).into_iter().flatten().filter_map(|numbers| numbers.digits.to_classic()).collect()
}

fn broken_units(grid: &Grid) -> Vec<Unit> {
    let mut units: Vec<_> = grid.violations().iter().map(|violation| violation.unit).collect();
    units.dedup();
    units
}

/// Whether a wrong grid breaks only units of these kinds, and all of those, yet keeps a total.
fn hides(grids: &[Grid], kinds: &[UnitKind], total: fn(Vec<u32>) -> u32) -> bool {
    let total_of = |grid: &Grid, unit: Unit| {
        total(unit.cells().iter().map(|cell| grid.value(cell).into()).collect())
    };
    grids.iter().any(|grid| {
        let mut broken: Vec<_> = broken_units(grid).iter().map(|unit| unit.kind()).collect();
        broken.dedup();
        broken == kinds && Unit::all().all(|unit| total_of(grid, unit) == total((1..=9).collect()))
    })
}

fn assert_hides_in_each_total(grids: &[Grid]) {
    use UnitKind::{Box, Column, Row};
    for kinds in [&[Row][..], &[Column], &[Box], &[Row, Column, Box]] {
        assert!(hides(grids, kinds, |digits| digits.iter().sum()), "sums of {kinds:?}");
        assert!(hides(grids, kinds, |digits| digits.iter().product()), "products of {kinds:?}");
    }
}

#[test]
fn every_input_is_legal_and_reads_back() {
    for judge in &JUDGES {
        // The others differ from these two only in their counts and formats, and in numbers.
        let (suite, stride) =
            (Suite::for_judge(judge), if [VIJOS, COCI].contains(&judge) { 1 } else { 41 });
        let least_digit = i64::from(!judge.accepts_incomplete);
        let [least, greatest] = judge.numbers.unwrap_or([least_digit, 9]);
        for input in (0..suite.round()).step_by(stride).map(|seed| suite.input(seed)) {
            assert!((1..=judge.most_grids).contains(&input.len()));
            let document = Loader::read(judge.format.write(&input).as_bytes()).unwrap();
            assert_eq!(document.problem(), None, "{}", judge.format.write(&input));
            let read = document.entries(0..usize::MAX).into_iter().map(|entry| {
                let case = DefaultRules::default()
                    .case(&judge.written(&entry).unwrap(), None)
                    .unwrap()
                    .case;
                Numbers { digits: case.grid, out_of_range: case.out_of_range }
            });
            assert_eq!(read.collect::<Vec<_>>(), input, "{}", judge.name);
            for Numbers { digits, out_of_range } in input {
                let number = |cell| match out_of_range.iter().find(|(at, _)| *at == cell) {
                    Some(&(_, number)) => number,
                    None => digits.value(cell).into(),
                };
                assert!(
                    digits
                        .rules()
                        .cells()
                        .iter()
                        .all(|cell| (least..=greatest).contains(&number(cell)))
                );
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_input_and_the_next_round_another() {
    let (suite, again) = (Suite::for_judge(VIJOS), Suite::for_judge(VIJOS));
    for seed in [0, 1, 2, 1335, u64::MAX - suite.round()] {
        assert_eq!(suite.input(seed), again.input(seed));
        assert_ne!(suite.input(seed), suite.input(seed + suite.round()));
    }
}

#[test]
fn right_and_wrong_recipes_are_what_they_claim() {
    let random = &mut Random::seed_from_u64(1);
    for judge in [VIJOS, COCI, Judge::named("pta").unwrap()] {
        for (kinds, is_right) in [(kinds::right(judge), true), (kinds::wrong(judge), false)] {
            for recipe in kinds.iter().flatten() {
                assert_eq!(judge.accepts(recipe.make(random).outcome()), is_right);
            }
        }
    }
}

#[test]
fn boards_of_each_size_are_what_they_claim_and_break_each_kind_of_unit_alone() {
    let (judge, random) = (Judge::named("kickstart").unwrap(), &mut Random::seed_from_u64(1));
    for &side in judge.other_sides {
        assert!(sized::right(side).iter().all(|it| judge.accepts(it.make(random).outcome())));
        let wrong: Vec<_> =
            sized::wrong(side, 999).concat().iter().map(|it| it.make(random)).collect();
        assert!(wrong.iter().all(|it| !judge.accepts(it.outcome())));
        for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
            let breaks_only = |it: &Numbers<AnyRules>| matches!(&it.digits.violations()[..], all @ [_, ..] if all.iter().all(|one| one.unit.kind() == kind));
            assert!(wrong.iter().any(breaks_only), "{side} {kind:?}");
        }
    }
}

#[test]
fn each_ring_can_be_broken_alone() {
    let (rings, random) = (Ring::all(), &mut Random::seed_from_u64(2));
    // Pairs of lines; a row, a column and a box; four boxes, or two boxes with two lines.
    let of_size = |size| rings.iter().filter(|ring| ring.units().len() == size).count();
    assert_eq!(([2, 3, 4].map(of_size), rings.len()), ([18, 81, 9 + 162], 1248));
    for ring in rings {
        let mut units = ring.units().to_vec();
        units.sort_by_key(|unit| unit.index());
        assert_eq!(broken_units(&full::breaking(ring).make(random).digits), units);
    }
}

#[test]
fn every_digit_repeats_at_every_position_of_every_unit_with_the_fewest_other_faults() {
    for (judge, fewest) in [(VIJOS, [2, 2, 4]), (COCI, [1, 1, 1])] {
        let mut seen = HashSet::new();
        for violations in grids(judge).iter().map(Grid::violations) {
            let Some(kind) = violations.first().map(|first| first.unit.kind()) else { continue };
            let is_of_kind = violations.iter().all(|violation| violation.unit.kind() == kind);
            for one in violations
                .iter()
                .filter(|_| is_of_kind && violations.len() == fewest[kind as usize])
            {
                seen.extend(
                    one.cells.iter().map(|cell| (one.unit.index(), cell.index(), one.breach)),
                );
            }
        }
        assert_eq!(seen.len(), 27 * 9 * 9, "{}", judge.name);
    }
}

#[test]
fn three_of_a_digit_stand_in_every_unit_with_no_pair_to_give_them_away() {
    for judge in [VIJOS, COCI] {
        let only_triplets = grids(judge).into_iter().map(|grid| grid.violations()).filter(|all| {
            all.iter().all(|one| one.cells.len() == 3 && one.unit.kind() == all[0].unit.kind())
        });
        let units: HashSet<_> = only_triplets.flatten().map(|one| one.unit.index()).collect();
        assert_eq!(units.len(), 27, "{}", judge.name);
    }
}

#[test]
fn faults_hide_behind_sums_and_products() {
    assert_hides_in_each_total(&grids(VIJOS));
    assert_hides_in_each_total(&grids(COCI));
}

#[test]
fn sound_grids_tempt_a_false_rejection() {
    let grids = grids(COCI);
    let sound = || grids.iter().filter(|grid| grid.state() != State::Conflict);
    assert!(sound().any(Grid::is_empty));
    assert!(sound().any(|grid| Solutions::of(*grid).finish() == Solutions::None));
    for [first, last] in [[0, 80], [8, 72]] {
        let repeats = |grid: &Grid| grid.values()[first] == grid.values()[last];
        assert!(sound().any(|grid| grid.state() == State::Solved && repeats(grid)));
    }
}

#[test]
fn right_and_wrong_come_in_every_order() {
    let order = |input: &Vec<Numbers<AnyRules>>| {
        input.iter().map(|grid| VIJOS.accepts(grid.outcome())).collect()
    };
    let orders: HashSet<Vec<bool>> = inputs(VIJOS).iter().map(order).collect();
    for length in 1..=8 {
        assert_eq!(orders.iter().filter(|order| order.len() == length).count(), 1 << length);
    }
    assert!((1..=20).all(|count| orders.iter().any(|order| order.len() == count)));
    assert!(orders.contains(&vec![true; 20]) && orders.contains(&vec![false; 20]));
}

#[test]
fn the_showcase_for_vijos_is_legal_and_catches_the_usual_shortcuts() {
    let grids: Vec<Grid> = showcase::full_grids().iter().map(|grid| grid.digits).collect();
    assert!(grids.len() <= VIJOS.most_grids && grids.iter().all(|grid| grid.filled().len() == 81));
    assert_hides_in_each_total(&grids);
    let checked_boxes: [&[usize]; 6] =
        [&[1, 4, 7], &[1, 2, 3], &[1, 5, 9], &[3, 5, 7], &[3, 6, 9], &[7, 8, 9]];
    for boxes in checked_boxes {
        let is_unseen =
            |unit: &Unit| unit.kind() == UnitKind::Box && !boxes.contains(&unit.number());
        let slips_by = |grid| matches!(&broken_units(grid)[..], units @ [_, ..] if units.iter().all(is_unseen));
        assert!(grids.iter().any(slips_by), "{boxes:?}");
    }
}

#[test]
fn the_showcase_for_coci_breaks_first_and_last_units_alone_and_has_a_dead_end() {
    let grids: Vec<Grid> = showcase::partial_grids().iter().map(|grid| grid.digits).collect();
    for unit in Unit::all().filter(|unit| [1, 9].contains(&unit.number())) {
        assert!(grids.iter().any(|grid| broken_units(grid) == [unit]), "{unit:?}");
    }
    let mut open = grids.into_iter().filter(|grid| grid.state() == State::Incomplete);
    assert!(open.any(|grid| Solutions::of(grid).finish() == Solutions::None));
}
