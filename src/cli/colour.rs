//! Colour for the plain judge's answers.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use crate::check::Verdict;

/// Whether standard output is a terminal whose user wants colour. No variable forces it on a pipe.
pub fn is_wanted() -> bool {
    let stdout = io::stdout();
    stdout.is_terminal() && AutoStream::auto(stdout).current_choice() == ColorChoice::AlwaysAnsi
}

/// Colours what `output` says from `start` up to its reasons. `None` is for an unreadable grid.
pub fn paint(verdict: Option<Verdict>, start: usize, output: &mut String) {
    let colour = match verdict {
        Some(Verdict::Right) => Some(AnsiColor::Green),
        // No repeats is not yet correct.
        Some(Verdict::Unfinished) => None,
        Some(Verdict::Wrong) => Some(AnsiColor::Red),
        Some(Verdict::Unsure) | None => Some(AnsiColor::Yellow),
    };
    let style = Style::new().fg_color(colour.map(Into::into)).bold();
    let end = output[start..].find([':', '.']).map_or(output.len(), |length| start + length);
    output.insert_str(end, &format!("{style:#}"));
    output.insert_str(start, &style.to_string());
}
