//! Gives the text of a file or a pipe, whatever holds it.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::NotText;

/// An input whose start has been looked at.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

pub enum Opened<R> {
    Text(DecodeReaderBytes<Rejoined<R>, Vec<u8>>),
    NotText(NotText, Rejoined<R>),
}

impl<R: Read> Opened<R> {
    /// `start` is what has been read of the input, and `rest` the input.
    pub fn new(start: Vec<u8>, rest: R) -> io::Result<Self> {
        let kind = NotText::of(&start);
        let input = Cursor::new(start).chain(rest);
        match kind {
            None => Ok(Self::Text(decoded(input))),
            #[cfg(feature = "workbooks")]
            Some(NotText::Zip) => Self::workbook(input),
            Some(kind) => Ok(Self::NotText(kind, input)),
        }
    }

    #[cfg(feature = "workbooks")]
    fn workbook(mut input: Rejoined<R>) -> io::Result<Self> {
        let mut packed = Vec::new();
        input.by_ref().take(super::WORKBOOK_LIMIT as u64 + 1).read_to_end(&mut packed)?;
        Ok(match super::workbook::text(&packed) {
            Ok(text) => Self::Text(decoded(Cursor::new(text.into()).chain(input.into_inner().1))),
            Err(kind) => Self::NotText(kind, input),
        })
    }
}

/// Empty if it is not text.
#[cfg(command)]
pub fn text_of(file: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    if let Ok(Opened::Text(mut decoded)) = Opened::new(file.into(), io::empty()) {
        // Reading from memory cannot fail.
        let _ = decoded.read_to_end(&mut text);
    }
    text
}

/// UTF-16 becomes UTF-8. Other bytes pass as they are, since only the cells need to be readable.
fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input)
}
