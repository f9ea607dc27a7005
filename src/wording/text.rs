//! Keeps the user's text as text, in a page, in a terminal and in a spreadsheet.

/// A terminal would act on it, or reorder the line around it.
pub fn is_harmful(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn harmless(text: &str) -> String {
    text.replace(is_harmful, "\u{FFFD}")
}

/// A spreadsheet takes what starts with an apostrophe as text, and not as a formula.
pub fn for_spreadsheet(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    [guard, &harmless(text)].concat()
}
