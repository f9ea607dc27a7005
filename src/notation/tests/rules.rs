//! Puzzles that state their rules.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::notation::{Content, Form, Stated, read_map};
use crate::sudoku::{BoxShape, Cell, Description, Partition, RuleFault};
use crate::testing::seeded;

const SOLO_IDS: &str = include_str!("../../../tests/cases/rules/solo-ids.txt");

#[track_caller]
fn description(text: &str) -> Description {
    check_all(text.as_bytes());
    match &read_in_chunks(text.as_bytes(), usize::MAX).0[..] {
        [crate::notation::Entry { content: Content::Board { board, .. }, .. }] => {
            match &board.stated {
                Stated::All(rules) => rules.description().clone(),
                other => panic!("{other:?}"),
            }
        }
        other => panic!("{other:?}"),
    }
}

fn fault(text: &str) -> Fault {
    let [(_, _, fault)] = &faults(text)[..] else { panic!("{:?}", faults(text)) };
    fault.clone()
}

/// An empty board, with these members.
fn fpuzzles(size: usize, members: Value) -> Value {
    let mut puzzle =
        json!({"size": size, "title": "Ünï", "grid": vec![vec![json!({}); size]; size]});
    puzzle.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    puzzle
}

fn packed(puzzle: &Value) -> String {
    lz_str::compress_to_base64(&puzzle.to_string())
}

#[test]
fn a_solo_id_is_read_wherever_it_stands() {
    let expected = Description {
        diagonals: [true; 2],
        partition: Partition::Boxes(BoxShape { rows: 3, columns: 2 }),
        ..Description::plain(6)
    };
    for text in [
        "ID",
        "Monday: ID.",
        "Ann,ID,easy",
        "{\"id\": \"ID\"}",
        "<p>ID</p>",
        "https://example.org/solo.html#ID",
    ] {
        assert_eq!(description(&text.replace("ID", "3x2x:e5b2c6j1c5b4e")), expected, "{text}");
    }
    assert_eq!(fault("3x3:5_3zza"), Fault::Damaged(Form::Solo));
    reads("3x3:5_3zzza", &["53"]);
    is_clean(&format!("3x3:{PUZZLE}"), &[PUZZLE]);
}

#[test]
fn a_jigsaw_whose_regions_are_rows_needs_solos_sign_for_a_long_run() {
    let rows = Description::plain(6).areas(&(0..36).map(|at| at / 6).collect::<Vec<_>>());
    let jigsaw = description(&format!("6j:zj,ze{}", "_".repeat(30)));
    assert!(
        matches!(&jigsaw.partition, Partition::Regions(labels) if jigsaw.areas(labels) == rows)
    );
}

#[test]
fn sumocue_gives_cages_diagonals_regions_and_clues() {
    let long = description(&format!("3x3:d:k:768:768:{}", "0:".repeat(79)));
    assert_eq!((long.diagonals, long.cages.len(), long.cages[0].sum), ([true; 2], 1, Some(3)));
    let cells: String = (0..81)
        .map(|at| format!("{}J{}", ["=3", "+0", "=7"].get(at).unwrap_or(&"=0"), at / 9))
        .collect();
    let text = format!("SumoCueV1{cells}");
    assert_eq!(description(&text).variants().collect::<Vec<_>>(), ["jigsaw", "killer"]);
    assert_eq!(
        read_in_chunks(text.as_bytes(), usize::MAX).0[0].values().unwrap()[..4],
        [0, 0, 7, 0]
    );
    assert_eq!(fault("3x3::k:768:768:"), Fault::Damaged(Form::SumoCue));
}

#[test]
fn fpuzzles_json_and_each_link_give_the_same_rules() {
    let windows = Description::plain(9).window_cells().unwrap().into_iter().map(|window| {
        json!({"cells": window.iter().map(|it| format!("R{}C{}", it.row_number(), it.column_number())).collect::<Vec<_>>()})
    });
    let puzzle = fpuzzles(
        9,
        json!({
            "diagonal+": true, "antiknight": false, "arrow": [], "ruleset": "Prose is not read.",
            "extraregion": windows.collect::<Vec<_>>(), "thermometer": [{"lines": [["R1C1", "R1C2"]]}],
            "killercage": [{"cells": ["R1C1", "R2C1"], "value": "4"}, {"cells": ["R9C8", "R9C9"]}],
        }),
    );
    let found = description(&format!("{puzzle:#}"));
    assert_eq!(
        (found.diagonals, found.windows, &found.unchecked[..]),
        ([false, true], true, &["thermometer".to_owned()][..])
    );
    assert_eq!(found.cages.iter().map(|cage| cage.sum).collect::<Vec<_>>(), [Some(4), None]);

    let (packed, encoded) =
        (packed(&puzzle), packed(&puzzle).replace('+', "%2B").replace('/', "%2F"));
    for link in [
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!("[Try it](https://sudokupad.app/fpuz{encoded}?setting-timer=0)"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{encoded}"),
        format!("{{\"link\": \"{}\"}}", packed.replace('/', "\\/")),
    ] {
        assert_eq!(description(&link), found, "{link}");
    }
    assert_eq!(
        fault(&format!("https://f-puzzles.com/?load={}", &packed[..200])),
        Fault::Damaged(Form::FPuzzles)
    );
}

#[test]
fn what_is_not_applied_in_full_is_unchecked() {
    for (name, value) in [
        ("killercage", json!([{"cells": ["R1C1", "R1C2"], "value": ">5"}])),
        ("extraregion", json!([{"cells": ["R1C1", "R2C3", "R3C2", "R4C4"]}])),
        ("line", json!([{"lines": [["R1C1", "R1C2"]]}])),
        ("rule of tomorrow", json!(true)),
    ] {
        assert_eq!(description(&fpuzzles(4, json!({name: value})).to_string()).unchecked, [name]);
    }
}

#[test]
fn rules_that_make_no_sense_are_refused_with_their_place() {
    let overlapping = json!({"killercage": [{"cells": ["R1C1", "R1C2"]}, {"cells": ["R1C2"]}]});
    assert_eq!(
        fault(&fpuzzles(4, overlapping).to_string()),
        Fault::Rules(RuleFault::CagesOverlap(Cell::at(0, 1)))
    );
    let mut jigsaw = fpuzzles(9, json!({}));
    jigsaw["grid"][0][3] = json!({"region": 0});
    assert!(matches!(
        fault(&jigsaw.to_string()),
        Fault::Rules(RuleFault::RegionSize { cells: 10, .. })
    ));
    let outside = json!({"killercage": [{"cells": ["R5C1"]}]});
    assert_eq!(fault(&fpuzzles(4, outside).to_string()), Fault::Damaged(Form::FPuzzles));
}

#[test]
fn a_link_that_only_names_a_puzzle_is_said_to() {
    for link in [
        "https://sudokupad.app/abc123",
        "https://f-puzzles.com/?id=y7x",
        "https://example.org/daily",
        "3x3#1234",
    ] {
        assert_eq!(fault(link), Fault::OnlyNamed, "{link}");
    }
    assert_eq!(faults("2x2:p\nhttps://sudokupad.app/abc123\n2x2:p")[1], (2, 1, Fault::OnlyNamed));
    assert_eq!(scraps(&format!("https://sudokupad.app/abc123\n{PUZZLE}")), [(1, Fault::OnlyNamed)]);
    is_clean(&format!("https://example.org/daily\n{PUZZLE}"), &[PUZZLE]);
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let link = packed(&fpuzzles(4, json!({"ruleset": "a".repeat(2 << 20)})));
    assert_eq!(fault(&format!("https://f-puzzles.com/?load={link}")), Fault::LinkTooLarge);
}

#[test]
fn a_map_may_have_any_signs_and_layout() {
    let areas = |text: &str| match read_map(text.as_bytes()) {
        Ok(Partition::Regions(labels)) => Description::plain(4).areas(&labels),
        other => panic!("{text}: {other:?}"),
    };
    let expected = areas("aaab\nabbb\ncccd\ncddd\n");
    for text in [
        "0001011122232333",
        "# Map\r\n1,1,1,2\r\n1,2,2,2\r\n3,3,3,4\r\n3,4,4,4",
        "+---+\n|# # # *|\n|# * * *|\n|o o o 10|\n|o 10 10 10|\n+---+",
    ] {
        assert_eq!(areas(text), expected);
    }
    let problem = read_map(b"aaab\nabb\ncccd\ncddd\n").unwrap_err();
    assert_eq!((problem.place.line, problem.fault), (2, Fault::BoardRow { cells: 3, size: 4 }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damaged_rules_keep_the_invariants(
        form in 0..60_usize,
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[0-9a-z_,:+=é]{0,2}"), 1..3),
    ) {
        let caged = fpuzzles(4, json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}));
        let others = [caged.to_string(), packed(&caged), format!("3x3::k:{}", "768:".repeat(81)), format!("SumoCueV1{}", "=3J1".repeat(81))];
        let mut text = SOLO_IDS.lines().nth(form).unwrap_or(&others[form % 4]).as_bytes().to_vec();
        for (at, removed, added) in damage {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), added.bytes());
        }
        check_all(&text);
    }
}
