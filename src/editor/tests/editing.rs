use proptest::prelude::*;

use super::*;
use crate::contest::judge::Judge;
use crate::editor::examples::Example;
use crate::editor::link::LinkError;
use crate::editor::notice::Notice;
use crate::sudoku::Digit;
use crate::testing::{SOLVED, seeded};

#[test]
fn undoing_or_redoing_a_cell_goes_back_to_its_grid() {
    let mut editor = editor(VIJOS);
    press(&mut editor, "9");
    assert_eq!(
        (text(&editor), output(&editor)),
        (VIJOS.replacen('5', "9", 1), "Wrong\nWrong\n".into())
    );
    editor.apply(Action::Choose(1));
    editor.apply(Action::Undo);
    assert_eq!((&*text(&editor), editor.work().chosen()), (VIJOS, 0));
    assert_eq!(output(&editor), "Right\nWrong\n");
    editor.apply(Action::Choose(1));
    editor.apply(Action::Redo);
    assert_eq!(editor.work().chosen(), 0);
}

#[test]
fn an_unreadable_text_leaves_the_board_which_can_then_stand_alone() {
    let mut editor = editor(COCI);
    let board = editor.work().board().clone();
    edit_box(&mut editor, false, |text| text[..140].into());
    assert!(editor.work().grid().is_none() && editor.work().board().clone() == board);
    press(&mut editor, "7");
    assert!(editor.work().stands_alone() && editor.work().grid().is_some());
    assert_eq!(text(&editor), &COCI[..140]);

    editor.apply(Action::Choose(0));
    editor.apply(Action::Undo);
    assert!(editor.work().stands_alone());
    assert_eq!(*editor.work().board(), board.with(Cell::default(), Digit::new(7)));
}

#[test]
fn typing_in_the_text_is_one_step_and_shows_the_grid_typed_in() {
    let mut editor = editor(VIJOS);
    for end in ["7 ", "7 3", "7 3", "7 4"] {
        edit_box(&mut editor, false, |_| format!("{}{end}", &VIJOS[..VIJOS.len() - 4]));
    }
    assert_eq!(editor.work().chosen(), 1);
    editor.apply(Action::Undo);
    assert_eq!(text(&editor), VIJOS);
}

#[test]
fn typing_keeps_the_bytes_that_it_does_not_touch() {
    let file =
        |cell: &str| [b"Caf\xE9\r\n", SOLVED.replacen('5', cell, 1).as_bytes(), b"\r\n"].concat();
    let mut editor = editor(file("O"));
    assert!(editor.excerpt().text().starts_with("Café\nO81"));
    edit_box(&mut editor, false, |text| text.replace('O', "5"));
    assert_eq!(editor.work().document().text().to_vec(), file("5"));
}

#[test]
fn an_output_stays_with_its_input() {
    let with_output = || {
        let mut editor = editor(VIJOS);
        editor.apply(Action::SetOutput("Right\nRight\n".into()));
        editor
    };
    let mut mended = with_output();
    edit_box(&mut mended, true, |text| text.replacen('5', "6", 1));
    edit_box(&mut mended, false, |text| format!("{text}\n{SOLVED}"));
    assert_eq!(*mended.work().your_output, "Right\nRight\n");

    let replacements: [fn(&mut Editor); 5] = [
        |editor| editor.apply(pasted(COCI)),
        |editor| editor.apply(Action::Load(Example::VijosTricky)),
        |editor| editor.apply(Action::Clear),
        |editor| edit_box(editor, true, |text| text[..200].to_string() + SOLVED),
        |editor| edit_box(editor, false, |_| COCI.into()),
    ];
    for replace in replacements {
        let mut editor = with_output();
        replace(&mut editor);
        assert_eq!(*editor.work().your_output, "");
        editor.apply(Action::Undo);
        assert_eq!(
            (&*text(&editor), editor.work().your_output.as_str()),
            (VIJOS, "Right\nRight\n")
        );
    }
}

#[test]
fn an_import_keeps_the_picked_judge_and_an_example_brings_its_own() {
    let mut editor = blank();
    editor.apply(Action::PickJudge(Judge::named("swea")));
    editor.apply(pasted(VIJOS));
    assert_eq!(output(&editor), "#1 1\n#2 0\n");
    editor.apply(Action::Load(Example::CociSample));
    assert_eq!(output(&editor), "GRESKA\n");
    editor.apply(Action::Undo);
    assert_eq!(output(&editor), "#1 1\n#2 0\n");
}

#[test]
fn a_notice_goes_when_the_user_moves_on() {
    let mut editor = blank();
    editor.apply(Action::Notify(Notice::BadLink(LinkError::Damaged)));
    editor.apply(Action::Spotlight(None));
    assert!(editor.notice().is_some());
    press(&mut editor, "1");
    assert_eq!(editor.notice(), None);
}

#[test]
fn the_history_forgets_only_the_oldest_large_texts() {
    let large = format!("{SOLVED}\n").repeat(350);
    let mut editor = editor(&large);
    (0..4).for_each(|_| editor.apply(pasted(&large)));
    (0..20).for_each(|_| press(&mut editor, "0 Home 5 Home"));
    let steps =
        std::iter::from_fn(|| editor.history().can_undo().then(|| editor.apply(Action::Undo)))
            .count();
    assert_eq!((steps, text(&editor)), (40 + 2, large));
}

fn act(editor: &mut Editor, (kind, n): (u8, usize)) {
    let csv = "1,,,,,,,,\n".repeat(9);
    let texts = [VIJOS, COCI, &VIJOS[..200], "prose", "", &csv];
    match kind {
        0 => editor.apply(pasted(texts[n % 6])),
        1 => edit_box(editor, n > 5, |_| texts[n % 6].into()),
        2 => editor.apply(Action::Choose(n % 3)),
        3 => editor.apply(Action::Clear),
        4 => editor.apply(Action::Open(Work::new(grid(SOLVED), None).into())),
        5 => editor.apply(Action::Complete(grid(SOLVED))),
        6 => editor.apply(Action::Undo),
        7 => edit_box(editor, false, |text| format!("{text}{n}")),
        8 => editor.apply(Action::TypeOutput(n.to_string())),
        _ => editor.apply(Action::Press(Key::Enter(Digit::new(n as u8)))),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn everything_undoes_and_redoes(actions in prop::collection::vec((0..12_u8, 0..12_usize), 1..20)) {
        let mut editor = blank();
        for action in actions {
            act(&mut editor, action);
            let work = editor.work();
            prop_assert_eq!(&**editor.excerpt().text(), text(&editor));
            if let (false, Some(grid)) = (work.stands_alone(), work.entry().and_then(|entry| entry.grid())) {
                prop_assert_eq!(&Grid::from(grid), work.board());
            }
        }
        let last = (text(&editor), editor.work().your_output.clone());
        let steps = std::iter::from_fn(|| editor.history().can_undo().then(|| editor.apply(Action::Undo))).count();
        prop_assert!(editor.work().is_blank());
        (0..steps).for_each(|_| editor.apply(Action::Redo));
        prop_assert_eq!((text(&editor), editor.work().your_output.clone()), last);
    }
}

#[test]
fn typed_lines_end_as_the_texts_do() {
    for line_end in ["\r\n", "\r", "\n"] {
        let mut editor = editor(format!("Ann{line_end}{SOLVED}"));
        edit_box(&mut editor, false, |shown| format!("{shown}\nBo\n"));
        assert_eq!(text(&editor), ["Ann", SOLVED, "Bo", ""].join(line_end));
    }
}

#[test]
fn the_problems_follow_an_edit_of_the_board() {
    let cells = |cells: &str| format!("{:?}", cells.chars().map(String::from).collect::<Vec<_>>());
    let line = format!(
        "[{}, {}]",
        cells(crate::testing::PUZZLE),
        cells(&crate::testing::SOLVED.replacen('4', "O", 1))
    );
    let mut editor = editor(line.replace('.', ""));
    let column = |editor: &Editor| editor.work().document().grid_problems()[0].1.place.column;
    let before = column(&editor);
    press(&mut editor, "ArrowRight ArrowRight 1");
    assert_eq!(column(&editor), before + 1);
}
