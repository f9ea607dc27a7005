//! Texts that can be read in two ways, and what settles them or does not.

use super::{PUZZLE, faults, is_clean, reads, refusal, rows, without_line};
use crate::invariants::read_in_chunks;
use crate::notation::Fault;
use crate::testing::SOLVED;

#[test]
fn a_line_that_counts_up_is_a_heading_only_if_it_cannot_be_a_row() {
    let spaced = rows(PUZZLE, " ", "0");
    assert_eq!(faults(&format!("1 2 3 4 5 6 7 8 9\n{spaced}")), [(1, 1, Fault::HeadingOrRow)]);
    let headed = format!("0 1 2 3 4 5 6 7 8\n{spaced}");
    reads(&headed.repeat(2), &[PUZZLE; 2]);
    assert_eq!(faults(&without_line(&headed, 5)), [(1, 1, Fault::HeadingForRow)]);
    reads(&without_line(&headed.repeat(2), 5), &["", PUZZLE]);
    // After a count there are no headings.
    reads(&format!("1\n{}", without_line(&headed, 2)), &[&format!("012345678{}", &PUZZLE[9..])]);
}

#[test]
fn a_tables_header_is_its_first_row_only_if_it_fits_the_others() {
    let table = |cells: &str| {
        let lines: String =
            rows(cells, " | ", " ").lines().map(|row| format!("| {row} |\n")).collect();
        lines.replacen('\n', &format!("\n|{}\n", "---|".repeat(9)), 1)
    };
    let fitting = format!("{:.<81}", "1234567894");
    reads(&table(&fitting), &[&fitting]);
    // A table does not take the header of the next, even where that is cut short.
    let counting = table(&format!("123456789{}", "4".repeat(72)));
    let cut = format!("{}{counting}{}| 5", table(&fitting), &counting[..76]);
    reads(&cut, &[&fitting, "", ""]);
    let clashing = table(&format!("123456789{}", &PUZZLE[9..]));
    assert_eq!(faults(&clashing), [(1, 3, Fault::HeadingForRow)]);

    // An empty one fits any, so it is read with a warning, also after tables with a filled one.
    let hollow = format!(".........{}", &PUZZLE[9..]);
    let text = [PUZZLE, PUZZLE, PUZZLE, &hollow].map(table).join("\n");
    reads(&text, &[PUZZLE, PUZZLE, PUZZLE, &hollow]);
    let (.., warnings) = read_in_chunks(text.as_bytes(), usize::MAX);
    let warnings: Vec<_> = warnings.into_iter().map(|one| (one.place.line, one.fault)).collect();
    assert_eq!(warnings, [(34, Fault::EmptyHeader)]);
}

#[test]
fn among_grids_with_nothing_between_them_any_may_be_short_but_a_solved_one() {
    let puzzles = without_line(&rows(PUZZLE, " ", "0").repeat(3), 12);
    reads(&puzzles, &["", "", ""]);
    let (entries, ..) = read_in_chunks(puzzles.as_bytes(), usize::MAX);
    assert_eq!(
        entries.iter().map(|entry| entry.shares_problem).collect::<Vec<_>>(),
        [false, true, true]
    );
    reads(&without_line(&rows(SOLVED, " ", "").repeat(3), 12), &[SOLVED, "", SOLVED]);
}

#[test]
fn a_short_grid_in_a_long_batch_shifts_no_other() {
    let mut expected = vec![SOLVED; 4000];
    expected[2500] = "";
    reads(&without_line(&rows(SOLVED, " ", "").repeat(4000), 2500 * 9 + 4), &expected);
    for lost in [5, 40, 13_000, 26_995] {
        let found = super::grids(&without_line(&rows(PUZZLE, "", ".").repeat(3000), lost));
        let refused: Vec<usize> = (0..found.len()).filter(|&at| found[at].is_none()).collect();
        assert!(
            found.len() == 3000 && refused.contains(&(lost / 9)) && refused.len() < 12,
            "{lost}"
        );
        assert!(found.iter().flatten().all(|found| *found == crate::testing::grid(PUZZLE)));
    }
}

#[test]
fn room_that_could_be_on_either_side_is_reported() {
    let narrow = rows(&"..1234...".repeat(9), ",", "").replace('\n', ",\n");
    assert_eq!(faults(&narrow), [(1, 1, Fault::UnclearColumns)]);
    let eight_rows = without_line(&rows(PUZZLE, ",", ""), 1);
    assert_eq!(faults(&format!(",,,,,,,,\n{eight_rows},,,,,,,,\n"))[0].2, Fault::TwoStarts(1, 2));
}

#[test]
fn even_room_between_the_grids_of_a_sheet_shows_their_empty_rows() {
    let hollow = format!(".........{:.<72}", &PUZZLE[9..72]);
    for room in 1..=3 {
        let sheet = vec![rows(&hollow, ",", ""); 10].join(&",,,,,,,,\n".repeat(room));
        reads(&sheet, &[hollow.as_str(); 10]);
    }
    let sheet = vec![rows(PUZZLE, ",", ""); 3].join(",,,,,,,,\n");
    assert!(super::grids(&without_line(&sheet, 3))[0].is_none());
}

#[test]
fn the_numbers_of_a_sheets_grids_are_told_from_rows_with_one_digit() {
    let [empty_first, one_first] = [".", "1"].map(|first| format!("{first:.<9}{}", &PUZZLE[9..]));
    let sheet = |cells: &str| rows(cells, ",", "");
    for (cells, room) in [(&empty_first, ""), (&one_first, ",,,,,,,,\n")] {
        let text = format!("1,,,,,,,,\n{}{room}2,,,,,,,,\n{}", sheet(cells), sheet(PUZZLE));
        reads(&text, &[cells, PUZZLE]);
    }
    let room = ",,,,,,,,\n".repeat(2);
    reads(&[sheet(&one_first), room, sheet(PUZZLE)].concat(), &[&one_first, PUZZLE]);
}

#[test]
fn a_doubled_row_does_not_push_an_empty_one_out_of_the_grid() {
    let sheet = rows(&format!("{:.<81}", &PUZZLE[..72]), ",", "");
    reads(&sheet.replacen("6,,,1,9,5,,,\n", &"6,,,1,9,5,,,\n".repeat(2), 1), &[""]);
    let room = ",".repeat(10) + "\n";
    let band = "5,3,,,,7,,,,,\n6,,,,1,9,5,,,,\n,9,8,,,,,,,6,\n";
    reads(&[band, &room, &band[..14], band, &room, &band[..29], &room].concat(), &[""]);
}

#[test]
fn three_rows_a_line_may_be_one_grid_or_three_side_by_side() {
    let bands = |cells: &str| {
        rows(cells, "", ".")
            .replace('\n', " ")
            .as_bytes()
            .chunks(30)
            .map(|band| String::from_utf8_lossy(band) + "\n")
            .collect::<String>()
    };
    reads(&bands(PUZZLE), &[PUZZLE]);
    reads(&vec![bands(PUZZLE); 3].join("\n"), &["", "", ""]);
}

#[test]
fn a_row_rubbed_out_among_spaced_lines_shifts_no_other_grid() {
    let spaced = rows(PUZZLE, " ", "0").replace('\n', "\n\n").trim_end().to_owned() + "\n";
    reads(&without_line(&spaced.repeat(3), 20), &[PUZZLE, "", PUZZLE]);
}

#[test]
fn a_title_does_not_fill_in_for_the_empty_row_of_a_trimmed_sheet() {
    let sheet = rows(&PUZZLE[..72], "\t", "");
    let trimmed: String = sheet.lines().flat_map(|row| [row.trim_end(), "\n"]).collect();
    reads(&format!("=== 2 ===\n{trimmed}"), &[""]);
}

#[test]
fn a_wrapped_row_does_not_shift_a_grid_whose_last_row_is_empty() {
    let (whole, hollow) = (rows(PUZZLE, ",", ""), format!("{:.<81}", &PUZZLE[..72]));
    let wrapped = whole.replacen("6,,,1,9,5,,,\n", "6,,,1,9,5,,,\n\n", 1);
    let found = super::grids(&[whole, wrapped, rows(&hollow, ",", "")].concat());
    assert!(found.len() == 3 && found[2].is_none_or(|last| last == crate::testing::grid(&hollow)));
}

#[test]
fn answers_that_all_have_a_mistake_still_show_where_a_row_was_lost() {
    let wrong = SOLVED.replacen('5', "6", 1);
    let found = super::grids(&without_line(&rows(&wrong, " ", "").repeat(3000), 1005));
    assert!(found.len() == 3000 && found[111].is_none() && found.iter().flatten().count() > 2980);
    assert!(found.iter().flatten().all(|found| *found == crate::testing::grid(&wrong)));
}

#[test]
fn numbers_that_count_are_no_cells_by_guess_where_the_last_row_or_column_is_empty() {
    let last_row_empty = format!("{}.........", &PUZZLE[..72]);
    refusal(format!("1,2,3,4,5,6,7,8,9\n{}", rows(&last_row_empty, ",", "")));
    let first_column_counts: String = (1..=9).map(|digit| format!("{digit}........")).collect();
    refusal(rows(&first_column_counts.replacen("..", ".5", 1), ",", "").replace('\n', ",\n"));
}

#[test]
fn a_lost_cell_is_not_made_up_for_by_a_label_a_last_comma_or_trimming() {
    let labelled: String = rows(PUZZLE, "|", ".")
        .lines()
        .zip(1..)
        .map(|(row, label)| format!("{label} |{row}|\n"))
        .collect();
    is_clean(&labelled, &[PUZZLE]);
    refusal(labelled.replacen("|1|9", "|9", 1));
    refusal(rows(PUZZLE, ",", "x").replace('\n', ",").replacen("5,", "", 1));
    let padded: String = rows(PUZZLE, "\t", ".").lines().map(|row| format!("\t{row}\n")).collect();
    refusal(&padded[..padded.len() - 9]);
}

#[test]
fn a_list_with_a_few_cells_a_line_does_not_vanish_by_a_slip() {
    let cells: Vec<String> = SOLVED.chars().map(String::from).collect();
    for size in [3, 5, 7] {
        let lines: Vec<String> = cells.chunks(size).map(|line| line.join(", ")).collect();
        let list = format!("grid = [{}]\n", lines.join(",\n"));
        is_clean(&list, &[SOLVED]);
        assert_eq!(refusal(list.replacen("3, ", "", 1)), Fault::RunLength(80));
    }
}
