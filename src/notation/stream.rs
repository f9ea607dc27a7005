//! Feeds the reader from a file or a pipe.

use std::io::{self, ErrorKind, Read};

use super::{Binary, Decoder, Problem, Reader, Sink};

/// Small enough to stay in the processor's cache.
const CHUNK_BYTES: usize = 256 << 10;

pub struct Stream<R> {
    input: R,
    decoder: Decoder,
    reader: Reader,
    chunk: Vec<u8>,
    bytes: u64,
}

/// Why a stream gives no more.
pub enum End {
    /// With the problem of the input as a whole, if it has one.
    Read(Option<Problem>),
    NotText(Binary),
    Failed(io::Error),
}

impl<R: Read> Stream<R> {
    pub fn new(input: R) -> Self {
        let (decoder, reader) = Default::default();
        Self { input, decoder, reader, chunk: vec![0; CHUNK_BYTES], bytes: 0 }
    }

    /// How many it has read.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// All of an input that is not text, for another reader.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn into_binary(self) -> impl Read {
        io::Cursor::new(self.chunk).chain(self.input)
    }

    /// Reads as much as has arrived, up to a chunk. Not to be called again after its end.
    pub fn read_on(&mut self, sink: Sink) -> Option<End> {
        let chunk = match self.input.read(&mut self.chunk) {
            Ok(length) => &self.chunk[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => return None,
            Err(error) => return Some(End::Failed(error)),
        };
        if self.bytes == 0
            && let Some(kind) = Binary::of(chunk)
        {
            let length = chunk.len();
            self.chunk.truncate(length);
            return Some(End::NotText(kind));
        }
        self.bytes += chunk.len() as u64;
        let text = match chunk {
            [] => std::mem::take(&mut self.decoder).finish().into(),
            _ => self.decoder.decode(chunk),
        };
        let has_failed = self.reader.feed(&text, sink).is_err();
        (has_failed || chunk.is_empty())
            .then(|| End::Read(std::mem::take(&mut self.reader).finish(sink).problem))
    }
}
