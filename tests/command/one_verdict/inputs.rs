//! The inputs on which page, command and library must agree, and what the library says of them.
//!
//! The page's state is private to the crate and the command is a process, so each has a test of its
//! own. Both run this one property, with one seed.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Checked, Finding, PUZZLE, SOLVED, changed, check_pairs, read};

/// An answer's digits, with others in some cells and none in some.
fn varied(digits: &'static str) -> impl Strategy<Value = String> {
    let open =
        || prop::sample::select(PUZZLE.match_indices('.').map(|(at, _)| at).collect::<Vec<_>>());
    let edit = prop_oneof![
        6 => open().prop_map(|at| (at, 0)),
        2 => (open(), 1..=9_u8),
        1 => (0..81_usize, 0..=9_u8),
    ];
    prop::collection::vec(edit, 0..4).prop_map(move |edits| {
        edits.into_iter().fold(digits.into(), |cells: String, (at, digit)| {
            changed(&cells, at, &digit.to_string())
        })
    })
}

fn text() -> impl Strategy<Value = String> {
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let puzzle =
        prop_oneof![8 => Just(PUZZLE.into()), 2 => varied(PUZZLE), 1 => Just(PUZZLE[1..].into())];
    let answer = prop_oneof![
        4 => varied(SOLVED),
        3 => varied(PUZZLE),
        1 => Just(relabelled),
        1 => Just(SOLVED[1..].into()),
        1 => Just(String::new()),
    ];
    (prop::collection::vec((puzzle, answer), 2..25), prop::sample::select(&[",", "\n"])).prop_map(
        |(rows, between): (Vec<(String, String)>, _)| {
            rows.iter().map(|(puzzle, answer)| format!("{puzzle}{between}{answer}\n")).collect()
        },
    )
}

fn by_library(text: &str, as_pairs: bool) -> Vec<String> {
    let of_answer = |checked| match checked {
        Ok(Checked::Answer { check, .. }) => Some(check.verdict.to_string()),
        _ => None,
    };
    let of_grid = |finding| match finding {
        Ok(Finding::Grid { grid, .. }) => Some(grid.check().verdict.to_string()),
        _ => None,
    };
    if as_pairs {
        check_pairs(text.as_bytes()).filter_map(of_answer).collect()
    } else {
        read(text.as_bytes()).filter_map(of_grid).collect()
    }
}

/// `verdicts` gives those of a text's readable grids, or of its readable answers if it is taken as pairs.
pub fn agree_with_library(verdicts: impl Fn(&str, bool) -> Vec<String>) {
    let config = Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1335),
        failure_persistence: None,
        ..Config::default()
    };
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    let agrees = TestRunner::new(config).run(&(text(), any::<bool>()), |(text, as_pairs)| {
        let expected = by_library(&text, as_pairs);
        prop_assert_eq!(&verdicts(&text, as_pairs), &expected);
        seen.borrow_mut().extend(expected);
        Ok(())
    });
    agrees.unwrap();
    assert_eq!(Vec::from_iter(seen.take()), ["right", "unfinished", "unsure", "wrong"]);
}
