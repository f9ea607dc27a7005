//! Builds a document from the chunks of a file.

use super::read::Document;
use crate::notation::{Decoder, Fault, Problem};

/// Its errors are those that end the reading, such as a line over the limit.
#[derive(Default)]
pub struct Loader {
    decoder: Decoder,
    document: Document,
}

impl Loader {
    pub fn read(bytes: &[u8]) -> Result<Document, Problem> {
        let mut loader = Self::default();
        loader.feed(bytes)?;
        loader.finish()
    }

    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), Problem> {
        self.document.append(&self.decoder.decode(chunk));
        check(&self.document)
    }

    pub fn finish(mut self) -> Result<Document, Problem> {
        self.document.append(&self.decoder.finish());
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
