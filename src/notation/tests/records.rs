//! Cells that say where they go.

use super::{PUZZLE, faults, is_clean, reads, refusal, rows, shuffled};
use crate::notation::Fault;
use crate::testing::SOLVED;

/// `R` and `C` count from 1, `Y` and `X` from 0, `I` is the index and `V` the value.
fn records(form: &str, cells: &str, has_empty: bool) -> String {
    let record = |(row, column, value): (usize, usize, u8)| {
        let numbers = [
            ('R', row + 1),
            ('C', column + 1),
            ('Y', row),
            ('X', column),
            ('I', row * 9 + column),
            ('V', value.into()),
        ];
        numbers
            .iter()
            .fold(form.to_string(), |text, (name, number)| text.replace(*name, &number.to_string()))
    };
    shuffled(cells).filter(|(.., value)| has_empty || *value > 0).map(record).collect()
}

const FORMS: &[[&str; 3]] = &[
    ["", "rRcC=V\n", ""],
    ["", "cCrR = V, ", "\n"],
    ["sat\n[", "x_Y_X = V,\n ", "]\n"],
    ["", "(define-fun x_R_C () int\n  V)\n", ""],
    ["", "cell(R,C,V).\n", ""],
    ["", "board[Y][X] = V;\r\n", ""],
    ["", "row R, column C: V\n", ""],
    ["cells:\n", "- row: Y\n  col: X\n  value: V\n  fixed: true\n", ""],
    ["", "cell { row: Y, col: X, value: V },\n", ""],
    ["x,y,value\n", "C,R,V\n", ""],
    ["row;col;value\n", "R.0;C.0;V.0\n", ""],
    ["row column digit\r\n", "Y X V\r\n", ""],
    ["| digit | row | col |\n|---|---|---|\n", "| V | R | C |\n", ""],
    ["", "{\"row\":Y,\"col\":X,\"value\":V}\n", ""],
    [
        "[\n",
        "{\n\"value\": \"V\",\n\"x\": C,\n\"y\": R,\n\"notes\": [1,2,3,4,5,6,7,8,9]\n},\n",
        "]\n",
    ],
    ["{\"cells\": [", "{\"index\": I, \"value\": V},", "]}\n"],
    ["[", "{\"pos\": [Y, X], \"digit\": V},", "]\n"],
    ["{", "\"rRcC\": V, ", "}\n"],
    ["<sudoku>\n", "<cell row=\"Y\" col=\"X\" value=\"V\"/>\n", "</sudoku>\n"],
    ["<sudoku>", "<cell><row>R</row><column>C</column><value>V</value></cell>", "</sudoku>\n"],
    ["<div>", "<div data-row=Y data-col=X><b>V</b></div>", "</div>\n"],
];

#[test]
fn records_go_where_they_say_with_or_without_the_empty_cells() {
    for ([top, form, bottom], has_empty) in
        FORMS.iter().flat_map(|form| [(form, true), (form, false)])
    {
        let write = |cells| [top, records(form, cells, has_empty).as_str(), bottom].concat();
        is_clean(&write(PUZZLE), &[PUZZLE]);
        reads(&[PUZZLE, PUZZLE, SOLVED].map(write).join("\n"), &[PUZZLE, PUZZLE, SOLVED]);
    }
}

#[test]
fn long_lists_of_grids_keep_their_heading() {
    let text =
        format!("row,col,value\n{}", vec![records("R,C,V\n", PUZZLE, false); 700].join("\n"));
    reads(&text, &[PUZZLE; 700]);
    let numbered: String =
        (1..4).map(|id| records(&format!("{id},R,C,V\n"), PUZZLE, false)).collect();
    reads(&format!("puzzle,row,col,value\n{numbered}"), &[PUZZLE; 3]);
    let titled = format!("row,col,value\n{0}Puzzle 2\n{0}", records("R,C,V\n", PUZZLE, false));
    reads(&titled, &[PUZZLE; 2]);
    reads(&records("rRcC=V\n", SOLVED, true).repeat(3), &[SOLVED; 3]);
}

#[test]
fn a_few_records_are_a_grid_only_under_a_heading_or_alone() {
    is_clean("# col row digit\n2 1 7\n", &[".7"]);
    reads("r1c2=7\nr1c3=4\n", &[".74"]);
    is_clean(&format!("{}r1c3=4\nr1c4=6\n", rows(PUZZLE, " ", ".")), &[PUZZLE]);
    is_clean(&format!("{PUZZLE}\n{}", records("naked single: rRcC=V\n", SOLVED, true)), &[PUZZLE]);
}

#[test]
fn a_slip_in_a_record_is_named() {
    for line in ["1 10 3", "1 1 6", "2 2"] {
        let text = format!("row column digit\n1 1 5\n{line}\n");
        assert_eq!(faults(&text), [(3, 1, Fault::NotARecord(line.into()))]);
    }
    let list = records("rRcC=V\n", SOLVED, true);
    for (line, typed) in [("r1c1=5", "r1c1 5"), ("r4c6=6", "r4c6"), ("r4c6=6", "r1c1=6")] {
        assert_eq!(refusal(list.replace(line, typed)), Fault::NotARecord(typed.into()));
    }
    assert_eq!(refusal(list.replace("r4c6=6", "r4c6=O")), Fault::NotACell("O".into()));
    assert!(matches!(refusal(list.replace("r4c6=6", "the c6=6")), Fault::NotARecord(_)));
    let table = format!("row col value\n{}", records("R C V\n", PUZZLE, false));
    assert!(matches!(refusal(table.replacen("5\n", "5 ", 1)), Fault::NotARecord(_)));
    assert_eq!(refusal(list + "r1c1=5"), Fault::NotARecord("r1c1=5".into()));
    let objects = format!("[{}]", records("{\"row\":Y,\"col\":X,\"value\":V},", PUZZLE, false));
    assert!(matches!(refusal(objects.replacen("5}", "@}", 1)), Fault::NotARecord(_)));
    assert!(matches!(refusal(objects.replacen("\"row\":0,", "", 1)), Fault::NotARecord(_)));
    assert!(matches!(faults(&objects[..500])[..], [(1, _, Fault::NotARecord(_))]));
}

#[test]
fn labels_that_are_not_understood_must_be_in_order() {
    let named = |at: usize| {
        format!("{}{}: {}\n", char::from(b'A' + at as u8 / 9), at % 9 + 1, &SOLVED[at..=at])
    };
    reads(&(0..81).map(named).collect::<String>(), &[SOLVED]);
    assert_eq!(
        refusal((0..81).rev().map(named).collect::<String>()),
        Fault::UnclearLabel("I9: 9".into())
    );
    for form in ["{\"k\": I, \"value\": V},", "{\"zeile\": Y, \"spalte\": X, \"value\": V},"] {
        assert_eq!(refusal(format!("[{}]", records(form, SOLVED, true))), Fault::OutOfOrder);
    }
    let cells = records("<div id=\"qYX\">V</div>", SOLVED, true);
    assert_eq!(refusal(format!("<div>{cells}</div>")), Fault::OutOfOrder);

    let labelled = |form: &str, order: [usize; 9]| -> String {
        let row = |at: usize| {
            form.replace('#', &at.to_string()).replace('@', &SOLVED[at * 9 - 9..at * 9])
        };
        order.map(row).concat()
    };
    for form in ["Row #: @\n", "{\"row\": #, \"cells\": \"@\"}\n", "<row n=\"#\">@</row>\n"] {
        reads(&labelled(form, [1, 2, 3, 4, 5, 6, 7, 8, 9]), &[SOLVED]);
        assert_eq!(refusal(labelled(form, [1, 2, 4, 3, 5, 6, 7, 8, 9])), Fault::OutOfOrder);
    }
}

#[test]
fn threes_that_name_no_row_or_column_are_one_refusal() {
    let clues: Vec<_> = shuffled(PUZZLE).filter(|cell| cell.2 > 0).collect();
    let lines = |glue: &str| {
        clues
            .iter()
            .map(|(row, column, value)| format!("{row}{glue}{column}{glue}{value}\r\n"))
            .collect::<String>()
    };
    let boxes: String = (0..81).step_by(3).map(|at| format!("{}\n", &SOLVED[at..at + 3])).collect();
    for text in [
        format!("clues = {clues:?}"),
        serde_json::json!({"givens": clues}).to_string(),
        serde_json::to_string_pretty(&shuffled(PUZZLE).collect::<Vec<_>>()).unwrap(),
        lines(" "),
        lines(","),
        lines(""),
        boxes,
    ] {
        assert_eq!(refusal(&text), Fault::BareThrees, "{text}");
    }
    reads(&format!("{}\n{SOLVED}\n", "(1, 2, 3)\n".repeat(20)), &[SOLVED]);
}
