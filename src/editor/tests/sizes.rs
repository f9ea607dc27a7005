//! Boards of other sizes: reading, typing and judging them.

use super::*;
use crate::editor::notice::Notice;
use crate::editor::view::other_judge;
use crate::editor::{File, marks::Marks};
use crate::sudoku::{Alphabet, AnyRules, BoxShape, Digit, SIZES, Signs};

const HEX: &str = include_str!("../../../tests/cases/sizes/16-hex.txt");

fn empty(size: usize, alphabet: Alphabet) -> Editor {
    let rules =
        AnyRules::of_size(size).unwrap().with_signs(Signs { alphabet, is_lower_case: false });
    Editor::new(Work::new(rules.empty_grid(), None))
}

/// The cells before the cursor, and its own if that is filled.
fn typed(mut editor: Editor, keys: &str) -> String {
    press(&mut editor, keys);
    let board = editor.work().board();
    let cells = board.rules().cells().iter().take(cursor(&editor) + 1);
    let sign = |cell| board.get(cell).map_or(".".into(), |digit| board.rules().signs().of(digit));
    cells.map(sign).collect::<Vec<String>>().join(" ")
}

#[test]
fn two_figures_are_one_number_if_they_can_be_and_a_space_only_parts_them() {
    let numbers = |keys| typed(empty(16, Alphabet::Numbers), keys);
    assert_eq!(numbers("1 2 1 Space 2 Space 1 6 Space Space 1 7"), "12 1 2 16 1 7 .");
    assert_eq!(numbers("1 0 0 . a G 1 c 1 Enter 1 , 1"), "10 . . 10 16 1 12 1 1 1");
    assert_eq!(numbers("1 ArrowRight 2 1 Backspace 3 1 2 Backspace"), "1 2 3 .");
    assert_eq!(typed(empty(36, Alphabet::Numbers), "3 6 3 7 2 9 z"), "36 3 7 29 35 .");
    assert_eq!(typed(empty(16, Alphabet::NumbersFromZero), "0 1 5 1 6 ."), "0 15 1 6 . .");
}

#[test]
fn where_a_digit_is_one_sign_each_key_is_one_cell() {
    assert_eq!(typed(empty(16, Alphabet::Figures), "1 2 g 0 Space a"), "1 2 G . . A .");
    assert_eq!(typed(empty(16, Alphabet::FiguresFromZero), "1 0 f . g"), "1 0 F . .");
    assert_eq!(typed(empty(16, Alphabet::Letters), "a p 1 6 2 0"), "A P P B . .");
}

#[test]
fn both_figures_are_one_step_and_undo_forgets_a_first_one() {
    let mut editor = empty(16, Alphabet::Numbers);
    press(&mut editor, "5 1 2");
    editor.apply(Action::Undo);
    assert_eq!(typed(editor.clone(), "1"), "5 1");
    press(&mut editor, "1");
    editor.apply(Action::Undo);
    editor.apply(Action::Redo);
    assert_eq!(typed(editor, "3"), "5 3 .");
}

#[test]
fn a_clue_of_two_figures_is_typed_past_without_a_notice() {
    let mut editor = empty(16, Alphabet::Numbers);
    press(&mut editor, "1 2");
    editor.apply(Action::LockClues);
    for key in ["1", "2"] {
        press(&mut editor, key);
        assert_eq!(editor.notice(), None);
    }
    assert_eq!(typed(editor, "3"), "12 3 .");
}

#[test]
fn a_key_that_is_no_digit_of_the_board_changes_nothing_and_says_so() {
    let mut editor = empty(6, Alphabet::Numbers);
    press(&mut editor, "6 7");
    assert!(matches!(editor.notice().map(AsRef::as_ref), Some(Notice::NoDigit(6, _))));
    assert_eq!(typed(editor, "1 ArrowDown Home"), "6 1 . . . . .");
}

#[test]
fn a_key_rewrites_a_large_board_in_its_own_signs() {
    let mut editor = editor(HEX);
    press(&mut editor, "8");
    assert_eq!(text(&editor), HEX.replacen('*', "8", 1));
    assert!(headline(&editor).sentence.starts_with("Not valid"));
    assert!(output(&editor).starts_with("conflict: Row 1 has two 8s"));
}

#[test]
fn the_cursor_stays_on_a_smaller_board() {
    let mut editor = editor(format!("{HEX}\n1234\n3412\n2143\n4321\n"));
    press(&mut editor, "End");
    editor.apply(Action::Choose(1));
    assert_eq!(
        headline(&editor).sentence,
        "Grid 2 · Solved: every row, column and box has 1 to 4."
    );
    assert_eq!(cursor(&editor), 0);
}

#[test]
fn each_judge_takes_the_boards_that_its_contest_has() {
    let board =
        |size| AnyRules::of_size(size).unwrap().grid(BoxShape::usual(size).pattern().collect());
    let input = crate::notation::Format::KickStart.write(&[9, 16, 36].map(board));
    let mut editor = editor(input.replacen(" 36\n", " 999\n", 1));
    finish_reading(&mut editor);
    assert_eq!(output(&editor), "Right\nERROR\nERROR\n");
    editor.apply(Action::Choose(1));
    editor.apply(Action::PickJudge(other_judge(editor.work())));
    finish_reading(&mut editor);
    assert_eq!(output(&editor), "Case #1: Yes\nCase #2: Yes\nCase #3: No\n");
    assert_eq!(totals(&editor), ["2 Yes", "1 No"]);
    editor.apply(Action::Choose(2));
    assert!(headline(&editor).sentence.contains("holds 999, which is not from 1 to 36"));
}

#[test]
fn a_board_that_no_boxes_fit_shows_as_a_jigsaw_to_be_drawn() {
    let row = |row: usize| (0..7).map(|at| format!("{} ", (row + at) % 7 + 1)).collect::<String>();
    let editor = editor((0..7).map(|at| row(at) + "\n").collect::<String>());
    assert_eq!((headline(&editor).tone, output(&editor)), (Tone::Unsure, "ERROR\n".into()));
}

#[test]
fn the_puzzle_on_any_board_becomes_a_text_that_reads_back() {
    let alphabets = [Alphabet::Numbers, Alphabet::FiguresFromZero, Alphabet::Letters];
    for (size, alphabet) in SIZES.flat_map(|size| alphabets.map(|it| (size, it))) {
        let alphabet = if (10..=26).contains(&size) { alphabet } else { Alphabet::Numbers };
        let mut board = empty(size, alphabet).work().board().clone();
        for filled in [0, 1, size, size * size / 3, size * size] {
            for at in (0..filled).map(|nth| nth * 37 % (size * size)) {
                let (row, column) = (at / size, at % size);
                board
                    .set(Cell::at(row, column), Digit::of_value(((row + column) % size + 1) as u8));
            }
            let document = File::of_grid(&board, Marks::none(&board)).document;
            assert_eq!(document.values(0).as_ref(), Some(board.values()), "{size}, {filled}");
        }
    }
}

/// Each sample of another size, and a 6 x 6 in the notations that they lack.
fn texts() -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/sizes");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_sound = |name: &str| name.starts_with(|it: char| it.is_ascii_digit());
    let samples = paths.filter(|path| is_sound(path.file_name().unwrap().to_str().unwrap()));
    let written = |[start, gap, end, empty]: [&str; 4]| {
        let cell = |sign: char| if sign == '.' { empty.into() } else { sign.to_string() };
        let row =
            |row: &str| [start, &row.chars().map(cell).collect::<Vec<_>>().join(gap), end].concat();
        ["5.12..", "..2..4", "..4...", "...3..", "1..4..", "..61.2"].map(row).concat()
    };
    let others = [
        written(["", ",", "\r\n", ""]),
        written(["", "\t", "\n", ""]),
        written(["| ", " | ", " |\n", " "]),
        format!("<table>{}</table>", written(["<tr><td>", "</td><td>", "</td></tr>", ""])),
        format!("[{}]", written(["[\"", "\",\"", "\"],", "."]).trim_end_matches(',')),
        format!("[{}]", written(["[", ", ", "],", "null"]).trim_end_matches(',')),
    ];
    samples.map(|path| std::fs::read_to_string(path).unwrap()).chain(others).collect()
}

#[test]
fn the_text_of_any_board_follows_it_through_a_solution_and_back() {
    for before in texts() {
        let mut editor = editor(&before);
        let board = editor.work().board().clone();
        let Some(solved) = searches::solutions(&board).finish().first() else { continue };
        let cells: Vec<Cell> = board.empty_cells().iter().take(40).collect();
        for grid in [&solved, &board] {
            for &cell in &cells {
                editor.apply(Action::MoveTo(cell));
                editor.apply(Action::Press(Key::Enter(grid.get(cell))));
                assert!(editor.work().is_in_step(), "{cell:?} of\n{}", text(&editor));
            }
        }
        assert_eq!(editor.work().board().values(), board.values());
    }
}
