use super::*;
use crate::notation::Format;
use crate::testing::SOLVED;

fn vijos(grids: usize) -> String {
    Format::Vijos.write(&vec![grid(SOLVED); grids])
}

/// With the first 4 of this line typed as a letter.
fn with_slip(text: &str, line: usize) -> String {
    let slip = |(at, row): (usize, &str)| {
        if at + 1 == line { row.replacen('4', "O", 1) } else { row.into() }
    };
    text.split_inclusive('\n').enumerate().map(slip).collect()
}

fn type_over_selection(editor: &mut Editor, typed: &str) {
    let mark = editor.excerpt().mark().clone();
    assert!(mark.is_selected);
    edit_box(editor, false, |text| {
        [&text[..mark.span.start], typed, &text[mark.span.end..]].concat()
    });
}

#[test]
fn the_box_shows_whole_lines_around_the_chosen_grid() {
    for line_end in ["\n", "\r\n", "\r"] {
        let mut editor = editor(format!("{SOLVED}{line_end}").repeat(1000));
        editor.apply(Action::Choose(500));
        press(&mut editor, "9");
        let (shown, mark) = (editor.excerpt().text(), editor.excerpt().mark());
        assert!(shown.len() < 5000 && shown.split('\n').all(|line| line[1..] == SOLVED[1..]));
        assert_eq!(shown[mark.span.clone()], SOLVED.replacen('5', "9", 1));
    }
}

#[test]
fn a_window_into_one_long_line_has_whole_characters() {
    for padding in 0..3 {
        let mut editor =
            editor(format!("\"{SOLVED}\",{}\"数独数独数独\",", " ".repeat(padding)).repeat(500));
        editor.apply(Action::Choose(250));
        let shown = editor.excerpt().text();
        assert!(
            shown.len() < 5000 && shown.chars().all(|c| c.is_ascii() || "数独".contains(c)),
            "{shown}"
        );
    }
}

#[test]
fn a_slip_deep_in_a_long_text_is_mended_by_typing() {
    for line_end in ["\n", "\r\n"] {
        let slipped = with_slip(&vijos(300), 2492).replace('\n', line_end);
        let mut editor = editor(&slipped);
        let piece = editor.work().piece;
        editor.apply(Action::ShowProblem(Some(249)));
        type_over_selection(&mut editor, "4");
        assert_eq!(output(&editor), "Right\n".repeat(300));
        assert_eq!(text(&editor), vijos(300).replace('\n', line_end));
        assert_eq!((editor.work().piece, editor.work().chosen()), (piece, 249));
        editor.apply(Action::Undo);
        assert_eq!(text(&editor), slipped);
    }
}

#[test]
fn the_window_holds_still_while_lines_come_and_go() {
    let mut editor = editor(vijos(300));
    editor.apply(Action::Choose(100));
    let before = editor.excerpt().text().to_string();
    edit_box(&mut editor, false, |text| format!("# note\n{text}"));
    assert_eq!(**editor.excerpt().text(), format!("# note\n{before}"));
    // Most of a window is not most of the text.
    edit_box(&mut editor, false, |text| text[163 * 20 + 7..].into());
    assert_eq!(text(&editor).len(), vijos(300).len() - 163 * 20);
}

#[test]
fn the_board_can_be_edited_before_the_rest_is_read_again() {
    let mut editor = editor(vijos(300));
    let value = editor.excerpt().text().replacen("300\n5", "300\n6", 1);
    editor.apply(Action::EditInput(BoxEdit { value, was_all_selected: false }));
    let outdated = Document::clone(editor.work().document()).read_to_end();
    assert!(!editor.work().document().is_read());

    press(&mut editor, "5");
    editor.apply(Action::FinishReading(outdated.into()));
    finish_reading(&mut editor);
    assert_eq!((text(&editor), output(&editor)), (vijos(300), "Right\n".repeat(300)));
}

#[test]
fn a_long_paste_goes_where_the_caret_was() {
    let insert = |editor: &Editor| {
        let text = format!("{SOLVED}\n").repeat(1000).as_str().into();
        Action::Insert { into: editor.work().document().clone(), over: 82..82, text }
    };
    let mut editor = editor(format!("{SOLVED}\n{:.<81}\n", 1));
    let (piece, late) = (editor.work().piece, insert(&editor));
    editor.apply(insert(&editor));
    finish_reading(&mut editor);
    assert_eq!(
        (output(&editor), editor.work().piece),
        ("solved\n".repeat(1001) + "incomplete\n", piece)
    );

    editor.apply(late);
    assert_ne!(editor.work().piece, piece);
}

#[test]
fn a_grid_that_is_chosen_before_it_has_been_read_comes_to_the_board_then() {
    let mut editor = editor(vijos(300));
    let value = editor.excerpt().text().replacen("300\n5", "300\n6", 1);
    editor.apply(Action::EditInput(BoxEdit { value, was_all_selected: false }));
    editor.apply(Action::Choose(249));
    assert_eq!(headline(&editor).sentence, "Grid 250 · Reading…");
    finish_reading(&mut editor);
    assert_eq!((editor.work().chosen(), editor.work().grid().cloned()), (249, Some(grid(SOLVED))));
}
