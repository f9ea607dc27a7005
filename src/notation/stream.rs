//! Feeds the reader from a file or a pipe.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use super::names::{Namer, Naming};
use super::{Binary, Decoder, Finding, Problem, Reader, Sink};

/// Small enough to stay in the processor's cache.
const CHUNK_BYTES: usize = 256 << 10;

pub struct Stream<R> {
    input: R,
    decoder: Decoder,
    reader: Reader,
    namer: Option<Namer>,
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
    pub fn new(input: R, naming: Option<Naming>) -> Self {
        let (decoder, reader) = Default::default();
        Self {
            input,
            decoder,
            reader,
            namer: naming.map(Namer::new),
            chunk: vec![0; CHUNK_BYTES],
            bytes: 0,
        }
    }

    /// How many it has read.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// All of an input that is not text, for another reader.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn binary(&mut self) -> impl Read {
        self.chunk.as_slice().chain(&mut self.input)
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
        let Self { reader, namer, .. } = self;
        namer.iter_mut().for_each(|namer| namer.feed(&text, reader.settled()));
        let named: Sink = match namer {
            Some(namer) => &mut |finding| namer.pass_on(finding, sink),
            None => &mut *sink,
        };
        if reader.feed(&text, named).is_ok() && !chunk.is_empty() {
            return None;
        }
        let summary = std::mem::take(reader).finish(named);
        namer.iter().for_each(|namer| namer.finish(sink));
        Some(End::Read(summary.problem))
    }
}

/// The findings of a stream, for a caller that takes them one by one.
pub struct Queue<R> {
    stream: Stream<R>,
    has_ended: bool,
    ready: VecDeque<Finding>,
    end: Option<End>,
}

impl<R: Read> Queue<R> {
    pub fn new(input: R, naming: Option<Naming>) -> Self {
        Self {
            stream: Stream::new(input, naming),
            has_ended: false,
            ready: VecDeque::new(),
            end: None,
        }
    }

    /// All of an input that is not text, for another reader.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn binary(&mut self) -> impl Read {
        self.stream.binary()
    }
}

/// Its end is the last item.
impl<R: Read> Iterator for Queue<R> {
    type Item = Result<Finding, End>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            self.end = self.stream.read_on(&mut |finding| self.ready.push_back(finding));
            self.has_ended = self.end.is_some();
        }
        self.ready.pop_front().map(Ok).or_else(|| self.end.take().map(Err))
    }
}
