//! Boards of other sizes.

use proptest::prelude::*;

use super::*;
use crate::notation::{Content, Stated};
use crate::sudoku::BoxShape;
use crate::testing::seeded;

type Table = Vec<Vec<String>>;

/// A solved board with every third cell empty, or nearly so.
fn puzzle(size: usize, seed: usize) -> Vec<u8> {
    let relabelled = |digit: u8| ((usize::from(digit) * (size - 1) + seed) % size + 1) as u8;
    let cells = BoxShape::usual(size).pattern().enumerate();
    cells
        .map(
            |(at, digit)| {
                if (at + at / size + seed).is_multiple_of(3) { 0 } else { relabelled(digit) }
            },
        )
        .collect()
}

fn table(values: &[u8], sign: fn(u8) -> String) -> Table {
    values.chunks(values.len().isqrt()).map(|row| row.iter().copied().map(sign).collect()).collect()
}

fn figure(value: u8) -> String {
    char::from_digit(value.into(), 36).unwrap().to_string()
}

fn number(value: u8) -> String {
    value.to_string()
}

/// The last three are for sizes above 9.
const SPELLINGS: [fn(u8) -> String; 6] = [
    number,
    |value| if value == 0 { ".".into() } else { number(value) },
    |value| format!("{value:02}"),
    |value| figure(value).to_uppercase(),
    |value| if value == 0 { "*".into() } else { figure(value - 1) },
    |value| if value == 0 { "_".into() } else { figure(value + 9).to_uppercase() },
];

fn lines(table: &Table, before: &str, between: &str, after: &str) -> String {
    table.iter().map(|row| [before, &row.join(between), after].concat()).collect()
}

fn framed(table: &Table, shape: BoxShape) -> String {
    let line = |row: &Vec<String>| {
        let boxes: Vec<_> = row.chunks(shape.columns).map(|cells| cells.join(" ")).collect();
        format!("| {} |\n", boxes.join(" | "))
    };
    let bands = table
        .chunks(shape.rows)
        .map(|band| band.iter().map(line).collect::<String>() + "+-----+\n");
    "+-----+\n".to_owned() + &bands.collect::<String>()
}

const LAYOUTS: [fn(&Table) -> String; 12] = [
    |table| lines(table, "", " ", "\n"),
    |table| format!("{}\n{}", table.len(), lines(table, "", " ", " \r\n")),
    |table| lines(table, "", ",", "\n"),
    |table| lines(table, "\"", "\";\"", "\";\n"),
    |table| lines(table, "", "\t", "\n"),
    |table| lines(table, "", " ", " ") + "\n",
    |table| framed(table, BoxShape::usual(table.len())),
    |table| format!("int grid[][] = {{\n{}}};\n", lines(table, "  {", ", ", "},\n")),
    |table| format!("{{\"board\": [{}]}}\n", lines(table, "[\"", "\", \"", "\"],")),
    |table| format!("<table>{}</table>\n", lines(table, "<tr><td>", "</td><td>", "</td></tr>\n")),
    |table| format!("<pre>\n{}</pre>\n", lines(table, "", " ", "\n")),
    |table| "|".repeat(table.len() + 1) + "\n|---|---|\n" + &lines(table, "| ", " | ", " |\n"),
];

/// The values of each grid of any size, with `None` for an unreadable one.
fn boards(text: &str) -> Vec<Option<Vec<u8>>> {
    let entries = read_in_chunks(text.as_bytes(), usize::MAX).0;
    entries.iter().map(|entry| entry.values().map(Vec::from)).collect()
}

fn classic() -> Option<Vec<u8>> {
    Some(grid(PUZZLE).values().into())
}

fn size() -> impl Strategy<Value = usize> {
    prop::sample::select(&[4, 6, 8, 10, 12, 16, 25][..])
}

#[test]
fn an_8_x_8_board_with_numbered_rows_and_columns_gets_no_verdict_as_a_classic_grid() {
    let sign = |value| if value == 0 { String::new() } else { number(value) };
    let numbered = |corner: &str, top: u8, left: u8| -> Table {
        let heading = [corner.to_owned()].into_iter().chain((top..top + 8).map(number)).collect();
        let rows = table(&puzzle(8, 1), sign).into_iter().zip(left..);
        let rows = rows.map(|(row, label)| [vec![number(label)], row].concat());
        [heading].into_iter().chain(rows).collect()
    };
    for layout in [2, 4, 9].map(|layout| LAYOUTS[layout]) {
        for (top, left) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let text = layout(&numbered("", top, left));
            assert!(matches!(faults(&text)[..], [(1, _, Fault::NumberedBoard)]), "{text}");
            assert_eq!(boards(&layout(&numbered(".", top, left)))[0].as_ref().unwrap().len(), 81);
        }
        // Also where the grids before it have taught the fast path this layout.
        let grid = layout(&table(grid(PUZZLE).values(), sign)) + "\n";
        let text = [grid.repeat(20), layout(&numbered("", 1, 1)), "\n".into(), grid].concat();
        assert_eq!(boards(&text)[19..], [classic(), None, classic()]);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_layout_and_spelling_reads_alone_and_beside_a_classic_grid(
        size in size(), seed in 0..99_usize, layout in 0..LAYOUTS.len(), spelling in 0..SPELLINGS.len()
    ) {
        // Eight fields and a last delimiter are nine, and 0 to 9 alone look like a classic grid's digits.
        prop_assume!((size, layout) != (8, 3) && (size, spelling) != (10, 4));
        let values = puzzle(size, seed);
        let text = LAYOUTS[layout](&table(&values, SPELLINGS[if size < 9 { spelling % 3 } else { spelling }]));
        prop_assert_eq!((boards(&text), scraps(&text)), (vec![Some(values.clone())], vec![]), "{}", text);
        let mixed = [&text, "\n", &rows(PUZZLE, " ", "0"), "\n", &text].concat();
        prop_assert_eq!(boards(&mixed), [Some(values.clone()), classic(), Some(values)], "{}", mixed);
        check_all(mixed.as_bytes());
    }

    #[test]
    fn a_slip_makes_only_its_own_board_unreadable(
        size in size(), layout in prop::sample::select(&[0, 2, 4, 8, 9][..]), at in any::<prop::sample::Index>(), slip in 0..4
    ) {
        let values = puzzle(size, 1);
        let (sound, at) = (table(&values, number), at.index(size * size));
        let mut slipped = sound.clone();
        match slip {
            0 => drop(slipped[at / size].remove(at % size)),
            1 => slipped[at / size][at % size] = "99".into(),
            2 => slipped[at / size][at % size] = "@".into(),
            _ => drop(slipped.remove(at / size)),
        }
        // Nine cells in a row, or nine rows, are left to the reader of classic grids.
        prop_assume!(size != 10 || matches!(slip, 1 | 2));
        let text = [&sound, &slipped, &sound].map(LAYOUTS[layout]).join("\n");
        prop_assert_eq!(boards(&text), [Some(values.clone()), None, Some(values)], "{}", text);
    }

    #[test]
    fn damaged_boards_keep_the_invariants(
        size in size(), layout in 0..LAYOUTS.len(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, "[0-9A.,|\\[\\]\t\n\r -]{0,3}"), 0..4),
    ) {
        let mut text = LAYOUTS[layout](&table(&puzzle(size, 0), number)).repeat(2);
        for (at, removed, added) in damage {
            let at = at.index(text.len());
            text.replace_range(at..text.len().min(at + removed), &added);
        }
        check_all(text.as_bytes());
    }

    #[test]
    fn a_table_of_any_shape_keeps_the_invariants(
        width in prop_oneof![0..3_usize, 0..13_usize],
        rows in prop::collection::vec((prop::collection::vec("[0-4A.)]?", 13), prop::option::weighted(0.2, 0..13_usize)), 0..13),
    ) {
        let table: Table = rows.into_iter().map(|(cells, other)| cells[..other.unwrap_or(width)].into()).collect();
        let array = format!("[{}]\n", lines(&table, "[", ",", "],").trim_end_matches(','));
        check_all(array.as_bytes());
        for layout in [0, 2, 4, 8, 9, 10, 11] {
            check_all(LAYOUTS[layout](&table).as_bytes());
        }
    }
}

#[test]
fn rows_without_cells_are_no_board() {
    for text in ["[[],[],[],[]]", "<table><tr></tr><tr></tr><tr></tr><tr></tr></table>"] {
        assert_eq!(boards(text), []);
    }
    check_all(b"1 2 3 4\n) 1 2 | 3 4 |\n");
}

fn hex(sign: fn(u8) -> String, keep: fn(u8) -> bool) -> String {
    let values: Vec<u8> =
        puzzle(16, 0).into_iter().map(|it| if keep(it) { it } else { 0 }).collect();
    lines(&table(&values, sign), "", "", "\n")
}

#[test]
fn an_ambiguous_spelling_is_said() {
    let dotted = |value| if value == 0 { ".".into() } else { figure(value) };
    assert_eq!(scraps(&hex(dotted, |value| value < 16)), [(1, Fault::CountedFromOne("g".into()))]);
    let with_both = hex(dotted, |_| true).replacen('5', "0", 1);
    assert!(matches!(faults(&with_both)[..], [(1, _, Fault::UnclearZero(_))]));

    let solved: Vec<u8> = BoxShape::usual(16).pattern().collect();
    let from_zero = lines(&table(&solved, |value| figure(value - 1)), "", "", "\n");
    assert_eq!((boards(&from_zero), scraps(&from_zero)), (vec![Some(solved.clone())], vec![]));
    let in_numbers = lines(&table(&solved, |value| number(value - 1)), "", " ", "\n");
    assert_eq!(scraps(&in_numbers), [(1, Fault::ZerosTakenAsEmpty("16".into()))]);
}

#[test]
fn a_message_has_the_boards_own_signs() {
    let found = Fault::NotADigit { found: "Q".into(), first: "A".into(), last: "P".into() };
    assert!(
        matches!(&faults(&hex(SPELLINGS[5], |_| true).replacen('B', "Q", 1))[..], [(_, _, fault)] if *fault == found)
    );
}

#[test]
fn bars_and_borders_give_the_boxes() {
    let (shape, table) = (BoxShape { rows: 3, columns: 2 }, table(&puzzle(6, 0), number));
    let stated = |text: &str| match read_in_chunks(text.as_bytes(), usize::MAX).0.remove(0).content
    {
        Content::Board { board, .. } => board.stated,
        other => panic!("{other:?}"),
    };
    assert_eq!(stated(&framed(&table, shape)), Stated::Boxes(shape));
    assert_eq!(stated(&framed(&table, shape).replace("+-----+\n", "")), Stated::Boxes(shape));
    assert_eq!(stated(&lines(&table, "", " ", "\n")), Stated::Nothing);
}

#[test]
fn a_small_matrix_beside_a_classic_grid_is_none() {
    let counting = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n";
    let identity = "[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]\n";
    for matrix in [counting, identity] {
        is_clean(&[matrix, "\n", &rows(PUZZLE, " ", "0"), "\n", matrix].concat(), &[PUZZLE]);
    }
    let shifted = [&rows(PUZZLE, " ", "0"), "\n1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n"].concat();
    assert_eq!(
        (boards(&shifted), scraps(&shifted)),
        (vec![classic()], vec![(11, Fault::Matrix(4))])
    );
    assert!(matches!(faults(counting)[..], [(2, 1, Fault::NotADigit { .. })]));
}

#[test]
fn a_slip_in_a_classic_grid_never_makes_it_another_size() {
    let sparse =
        "000000010400000000020000000000050407008000300001090000300400200050100000000806000";
    for length in [16, 36, 64] {
        reads(&format!("{SOLVED}\n{}\n{SOLVED}\n", &sparse[..length]), &[SOLVED, "", SOLVED]);
    }
    let (start, end) = sparse.split_at(36);
    reads(&format!("{SOLVED}\n{start}\n{end}\n"), &[SOLVED, sparse]);
    let labelled = rows(SOLVED, ",", "")
        .lines()
        .zip(0..)
        .map(|(row, at)| format!("{at},{row}\n"))
        .collect::<Vec<_>>();
    assert_eq!(boards(&[&labelled[..4], &labelled[3..]].concat().concat()), [None]);
}

#[test]
fn a_bank_of_small_runs_is_no_large_board_and_a_short_one_keeps_its_place() {
    let (values, run) = (Some(puzzle(4, 0)), lines(&table(&puzzle(4, 0), number), "", "", ""));
    assert_eq!(boards(&format!("{run}\n").repeat(16)), vec![values.clone(); 16]);
    assert_eq!(boards(&format!("{0}\n{run}\nAnn,{0}\n", &run[1..])), [None, values, None]);
}

#[test]
fn boards_with_nothing_between_them_fill_more_than_a_window() {
    let text = lines(&table(&puzzle(16, 0), number), "", " ", "\n").repeat(500);
    assert_eq!(boards(&text), vec![Some(puzzle(16, 0)); 500]);
}

#[test]
fn a_sheet_may_have_a_title_and_hold_floats() {
    for size in [4, 6, 8, 16, 25] {
        let values = puzzle(size, 1);
        let float = |value| if value == 0 { "NaN".into() } else { format!("{value}.0") };
        let saved = lines(&table(&values, float), "", ",", "\n");
        let room = ",".repeat(size - 1);
        let titled = format!("Weekly puzzle{room}\n{room}\n{saved}Good luck{room}\n");
        let spaced = lines(&table(&values, |value| format!("{value}.0")), "", " ", "\n");
        for text in [saved, titled, spaced] {
            assert_eq!(boards(&text), [Some(values.clone())], "{text}");
        }
    }
}

#[test]
fn an_empty_board_of_the_largest_size_is_read() {
    for separator in ["", " "] {
        let text = lines(&table(&[0; 1296], number), "", separator, "\n");
        assert_eq!(boards(&text), [Some(vec![0; 1296])]);
    }
}

#[test]
fn a_nearly_empty_run_reads_the_same_however_its_file_ends() {
    for (run, first) in [(format!("{:.<256}", "0F"), [1, 16]), ("0".repeat(1296), [0, 0])] {
        for end in ["", "\n", "\r\n\r\n", "\nGood luck\n"] {
            let text = [&run, end].concat();
            assert!(matches!(&boards(&text)[..], [Some(values)] if values[..2] == first), "{text}");
            check_all(text.as_bytes());
        }
    }
}

#[test]
fn the_example_in_the_manual_reads() {
    let (_, rest) = include_str!("../../../docs/rules.md").split_once("```text").unwrap();
    let found = boards(rest.split_once("```").unwrap().0);
    assert!(matches!(&found[..], [Some(values)] if values[..6] == [1, 2, 3, 0, 0, 6]));
}
