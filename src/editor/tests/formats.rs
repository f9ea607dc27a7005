//! Every released form of saved work, from its fixture.

use std::collections::BTreeMap;

use super::tab::{Memory, Tab, reachable};
use super::*;
use crate::editor::notice::Notice;
use crate::editor::saved::Store;
use crate::testing::{PUZZLE, SOLVED};
use crate::wording::Language;

const SLOT: &str = "sudoku-check:work:1-1";
const VERSION_1: &str = include_str!("../../../tests/saved/version-1.txt");
const VERSION_2: &str = include_str!("../../../tests/saved/version-2.json");
const VERSION_3: &str = include_str!("../../../tests/saved/version-3.json");
const VERSION_4: &str = include_str!("../../../tests/saved/version-4.json");
const VERSION_5: &str = include_str!("../../../tests/saved/version-5.json");
const VERSION_6: &str = include_str!("../../../tests/saved/version-6.json");
const VERSION_7: &str = include_str!("../../../tests/saved/version-7.json");
/// All of local storage, after eight visits to the release that wrote version 1.
const VERSION_1_STORAGE: &str = include_str!("../../../tests/saved/version-1-storage.json");

fn store_with(slot: &str) -> Memory {
    let shared = Memory::default();
    shared.set(SLOT, slot);
    shared
}

fn version_1_storage() -> Memory {
    let shared = Memory::default();
    shared.items.replace(serde_json::from_str::<BTreeMap<_, _>>(VERSION_1_STORAGE).unwrap());
    shared
}

#[test]
fn versions_1_and_2_open_whole() {
    for fixture in [VERSION_1, VERSION_2] {
        let Tab { editor, .. } = Tab::new(&store_with(fixture));
        let work = editor.work();
        assert_eq!(
            (text(&editor), work.your_output.as_str()),
            (format!("样例\n{VIJOS}"), "Right\nright\n")
        );
        assert_eq!(
            (work.board().clone(), work.chosen(), work.stands_alone()),
            (grid("7"), 1, true)
        );
        assert_eq!(work.judge().name, "swea");
    }
}

#[test]
fn version_3_opens_with_its_pairs_and_the_marks_of_each_grid() {
    let mut tab = Tab::new(&store_with(VERSION_3));
    let marks = |tab: &Tab| {
        (tab.editor.work().marks().clues.clone(), tab.editor.work().marks().supplied.clone())
    };
    assert_eq!(
        (tab.editor.work().board().clone(), marks(&tab)),
        (grid("789"), (grid("7"), grid("..9")))
    );
    assert_eq!(marks(tab.apply(Action::Choose(0))), (grid("12"), grid("")));
    assert_eq!(marks(tab.apply(Action::Choose(1))), (grid("123"), grid("")));
}

#[test]
fn version_4_opens_with_its_doubts() {
    let tab = Tab::new(&store_with(VERSION_4));
    let (board, marks) = (tab.editor.work().board(), tab.editor.work().marks());
    assert_eq!((board.clone(), marks.clues.clone()), (grid("789"), grid("7")));
    assert_eq!(marks.doubtful.iter().collect::<Vec<_>>(), [1, 80].map(cell));
}

#[test]
fn version_5_opens_with_its_answers_and_its_large_text() {
    let shared = store_with(VERSION_5);
    let (key, large) = ("166-0000000000000001", format!("A,{SOLVED}\n{SOLVED}\n"));
    shared.set(&format!("sudoku-check:text:{key}"), "");
    shared.database.borrow_mut().insert(key.into(), large.into());
    let tab = Tab::new(&shared);
    let lines = table(&tab.editor).lines(&[0, 1, 2, 3], English);
    let lines: Vec<_> = lines.iter().map(|line| (line.name.as_str(), line.verdict)).collect();
    let expected = [
        ("1.jpg", "unsure"),
        ("Desk 2", "right"),
        ("class.csv:2", "right"),
        ("4.txt", "unreadable"),
    ];
    assert_eq!(lines, expected);
    assert_eq!(tab.editor.work().marks().clues, grid(PUZZLE));
    assert!(tab.editor.work().file().picture.is_some());
}

#[test]
fn version_6_opens_with_its_rules() {
    let Tab { editor, .. } = Tab::new(&store_with(VERSION_6));
    let (Headline { sentence, rules, .. }, marks) = (headline(&editor), editor.work().marks());
    assert_eq!(sentence, "Not valid: 1 repeat, in diagonal 1.");
    assert_eq!(rules.unwrap(), "4 x 4 killer Sudoku with one diagonal");
    assert_eq!([&marks.clues, &marks.supplied].map(|it| it.filled().len()), [2, 1]);
    assert!(editor.work().is_in_step());
}

#[test]
fn version_1_is_rewritten_as_the_newest_and_its_language_kept() {
    let shared = store_with(VERSION_1);
    assert_eq!(Tab::new(&shared).shelf.language(), Some(Language::Chinese));
    assert!(shared.get(SLOT).unwrap().starts_with("{\"version\":7"));
    assert_eq!(reachable(&shared), reachable(&store_with(VERSION_2)));
    assert_eq!(Tab::new(&shared).shelf.language(), Some(Language::Chinese));
}

#[test]
fn older_work_is_written_as_the_newest_version_once_it_changes() {
    for fixture in [VERSION_2, VERSION_3, VERSION_4] {
        let shared = store_with(fixture);
        Tab::new(&shared).apply(Action::Clear).reopen(0);
        assert_eq!(shared.get(SLOT).unwrap(), fixture);
        Tab::new(&shared).press("ArrowDown 1");
        let slots = shared.keys().into_iter().filter(|key| key.contains(":work:"));
        let starts: Vec<String> = slots.map(|key| shared.get(&key).unwrap()[..12].into()).collect();
        assert_eq!(starts, ["{\"version\":7"]);
    }
}

#[test]
fn every_slot_of_version_1_is_migrated_even_if_the_store_is_full() {
    let expected = [
        "12".into(),
        format!(
            "\"数独\" \\ one\n{}",
            include_str!("../../../tests/cases/contest/coci-sample-1.txt")
        ),
        "1 2 3 4 5 6 7 8 9\n4 5 677".into(),
        format!("{VIJOS}Right\nRight\n"),
        format!("{VIJOS}Right\nWrong\n"),
        COCI.into(),
        "53..7".into(),
    ];
    for room in [0, 10_000] {
        let shared = version_1_storage();
        shared.leave_room(room);
        for _visit in 0..2 {
            assert_eq!(reachable(&shared), expected);
        }
        let mut tab = Tab::new(&shared);
        assert_eq!(tab.entry(5).key.time(), 1_798_187_411_318);
        assert_eq!(tab.reopen(0).editor.work().judge().name, "leetcode");
        let is_migrated =
            shared.items.borrow().values().all(|value| !value.starts_with("version 1"));
        assert_eq!(is_migrated, room > 0);
    }
}

#[test]
fn work_that_was_cleared_last_stays_cleared() {
    let shared = store_with(VERSION_1);
    shared.set(
        "sudoku-check:work:2-2",
        &format!("version 1\n{:.<81}\n0\nin step\nswea\n\n0\n0\n", ""),
    );
    for _visit in 0..2 {
        let tab = Tab::new(&shared);
        assert_eq!((tab.screen(), tab.earlier().len()), (String::new(), 1));
        assert_eq!(tab.editor.work().judge().name, "swea");
    }
}

#[test]
fn a_tab_from_before_the_upgrade_keeps_its_work_without_a_copy() {
    for has_slot in [true, false] {
        let (shared, own) = (version_1_storage(), Memory::default());
        own.set("sudoku-check:work", VERSION_1);
        if has_slot {
            shared.set(SLOT, VERSION_1);
        }
        let mut tab = Tab::with(&shared, own);
        assert_eq!((tab.editor.work().board().clone(), reachable(&shared).len()), (grid("7"), 8));
        tab.press("8");
        assert_eq!(
            (tab.reload().editor.work().board().clone(), reachable(&shared).len()),
            (grid("8"), 8)
        );
    }
}

#[test]
fn damaged_or_newer_slots_stay_untouched_and_are_reported_once() {
    let cut_short = [
        VERSION_1,
        VERSION_2.trim_end(),
        VERSION_3.trim_end(),
        VERSION_4.trim_end(),
        VERSION_5.trim_end(),
        VERSION_6.trim_end(),
    ]
    .map(|whole| whole.char_indices().map(|(end, _)| &whole[..end]));
    let newer = [
        VERSION_2.replacen('2', "1", 1),
        VERSION_4.replacen('4', "5", 1),
        VERSION_5.replacen('5', "8", 1),
        VERSION_5.replace("\"file\":1", "\"file\":4"),
        VERSION_6.replacen("4-diagonals", "6-diagonals", 1),
        VERSION_6
            .replace("\"grid\":0", "\"grid\":null")
            .replace("..\"", &format!("{}\"", ".".repeat(22))),
        VERSION_4.replace("80]", "81]"),
        VERSION_2.replacen('{', "{\"clues\":[],", 1),
    ];
    for slot in cut_short.into_iter().flatten().chain(newer.iter().map(String::as_str)) {
        let shared = store_with(slot);
        let mut tab = Tab::new(&shared);
        assert_eq!(tab.shelf.take_notice(), Some(Notice::SetAside), "{slot}");
        tab.press("1");
        assert_eq!(Tab::new(&shared).shelf.take_notice(), None);
        assert_eq!(shared.get(SLOT).unwrap(), slot);
    }
}

#[test]
fn any_bytes_come_back_as_they_were() {
    let shared = Memory::default();
    for title in [&b"Caf\xE9 \xA0\x80\xFF\r\n"[..], "Café \"数独\" 😀\\\r\n".as_bytes()] {
        let file = [title, COCI.as_bytes()].concat();
        Tab::new(&shared).import(&file);
        assert_eq!(Tab::new(&shared).editor.work().document().text().to_vec(), file);
    }
}

#[test]
fn version_7_opens_with_the_rules_of_each_picture() {
    let Tab { editor, .. } = Tab::new(&store_with(VERSION_7));
    let lines = table(&editor).lines(&[0, 1], English);
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.verdict)), ["wrong", "unsure"]);
    assert_eq!(headline(&editor).rules.unwrap(), "4 x 4 Sudoku with diagonals");
}
