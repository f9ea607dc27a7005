//! What an element says when it is taken as one cell, or as a record.

use super::parse::{Element, Node};
use crate::notation::Span;
use crate::notation::lex::{self, Glyph, Value};
use crate::notation::records::{Fields, Key, Record};
use crate::notation::strip::{HALF_A_GRID, Item};

/// What shows in an element.
#[derive(Default)]
struct Shown {
    glyphs: Vec<Glyph>,
    picture: Option<Span>,
    /// Where a digit would be typed.
    room: Span,
}

impl Shown {
    /// `None` if it has more than a cell can.
    fn add(&mut self, element: &Element, text: &[u8]) -> Option<()> {
        let is_unseen = element.is(&["style", "script", "!"])
            || (element.is(&["option"]) && element.attribute("selected").is_none());
        let value = element.attributes.iter().find(|(name, _)| Key::of(name) == Key::Value);
        if is_unseen || element.is(&["br"]) {
            return Some(());
        } else if element.is(&["table"]) || (element.is(&["row"]) && !element.attributes.is_empty())
        {
            return None;
        } else if element.is(&["img"]) {
            self.picture = Some(element.span.clone());
        } else if let Some((_, value)) = value.filter(|(name, value)| {
            element.children.is_empty() || (name.len() > 1 && !value.is_empty())
        }) {
            self.room = value.clone();
            return self.add_text(value, text);
        } else if !element.is(&["input"]) {
            self.room = element.inside..element.inside;
        }
        element.children.iter().try_for_each(|child| match child {
            Node::Text(span) => self.add_text(span, text),
            Node::Element(child) => self.add(child, text),
        })
    }

    fn add_text(&mut self, span: &Span, text: &[u8]) -> Option<()> {
        let written = text[span.clone()].trim_ascii_start();
        let (start, written) = (span.end - written.len(), written.trim_ascii_end());
        if written.len() + self.glyphs.len() >= HALF_A_GRID {
            return None;
        } else if !written.is_empty() {
            self.room = start..start + written.len();
        }
        lex::scan(written, start, &mut self.glyphs);
        Some(())
    }
}

/// `None` if it holds more than one cell, or a label, can.
pub fn cell(element: &Element, text: &[u8]) -> Option<Item> {
    let mut shown = Shown::default();
    shown.add(element, text)?;
    Some(match (lex::cell(&shown.glyphs), shown.picture) {
        (Some((value, span)), _) => Item::new(value, span),
        // The same picture in every empty cell is their mark.
        (None, Some(tag)) => Item::new(
            Value::Sign(lex::fingerprint(text[tag.clone()].iter().copied().map(char::from))),
            tag,
        ),
        (None, None) => Item::new(Value::EmptyField, shown.room),
    })
}

fn attribute(span: &Span, text: &[u8]) -> Item {
    let glyphs = lex::glyphs(&text[span.start..span.end.min(span.start + HALF_A_GRID)], span.start);
    let (value, span) = lex::cell(&glyphs).unwrap_or((Value::EmptyField, span.clone()));
    Item::new(value, span)
}

/// As in `<row index="4">`.
pub fn row_number(element: &Element, text: &[u8]) -> Option<Item> {
    let (_, number) = element.attributes.first().filter(|_| element.is(&["row"]))?;
    Some(attribute(number, text)).filter(|number| number.value.integer().is_some())
}

/// From its attributes, its children such as `<row>1</row>`, and its own text.
pub fn record(element: &Element, row: Option<Item>, text: &[u8]) -> Option<Record> {
    let mut fields = Fields::default();
    for (name, span) in &element.attributes {
        fields.add(name, attribute(span, text), &text[span.clone()]);
    }
    row.into_iter().for_each(|row| fields.add("row", row, b""));
    // `<i>` is italics.
    let named: Vec<_> = element
        .elements()
        .filter(|child| !child.is_inline() && Key::of(&child.name).is_of_record())
        .collect();
    for child in &named {
        let item = cell(child, text)
            .filter(|item| item.span.len() < 9 && !fields.has(Key::of(&child.name)))?;
        fields.add(&child.name, item, b"");
    }
    if named.is_empty() {
        let own = cell(element, text)?;
        // As in `<cell row="1" col="5" given="7"/>`.
        if !own.value.is_blank()
            || !element.children.is_empty()
            || element.inside < element.span.end
        {
            fields.add("value", own, b"");
        }
    }
    fields.record(element.span.clone())
}
