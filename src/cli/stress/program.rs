//! Runs the user's program once, without a shell, in bounded time and memory.
//!
//! Its streams are temporary files, as at a judge. Pipes would need a thread each.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempfile;
use wait_timeout::ChildExt;

use super::interrupt;
use super::process_group::ProcessGroup;
use super::run_folder::{Files, RunFolder};

/// Hundreds of times the longest right answer.
pub const OUTPUT_LIMIT: u64 = 1 << 20;

/// Only the end of standard error is kept, where a crash leaves its message.
const KEPT_ERRORS: u64 = 4 << 10;
/// Past this it is emptied, so that it cannot fill the disk.
const ERRORS_LIMIT: u64 = 64 << 20;

/// How often a run is checked for Ctrl-C and for the size of its output.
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
    /// Such as a full disk, or no folder for temporary files.
    System(io::Error),
    Interrupted,
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::System(error)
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

    pub fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Halt> {
        let (printed, errors) = (tempfile()?, tempfile()?);
        let mut command = self.command(input, &printed)?;
        let start = Instant::now();
        let mut group =
            ProcessGroup::start(command.stderr(errors.try_clone()?)).map_err(Halt::NoStart)?;
        let output_length = || match &self.folder {
            Some(folder) => fs::metadata(folder.output()).map_or(0, |file| file.len()),
            None => length(&printed),
        };
        let ending = wait(&mut group.leader, start, limit, output_length, &errors)?;
        drop(group);

        let ending = if output_length() > OUTPUT_LIMIT { Ending::Flooded } else { ending };
        let output = match &self.folder {
            // A missing file is no output.
            Some(folder) => {
                File::open(folder.output()).and_then(|it| text(&it, 0)).unwrap_or_default()
            }
            None => text(&printed, 0)?,
        };
        Ok(Run {
            ending,
            output,
            errors: text(&errors, length(&errors).saturating_sub(KEPT_ERRORS))?,
        })
    }

    fn command(&self, input: &str, printed: &File) -> io::Result<Command> {
        let Program { name, arguments, .. } = self.program;
        let Some(folder) = &self.folder else {
            let (mut command, mut file) = (Command::new(name), tempfile()?);
            file.write_all(input.as_bytes())?;
            file.rewind()?;
            command.args(arguments).stdin(file).stdout(printed.try_clone()?);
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
}

fn wait(
    child: &mut Child,
    start: Instant,
    limit: Duration,
    output_length: impl Fn() -> u64,
    mut errors: &File,
) -> Result<Ending, Halt> {
    loop {
        match child.wait_timeout(POLL.min(limit.saturating_sub(start.elapsed())))? {
            _ if interrupt::has_come() => return Err(Halt::Interrupted),
            Some(status) => return Ok(Ending::Exited(status, start.elapsed())),
            None if output_length() > OUTPUT_LIMIT => return Ok(Ending::Flooded),
            None if start.elapsed() >= limit => return Ok(Ending::TimedOut),
            None if length(errors) > ERRORS_LIMIT => {
                errors.rewind().and_then(|()| errors.set_len(0))?
            }
            None => {}
        }
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |file| file.len())
}

/// From this byte on, up to the limit.
fn text(mut file: &File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
