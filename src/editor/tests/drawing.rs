//! Drawing regions and cages.

use super::*;
use crate::editor::RuleChange;
use crate::editor::drawing::AreaKind;
use crate::editor::view::RuleNotes;

fn drawing(size: usize, kind: AreaKind) -> Editor {
    let mut editor = blank();
    editor.apply(Action::Resize(size));
    editor.apply(Action::Draw(Some(kind)));
    editor
}

/// 12 is row 1, column 2.
fn drag(editor: &mut Editor, cells: &[usize]) {
    editor
        .apply(Action::Stroke(cells.iter().map(|at| Cell::at(at / 10 - 1, at % 10 - 1)).collect()));
}

fn cages(editor: &Editor) -> Vec<(usize, Option<usize>)> {
    let cages = &editor.work().rules().description().cages;
    cages.iter().map(|cage| (cage.cells.len(), cage.sum)).collect()
}

fn notes(editor: &Editor) -> Vec<String> {
    RuleNotes::of(editor, English).sentences
}

#[test]
fn a_drag_and_a_sum_make_a_cage_and_each_is_one_step() {
    let mut editor = drawing(9, AreaKind::Cage);
    drag(&mut editor, &[11, 12, 22, 12, 13]);
    press(&mut editor, "2");
    assert_eq!(notes(&editor), ["77 cells are in no cage."]);
    press(&mut editor, "3");
    assert_eq!(cages(&editor), [(4, Some(23))]);
    editor.apply(Action::Undo);
    assert_eq!(notes(&editor)[1], "the cage at row 1, column 1 has no sum.");
    editor.apply(Action::Undo);
    assert!(editor.work().is_blank() && editor.work().rules().is_classic());
}

#[test]
fn a_sum_is_mended_by_typing_it_again_and_erased_before_its_cage() {
    let mut editor = drawing(9, AreaKind::Cage);
    drag(&mut editor, &[11, 12]);
    press(&mut editor, "1 8");
    assert_eq!(notes(&editor)[1], "the cage at row 1, column 1 needs a sum from 3 to 17, not 18.");
    press(&mut editor, "1 6 Backspace 7");
    assert_eq!(cages(&editor), [(2, Some(17))]);
    drag(&mut editor, &[11]);
    press(&mut editor, "9");
    assert_eq!(cages(&editor), [(2, Some(9))]);
    press(&mut editor, "Backspace Backspace");
    assert!(editor.work().rules().is_classic());
}

#[test]
fn taps_go_on_with_a_cage_until_it_has_its_sum_but_drags_start_another() {
    let mut editor = drawing(9, AreaKind::Cage);
    [11, 12, 21].iter().for_each(|&cell| drag(&mut editor, &[cell]));
    drag(&mut editor, &[22, 23]);
    press(&mut editor, "5");
    drag(&mut editor, &[24]);
    assert_eq!(cages(&editor), [(3, None), (2, Some(5)), (1, None)]);
    drag(&mut editor, &[23, 24, 14, 13, 12]);
    assert_eq!(cages(&editor), [(2, None), (6, Some(5))]);
}

#[test]
fn the_keys_alone_draw_a_killer_which_is_right_only_once_it_is_finished() {
    let mut editor = drawing(4, AreaKind::Cage);
    let row = "+ArrowRight +ArrowRight +ArrowRight +ArrowRight 1 0 Enter";
    (0..3).for_each(|_| press(&mut editor, row));
    editor.apply(Action::Draw(None));
    type_all(&mut editor, "1234341221434321");
    assert_eq!(
        (headline(&editor).tone, notes(&editor)),
        (Tone::Unsure, vec!["4 cells are in no cage.".into()])
    );
    editor.apply(Action::ChangeRules(RuleChange::FinishCages));
    assert_eq!(headline(&editor).tone, Tone::Good);

    editor.apply(Action::Draw(Some(AreaKind::Cage)));
    press(&mut editor, "Enter +ArrowRight");
    assert_eq!(headline(&editor).tone, Tone::Unsure);
    press(&mut editor, "6 Enter +ArrowRight 3");
    assert_eq!(
        headline(&editor).sentence,
        "Not valid: 1 wrong sum, in the cage at row 4, column 1."
    );
    assert!(
        notes(&editor)[0]
            .starts_with("The cages add up to 39, but the digits of a full board to 40")
    );
}

#[test]
fn a_region_goes_on_until_it_is_whole_and_the_last_needs_no_drawing() {
    let mut editor = drawing(4, AreaKind::Region);
    drag(&mut editor, &[11, 12, 13]);
    let missing =
        ["13 cells are in no region.", "the region at row 1, column 1 has 3 cells, not 4."];
    assert_eq!(notes(&editor), missing);
    drag(&mut editor, &[21]);
    drag(&mut editor, &[14, 24]);
    drag(&mut editor, &[23, 22]);
    drag(&mut editor, &[31, 41, 42, 43]);
    assert_eq!((notes(&editor), editor.work().rules().units().len()), (vec![], 12));
    drag(&mut editor, &[11]);
    editor.apply(Action::Undo);
    assert_eq!(notes(&editor), ["8 cells are in no region."]);
}

#[test]
fn looking_at_the_regions_of_a_text_leaves_the_board_in_step() {
    let mut editor = editor(solo("9j"));
    editor.apply(Action::Draw(Some(AreaKind::Region)));
    drag(&mut editor, &[55]);
    assert!(editor.work().is_in_step());
    press(&mut editor, "+ArrowUp +ArrowUp +ArrowUp +ArrowUp");
    assert!(editor.work().stands_alone() && !notes(&editor).is_empty());
}
