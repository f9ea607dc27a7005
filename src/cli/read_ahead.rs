//! Reads a long text on a thread of its own, while the main one checks and prints its grids.
//!
//! Either takes about half of the time on contest input.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::{mem, thread};

use crate::cores;
use crate::notation::{End, Finding, Stream};
use crate::sudoku::Grid;

/// A shorter input is over before a thread would pay.
const SHARED_FROM_BYTES: u64 = 1 << 20;
const CHUNKS_AHEAD: usize = 2;

pub type Source = Stream<Box<dyn Read + Send>>;

/// What one read of the input gave.
#[derive(Default)]
pub struct Chunk {
    /// Whether grids may come as `bare` ones, which stand before the findings.
    pub takes_bare: bool,
    pub bare: Vec<Grid>,
    pub findings: Vec<Finding>,
    pub bytes: u64,
    pub end: Option<End>,
}

pub enum Chunks {
    Here(Box<Source>),
    /// Chunks go back to be filled again, which is quicker than allocating them.
    Ahead {
        read: Receiver<Chunk>,
        done: Sender<Chunk>,
    },
}

impl Chunks {
    /// `done` is the chunk before, or an empty one. Not to be called again after the end.
    pub fn next(&mut self, done: Chunk) -> Chunk {
        match self {
            Self::Here(stream) => {
                let was_short = stream.bytes() < SHARED_FROM_BYTES;
                let chunk = done.refilled(stream);
                if was_short && stream.bytes() >= SHARED_FROM_BYTES && chunk.end.is_none() {
                    self.start_thread();
                }
                chunk
            }
            Self::Ahead { read, done: to_refill } => {
                let _ = to_refill.send(done);
                read.recv().expect("the thread runs until the input ends")
            }
        }
    }

    /// Without another core or a thread, the reading goes on here.
    fn start_thread(&mut self) {
        let (hand_over, handed) = mpsc::channel();
        let (to_main, read) = mpsc::sync_channel(CHUNKS_AHEAD);
        let (done, from_main) = mpsc::channel();
        let work = move || {
            if let Ok(Self::Here(stream)) = handed.recv() {
                read_on(*stream, &to_main, &from_main);
            }
        };
        if cores::are_several() && thread::Builder::new().spawn(work).is_ok() {
            let _ = hand_over.send(mem::replace(self, Self::Ahead { read, done }));
        }
    }
}

fn read_on(mut stream: Source, read: &SyncSender<Chunk>, done: &Receiver<Chunk>) {
    loop {
        let chunk = done.try_recv().unwrap_or_default().refilled(&mut stream);
        let is_last = chunk.end.is_some();
        if read.send(chunk).is_err() || is_last {
            return;
        }
    }
}

impl Chunk {
    fn refilled(mut self, stream: &mut Source) -> Self {
        let before = stream.bytes();
        self.findings.clear();
        self.bare.clear();
        let bare = self.takes_bare.then_some(&mut self.bare);
        let end = stream.read_on(bare, &mut |finding| self.findings.push(finding));
        Self { bytes: stream.bytes() - before, end, ..self }
    }
}
