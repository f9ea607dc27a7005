//! Finds the rows, records and texts in a JSON value.

use super::parse::{Json, Member, Node};
use crate::notation::lex::{self, Glyph, Value};
use crate::notation::records::{Address, Fields, Key, Record, are_out_of_order};
use crate::notation::scan::collector::Collector;
use crate::notation::scan::tables;
use crate::notation::strip::{Gap, HALF_A_GRID, Item, ROW_LIKE, Separator, Strip};
use crate::notation::{Fault, Span, sizes};

/// The rows of the smallest board have so many cells.
const SHORTEST_ROW: usize = 4;

pub fn walk(node: &Node, found: &mut Collector) {
    visit(node, false, found);
}

/// A text `is_embedded` if it is the value of an object's member.
fn visit(node: &Node, is_embedded: bool, found: &mut Collector) {
    match &node.json {
        _ if found.add_boards(tables::in_json(node, found.text)) => {}
        Json::Array(items) => visit_array(node, items, is_embedded, found),
        Json::Object(members) => match record(node, found.text) {
            Some(record) => found.add_record(record),
            None => visit_object(members, found),
        },
        Json::String(_) | Json::Scalar
            if size(node, found.text) >= ROW_LIKE || node.span.len() > SHORTEST_ROW.pow(2) =>
        {
            let lines = lines(node, found.text);
            let glyphs = lines.iter().map(|(glyphs, _)| &glyphs[..]);
            if lines.len() > 1 && found.add_boards(sizes::boards_of_lines(glyphs, found.text)) {
                return;
            }
            let is_embedded = is_embedded && lines.len() == 1;
            lines
                .into_iter()
                .for_each(|(glyphs, start)| found.add_line(glyphs, start, is_embedded));
        }
        _ => {}
    }
}

fn visit_object(members: &[Member], found: &mut Collector) {
    let is_cell = |member: &&Member| {
        matches!(member.value.json, Json::Scalar | Json::String(_))
            && member.value.span.len() < ROW_LIKE
    };
    // In `{"r1c5": 7, …}` and `{"A5": 7, …}`, the keys are the labels.
    if members.iter().filter(is_cell).count() * 2 > members.len()
        && members
            .iter()
            .all(|member| member.key.ends_with(|last: char| last.is_ascii_digit() || last == ')'))
    {
        for Member { start, value, .. } in members {
            found.add_line(lex::glyphs(&found.text[*start..value.span.end], *start), *start, true);
        }
        return found.end_group();
    }
    for Member { key, value, .. } in members {
        found.strips.widen_gap(Gap::TEXT);
        match (Key::of(key), &value.json) {
            (Key::Notes, Json::Array(_) | Json::Object(_)) => {
                found.passed_over.push(value.span.clone())
            }
            (Key::Moves, Json::Array(moves))
                if moves.iter().any(|it| record(it, found.text).is_some()) => {}
            _ => visit(value, true, found),
        }
    }
    found.strips.widen_gap(Gap::TEXT);
}

fn visit_array(array: &Node, items: &[Node], has_words: bool, found: &mut Collector) {
    let text = found.text;
    let has_objects = items.iter().any(|item| matches!(item.json, Json::Object(_)));
    let records: Vec<_> =
        items.iter().filter(|_| has_objects).map(|item| record(item, text)).collect();
    if records
        .iter()
        .flatten()
        .any(|record| !matches!(record.address, Address::Next(_) | Address::Broken))
    {
        for (item, record) in items.iter().zip(records) {
            let error = matches!(item.json, Json::Error).then(|| Record::broken(item.span.clone()));
            record.or(error).into_iter().for_each(|record| found.add_record(record));
        }
        return found.end_group();
    }
    let labels = records.iter().flatten().map(|record| match &record.address {
        Address::Next(labels) => &labels[..],
        _ => &[],
    });
    if are_out_of_order(&labels.collect::<Vec<_>>()) {
        return found.add_row(Strip::refused(
            Fault::OutOfOrder,
            items[0].span.clone(),
            array.span.clone(),
        ));
    }
    let sizes = items.iter().map(|item| size(item, text));
    let is_row = items.len() >= SHORTEST_ROW && sizes.clone().all(|size| size < HALF_A_GRID) && {
        let cells = items.iter().filter(|item| is_cell(item, text)).count();
        // The others may be lists of candidates.
        let has_candidates = || {
            matches!(items.len(), 9 | 81)
                && sizes.clone().filter(|&size| size < ROW_LIKE).count() * 2 > items.len()
        };
        cells * 2 > items.len() || (cells > 0 && has_candidates())
    };
    if is_row {
        let cells = items.iter().map(|item| cell(item, text)).collect();
        return found.add_row(Strip {
            has_words,
            ..Strip::parsed(cells, array.span.clone(), Separator::Delimiter(','))
        });
    }
    // Nine times three times three cells may be rows in threes, or boxes.
    let is_three = |node: &Node| matches!(&node.json, Json::Array(three) if three.len() == 3);
    let is_of_threes = |node: &Node| matches!(&node.json, Json::Array(parts) if is_three(node) && parts.iter().all(is_three));
    if items.iter().all(is_of_threes) && sizes.sum::<usize>() == 81 {
        return found.add_row(Strip::refused(
            Fault::OutOfOrder,
            items[0].span.clone(),
            array.span.clone(),
        ));
    }
    found.strips.widen_gap(Gap::EMPTY_LINE);
    items.iter().for_each(|item| visit(item, false, found));
    found.strips.widen_gap(Gap::EMPTY_LINE);
}

/// Whether it is one cell, sound or not, rather than a row or a part of one.
fn is_cell(node: &Node, text: &[u8]) -> bool {
    match &node.json {
        Json::Scalar | Json::String(_) => {
            size(node, text) < ROW_LIKE || cell(node, text).value.is_written()
        }
        Json::Array(items) => items.len() <= 1 && items.iter().all(|item| is_cell(item, text)),
        Json::Object(_) => !cell(node, text).value.is_invalid() || record(node, text).is_some(),
        Json::Boolean | Json::Error => false,
    }
}

/// About how many cells it could hold.
fn size(node: &Node, text: &[u8]) -> usize {
    let is_cell =
        |sign: &char| !sign.is_ascii_alphabetic() && *sign != ' ' || "xXoO".contains(*sign);
    match &node.json {
        Json::Scalar if node.span.len() < ROW_LIKE => 1,
        Json::Scalar if text[node.span.clone()].contains(&b'.') => 1,
        Json::Scalar => text[node.span.clone()].iter().filter(|byte| byte.is_ascii_digit()).count(),
        Json::String(string)
            if matches!(string.len(), 9 | 81)
                && string
                    .trim_matches(|sign: char| sign == ' ' || sign.is_ascii_digit())
                    .is_empty() =>
        {
            string.len()
        }
        Json::String(string) => string.chars().filter(is_cell).take(HALF_A_GRID).count().max(1),
        Json::Array(items) => items.iter().map(|item| size(item, text)).sum(),
        Json::Object(members) => {
            members.iter().map(|member| size(&member.value, text)).max().unwrap_or(0)
        }
        Json::Boolean | Json::Error => 0,
    }
}

/// A string's span has its quotes, so that `null` can take its place.
fn cell(node: &Node, text: &[u8]) -> Item {
    let value = match (&node.json, &text[node.span.clone()]) {
        (Json::Scalar, [digit @ b'0'..=b'9']) | (Json::String(_), [_, digit @ b'0'..=b'9', _]) => {
            Value::Digit(digit - b'0')
        }
        (Json::Scalar, b"null") => Value::Mark('n'),
        (Json::Scalar, written) => value_of(written),
        (Json::String(string), _) => value_of(string.as_bytes()),
        (Json::Array(items), _) => match &items[..] {
            [] => return Item::new(Value::BLANK, node.span.end - 1..node.span.end - 1),
            [only] => return cell(only, text),
            _ => Value::Invalid,
        },
        (Json::Object(members), _) => {
            let only = || fields(members, text).only_cell().filter(|_| members.len() == 1);
            match record(node, text).map(|record| record.cell).or_else(only) {
                Some(cell) => return cell,
                None if members.is_empty() => Value::BLANK,
                None => Value::Invalid,
            }
        }
        (Json::Boolean, written) => value_of(written),
        (Json::Error, _) => Value::Invalid,
    };
    Item::new(value, node.span.clone())
}

fn value_of(written: &[u8]) -> Value {
    lex::cell(&lex::glyphs(written, 0)).map_or(Value::BLANK, |(value, _)| value)
}

/// `None` unless it is an object that describes one cell.
fn record(node: &Node, text: &[u8]) -> Option<Record> {
    let Json::Object(members) = &node.json else { return None };
    if !members.iter().any(|member| Key::of(&member.key).is_of_record())
        || size(node, text) >= HALF_A_GRID
    {
        return None;
    }
    if members.iter().any(|member| matches!(member.value.json, Json::Error)) {
        return Some(Record::broken(node.span.clone()));
    }
    let is_row =
        |member: &Member| Key::of(&member.key) != Key::Notes && size(&member.value, text) >= 9;
    let fields = fields(members, text);
    // `{"row": 1, "value": "530070000"}` and `{"row": 1, "cells": […]}` hold rows.
    let holds_row = members
        .iter()
        .filter(|member| !fields.has_value() || Key::of(&member.key) == Key::Value)
        .any(is_row);
    fields.record(node.span.clone()).filter(|_| !holds_row)
}

fn fields(members: &[Member], text: &[u8]) -> Fields {
    let mut fields = Fields::default();
    let mut add =
        |name: &str, value: &Node| fields.add(name, cell(value, text), &text[value.span.clone()]);
    for Member { key, value, .. } in members {
        match (Key::of(key), &value.json) {
            (Key::Index, Json::Array(pair)) if pair.len() == 2 => {
                add("row", &pair[0]);
                add("column", &pair[1]);
            }
            (Key::Index, Json::Object(place)) => {
                place.iter().for_each(|it| add(&it.key, &it.value))
            }
            (Key::Value, _) | (_, Json::Scalar | Json::String(_)) => add(key, value),
            _ => {}
        }
    }
    fields
}

/// The glyphs of each line of a string or number, and where the line starts.
fn lines(node: &Node, text: &[u8]) -> Vec<(Vec<Glyph>, usize)> {
    let Span { start, end } = node.span;
    let Json::String(string) = &node.json else {
        return vec![(lex::glyphs(&text[start..end], start), start)];
    };
    if !text[start..end].contains(&b'\\') {
        let mut glyphs = lex::glyphs(&text[start + 1..end - 1], start + 1);
        lex::mark_in_string(&mut glyphs);
        return vec![(glyphs, start + 1)];
    }
    // Where each byte of the string is written.
    let (mut offsets, mut at) = (Vec::new(), start + 1);
    for character in string.chars() {
        offsets.resize(offsets.len() + character.len_utf8(), at);
        at = (end - 1).min(
            at + match text[at..] {
                [b'\\', b'u', ..] => 6 * character.len_utf16(),
                [b'\\', b'x', ..] => 4,
                [b'\\', ..] => 2,
                _ => character.len_utf8(),
            },
        );
    }
    offsets.push(at);
    let line = |line: &str| {
        let start = line.as_ptr().addr() - string.as_ptr().addr();
        let mut glyphs = lex::glyphs(line.as_bytes(), start);
        glyphs
            .iter_mut()
            .for_each(|glyph| glyph.span = offsets[glyph.span.start]..offsets[glyph.span.end]);
        (glyphs, offsets[start])
    };
    string.lines().map(line).collect()
}
