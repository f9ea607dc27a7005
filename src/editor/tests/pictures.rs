//! Pictures that show rules, or several grids.

use super::tab::{Memory, Tab};
use super::*;
use crate::editor::drawing::AreaKind;
use crate::editor::import::{Purpose, Read};
use crate::editor::view::{RuleNotes, RuleOffer};
use crate::editor::{File, RuleChange, rules_code};
use crate::picture::Reading;
use crate::sudoku::Variant;
use crate::testing::{PUZZLE, SOLVED};

const SMALL: &str = "1234341221434321";

/// Each grid has the code of its rules, and its cells.
fn picture(purpose: Purpose, grids: &[(&str, &str)]) -> Action {
    let read = |&(code, cells): &(&str, &str)| {
        let values = cells.bytes().map(|cell| cell.saturating_sub(b'0')).collect();
        let (grid, (doubtful, printed, clues)) =
            (rules_code::read(code).unwrap().grid(values), Default::default());
        File::of_reading(&Reading { grid, doubtful, printed, clues }, 1).into()
    };
    purpose.action(Read::named(grids.iter().map(read).collect(), "page.png"))
}

fn opened(grids: &[(&str, &str)]) -> Editor {
    let mut editor = blank();
    editor.apply(picture(Purpose::Open, grids));
    editor
}

fn code(editor: &Editor) -> String {
    rules_code::write(editor.work().rules())
}

fn rows(editor: &Editor) -> Vec<String> {
    let lines = table(editor).lines(&Vec::from_iter(0..editor.work().files().rows()), English);
    lines.iter().map(|line| format!("{} {}", line.name, line.verdict)).collect()
}

#[test]
fn each_grid_of_a_page_has_its_own_rules_also_after_a_reload() {
    let shared = Memory::default();
    let grids =
        [("9-diagonals=12", SOLVED), ("9", SOLVED), ("4", SMALL), ("9-unchecked=killer", SOLVED)];
    Tab::new(&shared).apply(picture(Purpose::Open, &grids));
    let mut editor = Tab::new(&shared).editor;
    let mut wanted =
        ["page.png:1 wrong", "page.png:2 right", "page.png:3 right", "page.png:4 unsure"];
    assert_eq!(rows(&editor), wanted);

    editor.apply(Action::ChangeRules(RuleChange::Diagonals(false)));
    wanted[0] = "page.png:1 right";
    assert_eq!(rows(&editor), wanted);
    assert!(editor.work().is_in_step());
}

#[test]
fn the_rules_of_a_picture_do_not_carry_over_and_chosen_ones_do() {
    let mut editor = opened(&[("9-diagonals=12", PUZZLE)]);
    assert_eq!(code(&editor), "9-diagonals=12");
    editor.apply(pasted(SOLVED));
    assert_eq!(code(&editor), "9");
    editor.apply(Action::ChangeRules(RuleChange::Windows(true)));
    editor.apply(picture(Purpose::Open, &[("9-diagonals=12-unchecked=windows", PUZZLE)]));
    assert_eq!(code(&editor), "9-diagonals=12-windows=1");
}

#[test]
fn a_suspected_rule_is_asked_about_until_the_user_answers() {
    for (asked, answer, wanted) in [
        ("9-unchecked=diagonal", 0, "9-diagonals=12"),
        ("9-unchecked=diagonal", 1, "9"),
        ("9-unchecked=windows", 0, "9-windows=1"),
        ("9-regions=-unchecked=jigsaw", 1, "9"),
        ("9-unchecked=killer", 1, "9"),
    ] {
        let mut editor = opened(&[(asked, SOLVED)]);
        assert_eq!(headline(&editor).tone, crate::check::Verdict::Unsure.into());
        let RuleOffer::Change(change) = RuleNotes::of(&editor, English).offers[answer] else {
            panic!("{asked}")
        };
        editor.apply(Action::ChangeRules(change));
        assert_eq!(
            (code(&editor), RuleNotes::of(&editor, English)),
            (wanted.into(), RuleNotes::default())
        );
    }
}

#[test]
fn cages_that_are_drawn_on_a_killer_stay_for_its_next_photo_and_its_answers() {
    let killer = "9-unchecked=killer";
    let mut editor = opened(&[(killer, PUZZLE)]);
    let offers =
        [RuleOffer::Draw(AreaKind::Cage), RuleOffer::Change(RuleChange::RuleOut(Variant::Killer))];
    assert_eq!(RuleNotes::of(&editor, English).offers, offers);
    editor.apply(Action::Draw(Some(AreaKind::Cage)));
    editor.apply(Action::Stroke(vec![cell(2), cell(3)]));
    press(&mut editor, "5");
    assert_eq!(code(&editor), "9-allcages=5acad");
    editor.apply(Action::ChangeRules(RuleChange::FinishCages));

    let mut later = editor.clone();
    later.apply(picture(Purpose::Open, &[(killer, SOLVED)]));
    assert_eq!(code(&later), "9-cages=5acad");
    editor.apply(picture(Purpose::Answers, &[(killer, SOLVED)]));
    assert_eq!(rows(&editor), ["page.png right"]);
}
