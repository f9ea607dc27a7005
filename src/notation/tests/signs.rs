//! Unusual signs: as the mark of an empty cell, as a slip, and in grids that are not read.

use super::{PUZZLE, faults, is_clean, reads, refusal, rows, without_line};
use crate::invariants::read_in_chunks;
use crate::notation::{Fault, Format, Notation};
use crate::testing::{SOLVED, grid};

/// With an empty row, a full one, and one with a single empty cell.
const UNEVEN: &str =
    "53..7.............98....76.8597.14234268537917...2...6.6....28....419..5....8..79";

#[test]
fn one_sign_that_fills_all_empty_cells_is_their_mark() {
    for sign in ["—", "~", "O", "@", "#", "=", "/", "○", "空", "🟦", "missing", "N/A", "--"]
    {
        let mut texts = vec![rows(UNEVEN, " ", sign), rows(UNEVEN, ",", sign)];
        texts.push(rows(UNEVEN, ", ", sign).lines().map(|row| format!("- [{row}]\n")).collect());
        if sign.chars().count() == 1 {
            let frame = Format::Coci.write(&[grid(UNEVEN)]);
            texts.extend([
                rows(UNEVEN, "", sign),
                format!("7,{UNEVEN}\n").replace('.', sign),
                frame.replace('.', sign),
            ]);
        }
        for text in texts {
            reads(
                &format!("{SOLVED}\n{text}\n{text}\n{SOLVED}"),
                &[SOLVED, UNEVEN, UNEVEN, SOLVED],
            );
        }
    }
    is_clean(&rows(UNEVEN, "", " "), &[UNEVEN]);
    let spaced = UNEVEN.replace('.', " ");
    let strings =
        serde_json::json!({"rows": rows(UNEVEN, "", " ").lines().collect::<Vec<_>>()}).to_string();
    for text in [
        format!("{spaced}\n"),
        format!("grid = '{spaced}'\n"),
        format!("{{\"grid\": \"{spaced}\"}}"),
        strings,
    ] {
        reads(&format!("{text}\n{SOLVED}"), &[UNEVEN, SOLVED]);
    }
    is_clean(&rows(PUZZLE, "", "+"), &[PUZZLE]);
}

#[test]
fn spaces_between_cells_boxes_or_rows_are_no_cells_in_a_run_that_is_81_long_by_a_slip() {
    for size in [1, 3, 9] {
        let groups: Vec<&str> = (0..81).step_by(size).map(|at| &SOLVED[at..at + size]).collect();
        refusal(&groups.join(" ")[..81]);
    }
    let rows = rows(SOLVED, "", ".").replace('\n', " ");
    refusal([&rows[..31], &rows[39..89]].concat());
}

#[test]
fn such_a_sign_alone_or_beside_another_mark_is_a_slip() {
    for text in [
        SOLVED.replacen('4', "O", 1),
        PUZZLE.replacen('.', "O", 5),
        PUZZLE.replace('.', "O").replacen('O', "0", 1),
    ] {
        assert_eq!(refusal(rows(&text, " ", ".")), Fault::NotACell("O".into()));
    }
}

#[test]
fn a_sign_for_a_digit_of_a_contest_input_is_named_and_the_judge_stays() {
    for (format, cells) in
        [(Format::Vijos, SOLVED), (Format::Vijos, PUZZLE), (Format::Coci, PUZZLE)]
    {
        let text = format.write(&[grid(cells); 2]);
        let digits = text
            .match_indices(|sign: char| sign.is_ascii_digit())
            .skip(usize::from(format == Format::Vijos));
        for ((at, _), sign) in digits
            .flat_map(|digit| ["(", ")", ",", "[", "<", "\"", ";", "#"].map(|sign| (digit, sign)))
        {
            let typed = [&text[..at], sign, &text[at + 1..]].concat();
            let (entries, summary, _) = read_in_chunks(typed.as_bytes(), usize::MAX);
            let problems: Vec<_> = entries
                .iter()
                .filter_map(|entry| entry.content.problem())
                .map(|it| (&it.fault, &it.place.span))
                .collect();
            assert_eq!(problems, [(&Fault::NotACell(sign.into()), &(at..at + 1))], "{typed}");
            let kind = (
                entries.len(),
                entries[0].counted,
                entries[0].notation == Notation::Coci,
                summary.problem,
            );
            assert_eq!(kind, (2, format == Format::Vijos, format == Format::Coci, None), "{typed}");
        }
    }
}

#[test]
fn what_is_laid_out_like_a_grid_is_refused_whatever_its_signs() {
    for numerals in ["abcdefghi", "一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨"] {
        let spell = |text: String| -> String {
            let numeral = |sign: char| numerals.chars().nth(sign.to_digit(10)? as usize - 1);
            text.chars().map(|sign| numeral(sign).unwrap_or(sign)).collect()
        };
        for cells in [PUZZLE, SOLVED] {
            for text in
                [cells.into(), rows(cells, "", "."), rows(cells, " ", "."), rows(cells, ",", "")]
            {
                refusal(spell(text));
            }
        }
    }
    refusal(PUZZLE.replacen('.', "~", 20).replace('.', "@"));
    refusal(rows(PUZZLE, " ", "'"));
    refusal(rows(&PUZZLE.replace('.', "\0"), " ", "").replace("\0 ", "").replace('\0', ""));
    refusal(without_line(&rows(PUZZLE, "", " "), 4));
}

#[test]
fn pencil_marks_are_one_refusal_in_any_layout() {
    let cell =
        |cell: char| -> String {
            ('1'..='9')
                .map(|digit| {
                    if digit == cell || (cell == '.' && "147".contains(digit)) {
                        digit
                    } else {
                        '.'
                    }
                })
                .collect()
        };
    for ends in [[" ", "\n"], ["", "\n"], ["\n", "\n"]] {
        let text: String = PUZZLE
            .chars()
            .zip(1..)
            .map(|(it, at)| cell(it) + ends[usize::from(at % 9 == 0)])
            .collect();
        assert!(matches!(refusal(text), Fault::PencilMarks(_)));
    }
    let column = "1........".repeat(9);
    reads(&format!("{column}\n").repeat(9), &[column.as_str(); 9]);
}

#[test]
fn bytes_that_are_not_utf8_matter_only_among_the_cells() {
    let encoded = |text: String, bytes: &[u8]| {
        text.split('@').map(str::as_bytes).collect::<Vec<_>>().join(bytes)
    };
    let (square, middot, bar) = (b"\xA1\xF5", b"\xB7", b"\xA9\xA6");
    let frame = Format::Coci.write(&[grid(PUZZLE)]).replace('|', "@");
    for (text, bytes) in [
        (rows(PUZZLE, " ", "@"), &square[..]),
        (rows(PUZZLE, ",", "@"), square),
        (PUZZLE.replace('.', "@"), square),
        (rows(PUZZLE, " ", "@"), middot),
        (rows(PUZZLE, "", "@"), middot),
        (frame, bar),
    ] {
        assert_eq!(refusal(encoded(text, bytes)), Fault::NotUtf8);
    }
    let titled = encoded(format!("@1@\n{}", rows(PUZZLE, " ", "0")), b"\xCA\xFD\xB6\xC0");
    let squares = [&titled[..10], &encoded(rows(PUZZLE, " ", "@"), square)].concat();
    let place = read_in_chunks(&squares, 7).0[0].content.problem().unwrap().place.clone();
    assert_eq!((place.line, place.column), (2, 5));
    assert_eq!(read_in_chunks(&titled, 7).0[0].grid(), Some(grid(PUZZLE)));
    assert_eq!(faults(&rows(PUZZLE, " ", "\x1B[38;5;8m.\x1B[m")), []);
}
