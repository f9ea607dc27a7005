//! Finds boards of other sizes, and puzzles with rules, in what the parsers give.

use super::json::{Json, Node};
use super::markup::{self, Element};
use crate::notation::board::FoundBoard;
use crate::notation::passage_text::is_line_end;
use crate::notation::records::Key;
use crate::notation::sizes::{self, Row, Token};
use crate::notation::{Notation, lex, rules};
use crate::sudoku::{Classic, Rules, SIZES};

/// Boards with so many rows, or so many cells, are none of this file's business.
const CLASSIC_LENGTHS: [usize; 2] = [Classic::WIDTH, Classic::WIDTH.pow(2)];

/// An object of f-puzzles, an array of rows, or one of cells.
pub fn in_json(node: &Node, text: &[u8]) -> Vec<FoundBoard> {
    match &node.json {
        Json::Object(members)
            if ["size", "grid"].iter().all(|key| members.iter().any(|it| it.key == *key)) =>
        {
            Vec::from_iter(rules::fpuzzles_object(node.span.clone(), text))
        }
        Json::Array(items)
            if items.len() + 1 >= *SIZES.start() && !CLASSIC_LENGTHS.contains(&items.len()) =>
        {
            let run = cells(items, text).and_then(|cells| sizes::run(&cells, text));
            let rows = || items.iter().map(|item| json_row(item, text)).collect::<Option<_>>();
            match run {
                Some(run) => vec![run],
                // Each board of a list of them is an array of its own.
                None if items.len() > SIZES.end() + 1 => Vec::new(),
                None => rows().map(|rows| sizes::boards(rows, None, text)).unwrap_or_default(),
            }
        }
        _ => Vec::new(),
    }
}

fn cells(items: &[Node], text: &[u8]) -> Option<Vec<Token>> {
    let cell = |item: &Node| {
        let is_cell = matches!(item.json, Json::Scalar | Json::String(_))
            && item.span.len() <= "-1000".len() + 2;
        is_cell.then(|| Token::at(&item.span, text))
    };
    items.iter().map(cell).collect()
}

fn json_row(item: &Node, text: &[u8]) -> Option<Row> {
    let row = match &item.json {
        Json::Array(items) => Row::parsed(cells(items, text)?, item.span.clone(), Notation::Array),
        Json::String(_) => Row::of(&lex::glyphs(&text[item.span.clone()], item.span.start))?,
        _ => return None,
    };
    Some(Row { notation: Notation::Array, ..row })
}

/// A table, any other element of rows, or a block of lines.
pub fn in_element(element: &Element, text: &[u8]) -> Vec<FoundBoard> {
    match &element.children[..] {
        [markup::Node::Text(span)]
            if span.len() > Classic::WIDTH && !element.is(&["script", "style"]) =>
        {
            let lines =
                text[span.clone()].trim_ascii().split(is_line_end).filter(|line| !line.is_empty());
            if lines.clone().nth(2).is_none() || !lines.clone().take(2).all(Row::may_start_table) {
                return Vec::new();
            }
            let glyphs =
                |line: &[u8]| lex::glyphs(line, line.as_ptr().addr() - text.as_ptr().addr());
            let lines: Vec<_> =
                text[span.clone()].split(|&byte| byte == b'\n').map(glyphs).collect();
            sizes::boards_of_lines(lines.iter().map(Vec::as_slice), text)
        }
        [_] | [] if !element.is(&["table"]) => Vec::new(),
        _ => in_rows(element, text),
    }
}

fn in_rows(table: &Element, text: &[u8]) -> Vec<FoundBoard> {
    let parts = table.elements().filter(|part| part.is(&["thead", "tbody", "tfoot"]));
    let is_row =
        |child: &&Element| child.is(&["row"]) || (child.is(&["tr"]) && table.is(&["table"]));
    let lines: Vec<_> =
        [table].into_iter().chain(parts).flat_map(Element::elements).filter(is_row).collect();
    let row = |(at, line): (usize, &&Element)| {
        // A cell that gives its own column may stand anywhere.
        let is_in_order = |cell: &Element| {
            cell.attributes
                .iter()
                .all(|(name, _)| !Key::of(name).is_of_record() || Key::of(name) == Key::Value)
        };
        let cell = |cell| {
            markup::cell(cell, text)
                .filter(|_| is_in_order(cell) || line.is(&["tr"]))
                .map(|item| Token::at(&item.span, text))
        };
        let cells = line.elements().filter(|it| !it.is(&["!"])).map(cell).collect::<Option<_>>()?;
        let starts_band = at == 1 && lines[0].elements().all(|it| it.is(&["th"]));
        Some(Row { starts_band, ..Row::parsed(cells, line.span.clone(), Notation::Table) })
    };
    let rows = (lines.len() > 2 && lines.len() != Classic::WIDTH)
        .then(|| lines.iter().enumerate().map(row).collect::<Option<_>>());
    rows.flatten().map(|rows| sizes::boards(rows, None, text)).unwrap_or_default()
}
