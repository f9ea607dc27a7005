//! A path on the command line, as an input.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use glob::MatchOptions;

pub const STANDARD_INPUT: &str = "-";

/// The files that a pattern such as `puzzles/*.txt` stands for, in order. Windows' shells leave that
/// to the program. A path that exists, or that matches nothing, stands for itself.
pub fn expanded(path: OsString) -> Vec<OsString> {
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let pattern = path.to_str().filter(|it| it.contains(['*', '?']) && !Path::new(it).exists());
    let matches = pattern.and_then(|it| glob::glob_with(it, options).ok()).into_iter().flatten();
    // A folder that cannot be listed stays, so that opening it says why.
    let paths = matches.map(|it| it.unwrap_or_else(|error| error.path().into()).into());
    Some(Vec::from_iter(paths)).filter(|paths| !paths.is_empty()).unwrap_or(vec![path])
}

pub fn name(path: &OsStr) -> Cow<'_, str> {
    if path == STANDARD_INPUT { "<stdin>".into() } else { path.to_string_lossy() }
}

pub fn open(path: &OsStr) -> io::Result<Box<dyn Read>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
