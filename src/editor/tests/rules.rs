//! Choosing rules, what they carry over to, and what is kept and shared of them.

use proptest::prelude::*;

use super::tab::{Memory, Tab};
use super::*;
use crate::editor::RuleChange;
use crate::editor::drawing::AreaKind;
use crate::editor::link::Link;
use crate::editor::view::{Looks, RuleNotes, RuleOffer};
use crate::sudoku::BoxShape;
use crate::testing::{PUZZLE, SOLVED, changed, seeded};

const DIAGONALS: Action = Action::ChangeRules(RuleChange::Diagonals(true));

const THERMOMETER: &str = r#"{"size": 4, "thermometer": [{"lines": [["R1C1", "R1C2"]]}],
    "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]}"#;

fn rules(editor: &Editor) -> String {
    headline(editor).rules.unwrap_or("classic".into())
}

#[test]
fn a_text_that_states_its_rules_sets_them_and_takes_them_along() {
    for (parameters, name) in [
        ("3x2", "6 x 6 Sudoku with 3 x 2 boxes"),
        ("9jx", "jigsaw Sudoku with diagonals"),
        ("2x3k", "6 x 6 killer Sudoku"),
    ] {
        let mut editor = editor(solo(parameters));
        let solved = solution(&editor);
        type_all(&mut editor, &solved);
        assert_eq!((headline(&editor).tone, rules(&editor)), (Tone::Good, name.into()));
        editor.apply(pasted(SOLVED));
        assert_eq!((headline(&editor).tone, rules(&editor)), (Tone::Good, "classic".into()));
    }
}

#[test]
fn a_killer_knows_its_mistakes_without_a_clue() {
    let mut editor = editor(solo("3x3k"));
    let solved = solution(&editor);
    type_all(&mut editor, &solved[..1]);
    assert_eq!(headline(&editor).sentence, "No mistakes so far, with 80 cells still empty.");
    press(&mut editor, "5");
    let found = diagnosis(&editor);
    assert!(found.shown_mistakes().unwrap().is_sure_of_digit(cell(1)));
    let looks = Looks::of(editor.work(), cell(0), None, &found);
    assert_eq!(
        looks.at(cell(1)).name(editor.work().rules(), English),
        "Row 1, column 2: 5; cage at row 1, column 1, of 2 cells with the sum 12; wrong sum"
    );
}

#[test]
fn rules_that_were_not_checked_are_listed_and_never_green() {
    let mut editor = editor(THERMOMETER);
    type_all(&mut editor, "1234341221434321");
    let name = "4 x 4 Sudoku. Not checked: thermometer";
    assert_eq!((headline(&editor).tone, rules(&editor)), (Tone::Unsure, name.into()));
    let full = THERMOMETER.split("{}").zip("1234341221434321 ".chars());
    let full: String = full.map(|(text, digit)| format!("{text}{{\"value\": {digit}}}")).collect();
    editor.apply(pasted(format!("{SOLVED}\n{}", full.trim_end_matches("{\"value\":  }"))));
    assert_eq!(totals(&editor), ["1 right", "1 unsure"]);
}

#[test]
fn chosen_rules_apply_to_the_whole_text_its_table_and_its_output_in_one_step() {
    let mut editor = editor(format!("{SOLVED}\n{}\n{PUZZLE}", solo("3x3")));
    editor.apply(DIAGONALS);
    assert!(editor.work().is_in_step() && output(&editor).starts_with("conflict: Diagonal 1"));
    assert_eq!(totals(&editor), ["2 wrong", "1 with one solution", "1 with no solution"]);
    editor.apply(Action::Undo);
    assert_eq!(output(&editor), "solved\nincomplete\nincomplete\n");
}

#[test]
fn a_contests_output_never_follows_chosen_rules() {
    let mut editor = blank();
    editor.apply(DIAGONALS);
    editor.apply(pasted(VIJOS));
    assert_eq!((rules(&editor), output(&editor)), ("classic".into(), "Right\nWrong\n".into()));
    editor.apply(DIAGONALS);
    assert!(editor.work().stands_alone());
    assert_eq!((headline(&editor).tone, output(&editor)), (Tone::Bad, "Right\nWrong\n".into()));
}

#[test]
fn switches_carry_over_to_the_next_grid_and_cages_only_to_their_own() {
    let mut editor = blank();
    editor.apply(DIAGONALS);
    editor.apply(Action::Draw(Some(AreaKind::Cage)));
    press(&mut editor, "+ArrowRight 1 3");
    let mut in_box = editor.clone();
    edit_box(&mut in_box, false, |_| PUZZLE.into());
    editor.apply(pasted(PUZZLE));
    assert_eq!([&editor, &in_box].map(rules), ["killer Sudoku with diagonals"; 2]);
    editor.apply(pasted(SOLVED));
    assert_eq!(rules(&editor), "killer Sudoku with diagonals");
    editor.apply(pasted(crate::testing::NEWSPAPER));
    assert_eq!(rules(&editor), "Sudoku with diagonals");
}

#[test]
fn a_size_starts_a_new_piece_which_clear_keeps_until_the_board_is_empty() {
    let shared = Memory::default();
    let mut tab = Tab::new(&shared);
    tab.press("1").apply(Action::Resize(6)).apply(DIAGONALS).press("2").apply(Action::Clear);
    assert_eq!(
        (rules(&tab.editor), tab.earlier().len()),
        ("6 x 6 Sudoku with diagonals".into(), 2)
    );
    assert_eq!(rules(&tab.apply(Action::Clear).editor), "classic");
    assert_eq!(rules(&tab.reopen(0).editor), "6 x 6 Sudoku with diagonals");
}

#[test]
fn boxes_that_seem_to_lie_the_other_way_are_offered() {
    let shape = BoxShape { rows: 3, columns: 2 };
    let digits: Vec<String> = shape.pattern().map(|digit| digit.to_string()).collect();
    let mut editor = editor(digits.chunks(6).map(|row| row.join(" ") + "\n").collect::<String>());
    let change = RuleChange::Boxes(shape);
    assert_eq!(RuleNotes::of(&editor, English).offers, [RuleOffer::Change(change)]);
    editor.apply(Action::ChangeRules(change));
    assert_eq!((headline(&editor).tone, output(&editor)), (Tone::Good, "solved\n".into()));
}

#[test]
fn answers_are_checked_under_their_puzzles_rules() {
    let mut editor = editor(solo("3x3k"));
    let solved = solution(&editor);
    let mut paired = super::editor(format!("{},{SOLVED}", solo("3x3k")));
    paired.apply(Action::TakePairs);
    assert_eq!((headline(&paired).tone, rules(&paired)), (Tone::Bad, "killer Sudoku".into()));

    let texts = [&solved, SOLVED, &changed(&solved, 0, "."), "1234\n3412\n2143\n4321"];
    editor.apply(Action::CheckAnswers(texts.map(|text| document(text).into()).into()));
    let lines = table(&editor).lines(&[0, 1, 2, 3], English);
    assert_eq!(
        lines.iter().map(|it| it.verdict).collect::<Vec<_>>(),
        ["right", "wrong", "unfinished", "unreadable"]
    );
    assert_eq!(lines[3].reason, "found a 4 x 4 answer, expected 9 x 9 as its puzzle is");
}

fn action([kind, one, other]: [u8; 3]) -> Action {
    let texts = [
        solo("2x3k"),
        solo("6j"),
        solo("4x4"),
        THERMOMETER,
        PUZZLE,
        VIJOS,
        "12..\n34..\n....\n4..1",
        "12",
    ];
    let keys = [Key::Figure(one % 10), Key::Letter(one % 8), Key::Backspace, Key::Space, Key::Skip];
    let place = |at: u8| Cell::at(usize::from(at % 4), usize::from(at / 4 % 7));
    match kind % 20 {
        0 => Action::Resize([4, 5, 6, 9, 16][usize::from(one % 5)]),
        1 => pasted(texts[usize::from(one) % texts.len()]),
        2 => Action::ChangeRules(RuleChange::Diagonals(one % 2 == 0)),
        3 => Action::ChangeRules(RuleChange::Windows(one % 2 == 0)),
        4 => {
            Action::Draw([None, Some(AreaKind::Cage), Some(AreaKind::Region)][usize::from(one % 3)])
        }
        5..=7 => Action::Stroke(vec![place(one), place(other)]),
        8 => Action::Undo,
        9 => Action::LockClues,
        10 => Action::MoveTo(place(one)),
        11 => Action::ChangeRules(RuleChange::FinishCages),
        12 => Action::CheckAnswers(vec![document(texts[usize::from(one) % texts.len()]).into()]),
        _ => Action::Press(keys[usize::from(other) % keys.len()]),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_is_done_a_reload_and_a_link_show_the_same_board(actions in prop::collection::vec(any::<[u8; 3]>(), 1..30)) {
        let mut tab = Tab::new(&Memory::default());
        actions.into_iter().for_each(|it| _ = tab.apply(action(it)));
        let (shown, link) = (headline(&tab.editor), Link::of(tab.editor.work()));
        let fragment = link.as_ref().map(Link::fragment);
        let reloaded = tab.reload().editor;
        prop_assert_eq!((headline(&reloaded), Link::of(reloaded.work()).map(|it| it.fragment())), (shown, fragment.clone()));
        if let Some((link, fragment)) = link.zip(fragment) {
            let opened = Link::open(&fragment).unwrap();
            prop_assert_eq!((opened.board.violations(), opened.fragment()), (link.board.violations(), fragment));
        }
    }
}
