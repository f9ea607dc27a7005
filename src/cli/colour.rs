//! Colour for the plain judge's answers.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use crate::contest::judge::PLAIN;
use crate::notation::Outcome;
use crate::sudoku::State;

/// Whether standard output is a terminal whose user wants colour. No variable forces it on a pipe.
pub fn is_wanted() -> bool {
    let stdout = io::stdout();
    stdout.is_terminal() && AutoStream::auto(stdout).current_choice() == ColorChoice::AlwaysAnsi
}

/// Colours the word with which the answer starts, at `start` in `output`.
pub fn paint(outcome: Outcome, start: usize, output: &mut String) {
    let colour = match PLAIN.state(outcome) {
        Some(State::Solved) => Some(AnsiColor::Green),
        // No repeats is not yet correct.
        Some(State::Incomplete) => None,
        Some(State::Conflict) => Some(AnsiColor::Red),
        None => Some(AnsiColor::Yellow),
    };
    let (style, word) = (Style::new().fg_color(colour.map(Into::into)).bold(), PLAIN.word(outcome));
    output.replace_range(start..start + word.len(), &format!("{style}{word}{style:#}"));
}
