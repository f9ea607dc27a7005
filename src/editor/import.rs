//! Decides whether a file or a paste may take the place of the work.

use crate::document::{Document, Loader};
use crate::notation::{Decoder, Fault, Problem};

/// The most that the page takes in.
pub const INPUT_LIMIT: usize = 200 << 20;

/// How much of a file's start shows whether it is text.
const SNIFFED_BYTES: usize = 4 << 10;

/// A PDF, or an archive that stores its files as they are, can start with nothing but text.
const BINARY_STARTS: [&[u8]; 3] = [b"%PDF-", b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Binary,
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Problem(Problem),
}

/// Reads an input chunk by chunk, and refuses it as early as it can.
#[derive(Default)]
pub struct Import {
    loader: Loader,
    has_started: bool,
    has_content: bool,
}

impl Import {
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Refusal> {
        if !std::mem::replace(&mut self.has_started, true) && is_binary(chunk) {
            return Err(Refusal::Binary);
        }
        // Byte-order marks and UTF-16's zeros are no content.
        let is_filler =
            |byte: &u8| byte.is_ascii_whitespace() || b"\0\xEF\xBB\xBF\xFE\xFF".contains(byte);
        self.has_content = self.has_content || !chunk.iter().all(is_filler);
        self.loader.feed(chunk).map_err(Refusal::Problem)
    }

    pub fn finish(self) -> Result<Document, Refusal> {
        let document = self.loader.finish().map_err(Refusal::Problem)?;
        match document.problem() {
            _ if !self.has_content => Err(Refusal::Empty),
            Some(problem) if problem.fault == Fault::NoGrid => {
                Err(Refusal::Problem(problem.clone()))
            }
            _ => Ok(document),
        }
    }
}

/// `start` is the first chunk of a file.
pub fn is_binary(start: &[u8]) -> bool {
    let text = Decoder::default().decode(&start[..start.len().min(SNIFFED_BYTES)]).into_owned();
    // Terminals' colours start with an escape. A tenth of random bytes are other controls.
    let is_control = |byte: &&u8| **byte < b' ' && !byte.is_ascii_whitespace() && **byte != 0x1B;
    let controls = text.iter().filter(is_control).count();
    BINARY_STARTS.iter().any(|magic| start.starts_with(magic)) || controls > 2 + text.len() / 32
}
