//! The line that a grid is on, as a row of a table.

use serde_json::Value;

use super::words::{self, is_blank, is_column_heading, is_json, is_markup, is_number};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const NAME_KEYS: [&str; 3] = ["name", "title", "id"];

/// Stands for the grid while its line is cut into fields.
const GRID: &str = "\u{FFFC}";

/// How a table has its rows.
#[derive(Clone, Copy)]
pub struct Layout {
    delimiter: char,
    fields: usize,
    grid_field: usize,
}

#[derive(Default)]
pub struct Row {
    pub name: Option<String>,
    /// `None` unless the grid has a field to itself.
    pub layout: Option<Layout>,
}

impl Row {
    /// From the text on either side of the grid.
    pub fn around(before: &str, after: &str) -> Self {
        let line = [before, GRID, after].concat();
        if is_json(&line) {
            return Self { name: in_json(&line), layout: None };
        }
        let Some(delimiter) = delimiter(before, after) else {
            let name = if is_markup(&line) { None } else { best_name(&[line], 0) };
            return Self { name, layout: None };
        };
        let fields = words::fields(&line, delimiter);
        let grid_field = fields.iter().position(|field| field.contains(GRID)).unwrap_or(0);
        let layout = Layout { delimiter, fields: fields.len(), grid_field };
        let has_own_field = fields.get(grid_field).is_some_and(|field| field == GRID);
        Self { name: best_name(&fields, grid_field), layout: has_own_field.then_some(layout) }
    }
}

/// Where some lines stand to the rows that have a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretch {
    Above,
    Between,
    Below,
}

impl Layout {
    /// The named rows among `lines` that have no grid, with their indexes.
    pub fn rows_without_grid(self, lines: &[&str], stretch: Stretch) -> Vec<(usize, String)> {
        let rows: Vec<_> = lines.iter().map(|line| self.fields(line)).collect();
        let word = |index: usize| words::name(&rows[index].as_ref()?[self.grid_field]);
        // A title above the header, as in `Class 5b,`, looks like such a row.
        let header = (0..rows.len())
            .rfind(|&index| word(index).is_some_and(is_column_heading))
            .or_else(|| (0..rows.len()).rfind(|&index| word(index).is_some()));
        let first = header.filter(|_| stretch == Stretch::Above).map_or(0, |header| header + 1);
        let gap = lines.iter().position(|line| is_blank(line)).unwrap_or(lines.len());
        let lacks_grid = |index: usize, in_place: &str| match word(index) {
            None => matches!(in_place, "" | "-"),
            // `Bob,absent` is a row, but `Total,30` and a note further down are none.
            Some(word) if stretch == Stretch::Below => index < gap && !is_number(word),
            Some(word) => !is_column_heading(word),
        };
        let named = |index: usize| {
            let mut fields = rows[index].clone()?;
            let in_place = std::mem::take(&mut fields[self.grid_field]);
            let name = best_name(&fields, self.grid_field)?;
            lacks_grid(index, &in_place).then_some((index, name))
        };
        (first..rows.len()).filter_map(named).collect()
    }

    /// `None` unless the line has as many as a row.
    fn fields(self, line: &str) -> Option<Vec<String>> {
        let fields = words::fields(line, self.delimiter);
        (fields.len() == self.fields && !line.starts_with('#')).then_some(fields)
    }
}

/// The one that stands next to the grid.
pub fn delimiter(before: &str, after: &str) -> Option<char> {
    let is_padding = |sign: &char| matches!(sign, ' ' | '"');
    let neighbours =
        [before.chars().rfind(|it| !is_padding(it)), after.chars().find(|it| !is_padding(it))];
    neighbours.into_iter().flatten().find(|sign| DELIMITERS.contains(sign))
}

/// The first text in the fields, or else the first number before the grid: one after it is a rating.
fn best_name(fields: &[String], grid_field: usize) -> Option<String> {
    let (before, after) = fields.split_at_checked(grid_field)?;
    let (own, after) = after.split_first()?;
    // The start of a link or an expression runs up to the grid.
    let (lead, tail) = own.split_once(GRID).unwrap_or_default();
    let lead =
        Some(lead.trim_end_matches(['"', '\''])).filter(|lead| lead.ends_with([' ', ':', '：']));
    let tail = Some(tail).filter(|tail| tail.starts_with([' ', '#']));

    let is_name = |name: &&str| !is_column_heading(name);
    let mut before =
        before.iter().map(String::as_str).chain(lead).filter_map(words::name).filter(is_name);
    let after = tail.into_iter().chain(after.iter().map(String::as_str)).filter_map(words::name);
    let text = before.clone().chain(after.filter(is_name)).find(|name| !is_number(name));
    text.or(before.next()).map(String::from)
}

fn in_json(line: &str) -> Option<String> {
    let object: Value = serde_json::from_str(line.trim().trim_end_matches(',')).ok()?;
    match NAME_KEYS.iter().find_map(|key| object.get(key))? {
        Value::String(text) => words::name(text).map(String::from),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
