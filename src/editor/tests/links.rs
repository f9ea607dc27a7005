use crate::editor::link::{self, LinkError};
use crate::testing::{SOLVED, grid};

#[test]
fn links_open_or_say_why_not() {
    assert_eq!(link::fragment(&grid("12")), format!("#v1=12{}", "0".repeat(79)));
    assert_eq!(link::open(&format!("#v1={SOLVED}")), Ok(grid(SOLVED)));
    assert_eq!(link::open(&format!("#{:.<81}", 4)), Ok(grid("4")));
    assert_eq!(link::open(&format!("#v2={SOLVED}")), Err(LinkError::Newer));
    for damaged in [&SOLVED[1..], &format!("v1={SOLVED}0"), "v1=", "v1=五"] {
        assert_eq!(link::open(damaged), Err(LinkError::Damaged));
    }
}

#[test]
fn punctuation_after_a_link_is_not_part_of_it() {
    for ending in [".", ",", ")", ").", "!?", "\">", "。", "，你看"] {
        for link in [link::fragment(&grid("12")), format!("#{:.<81}", 12)] {
            assert_eq!(link::open(&(link + ending)), Ok(grid("12")), "{ending}");
        }
    }
}

#[test]
fn punctuation_hides_no_lost_or_extra_cell() {
    let link = link::fragment(&grid("12"));
    let short = &link[..link.len() - 1];
    for damaged in [format!("{short}."), format!("{short}.)"), format!("{link}.5")] {
        assert_eq!(link::open(&damaged), Err(LinkError::Damaged), "{damaged}");
    }
}
