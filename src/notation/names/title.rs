//! The title above a grid, and the name in the first column of a sheet.

use super::words::{self, is_blank, is_column_heading, is_markup, is_number};

/// So many lines may part a title from its grid: an empty one, column numbers and two rules.
const MOST_LINES_BETWEEN: usize = 4;

const SENTENCE_WORDS: usize = 9;

/// The titles of the grids that start on one line, from the `lines` above it, nearest first. Those
/// end at the grid before, unless these are the first.
pub fn titles<'a>(
    lines: impl Iterator<Item = &'a str>,
    delimiter: Option<char>,
    are_first: bool,
) -> Vec<String> {
    let (mut lines, mut is_set_off) = (lines.take(MOST_LINES_BETWEEN + 2), false);
    while let Some(line) = lines.next().filter(|line| !is_markup(line)) {
        let titles = in_line(line, delimiter);
        if titles.is_empty() || heads_columns(line) || line.starts_with("```") {
            is_set_off |= is_blank(line);
            continue;
        }
        // A remark right under the grid before is about that one.
        let is_remark =
            is_set_off && !line.starts_with('#') && !lines.next().map_or(are_first, is_blank);
        let is_sentence = line.split_whitespace().count() >= SENTENCE_WORDS;
        return if is_remark || is_sentence { Vec::new() } else { titles };
    }
    Vec::new()
}

/// Whether the title above a grid on one line is rather the header of a list, as `puzzle,solution` is.
pub fn is_header(title: &str) -> bool {
    title.split([',', ';', '\t']).filter_map(words::name).any(is_column_heading)
}

/// From the fields before the first cell. `A`, `R1` and `Row 1` label the row.
pub fn in_first_column(before: &str, delimiter: char) -> Option<String> {
    let is_row_label = |name: &str| {
        let word = name.trim_end_matches(['0', '1', ' ']).to_ascii_lowercase();
        matches!(word.as_str(), "a" | "r" | "row")
    };
    let fields = words::fields(before, delimiter);
    let mut names = fields.iter().filter_map(|field| words::name(field));
    names.find(|name| !is_number(name) && !is_row_label(name)).map(String::from)
}

/// Grids side by side have an empty field, or several spaces, between their titles.
fn in_line(line: &str, delimiter: Option<char>) -> Vec<String> {
    let groups: Vec<String> = match delimiter {
        Some(delimiter) => words::fields(line, delimiter)
            .split(String::is_empty)
            .map(|group| group.join(" "))
            .collect(),
        None => line.split("   ").map(String::from).collect(),
    };
    // A number alone is a count, a size or a column's.
    let names = groups.iter().filter_map(|group| words::name(group));
    names.filter(|name| !is_number(name)).map(String::from).collect()
}

/// As `A B C …` and `col1,col2,…` do.
fn heads_columns(line: &str) -> bool {
    let words = line.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_label =
        |word: &&str| word.len() == 1 || word.ends_with(|last: char| last.is_ascii_digit());
    words.filter(is_label).count() >= 9
}
