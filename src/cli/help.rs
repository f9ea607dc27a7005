//! What `--help` and the manual page say beside the options.

use clap::builder::StyledStr;
use clap::builder::styling::Styles;

pub const USAGE: &str = "sudoku-check [OPTIONS] [FILE]...
       sudoku-check --judge <NAME> --stress [--files <IN> <OUT>] [--timeout <SECONDS>] -- <PROGRAM> [ARG]...
       sudoku-check --judge <NAME> --generate <SEED>";

/// A heading, and its terms with their meanings.
type Section = (&'static str, &'static [(&'static str, &'static str)]);

pub const SECTIONS: [Section; 3] =
    [("Examples", &EXAMPLES), ("Exit status", &STATUSES), ("Environment", &VARIABLES)];

const EXAMPLES: [(&str, &str); 9] = [
    ("sudoku-check --mistakes grid.txt", "Explain each repeat, and name the cells to change"),
    ("sudoku-check --mistakes photo.jpg", "The same for a JPEG, PNG or WebP picture"),
    ("sudoku-check --rules diagonal grid.txt", "Check a Sudoku X"),
    ("sudoku-check --judge vijos < input.txt", "Print exactly what the judge expects"),
    ("sudoku-check --require unique puzzles/*.txt", "Fail unless each puzzle has one solution"),
    ("sudoku-check --against grid.txt --csv *.jpg", "Make a table of whose answer is right"),
    (
        "sudoku-check --against in.txt --require solved out.txt",
        "Fail unless a solver solved each puzzle",
    ),
    ("sudoku-check --judge coci --stress -- ./a.out", "Find an input that a program gets wrong"),
    ("sudoku-check --json --solutions puzzles.txt", "Give a script one object for each grid"),
];

const STATUSES: [(&str, &str); 3] = [
    ("0", "All input was read, whatever the verdicts"),
    ("1", "A requirement or the stressed program failed"),
    ("2", "An input was unreadable, or the program could not start"),
];

const VARIABLES: [(&str, &str); 2] = [
    ("NO_COLOR", "Any value turns off colour on a terminal"),
    ("RAYON_NUM_THREADS", "How many cores to use"),
];

/// The sections, laid out as clap lays out options.
pub fn after_options() -> StyledStr {
    let styles = Styles::default();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let sections = SECTIONS.map(|(heading, terms)| {
        let line = |(term, meaning): &(&str, &str)| match term.len() {
            ..3 => format!("  {literal}{term}{literal:#}  {meaning}\n"),
            _ => format!("  {literal}{term}{literal:#}\n          {meaning}\n"),
        };
        format!("{header}{heading}:{header:#}\n{}", terms.iter().map(line).collect::<String>())
    });
    sections.join("\n").into()
}
