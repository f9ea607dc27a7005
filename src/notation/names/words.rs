//! Tells a name from the other text that stands near a grid.

/// A longer text is a sentence, or a grid.
const LONGEST: usize = 72;

const COLUMN_HEADINGS: [&str; 8] =
    ["answer", "board", "grid", "puzzle", "quiz", "quizzes", "solution", "sudoku"];

/// The text without the signs that set a name off, as in `# Ann:`. `None` if no name is left.
pub fn name(text: &str) -> Option<&str> {
    let is_dressing = |sign: char| sign.is_whitespace() || "\u{FEFF}#*:：".contains(sign);
    let name = text.trim_matches(is_dressing).trim_start_matches("// ");
    let name = match name.strip_suffix(['=', '-']) {
        // As in `== Ann ==` and `Ann - `, but not in `=1+1`.
        Some(_) => name.trim_matches(['=', '-', ' ']),
        None => name,
    };
    (name.contains(char::is_alphanumeric) && name.chars().count() <= LONGEST).then_some(name)
}

/// Also a date, a time or a rating. It names a grid only if nothing better does.
pub fn is_number(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
        && name.chars().all(|sign| sign.is_ascii_digit() || " .,/:-".contains(sign))
}

pub fn is_column_heading(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    COLUMN_HEADINGS
        .iter()
        .any(|&heading| name == heading || name.strip_suffix('s') == Some(heading))
}

pub fn is_blank(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';']).is_empty()
}

/// Its words are keys, and not fields.
pub fn is_json(line: &str) -> bool {
    line.trim_start().starts_with(['{', '[']) || line.contains("\":")
}

/// Also HTML and source code.
pub fn is_markup(line: &str) -> bool {
    is_json(line) || line.trim_end().trim_end_matches([',', ';']).ends_with(['{', '[', '(', '>'])
}

/// The fields of one line of a table.
pub fn fields(line: &str, delimiter: char) -> Vec<String> {
    if !line.contains('"') {
        return line.split(delimiter).map(|field| field.trim().into()).collect();
    }
    let mut builder = csv::ReaderBuilder::new();
    let mut table =
        builder.has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    let record = table.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|field| field.trim().into()).collect()
}
