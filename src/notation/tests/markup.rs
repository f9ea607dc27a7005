use super::{PUZZLE, faults, is_clean, reads, refusal, rows};
use crate::notation::Fault;
use crate::testing::SOLVED;

/// `#` is the row's cells, and the cell's digit.
fn table(cells: &str, row: &str, cell: &str, empty: &str) -> String {
    let cell = |value: &u8| {
        if *value == b'.' {
            cell.replace('#', empty)
        } else {
            cell.replace('#', &char::from(*value).to_string())
        }
    };
    cells
        .as_bytes()
        .chunks(9)
        .map(|cells| row.replace('#', &cells.iter().map(cell).collect::<String>()))
        .collect()
}

fn html(cells: &str, cell: &str, empty: &str) -> String {
    format!("<table>\n{}</table>\n", table(cells, "<tr>#</tr>\n", cell, empty))
}

/// With numbers of its own, as a site has them.
fn page(body: &str) -> String {
    let nine =
        |form: &str| (1..=9).map(|at| form.replace('#', &at.to_string())).collect::<String>();
    format!(
        "<!DOCTYPE html><html><head><style>td {{ margin: 1 2 3 4 5 6 7 8 9 }}</style><script>if (a<b) x = [1, 2, 3]</script>\n\
         <body><ul>{}</ul><p>Puzzle <b>4,718,209,351</b><p>5</p>\n{body}<nav>{}</nav></body></html>\n",
        nine("<li><a href=/p/#>#</a>"),
        nine("<button>#</button>"),
    )
}

#[test]
fn grids_are_read_as_sites_and_office_programs_write_them() {
    let headings: String = (1..=9).map(|at| format!("<th>{at}</th>")).collect();
    let lines = |form: &str, separator| -> String {
        rows(PUZZLE, separator, "0").lines().map(|row| form.replace('#', row)).collect()
    };
    for body in [
        html(PUZZLE, "<td>#</td>", "&nbsp;"),
        html(PUZZLE, "<TD ALIGN=\"right\" SDVAL=\"0\">#</TD>", "<br>"),
        html(
            PUZZLE,
            "<td width=67\n style='a:1'>\n <p class=MsoNormal><span>#<o:p></o:p></span></p>\n</td>",
            "",
        ),
        html(PUZZLE, "<td><input maxlength=1 value=\"#\"></td>", ""),
        html(PUZZLE, "<td>#</td>", "<img src=spacer.gif>"),
        format!(
            "<table><thead><tr>{headings}</thead><tbody>{}</table>",
            table(PUZZLE, "<tr>#\n", "<td>#", "")
        ),
        format!("<div>{}</div>", table(PUZZLE, "<div class=row>#</div>", "<div>#</div>", "")),
        format!("<form>{}</form>", table(PUZZLE, "#<br>", "<input value='#'>", "")),
        format!("<pre>\n{}</pre>", table(PUZZLE, "#\n", "<b>#</b> ", ".")),
        format!("<p>{}</p>", lines("#<br/>", "&nbsp;")),
        lines("<p>#</p>", " "),
        table(PUZZLE, "#", "<input value='#'>\n", ""),
        format!("<div data-puzzle=\"{PUZZLE}\"></div>"),
        format!("<script>let game = {{ rows: [{}] }}</script>", lines("[#],", ",")),
        format!("<?xml version=\"1.0\"?><grid>{}</grid>", lines("<row cells=\"#\"/>", "")),
        format!("<grid><![CDATA[{PUZZLE}]]></grid>"),
        format!(
            "<w:tbl>{}</w:tbl>",
            table(
                PUZZLE,
                "<w:tr><w:trPr/>#</w:tr>",
                "<w:tc><w:tcPr/><w:p><w:t>#</w:t></w:p></w:tc>",
                ""
            )
        ),
    ] {
        is_clean(&body, &[PUZZLE]);
        let pages = page(&body).repeat(2);
        reads(&pages, &[PUZZLE; 2]);
        assert_eq!(faults(&pages), []);
    }
}

#[test]
fn an_entity_is_the_character_that_it_stands_for() {
    let repeated = SOLVED.replacen('8', "5", 1);
    is_clean(&html(&repeated, "<td>#</td>", "").replacen('5', "&#53;", 1), &[&repeated]);
    is_clean(&html(PUZZLE, "<td>@x3#;</td>", "0").replace('@', "&#"), &[PUZZLE]);
    is_clean(&rows(PUZZLE, " ", "&middot;"), &[PUZZLE]);
}

#[test]
fn a_table_of_boxes_is_read_by_where_its_cells_show() {
    let three = |tag: &str, part: &dyn Fn(usize) -> String| -> String {
        (0..3).map(|at| format!("<{tag}>{}</{tag}>", part(at))).collect()
    };
    let square = |cell: &dyn Fn(usize, usize) -> String| {
        format!("<table>{}</table>", three("tr", &|row| three("td", &|column| cell(row, column))))
    };
    let boxes = square(&|band, stack| {
        square(&|row, column| {
            PUZZLE[(band * 3 + row) * 9 + stack * 3 + column..][..1].replace('.', "")
        })
    });
    is_clean(&boxes, &[PUZZLE]);
    let unclear = table(SOLVED, "<div class=box>#</div>", "<i>#</i>", "");
    assert_eq!(refusal(format!("<div>{unclear}</div>")), Fault::OutOfOrder);
}

#[test]
fn libreoffice_writes_equal_neighbours_once() {
    let cell = |same: &[u8]| {
        let text = char::from(same[0]).to_string().replace('.', "");
        format!(
            "<table:table-cell table:number-columns-repeated='{}'><text:p>{text}</text:p></table:table-cell>",
            same.len()
        )
    };
    let row = |cells: &[u8]| {
        format!(
            "<table:table-row>{}</table:table-row>",
            [cells, &[b'.'; 1015]].concat().chunk_by(u8::eq).map(cell).collect::<String>()
        )
    };
    reads(
        &format!(
            "<table:table>{}</table:table>",
            PUZZLE.as_bytes().chunks(9).map(row).collect::<String>()
        ),
        &[PUZZLE],
    );
}

#[test]
fn pictures_of_digits_are_refused() {
    assert!(matches!(
        refusal(html(PUZZLE, "<td><img src=#.gif></td>", "blank")),
        Fault::NotACell(_)
    ));
    assert!(matches!(
        refusal(html(SOLVED, "<td><img src=#.gif></td>", "")),
        Fault::UnknownSigns(_)
    ));
}

#[test]
fn a_document_too_long_to_hold_is_read_table_by_table() {
    let tables: String = (0..400)
        .map(|at| format!("<h2>{}</h2>{}", "No ".repeat(at % 4), html(PUZZLE, "<td>#</td>", "")))
        .collect();
    reads(&page(&tables), &[PUZZLE; 400]);
    reads(&page(&tables).replace('\n', ""), &[PUZZLE; 400]);
}

#[test]
fn angle_brackets_in_plain_text_hide_nothing() {
    let chat: String = rows(PUZZLE, " ", "0").lines().map(|row| format!("<Ann> {row}\n")).collect();
    is_clean(&format!("#include <stdio.h>\n<generator object>\nVec<u8> a < b\n{chat}"), &[PUZZLE]);
    is_clean(&rows(PUZZLE, " ", "<NA>"), &[PUZZLE]);
}

#[test]
fn a_table_of_nine_columns_has_no_room_at_its_end() {
    let ten_rows = html(&format!("{PUZZLE}........."), "<td>#</td>", "");
    assert!(matches!(refusal(ten_rows), Fault::RowCount { rows: 10, .. }));
    let stacked = html(&format!("{PUZZLE}.........{SOLVED}"), "<td>#</td>", "");
    reads(&stacked, &[PUZZLE, SOLVED]);
}
