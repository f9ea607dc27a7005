use proptest::prelude::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::{
    Breach, Cell, CellSet, Certainty, Grid, Grounds, Impasse, Mistakes, Solutions, Witness,
};
use crate::testing::{any_grid, nearly_valid_grid, seeded};

type Random = rand::rngs::Xoshiro256PlusPlus;

/// Tries every digit in every cell. It works on plain lists and shares nothing with the crate.
mod oracle {
    /// Each with its sum, if it has one.
    pub struct Oracle {
        pub size: usize,
        pub units: Vec<(Vec<usize>, Option<usize>)>,
    }

    impl Oracle {
        /// The cells of each.
        pub fn violations(&self, values: &[u8]) -> Vec<Vec<usize>> {
            let mut found = Vec::new();
            for (cells, sum) in &self.units {
                for digit in 1..=self.size as u8 {
                    let holders: Vec<_> =
                        cells.iter().copied().filter(|&at| values[at] == digit).collect();
                    found.extend((holders.len() > 1).then_some(holders));
                }
                let held: Vec<_> = cells.iter().map(|&at| usize::from(values[at])).collect();
                if sum.is_some_and(|sum| !self.can_reach(held, sum)) {
                    found.push(cells.clone());
                }
            }
            found.sort();
            found
        }

        fn can_reach(&self, held: Vec<usize>, sum: usize) -> bool {
            let Some(at) = held.iter().position(|&value| value == 0) else {
                return held.iter().sum::<usize>() == sum;
            };
            let with = |digit| [&held[..at], &[digit], &held[at + 1..]].concat();
            (1..=self.size).any(|digit| !held.contains(&digit) && self.can_reach(with(digit), sum))
        }

        /// Up to two.
        pub fn count(&self, values: &[u8]) -> usize {
            if self.violations(values).is_empty() { self.fill(&mut values.to_vec()) } else { 0 }
        }

        fn fill(&self, values: &mut [u8]) -> usize {
            let Some(at) = values.iter().position(|&value| value == 0) else { return 1 };
            let mut count = 0;
            for digit in 1..=self.size as u8 {
                values[at] = digit;
                let fits = self.units.iter().filter(|(cells, _)| cells.contains(&at)).all(
                    |(cells, sum)| {
                        let held = || cells.iter().map(|&at| usize::from(values[at]));
                        held().filter(|&value| value == usize::from(digit)).count() == 1
                            && (held().any(|value| value == 0)
                                || sum.is_none_or(|sum| sum == held().sum::<usize>()))
                    },
                );
                if fits && count < 2 {
                    count += self.fill(values);
                }
            }
            values[at] = 0;
            count.min(2)
        }

        /// Whether emptying so many of the cells from this one on can leave a solution.
        pub fn is_mended_by(&self, cells: usize, from: usize, values: &[u8]) -> bool {
            let without = |at: usize| [&values[..at], &[0], &values[at + 1..]].concat();
            match cells {
                0 => self.count(values) > 0,
                _ => (from..values.len())
                    .any(|at| values[at] > 0 && self.is_mended_by(cells - 1, at + 1, &without(at))),
            }
        }
    }
}
use oracle::Oracle;

/// A grid under random rules, mostly near a solution, with the same rules for the oracle.
fn puzzle(seed: u64, empty_percent: u32) -> (Grid<AnyRules>, Oracle) {
    let random = &mut Random::seed_from_u64(seed);
    let (rows, columns) = [(2, 2), (2, 2), (2, 3), (3, 2)][random.random_range(0..4)];
    let (n, all) = (rows * columns, 0..(rows * columns) * (rows * columns));
    let cells =
        |keep: &dyn Fn(usize) -> bool| all.clone().filter(|&at| keep(at)).collect::<Vec<_>>();
    let mut description = Description {
        partition: Partition::Boxes(BoxShape { rows, columns }),
        ..Description::plain(n)
    };
    let mut labels: Vec<usize> =
        all.clone().map(|at| at / n / rows * n + at % n / columns).collect();
    if random.random_bool(0.3) {
        labels.swap(random.random_range(all.clone()), random.random_range(all.clone()));
        description.partition = Partition::Regions(labels.clone());
    }
    let mut units = Vec::new();
    for label in all.clone() {
        units.extend([
            cells(&|at| at / n == label),
            cells(&|at| at % n == label),
            cells(&|at| labels[at] == label),
        ]);
    }
    description.diagonals = [random.random_bool(0.3), random.random_bool(0.3)];
    description.windows = n == 4 && random.random_bool(0.3);
    units.extend(description.diagonals[0].then(|| cells(&|at| at / n == at % n)));
    units.extend(description.diagonals[1].then(|| cells(&|at| at / n + at % n == n - 1)));
    units.extend(description.windows.then(|| vec![5, 6, 9, 10]));
    let mut units: Vec<_> =
        units.into_iter().filter(|cells| !cells.is_empty()).map(|cells| (cells, None)).collect();

    let empty = AnyRules::new(description.clone()).unwrap().grid(vec![0; n * n]);
    let mut digits: Vec<u8> = (1..=n as u8).collect();
    digits.shuffle(random);
    let solution = Solutions::of(empty).finish().first();
    let digit = |at: usize| solution.as_ref().map_or(at % n, |it| usize::from(it.values()[at]) - 1);
    let mut values: Vec<u8> = all.clone().map(|at| digits[digit(at)]).collect();
    if random.random_bool(0.6) {
        let mut order = cells(&|_| true);
        if random.random_bool(0.5) {
            order.sort_by_key(|at| (at % n / 2, *at));
        }
        let mut rest = &order[..];
        while let Some(cage) = rest.split_off(..random.random_range(1..=4).min(rest.len().max(1))) {
            let sum: usize = cage.iter().map(|&at| usize::from(values[at])).sum();
            let is_sound = (0..cage.len())
                .all(|at| cage[..at].iter().all(|&it| values[it] != values[cage[at]]));
            if is_sound && random.random_bool(0.9) {
                let sum = random.random_bool(0.9).then_some(sum);
                description.cages.push(Cage {
                    cells: cage.iter().map(|at| Cell::at(at / n, at % n)).collect(),
                    sum,
                });
                units.push((cells(&|at| cage.contains(&at)), sum));
            }
        }
    }
    for _ in 0..random.random_range(0..3) {
        values[random.random_range(all.clone())] = random.random_range(1..=n as u8);
    }
    values
        .iter_mut()
        .filter(|_| random.random_ratio(empty_percent, 100))
        .for_each(|value| *value = 0);
    (AnyRules::new(description).unwrap().grid(values), Oracle { size: n, units })
}

fn positions<R: Rules>(rules: &R, cells: CellSet<R>) -> Vec<usize> {
    cells.iter().map(|cell| rules.position(cell)).collect()
}

fn count<R: Rules>(grid: &Grid<R>) -> usize {
    let completes = |it: &Grid<R>| it.state() == State::Solved && it.only(grid.filled()) == *grid;
    match Solutions::of(grid.clone()).finish() {
        Solutions::None => 0,
        Solutions::One(only) if completes(&only) => 1,
        Solutions::Many([one, other]) if one != other && completes(&one) && completes(&other) => 2,
        other => panic!("{other:?}"),
    }
}

fn mistakes<R: Rules>(grid: &Grid<R>) -> Mistakes<R> {
    Mistakes::of(grid.clone(), grid.emptied(), CellSet::EMPTY).finish()
}

fn plain_violations<R: Rules>(grid: &Grid<R>) -> Vec<(u8, usize, Breach, Vec<usize>)> {
    let all = grid.violations().into_iter();
    all.map(|it| {
        (it.unit.kind() as u8, it.unit.number(), it.breach, positions(grid.rules(), it.cells))
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn checks_like_the_oracle(seed: u64, empty in 0..70_u32) {
        let (grid, oracle) = puzzle(seed, empty);
        let mut found: Vec<_> = plain_violations(&grid).into_iter().map(|it| it.3).collect();
        found.sort();
        prop_assert_eq!(grid.state() == State::Conflict, !found.is_empty());
        prop_assert_eq!(found, oracle.violations(grid.values()));
    }

    #[test]
    fn counts_like_the_oracle_and_a_witness_needs_every_cell(seed: u64, empty in 30..90_u32) {
        let (grid, oracle) = puzzle(seed, empty);
        let solutions = count(&grid);
        prop_assert_eq!(solutions, oracle.count(grid.values()));
        prop_assert!(solutions == 0 || Impasse::of(&grid).is_none());
        if solutions == 0 && grid.state() != State::Conflict {
            let Witness { cells, minimal } = Witness::of(grid.clone()).finish();
            prop_assert!(minimal && count(&grid.only(cells)) == 0);
            prop_assert!(cells.iter().all(|cell| count(&grid.only(cells).with(cell, None)) > 0));
        }
    }

    #[test]
    fn no_fewer_mistakes_would_do(seed: u64, empty in 0..30_u32) {
        let (grid, oracle) = puzzle(seed, empty);
        let (found, solutions) = (mistakes(&grid), Solutions::of(grid.emptied()).finish());
        // One in thousands of these rules is beyond the search's budget.
        prop_assume!(solutions != Solutions::Unknown);
        prop_assert_eq!(found.are_found(), solutions != Solutions::None);
        if found.are_found() {
            prop_assert!(oracle.count(grid.without(found.cells).values()) > 0);
            let fewer = found.cells.len().checked_sub(1);
            prop_assert!(!fewer.is_some_and(|fewer| oracle.is_mended_by(fewer, 0, grid.values())));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_classic_path_agrees(grid in prop_oneof![any_grid(), nearly_valid_grid(0..3), nearly_valid_grid(30..150)]) {
        let general = Grid::<AnyRules>::from(grid);
        prop_assert_eq!(general.to_classic(), Some(grid));
        prop_assert_eq!((general.state(), plain_violations(&general)), (grid.state(), plain_violations(&grid)));
        prop_assert_eq!(count(&general), count(&grid));
        if grid.violations().len() < 7 {
            let (found, classic) = (mistakes(&general), mistakes(&grid));
            if found.certainty.max(classic.certainty) <= Certainty::Tied {
                prop_assert_eq!((found.cells.len(), found.certainty), (classic.cells.len(), classic.certainty));
            }
        }
    }
}

fn plain(size: usize) -> AnyRules {
    AnyRules::new(Description::plain(size)).unwrap()
}

#[test]
fn an_empty_board_of_any_size_has_many_solutions() {
    for size in [4, 6, 8, 10, 12, 16, 25, 30, 36] {
        assert_eq!(count(&plain(size).grid(vec![0; size * size])), 2, "{size}");
    }
}

#[test]
fn one_slip_in_the_largest_board_is_found() {
    let mut values: Vec<u8> = BoxShape::usual(36).pattern().collect();
    values[1295] = 36;
    let found = mistakes(&plain(36).grid(values));
    assert_eq!(
        (found.cells, found.certainty),
        (CellSet::of(Cell::at(35, 35)), Certainty::CellsAndDigits)
    );
}

#[test]
fn cages_that_add_up_to_too_little_leave_no_mistakes_to_find() {
    let cage =
        |column| Cage { cells: vec![Cell::at(0, column), Cell::at(0, column + 1)], sum: Some(3) };
    let rules =
        AnyRules::new(Description { cages: vec![cage(0), cage(2)], ..Description::plain(4) });
    let grid = rules.unwrap().grid([vec![1], vec![0; 15]].concat());
    assert_eq!((count(&grid), mistakes(&grid).grounds), (0, Grounds::UnsolvableRules));
    assert_eq!(Witness::of(grid).finish().cells, CellSet::EMPTY);
}

#[test]
fn solutions_are_never_counted_under_a_rule_that_is_not_checked() {
    let rules =
        AnyRules::new(Description { unchecked: vec!["arrow".into()], ..Description::plain(4) })
            .unwrap();
    assert_eq!(Solutions::of(rules.grid(vec![0; 16])).finish(), Solutions::Unknown);
    assert_eq!(count(&rules.grid([vec![1, 1], vec![0; 14]].concat())), 0);
}

#[test]
fn rules_that_make_no_sense_are_refused_with_their_place() {
    let fault = |description| AnyRules::new(description).unwrap_err();
    let caged = |cages: &[(&[usize], usize)]| {
        let cage = |&(columns, sum): &(&[usize], usize)| Cage {
            cells: columns.iter().map(|&at| Cell::at(1, at)).collect(),
            sum: Some(sum),
        };
        fault(Description { cages: cages.iter().map(cage).collect(), ..Description::plain(9) })
    };
    let first = Cell::at(1, 2);
    assert_eq!(caged(&[(&[1, 2], 3), (&[2, 3], 7)]), RuleFault::CagesOverlap(first));
    assert_eq!(
        caged(&[(&[2, 3], 18)]),
        RuleFault::CageSum { first, cells: 2, sum: 18, possible: 3..=17 }
    );
    let mut labels: Vec<_> = BoxShape::usual(9).labels().collect();
    labels[2] = 1;
    let jigsaw = Description { partition: Partition::Regions(labels), ..Description::plain(9) };
    assert_eq!(fault(jigsaw), RuleFault::RegionSize { first: Cell::at(0, 2), cells: 10, size: 9 });
    assert_eq!(fault(Description::plain(7)), RuleFault::NoBoxes(7));
    assert_eq!(fault(Description::plain(49)), RuleFault::Size(49));
    assert_eq!(
        fault(Description { windows: true, ..Description::plain(6) }),
        RuleFault::NoWindows(6)
    );
}

#[test]
fn of_regions_that_are_being_drawn_only_the_whole_ones_apply() {
    let jigsaw = |map: &str| {
        let label = |sign: char| sign.to_digit(10).map_or(Partition::NO_REGION, |it| it as usize);
        let partition = Partition::Regions(map.chars().map(label).collect());
        AnyRules::draft(Description { partition, ..Description::plain(4) }).unwrap()
    };
    let rules = jigsaw("11121..2........");
    let sizes: Vec<_> = rules.gaps().iter().map(|gap| gap.cells().len()).collect();
    assert!(matches!(rules.gaps(), [Gap::RegionSize(_), Gap::NoRegion(_)]));
    assert_eq!((sizes, rules.units().len()), (vec![2, 10], 9));
    assert_eq!(Solutions::of(rules.empty_grid()).finish(), Solutions::Unknown);
    assert_eq!(rules.grid([vec![0, 1, 0, 0, 1], vec![0; 11]].concat()).state(), State::Conflict);

    let rules = jigsaw("1112132233.23...");
    assert_eq!((rules.gaps(), rules.units().len()), (&[][..], 12));
    assert!(matches!(AnyRules::of_size(7).unwrap().gaps(), [Gap::NoRegion(_)]));
}

#[test]
fn a_killer_is_unfinished_until_each_cell_has_a_cage_with_a_sum_that_it_can_reach() {
    let cage = |(row, sum)| Cage { cells: (0..4).map(|at| Cell::at(row, at)).collect(), sum };
    let killer = |sums: &[Option<usize>], needs_cages| {
        let cages = sums.iter().copied().enumerate().map(cage).collect();
        AnyRules::draft(Description { cages, needs_cages, ..Description::plain(4) }).unwrap()
    };
    let rules = killer(&[Some(10), Some(1), None], true);
    assert!(matches!(rules.gaps(), [Gap::CageSum(_, 1), Gap::NoSum(_), Gap::NoCage(_)]));
    assert_eq!(rules.units().len(), 13);
    assert!(killer(&[Some(10); 4], true).are_all_checked());
    assert!(killer(&[Some(10), None], false).are_all_checked());
}
