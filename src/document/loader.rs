//! Builds a document from the chunks of a text.

use super::read::Document;
use super::text::Text;
use crate::notation::{Fault, Problem};

/// Its errors are those that end the reading, such as a line over the limit.
#[derive(Default)]
pub struct Loader {
    document: Document,
}

impl Loader {
    pub fn of_answers() -> Self {
        Self { document: Document::of_answers(Text::default()) }
    }

    #[cfg(all(any(test, fuzzing), command))]
    pub fn read(bytes: &[u8]) -> Result<Document, Problem> {
        let mut loader = Self::default();
        loader.feed(bytes)?;
        loader.finish()
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        self.document.append(chunk);
        check(&self.document)
    }

    pub fn finish(self) -> Result<Document, Problem> {
        let document = self.document.read_to_end();
        check(&document).map(|()| document)
    }
}

fn check(document: &Document) -> Result<(), Problem> {
    match document.problem() {
        Some(problem) if problem.fault == Fault::LineTooLong => Err(problem.clone()),
        _ => Ok(()),
    }
}
