//! Decides whether a file or a paste may take the place of the work.

use super::link::Link;
use crate::document::{Document, Loader};
use crate::notation::{Binary, Fault, PictureFormat, Problem};
use crate::picture::Unread;

/// The most that the page takes in.
pub const INPUT_LIMIT: usize = 200 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Binary(Binary),
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Problem(Problem),
    /// The browser could not decode it.
    Undecoded(PictureFormat),
    /// The worker that reads pictures did not start.
    NoReader,
    Unread(Unread),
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
        if !std::mem::replace(&mut self.has_started, true)
            && let Some(kind) = Binary::of(chunk)
        {
            return Err(Refusal::Binary(kind));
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
            Some(problem)
                if problem.fault == Fault::NoGrid && Link::in_text(document.text()).is_none() =>
            {
                Err(Refusal::Problem(problem.clone()))
            }
            _ => Ok(document),
        }
    }
}
