//! Decides whether files or a paste may take the place of the work.

use super::action::Action;
use super::file::File;
use super::link::Link;
use super::notice::Notice;
use super::refusal::Refusal;
use crate::document::{Document, Loader};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Answers,
}

/// What came of one file.
pub struct Read {
    pub file: File,
    pub refusal: Option<Refusal>,
}

impl Read {
    /// Each grid of a picture is a file of its own, with its number after the picture's name.
    pub fn named(mut reads: Vec<Self>, name: &str) -> Vec<Self> {
        let are_several = reads.len() > 1;
        for (number, read) in (1..).zip(&mut reads) {
            read.file.name =
                if are_several { format!("{name}:{number}").into() } else { name.into() };
        }
        reads
    }
}

impl From<File> for Read {
    fn from(file: File) -> Self {
        Self { file, refusal: None }
    }
}

impl From<Refusal> for Read {
    fn from(refusal: Refusal) -> Self {
        Self { file: File::refused(&refusal), refusal: Some(refusal) }
    }
}

impl Purpose {
    /// If no file is of use, the work stays. In a table, a picture is: its corners can be set there.
    pub fn action(self, all: Vec<Read>) -> Action {
        let has_table = all.len() > 1 || self == Self::Answers;
        let is_of_use =
            |read: &Read| read.refusal.is_none() || (has_table && read.file.picture.is_some());
        if let Some(Read { file, refusal: Some(refusal) }) = all.first()
            && !all.iter().any(is_of_use)
        {
            let (name, refusal) = (file.name.to_string(), refusal.clone());
            return Action::Notify(match all.len() {
                1 => Notice::Refused(refusal),
                files => Notice::NoFileRead { files, name, refusal },
            });
        }
        let files = all.into_iter().map(|read| read.file).collect();
        if self == Self::Answers { Action::CheckAnswers(files) } else { Action::Import(files) }
    }
}

/// Reads a text chunk by chunk, and refuses it as early as it can.
pub struct Import {
    loader: Loader,
    has_content: bool,
}

impl Import {
    pub fn new(purpose: Purpose) -> Self {
        let loader =
            if purpose == Purpose::Answers { Loader::of_answers() } else { Loader::default() };
        Self { loader, has_content: false }
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Refusal> {
        // A byte-order mark is no content.
        let is_filler = |byte: &u8| byte.is_ascii_whitespace() || b"\xEF\xBB\xBF".contains(byte);
        self.has_content = self.has_content || !chunk.iter().all(is_filler);
        self.loader.feed(chunk).map_err(Refusal::Problem)
    }

    pub fn finish(self) -> Result<Document, Refusal> {
        let document = self.loader.finish().map_err(Refusal::Problem)?;
        match document.problem() {
            _ if !self.has_content => Err(Refusal::Empty),
            Some(problem)
                if document.outcomes().is_empty() && Link::in_text(document.text()).is_none() =>
            {
                Err(Refusal::Problem(problem.clone()))
            }
            _ => Ok(document),
        }
    }
}
