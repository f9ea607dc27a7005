//! Feeds the reader from a file or a pipe.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use super::file::Opened;
use super::names::{NamedReader, Naming};
use super::{Finding, NotText, Problem, Sink, StateList};

/// Small enough to stay in the processor's cache.
pub const CHUNK_BYTES: usize = 256 << 10;

pub struct Stream<R> {
    /// Until its first bytes have shown what it is.
    unopened: Option<R>,
    input: Option<Opened<R>>,
    reader: NamedReader,
    chunk: Vec<u8>,
    bytes: u64,
}

/// Why a stream gives no more.
pub enum End {
    /// With the problem of the input as a whole, if it has one.
    Read(Option<Problem>),
    NotText(NotText),
    Failed(io::Error),
}

impl<R: Read> Stream<R> {
    pub fn new(input: R, naming: Option<Naming>) -> Self {
        Self {
            unopened: Some(input),
            input: None,
            reader: NamedReader::new(naming),
            chunk: vec![0; CHUNK_BYTES],
            bytes: 0,
        }
    }

    /// How many it has read.
    #[cfg(command)]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// All of an input that is not text, for another reader.
    #[cfg(command)]
    pub fn binary(&mut self) -> impl Read {
        match &mut self.input {
            Some(Opened::NotText(_, input)) => Box::new(input) as Box<dyn Read>,
            _ => Box::new(io::empty()),
        }
    }

    /// Reads as much as has arrived, up to a chunk. Not to be called again after its end.
    pub fn read_on(&mut self, states: StateList, sink: Sink) -> Option<End> {
        let length = match &mut self.input {
            None => self.open().map(|()| None),
            Some(Opened::Text(text)) => text.read(&mut self.chunk).map(Some),
            Some(Opened::NotText(kind, _)) => return Some(End::NotText(*kind)),
        };
        match length {
            Ok(length) => self.feed(length?, states, sink),
            Err(error) if error.kind() == ErrorKind::Interrupted => None,
            Err(error) => Some(End::Failed(error)),
        }
    }

    fn open(&mut self) -> io::Result<()> {
        let length = self.unopened.as_mut().map_or(Ok(0), |input| input.read(&mut self.chunk))?;
        let opened =
            self.unopened.take().map(|rest| Opened::new(self.chunk[..length].into(), rest));
        self.input = opened.transpose()?;
        Ok(())
    }

    /// Passes on so many bytes of the chunk. None is the end of the input.
    fn feed(&mut self, length: usize, states: StateList, sink: Sink) -> Option<End> {
        self.bytes += length as u64;
        if self.reader.feed_with(&self.chunk[..length], states, sink).is_ok() && length > 0 {
            return None;
        }
        Some(End::Read(std::mem::take(&mut self.reader).finish(sink).problem))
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
    #[cfg(command)]
    pub fn binary(&mut self) -> impl Read {
        self.stream.binary()
    }
}

/// Its end is the last item.
impl<R: Read> Iterator for Queue<R> {
    type Item = Result<Finding, End>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            self.end = self.stream.read_on(None, &mut |finding| self.ready.push_back(finding));
            self.has_ended = self.end.is_some();
        }
        self.ready.pop_front().map(Ok).or_else(|| self.end.take().map(Err))
    }
}
