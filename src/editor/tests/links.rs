use super::*;
use crate::editor::import::{Import, Purpose};
use crate::editor::link::{Link, LinkError};
use crate::editor::marks::Marks;
use crate::editor::pairs::has_pair_near;
use crate::testing::SOLVED;

fn version_1(board: &str) -> Link {
    Link { board: grid(board), marks: Marks::none(&Grid::default()) }
}

#[test]
fn links_open_or_say_why_not() {
    assert_eq!(version_1("12").fragment(), format!("#v1=12{}", "0".repeat(79)));
    assert_eq!(Link::open(&format!("#v1={SOLVED}")), Ok(version_1(SOLVED)));
    assert_eq!(Link::open(&format!("#{:.<81}", 4)), Ok(version_1("4")));
    assert_eq!(Link::open(&format!("#v5={SOLVED}")), Err(LinkError::Newer));
    for damaged in [&SOLVED[1..], &format!("v1={SOLVED}0"), "v1=", "v1=五"] {
        assert_eq!(Link::open(damaged), Err(LinkError::Damaged));
    }
}

#[test]
fn punctuation_after_a_link_is_not_part_of_it() {
    for ending in [".", ",", ")", ").", "!?", "\">", "。", "，你看"] {
        for link in [version_1("12").fragment(), format!("#{:.<81}", 12)] {
            assert_eq!(Link::open(&(link + ending)), Ok(version_1("12")), "{ending}");
        }
    }
}

#[test]
fn punctuation_hides_no_lost_or_extra_cell() {
    let link = version_1("12").fragment();
    let short = &link[..link.len() - 1];
    for damaged in [format!("{short}."), format!("{short}.)"), format!("{link}.5")] {
        assert_eq!(Link::open(&damaged), Err(LinkError::Damaged), "{damaged}");
    }
}

#[test]
fn version_2_carries_the_clues_and_reads_as_a_pair() {
    let (link, zeros) =
        (Link { board: grid("123"), marks: Marks::of_clues(grid("1.3")) }, "0".repeat(78));
    let fragment = format!("#v2=103{zeros},123{zeros}");
    assert_eq!(link.fragment(), fragment);
    assert_eq!(Link::open(&format!("{fragment}).")), Ok(link));
    for end in 1..fragment.len() {
        assert!(Link::open(&fragment[..end]).is_err(), "{end}");
    }
    assert!(has_pair_near(&document(format!("https://example.org/{fragment}")), 0));
}

fn version_3() -> (Link, String) {
    let doubtful = [1, 3, 4].map(cell).into_iter().collect();
    let marks = Marks { clues: grid("1"), supplied: grid("..3.9"), doubtful };
    let words = ["b", "bcdaj", "abcbd"].map(|start| format!("{start:a<81}"));
    (Link { board: grid("123.9"), marks }, format!("#v3={}", words.join(",")))
}

#[test]
fn version_3_carries_the_doubts_and_what_the_page_filled_in() {
    let (link, fragment) = version_3();
    assert_eq!(link.fragment(), fragment);
    assert_eq!(Link::open(&format!("{fragment}).")), Ok(link));
    for end in 1..fragment.len() {
        assert!(Link::open(&fragment[..end]).is_err(), "{end}");
    }
    assert_eq!(Link::open(&fragment.replace('j', "k")), Err(LinkError::Damaged));
}

#[test]
fn version_3_is_no_grid_as_text_but_opens_when_it_is_pasted() {
    let (link, fragment) = version_3();
    let message = format!("Is this right? https://example.org/{fragment}.\nThanks");
    assert!(document(&message).outcomes().is_empty());
    let mut import = Import::new(Purpose::Open);
    import.feed(message.as_bytes()).unwrap();
    let (mut on_page, mut in_box) = (blank(), blank());
    on_page.apply(Action::Import(vec![import.finish().unwrap().into()]));
    edit_box(&mut in_box, true, |_| message);
    for editor in [on_page, in_box] {
        assert_eq!(
            Link { board: editor.work().board().clone(), marks: editor.work().marks().clone() },
            link
        );
    }
}

/// Each line is a link, and then what its board is checked as.
const VERSION_4: &str = include_str!("../../../tests/saved/links-4.txt");

#[test]
fn version_4_carries_the_rules_and_is_damaged_if_it_is_cut_short() {
    for (fragment, expected) in VERSION_4.lines().filter_map(|line| line.split_once(' ')) {
        let link = Link::open(&format!("{fragment}).")).unwrap();
        assert_eq!(link.fragment(), fragment);
        let Headline { sentence, rules, .. } = headline(&Editor::new(link.work(None)));
        assert_eq!(format!("{sentence} {}", rules.unwrap()), expected);
        for end in 1..fragment.len() {
            assert!(Link::open(&fragment[..end]).is_err(), "{end}");
        }
    }
}

#[test]
fn version_4_refuses_rules_that_make_no_sense() {
    let open = |rules: &str| Link::open(&format!("#v4={rules}-board={}", "a".repeat(16)));
    assert!(open("4-cages=3aaab").is_ok());
    for rules in [
        "3",
        "6",
        "4-boxes=1x4",
        "4-cages=3aaae",
        "4-cages=3aa.4aa",
        "4-cages=3",
        "4-cages=aab",
        "4-signs=A",
        "4-arrows=1",
    ] {
        assert_eq!(open(rules), Err(LinkError::Damaged), "{rules}");
    }
}

#[test]
fn version_4_gets_a_message_as_text_but_opens_when_it_is_pasted() {
    for (fragment, _) in VERSION_4.lines().filter_map(|line| line.split_once(' ')) {
        let message = format!("See https://example.org/{fragment}");
        assert_eq!(crate::judge_output(message.as_bytes()), "ERROR\n");
        let mut in_box = blank();
        edit_box(&mut in_box, false, |_| message.clone());
        for editor in [editor(&message), in_box] {
            assert_eq!(Link::of(editor.work()).unwrap().fragment(), fragment);
        }
    }
}
