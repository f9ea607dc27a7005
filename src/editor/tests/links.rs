use crate::editor::link::{Link, LinkError};
use crate::editor::text_marks::is_in_a_pair;
use crate::testing::{SOLVED, grid};

fn version_1(board: &str) -> Link {
    Link { board: grid(board), clues: grid("") }
}

#[test]
fn links_open_or_say_why_not() {
    assert_eq!(version_1("12").fragment(), format!("#v1=12{}", "0".repeat(79)));
    assert_eq!(Link::open(&format!("#v1={SOLVED}")), Ok(version_1(SOLVED)));
    assert_eq!(Link::open(&format!("#{:.<81}", 4)), Ok(version_1("4")));
    assert_eq!(Link::open(&format!("#v3={SOLVED}")), Err(LinkError::Newer));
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
    let (link, zeros) = (Link { board: grid("123"), clues: grid("1.3") }, "0".repeat(78));
    let fragment = format!("#v2=103{zeros},123{zeros}");
    assert_eq!(link.fragment(), fragment);
    assert_eq!(Link::open(&format!("{fragment}).")), Ok(link));
    for end in 1..fragment.len() {
        assert!(Link::open(&fragment[..end]).is_err(), "{end}");
    }
    assert!(is_in_a_pair(&super::document(format!("https://example.org/{fragment}")), 0));
}
