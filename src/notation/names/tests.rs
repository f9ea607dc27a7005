use std::io::Read;

use crate::document::Document;
use crate::notation::{Entry, Finding, Naming, Queue};
use crate::testing::{PUZZLE, SOLVED};

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Each name, with the line and a `!` if the grid is not read.
fn describe(entry: Entry) -> String {
    let fault = entry.grid().map_or(format!("!{}", entry.line), |_| String::new());
    entry.name.map(String::from).unwrap_or_default() + &fault
}

fn names(input: impl Read, naming: Naming) -> Vec<String> {
    let name = |finding| match finding {
        Ok(Finding::Grid(entry)) => Some(describe(entry)),
        _ => None,
    };
    Queue::new(input, Some(naming)).filter_map(name).collect()
}

/// A document finds each grid again on its own, from the nearest copy of its reader.
fn names_in_document(text: &str, naming: Naming) -> Vec<String> {
    let unread = if naming == Naming::Answers { Document::of_answers } else { Document::unread };
    let document = unread(text.into()).read_to_end();
    let indexes = 0..document.outcomes().len();
    indexes.flat_map(|index| document.named_entries(index..index + 1)).map(describe).collect()
}

#[track_caller]
fn check_as(naming: Naming, text: &str, expected: &[&str]) {
    let text = text.replace("PUZZLE", PUZZLE).replace("GRID", SOLVED);
    for line_end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', line_end);
        assert_eq!(names(text.as_bytes(), naming), expected, "{text}");
        assert_eq!(names(Trickle(text.as_bytes()), naming), expected, "{text}");
        let long = format!("{text}{line_end}").repeat(12);
        assert_eq!(names_in_document(&long, naming), names(long.as_bytes(), naming), "{text}");
    }
}

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    check_as(Naming::Grids, text, expected);
}

/// Nine lines. `row` makes each from its index and its cells.
fn rows(separator: &str, row: impl Fn(usize, String) -> String) -> String {
    let cells: Vec<String> = SOLVED.chars().map(String::from).collect();
    cells.chunks(9).enumerate().map(|(at, cells)| row(at, cells.join(separator)) + "\n").collect()
}

fn plain(separator: &str) -> String {
    rows(separator, |_, cells| cells)
}

#[test]
fn a_field_beside_a_grid_names_it() {
    let names = ["Ann", "Bo Lee", "李雷", "=1+1", "-2+3", "@home", "Pupil 7", "<b>Eve</b>"];
    let cells = SOLVED.chars().map(String::from).collect::<Vec<_>>().join(",");
    for row in [
        "NAME,GRID",
        "NAME\tGRID",
        "\"NAME\";\"GRID\"",
        "| NAME | GRID |",
        "NAME: GRID",
        "NAME GRID",
        "GRID,NAME,4.5",
        "17,NAME,GRID,easy",
        "2026/09/01 10:15:00,NAME,GRID",
        "{\"answer\": \"GRID\", \"name\": \"NAME\"}",
        &format!("NAME,{cells}"),
    ] {
        check(&names.map(|name| row.replace("NAME", name) + "\n").concat(), &names);
    }
    check("\u{FEFF}Ann,GRID\n\"Lee, \"\"Bo\"\"\",GRID\nGRID # Cy", &["Ann", "Lee, \"Bo\"", "Cy"]);
    check("id,puzzle,solution\n7,PUZZLE,GRID\nPUZZLE,GRID,Bo\n", &["7", "7", "Bo", "Bo"]);
    check(&format!("Ann,GRID\nBo,{}\n", &SOLVED[1..]), &["Ann", "Bo!2"]);
}

#[test]
fn a_title_just_above_a_grid_names_it() {
    let frame = rows(" ", |_, cells| format!("| {cells} |"));
    for grid in [
        "NAME\nGRID\n".into(),
        "# NAME\nGRID\n".into(),
        format!("NAME\n{}", plain("")),
        format!("NAME:\n{}\n", plain(" ")),
        format!("== NAME ==\n+-------------------+\n{frame}+-------------------+\n"),
        format!("## NAME\n\n```text\n{}```\n\n", plain(" ")),
        format!("NAME,,,,,,,,\n{},,,,,,,,\n", plain(",")),
        format!(
            "NAME\n,A,B,C,D,E,F,G,H,I\n{}\n",
            rows(",", |at, cells| format!("{},{cells}", at + 1))
        ),
    ] {
        let names = ["Ann", "Grid 02", "Bo Lee", "李雷"];
        check(&names.map(|name| grid.replace("NAME", name)).concat(), &names);
    }
    let beside =
        |name| rows(";", |at, cells| format!("{};{cells}", if at == 0 { name } else { "" }));
    check(&[beside("Ann"), beside("Bo Lee")].concat(), &["Ann", "Bo Lee"]);
    let side_by_side = rows(",", |_, cells| format!("{cells},,{cells}"));
    check(&format!("Ann,7B,,,,,,,,,Bo,7C,,,,,,,\n{side_by_side}"), &["Ann 7B", "Bo 7C"]);
}

#[test]
fn counts_headers_ratings_and_code_are_no_names() {
    let two = ["", ""];
    check(&format!("2\n3\n{0}3\n{0}", plain(" ")), &two);
    check("puzzle,solution\nPUZZLE,GRID\n", &two);
    check("quizzes\nPUZZLE\nPUZZLE\n", &two);
    check("PUZZLE 4.5\nhttps://example.org/play?grid=PUZZLE\n", &two);
    check("{\"puzzle\": \"PUZZLE\",\n \"solved\": \"GRID\"}\n", &two);
    check(&format!("{0}That one took an hour\n\n{0}", plain(" ")), &two);
    check(&format!("board = [\n{}]\n", rows(", ", |_, cells| format!("[{cells}],"))), &[""]);
    check(&rows(",", |at, cells| format!("R{},{cells}", at + 1)), &[""]);
}

#[test]
fn among_answers_a_named_row_without_one_keeps_its_place() {
    let text = "name,answer\nAl,\nAnn,GRID\nBo,absent\n,\nname,answer\nCy,GRID\nDi,\nTotal,2\n";
    check_as(Naming::Answers, text, &["Al!2", "Ann", "Bo!4", "Cy", "Di!8"]);
    check(text, &["Ann", "Cy"]);
}

#[test]
fn only_the_rows_of_the_table_can_lack_an_answer() {
    for top in ["Class 5b,\n,\nname,answer", "sep=,\nDate,Monday\nname,answer", "5b,\nName,Lösung"]
    {
        check_as(Naming::Answers, &format!("{top}\nAnn,GRID\n,\nMarked on,Monday\n"), &["Ann"]);
    }
    let text = "name,answer\nAl,absent\nAnn,GRID\nBo,absent\n";
    check_as(Naming::Answers, text, &["Al!2", "Ann", "Bo!4"]);
}

#[test]
fn every_name_of_a_long_file_is_its_own() {
    let expected: Vec<String> = (0..20_000).map(|at| format!("pupil {at}")).collect();
    let text: String = expected.iter().map(|name| format!("{name},{SOLVED}\n")).collect();
    assert!(names(text.as_bytes(), Naming::Answers) == expected);
}
