//! Kinds of text that are more than a style of row: sizes, code, comments, grids side by side.

use super::{PUZZLE, faults, grids, is_clean, reads, rows, scraps, without_line};
use crate::invariants::read_in_chunks;
use crate::notation::{Fault, Format, Notation};
use crate::testing::{SOLVED, grid};

fn side_by_side(left: &str, between: &str, right: &str) -> String {
    left.lines().zip(right.lines()).flat_map(|(left, right)| [left, between, right, "\n"]).collect()
}

#[test]
fn a_number_above_a_grid_may_be_its_size_or_its_place() {
    let (puzzle, solved) = (rows(PUZZLE, " ", "0"), rows(SOLVED, " ", ""));
    let is_counted = |text: &str| read_in_chunks(text.as_bytes(), 7).0[0].counted;
    for text in [format!("9\n{puzzle}\n"), format!("9 9\n{puzzle}")] {
        is_clean(&text, &[PUZZLE]);
        assert!(!is_counted(&text));
    }
    for [first, second] in [["1", "2"], ["0", "1"], ["9", "9"], ["2\n3", "3"], ["2\n9 9", "9 9"]] {
        let text = format!("{first}\n{puzzle}\n{second}\n{solved}");
        is_clean(&text, &[PUZZLE, SOLVED]);
        assert_eq!(is_counted(&text), first.starts_with('2'));
    }
    assert!(is_counted(&format!("9\n{}", solved.repeat(9))));
    assert_eq!(faults(&format!("1O\n{solved}")), [(1, 1, Fault::NotACount("1O".into()))]);
}

#[test]
fn grids_may_stand_side_by_side() {
    let frame = |cells| Format::Coci.write(&[grid(cells)]);
    for (left, between, right) in [
        (rows(PUZZLE, ",", ""), ",,", rows(SOLVED, ",", "")),
        (rows(PUZZLE, "\t", ""), "\t\t\t", rows(SOLVED, "\t", "")),
        (rows(PUZZLE, "", "."), " ", rows(SOLVED, "", "")),
        (rows(PUZZLE, " ", "0"), " => ", rows(SOLVED, " ", "")),
        (frame(PUZZLE), "   ", frame(SOLVED)),
    ] {
        let text = side_by_side(&left, between, &right);
        is_clean(&text, &[PUZZLE, SOLVED]);
        reads(&format!("{}\n{text}", without_line(&text, 4)), &["", "", PUZZLE, SOLVED]);
    }
}

#[test]
fn an_open_brace_above_a_grid_does_not_make_it_a_list() {
    let frame = format!("int main() {{\n{}", Format::Coci.write(&[grid(PUZZLE)]));
    assert_eq!(read_in_chunks(frame.as_bytes(), 9).0[0].notation, Notation::Coci);
    is_clean(&format!("int main() {{\n{}", rows(PUZZLE, ",", "")), &[PUZZLE]);
}

#[test]
fn numbers_in_the_code_around_a_grid_are_text() {
    let code = "/* Copyright (C) 1991-2022\n * version 1.6.39 */\nmask = 0x100000;\nprocess.exit(1);\ni += 1\n".repeat(6);
    let code = code + "\t\t\t\t\t\t\t\tif (\n\t\t\t\t\t\t\t\t\tfound\n\t\t\t\t\t\t\t\t) {\n";
    let code = code + &"CVE-2019-1349, ".repeat(4) + "\n";
    is_clean(
        &format!("{code}{}{code}done();\n", Format::Strings.write(&[grid(PUZZLE)])),
        &[PUZZLE],
    );
}

#[test]
fn a_string_may_hold_any_notation() {
    for text in [
        rows(PUZZLE, ",", ""),
        Format::Coci.write(&[grid(PUZZLE)]),
        Format::Strings.write(&[grid(PUZZLE)]),
    ] {
        is_clean(&serde_json::json!({ "g": text }).to_string(), &[PUZZLE]);
    }
}

#[test]
fn cells_that_share_a_character_or_have_none_can_be_edited() {
    is_clean(&PUZZLE.replace("...", "…"), &[PUZZLE]);
    is_clean(&PUZZLE.replace('7', "+7"), &[PUZZLE]);
    is_clean(&rows(PUZZLE, ", ", "-1"), &[PUZZLE]);
    is_clean(
        &rows(PUZZLE, "\t", "").lines().flat_map(|row| [row.trim_end(), "\n"]).collect::<String>(),
        &[PUZZLE],
    );
}

#[test]
fn an_open_frame_may_have_lost_the_spaces_at_its_ends() {
    let frame = Format::Coci.write(&[grid(PUZZLE)]).replace('.', " ");
    is_clean(
        &frame.lines().flat_map(|line| [line[1..12].trim_end(), "\n"]).collect::<String>(),
        &[PUZZLE],
    );
}

#[test]
fn comments_are_read_only_if_there_is_nothing_else() {
    let commented: String =
        rows(PUZZLE, " ", ".").lines().map(|row| format!("# {row}\n")).collect();
    is_clean(&commented, &[PUZZLE]);
    is_clean(&format!("{commented}{SOLVED}\n"), &[SOLVED]);
}

#[test]
fn scraps_are_reported_and_a_cut_grid_keeps_its_place() {
    let solved = rows(SOLVED, " ", "");
    let between = format!("{solved}\n5 3 4\n\n{solved}");
    reads(&between, &[SOLVED; 2]);
    assert_eq!(scraps(&between), [(11, Fault::Scrap("5 3 4".into()))]);
    assert_eq!(faults(&format!("{solved}\n5 3 4")), [(11, 1, Fault::CutShort("5 3 4".into()))]);
    // A piece that is laid out otherwise is not the start of a grid.
    let json = format!("[[{}]]\n", rows(SOLVED, ",", "").trim_end().replace('\n', "],["));
    for (grid, piece) in
        [(format!("{SOLVED}\n"), "1 2 3 4 5 6"), (solved, "534678"), (json, "1,2,3")]
    {
        reads(&format!("{grid}\n{piece}\n"), &[SOLVED]);
    }
    let link = |cells: &str| format!("https://example.org/?g={cells}\n");
    reads(&[link(SOLVED), link("581"), link(SOLVED)].concat(), &[SOLVED, "", SOLVED]);
    reads(&format!("{}\n{}\n{SOLVED}", &SOLVED[..50], &SOLVED[50..]), &["", SOLVED]);
}

#[test]
fn a_line_break_in_a_one_line_grid_makes_one_unreadable_grid() {
    let matrix = format!("A = [{}];", rows(PUZZLE, " ", "0").trim_end().replace('\n', ";"));
    for line in [matrix, format!("17,{SOLVED},4.5"), format!("{SOLVED}  ED=7.2/1.2/1.2")] {
        for at in 9..78 {
            let text = format!("{line}\n{}\n{}\n{line}\n", &line[..at], &line[at..]);
            assert_eq!(super::grids(&text).len(), 3, "{text}");
        }
    }
}

#[test]
fn a_row_after_words_is_reported_if_the_grid_below_has_no_room_for_it() {
    let text = format!("Ann: 509000070\n{}", rows(SOLVED, "", ""));
    assert_eq!(scraps(&text), [(1, Fault::Scrap("509000070".into()))]);
}

#[test]
fn a_grid_among_words_is_not_lost_when_a_row_is_wrapped() {
    for separator in [" ", ""] {
        let script: String = rows(SOLVED, separator, "")
            .lines()
            .map(|row| format!("echo \"{row}\" >> in.txt\n"))
            .collect();
        let middle = script.len() / 2 - 4;
        let wrapped = format!("{}\n{}", &script[..middle], &script[middle..]);
        reads(&format!("{wrapped}\n{script}"), &["", SOLVED]);
    }
}

#[test]
fn messages_quote_what_was_typed() {
    let sheet = rows(PUZZLE, ",", "");
    for typed in ["#DIV/0!", "#N/A", "１２", "six"] {
        assert_eq!(faults(&sheet.replacen('6', typed, 1)), [(2, 1, Fault::NotACell(typed.into()))]);
    }
    let spaced = rows(SOLVED, " ", "").replacen('8', "8/9", 1);
    assert_eq!(faults(&spaced), [(1, 3, Fault::NotACell("8/9".into()))]);
    let packed = without_line(&rows(SOLVED, "", ""), 9);
    assert_eq!(
        faults(&format!("{packed}tel: 555123456")),
        [(9, 1, Fault::UnlikeRow("tel: 555123456".into()))]
    );
}

#[test]
fn a_slip_at_either_end_of_a_row_is_not_taken_for_dressing() {
    let (first, last) = (9, 17);
    let mut cells: Vec<String> = SOLVED.chars().map(String::from).collect();
    for (separator, slips) in [
        (" ", &["8/9", "8:9", "8=9"][..]),
        (",", &["8/9", "8 / 9", "@", "&", "!", "n/a", "=SUM(A1:A9)"]),
        ("\t", &["8/9", "%", ","]),
    ] {
        for (typed, at) in slips.iter().flat_map(|typed| [(typed, first), (typed, last)]) {
            let digit = std::mem::replace(&mut cells[at], typed.to_string());
            let text: String = cells.chunks(9).map(|row| row.join(separator) + "\n").collect();
            cells[at] = digit;
            assert!(matches!(&faults(&text)[..], [(2, _, _)]), "{text}");
        }
    }
    let sheet = rows(PUZZLE, ",", "");
    assert_eq!(faults(&sheet.replacen('6', "6%", 1)), [(2, 1, Fault::NotACell("6%".into()))]);
    let labelled: String =
        sheet.lines().zip(1..).map(|(row, n)| format!("r{n}={row};\n")).collect();
    is_clean(&labelled, &[PUZZLE]);
}

#[test]
fn labels_may_differ_from_grid_to_grid_but_hide_no_slip() {
    let labels = ["easy", "hard", "diabolical", "0f3a9c", "123456789012", "medium"];
    let bank: String = labels.iter().flat_map(|label| [label, " ", PUZZLE, " 4.5\n"]).collect();
    is_clean(&bank, &[PUZZLE; 6]);
    assert_eq!(faults(&format!("{bank}easy 5{PUZZLE} 4.5\n")), [(7, 6, Fault::RunLength(82))]);

    let packed = rows(SOLVED, "", "");
    let titled = |title: &str| format!("{title}\n{packed}\n");
    let text = ["Easy", "Hard", "Medium", "Evil", "123456789"].map(titled).concat();
    reads(&text, &[SOLVED, SOLVED, SOLVED, SOLVED, ""]);
}

#[test]
fn a_sheet_may_be_as_wide_as_a_spreadsheet() {
    let room = ",".repeat(16_383) + "\n";
    let sheet = rows(PUZZLE, ",", "").replace('\n', &room[8..]);
    reads(&format!("{sheet}{room}{sheet}{}", room.repeat(40)), &[PUZZLE; 2]);
    reads(&rows(PUZZLE, ",", "").replace('\n', &room[16_383 - 72..]), &[PUZZLE]);
}

#[test]
fn an_empty_row_of_dashes_is_a_row_with_room_around_it_too() {
    let cells = format!("{}.........{}", &PUZZLE[..36], &PUZZLE[45..]);
    let sheet: String = rows(&cells, ";", "_").lines().map(|row| format!(";{row};;\n")).collect();
    is_clean(&sheet, &[&cells]);
}

#[test]
fn a_band_of_three_frames_is_no_grid() {
    let band = |line: &str| [line; 3].join("     ") + "\n";
    let line = |row: &str| {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        let boxes: Vec<String> = cells.chunks(3).map(|three| three.join("  ")).collect();
        band(&format!("| {} |", boxes.join(" | ")))
    };
    let lines: Vec<String> = rows(PUZZLE, "", "x").lines().map(line).collect();
    let bands: Vec<String> = lines.chunks(3).map(<[String]>::concat).collect();
    let read = grids(&bands.join(&band(&"-".repeat(31))));
    assert!(!read.is_empty() && read.iter().flatten().all(|it| *it == grid(PUZZLE)), "{read:?}");
}

#[test]
fn a_number_may_be_joined_to_a_run_with_slashes() {
    let run = rows(PUZZLE, "", "0").trim_end().replace('\n', "/");
    reads(&format!("1){run}\n12:{run}\n"), &[PUZZLE; 2]);
}

#[test]
fn the_grids_that_testers_make_are_read_in_any_dress() {
    let (counting, zeros) = ("123456789".repeat(9), "0".repeat(81));
    let quoted: String =
        rows(&counting, " ", "0").lines().map(|row| format!("> {row}\n")).collect();
    reads(&format!("  0 1 2 3 4 5 6 7 8\n{quoted}"), &[&counting]);
    let lines = |cells: &str| rows(cells, ",", "0").lines().map(String::from).collect::<Vec<_>>();
    let beside: String = lines(&zeros)
        .iter()
        .zip(lines(PUZZLE))
        .map(|(left, right)| format!("{left},,{right}\n"))
        .collect();
    reads(&beside, &[&zeros, PUZZLE]);
    reads(
        &format!("{PUZZLE}\n\n{}\n{SOLVED}\n", rows(&".".repeat(81), ",", "")),
        &[PUZZLE, &zeros, SOLVED],
    );
}
