//! Runs the user's program once, without a shell, in bounded time and memory.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{self, Path};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::interrupt;
use super::process_group::ProcessGroup;
use super::run_folder::{Files, RunFolder};

/// Hundreds of times the longest right answer.
pub const OUTPUT_LIMIT: usize = 1 << 20;

/// Only the end of standard error is kept, where a crash leaves its message.
const KEPT_ERRORS: usize = 4 << 10;

/// How long to wait for the pipes to close. A daemon that the program started may hold them.
const GRACE: Duration = Duration::from_secs(1);

/// How often a run is checked for Ctrl-C and for the size of its output file.
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub name: &'a OsStr,
    pub arguments: &'a [OsString],
    /// In the place of its standard streams.
    pub files: Option<Files<'a>>,
}

/// Makes one run at a time.
pub struct Runner<'a> {
    program: Program<'a>,
    folder: Option<RunFolder<'a>>,
}

/// Why a run has no result.
pub enum Halt {
    NoStart(io::Error),
    Interrupted,
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::NoStart(error)
    }
}

pub enum Ending {
    /// After so long.
    Exited(ExitStatus, Duration),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

impl<'a> Runner<'a> {
    pub fn new(program: Program<'a>) -> io::Result<Self> {
        Ok(Self { program, folder: program.files.map(RunFolder::new).transpose()? })
    }

    pub fn run(&mut self, input: String, limit: Duration) -> Result<Run, Halt> {
        let mut command = self.command(&input)?;
        let start = Instant::now();
        let mut group = ProcessGroup::start(command.stderr(Stdio::piped()))?;
        let child = &mut group.leader;
        let (output, errors) = (mpsc::channel(), mpsc::channel());
        // A program need not read all of its input.
        serve(child.stdin.take(), move |mut pipe| drop(pipe.write_all(input.as_bytes())))?;
        serve(child.stdout.take(), move |pipe| send_head(pipe, &output.0))?;
        serve(child.stderr.take(), move |pipe| drop(errors.0.send(tail(pipe))))?;
        let ending = self.wait(child, start, limit)?;
        drop(group);

        let deadline = Instant::now() + GRACE;
        let [printed, errors] = [output.1, errors.1].map(|chunks| received(&chunks, deadline));
        let output = self.folder.as_ref().map_or(printed, |folder| head_of_file(&folder.output()));
        let ending = if output.len() > OUTPUT_LIMIT { Ending::Flooded } else { ending };
        let [output, errors] = [output, errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok(Run { ending, output, errors })
    }

    fn command(&self, input: &str) -> io::Result<Command> {
        let Program { name, arguments, .. } = self.program;
        let Some(folder) = &self.folder else {
            let mut command = Command::new(name);
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
            return Ok(command);
        };
        folder.prepare(input)?;
        // Systems differ on which folder a relative path starts from. A bare name is found on PATH.
        let is_bare = Path::new(name).file_name() == Some(name);
        let mut command = Command::new(if is_bare { name.into() } else { path::absolute(name)? });
        for word in arguments {
            command.arg(folder.argument(word)?);
        }
        command.current_dir(folder.path()).stdin(Stdio::null()).stdout(Stdio::null());
        Ok(command)
    }

    fn wait(&self, child: &mut Child, start: Instant, limit: Duration) -> Result<Ending, Halt> {
        let is_flooded = |folder: &RunFolder| {
            fs::metadata(folder.output()).is_ok_and(|file| file.len() > OUTPUT_LIMIT as u64)
        };
        loop {
            let status = child.wait_timeout(POLL.min(limit.saturating_sub(start.elapsed())))?;
            match status {
                _ if interrupt::has_come() => return Err(Halt::Interrupted),
                Some(status) => return Ok(Ending::Exited(status, start.elapsed())),
                None if self.folder.as_ref().is_some_and(is_flooded) => return Ok(Ending::Flooded),
                None if start.elapsed() >= limit => return Ok(Ending::TimedOut),
                None => {}
            }
        }
    }
}

/// A missing file is no output.
fn head_of_file(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ =
        File::open(path).and_then(|it| it.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut bytes));
    bytes
}

/// Each pipe has a thread, so that none can hold up another.
fn serve<P: Send + 'static>(
    pipe: Option<P>,
    work: impl FnOnce(P) + Send + 'static,
) -> io::Result<()> {
    pipe.map_or(Ok(()), |pipe| thread::Builder::new().spawn(move || work(pipe)).map(drop))
}

fn received(chunks: &Receiver<Vec<u8>>, deadline: Instant) -> Vec<u8> {
    let next = || chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).flatten().collect()
}

/// Closing the pipe past the limit stops most programs at once.
fn send_head(pipe: impl Read, chunks: &Sender<Vec<u8>>) {
    let mut pipe = BufReader::new(pipe.take(OUTPUT_LIMIT as u64 + 1));
    while let Ok(chunk @ [_, ..]) = pipe.fill_buf() {
        let length = chunk.len();
        let _ = chunks.send(chunk.into());
        pipe.consume(length);
    }
}

fn tail(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Ok(1..) = pipe.by_ref().take(KEPT_ERRORS as u64).read_to_end(&mut bytes) {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERRORS));
    }
    bytes
}
