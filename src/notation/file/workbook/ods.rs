//! The sheets of an OpenDocument workbook.
//!
//! calamine would make every cell of their ranges at once: gigabytes, for one stray cell far away.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::layout::{Budget, Sheet};
use crate::notation::NotText;

/// A cell, with those to its right that repeat it.
struct Repeated {
    columns: u32,
    text: String,
    is_formatted: bool,
}

pub fn sheets(content: impl BufRead) -> Result<Vec<Sheet>, NotText> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    let (mut rows, mut cells) = (0..0_u32, Vec::<Repeated>::new());
    // The paragraphs of a comment on a cell are not its value.
    let (mut is_in_paragraph, mut is_in_comment) = (false, false);
    loop {
        buffer.clear();
        let mut add_text = |text: &str| {
            let cell = cells.last_mut().filter(|_| is_in_paragraph && !is_in_comment);
            cell.into_iter().for_each(|cell| cell.text.push_str(text));
        };
        match reader.read_event_into(&mut buffer).map_err(|_| NotText::Office)? {
            Event::Text(text) => add_text(&text),
            Event::GeneralRef(name) => {
                add_text(&unescape(&format!("&{};", &*name)).unwrap_or_default())
            }
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    sheets.push(Sheet::named(&attribute(&tag, "table:name").unwrap_or_default()));
                    rows = 0..0;
                }
                "table:table-row" => {
                    rows = rows.end
                        ..rows.end.saturating_add(repeats(&tag, "table:number-rows-repeated"));
                    cells.clear();
                }
                "table:table-cell" | "table:covered-table-cell" => cells.push(Repeated {
                    columns: repeats(&tag, "table:number-columns-repeated"),
                    is_formatted: attribute(&tag, "table:style-name").is_some(),
                    text: String::new(),
                }),
                "text:p" | "text:s" => {
                    add_text(" ");
                    is_in_paragraph = true;
                }
                "office:annotation" => is_in_comment = true,
                _ => {}
            },
            Event::End(tag) => match (tag.name().as_ref(), sheets.last_mut()) {
                ("table:table-row", Some(sheet)) => {
                    add_rows(rows.clone(), &cells, sheet, &mut budget)?
                }
                ("text:p", _) => is_in_paragraph = false,
                ("office:annotation", _) => is_in_comment = false,
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn add_rows(
    rows: std::ops::Range<u32>,
    cells: &[Repeated],
    sheet: &mut Sheet,
    budget: &mut Budget,
) -> Result<(), NotText> {
    let mut columns = 0..0_u32;
    for Repeated { columns: count, text, is_formatted } in cells {
        columns = columns.end..columns.end.saturating_add(*count);
        // A format that goes on to the end of the sheet shows no grid's edge.
        if !text.is_empty() || (*is_formatted && columns.len().max(rows.len()) <= 9) {
            for row in rows.clone() {
                columns.clone().try_for_each(|column| sheet.add([row, column], text, budget))?;
            }
        }
    }
    Ok(())
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into())
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}
