//! Finds the rows, records and lines of text in markup.

use std::iter::repeat_n;

use super::cells::{cell, record, row_number};
use super::parse::{Element, Node};
use crate::notation::lex::{self, Class, Glyph, Value};
use crate::notation::passage_text::is_line_end;
use crate::notation::records::{Address, are_out_of_order};
use crate::notation::scan::collector::Collector;
use crate::notation::scan::tables;
use crate::notation::strip::{Assembled, Gap, HALF_A_GRID, Item, ROW_LIKE, Separator, Strip};
use crate::notation::{Fault, Span};

/// Their numbers are never cells.
const DRAWING_ATTRIBUTES: [&str; 9] =
    ["class", "d", "integrity", "points", "src", "srcset", "style", "transform", "viewbox"];

/// A sheet's last cell may stand for thousands of empty ones.
const WIDEST: usize = 40;

type OnScript<'a> = &'a dyn Fn(Span, &mut Collector);

/// `on_script` reads the text of a script, which may hold JSON.
pub fn walk(root: &Element, found: &mut Collector, on_script: OnScript) {
    let mut walker = Walker { text: found.text, found, on_script, line: Vec::new(), row: None };
    walker.visit_children(root);
    walker.end_line();
    // An end tag alone ends an element that was too long to hold.
    walker.add_boundary_if(root.children.is_empty());
}

struct Walker<'a, 'b> {
    text: &'b [u8],
    found: &'a mut Collector<'b>,
    on_script: OnScript<'a>,
    /// The line of text so far.
    line: Vec<Glyph>,
    /// The number of the row that this is in, for cells that give only their column.
    row: Option<Item>,
}

impl Walker<'_, '_> {
    fn visit(&mut self, element: &Element) {
        if element.is(&["td", "th"]) {
            self.add_space(element.span.start);
        } else if !element.is_inline() {
            self.end_line();
        }
        self.visit_attributes(element);
        match element.children.first() {
            _ if element.is(&["style", "select", "w:tblpr"]) => {}
            Some(Node::Text(span)) if element.is(&["script"]) => {
                (self.on_script)(span.clone(), self.found)
            }
            _ if self.found.add_boards(tables::in_element(element, self.text)) => {}
            _ if self.add_as_cells(element) => {}
            _ => {
                let holds_blocks = element.is(&["table"])
                    || !element.is(&["thead", "tbody", "tfoot"])
                        && element
                            .elements()
                            .any(|child| !child.is_inline() && !child.is(&["br", "td", "th"]));
                self.add_boundary_if(holds_blocks);
                let outer = std::mem::replace(&mut self.row, row_number(element, self.text));
                self.visit_children(element);
                self.row = outer;
                if !element.is_inline() && !element.is(&["td", "th"]) {
                    self.end_line();
                }
                self.add_boundary_if(holds_blocks);
            }
        }
    }

    fn add_boundary_if(&mut self, is_boundary: bool) {
        if is_boundary {
            self.end_line();
            self.found.strips.widen_gap(Gap::TEXT);
            self.found.end_group();
        }
    }

    fn visit_children(&mut self, parent: &Element) {
        // Word wraps its source inside paragraphs, where a line break is only a space.
        let is_wrapped = parent
            .attribute("class")
            .is_some_and(|class| self.text[class.clone()].starts_with(b"Mso"))
            || parent.attribute("lang").is_some() && parent.is_inline();
        let mut last_block = None;
        for child in &parent.children {
            match child {
                Node::Element(element)
                    if element.is_inline()
                        || element.is(&["br", "hr", "!"])
                        || parent.is(&["table", "tr", "table:table"]) =>
                {
                    self.visit(element)
                }
                Node::Element(block) => {
                    // The rows of a grid are all the same kind of element.
                    self.add_boundary_if(
                        last_block.replace(&block.name).is_some_and(|last| *last != block.name),
                    );
                    self.visit(block);
                }
                Node::Text(span) if is_wrapped => {
                    lex::scan(&self.text[span.clone()], span.start, &mut self.line)
                }
                Node::Text(span) => self.add_text(span),
            }
        }
    }

    fn add_text(&mut self, span: &Span) {
        let text = &self.text[span.clone()];
        let (is_plain, mut start) = (!text.trim_ascii().is_empty(), span.start);
        for line in text.chunk_by(|one, next| !is_line_end(one) || [*one, *next] == *b"\r\n") {
            let length = line.iter().take_while(|byte| !is_line_end(byte)).count();
            lex::scan(&line[..length], start, &mut self.line);
            if line.last().is_some_and(is_line_end) {
                // Between lines of text, a lone number may be a count, and an empty line parts grids.
                if is_plain && start > span.start {
                    self.found.add_line(std::mem::take(&mut self.line), start, false);
                }
                self.end_line();
            }
            start += line.len();
        }
    }

    fn add_space(&mut self, at: usize) {
        self.line.extend(self.line.last().map(|_| Glyph {
            character: ' ',
            class: Class::Space,
            span: at..at,
        }));
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let visible = line.iter().filter(|glyph| !glyph.is_blank()).count();
        if visible > 0 || line.len() == 9 {
            // A number alone in an element is a page's number or a score, and not a count.
            let start = line[0].span.start;
            self.found.add_line(line, start, visible < 3);
        }
    }

    /// Those that hold a grid, as in `<game data="530070…"/>`, or a row.
    fn visit_attributes(&mut self, element: &Element) {
        for (name, span) in &element.attributes {
            let value = &self.text[span.clone()];
            let cells = value.iter().filter(|byte| b"0123456789._*-".contains(byte)).count();
            let is_row = element.name.contains("row") && cells >= 9;
            if (is_row || cells >= 17) && !DRAWING_ATTRIBUTES.contains(&name.as_str()) {
                self.end_line();
                self.found.add_line(
                    lex::glyphs(value, span.start),
                    span.start,
                    cells < value.len(),
                );
            }
        }
    }

    /// Adds it if it is a record, a row or a whole grid of cells.
    fn add_as_cells(&mut self, element: &Element) -> bool {
        let text = self.text;
        let is_in_table = element.is(&["tr", "td", "th"]);
        let placed = (!is_in_table
            && (element.attributes.len() + usize::from(self.row.is_some()) >= 2
                || element.children.len() >= 2
                || element.is(&["input"])))
        .then(|| record(element, self.row.clone(), text));
        if let Some(record) = placed.flatten().filter(|record| {
            element.is(&["input"])
                || record.coordinates().is_some()
                || matches!(record.address, Address::At { .. })
        }) {
            self.found.add_record(record);
            return true;
        }
        let Some(strip) = boxes(element, text)
            .or_else(|| named_boxes(element, text))
            .or_else(|| row(element, text))
        else {
            return false;
        };
        self.end_line();
        self.found.add_row(strip);
        if element.elements().all(|child| child.is(&["th"])) {
            self.found.strips.widen_gap(Gap::RULE);
        }
        true
    }
}

/// A table's row, or any element with nothing in it but a row's or a grid's worth of cells.
fn row(element: &Element, text: &[u8]) -> Option<Strip> {
    let children = element.elements().filter(|child| !child.is(&["br", "!", "hr"]));
    let has_text = element.children.iter().any(
        |child| matches!(child, Node::Text(span) if !text[span.clone()].trim_ascii().is_empty()),
    );
    let is_table_row = element.is(&["tr", "table:table-row"]);
    if has_text
        || element.is(&["pre", "code"])
        || (!is_table_row && children.clone().count() < ROW_LIKE)
    {
        return None;
    }
    let (span, mut cells) = (element.span.clone(), Vec::new());
    for child in children.clone() {
        let count = |name| {
            child
                .attribute(name)
                .and_then(|span| str::from_utf8(&text[span.clone()]).ok()?.parse().ok())
                .unwrap_or(1)
        };
        let item = cell(child, text)
            .filter(|_| child.elements().count() < ROW_LIKE || child.is(&["td", "select"]))?;
        // A wide cell leaves empty ones, and LibreOffice writes equal neighbours once.
        let room = repeat_n(Item::empty_field(item.span.end), count("colspan").max(1) - 1);
        let more = repeat_n(item, count("table:number-columns-repeated")).chain(room);
        cells.extend(more.take(WIDEST.saturating_sub(cells.len()).max(1)));
    }
    if is_table_row {
        return (cells.len() >= ROW_LIKE).then(|| Strip::parsed(cells, span, Separator::Cells));
    }
    let records: Vec<_> =
        children.filter_map(|child| record(child, row_number(element, text), text)).collect();
    let is_sound = |cell: &&Item| {
        !cell.value.is_invalid() || (cell.span.len() < 4 && !matches!(cell.value, Value::Number(_)))
    };
    let is_drawing = cells.len() > 11 && cells.iter().all(|cell| cell.value.number() == 0);
    if is_drawing
        || cells.iter().filter(is_sound).count() * 4 < cells.len() * 3
        || records.iter().any(|record| {
            matches!(record.address, Address::At { .. }) || record.coordinates() > Some([9; 2])
        })
        || (12..HALF_A_GRID).contains(&cells.len())
    {
        return None;
    }
    let labels = |address: &Address| match address {
        Address::Next(labels) => labels.clone(),
        Address::Index(index) => vec![index.value.integer().unwrap_or(0) as u32],
        _ => Vec::new(),
    };
    let labels: Vec<_> = records.iter().map(|record| labels(&record.address)).collect();
    let indexes = records.iter().filter_map(|record| record.coordinates());
    Some(
        if !indexes.is_sorted()
            || are_out_of_order(&labels.iter().map(Vec::as_slice).collect::<Vec<_>>())
        {
            Strip::refused(Fault::OutOfOrder, element.span.start..element.inside, span)
        } else {
            Strip { has_words: true, ..Strip::parsed(cells, span, Separator::Delimiter(',')) }
        },
    )
}

/// Nine elements that say that they are boxes, whose cells a style sheet puts in their places.
fn named_boxes(element: &Element, text: &[u8]) -> Option<Strip> {
    let is_box = |name: &[u8]| [&b"box"[..], b"block", b"subgrid", b"region"].contains(&name);
    let has_class = |it: &Element| {
        it.attribute("class")
            .is_some_and(|class| text[class.clone()].split(|byte| *byte == b' ').any(is_box))
    };
    let boxes = element.elements().filter(|it| {
        (is_box(it.name.as_bytes()) || has_class(it))
            && row(it, text).is_some_and(|cells| cells.len() == 9)
    });
    (boxes.count() == 9).then(|| {
        Strip::refused(Fault::OutOfOrder, element.span.start..element.inside, element.span.clone())
    })
}

/// A table of three by three tables of three by three cells.
fn boxes(table: &Element, text: &[u8]) -> Option<Strip> {
    let mut cells = vec![Item::empty_field(0); 81];
    for (at, holder) in three_by_three(table)?.into_iter().enumerate() {
        let inner = three_by_three(holder.elements().find(|child| child.is(&["table"]))?)?;
        for (within, element) in inner.into_iter().enumerate() {
            cells[at / 3 * 27 + at % 3 * 3 + within / 3 * 9 + within % 3] = cell(element, text)?;
        }
    }
    Some(Strip::assembled(cells, table.span.clone(), Assembled::InOrder))
}

fn three_by_three(table: &Element) -> Option<Vec<&Element>> {
    let body = Some(table)
        .filter(|table| table.is(&["table"]))?
        .elements()
        .find(|child| child.is(&["tbody"]));
    let rows: Vec<_> = body.unwrap_or(table).elements().filter(|child| child.is(&["tr"])).collect();
    (rows.len() == 3 && rows.iter().all(|row| row.elements().count() == 3))
        .then(|| rows.into_iter().flat_map(Element::elements).collect())
}
