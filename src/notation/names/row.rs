//! The line that a grid is on, as a row of a table.

use serde_json::Value;

use super::words::{self, is_column_heading, is_json, is_markup, is_number};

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

impl Layout {
    /// The name in a line that is such a row, but has no grid. Only between two rows that have one
    /// is a word in its place, as in `Bob,absent`, sure to be no heading or total.
    pub fn name_without_grid(self, line: &str, is_between_rows: bool) -> Option<String> {
        let mut fields = words::fields(line, self.delimiter);
        let in_place = std::mem::take(fields.get_mut(self.grid_field)?);
        let is_remark = words::name(&in_place).is_some_and(|word| !is_column_heading(word));
        let is_lacking = matches!(in_place.as_str(), "" | "-") || (is_between_rows && is_remark);
        let is_row = fields.len() == self.fields && !line.starts_with('#');
        best_name(&fields, self.grid_field).filter(|_| is_row && is_lacking)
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
