//! A path on the command line, as an input.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

pub const STANDARD_INPUT: &str = "-";

pub fn name(path: &OsStr) -> Cow<'_, str> {
    if path == STANDARD_INPUT { "<stdin>".into() } else { path.to_string_lossy() }
}

pub fn open(path: &OsStr) -> io::Result<Box<dyn Read>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
