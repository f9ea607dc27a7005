//! Standard output, standard error with its progress bar, and the exit status.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A bar for anything shorter would only flicker.
const BAR_DELAY: Duration = Duration::from_millis(300);

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
    /// As shells report Ctrl-C.
    Interrupted = 130,
}

/// Standard output takes no more.
pub struct Closed;

pub struct Console {
    status: Status,
    /// For standard error, at the next [`Self::print`].
    messages: String,
    bar: ProgressBar,
    /// When the bar is to appear.
    bar_due: Option<Instant>,
}

impl Console {
    pub fn new() -> Self {
        let (status, bar) = (Status::Passed, ProgressBar::hidden());
        Self { status, messages: String::new(), bar, bar_due: None }
    }

    /// Prepares a bar for so much work, if standard error is a terminal. `template` is indicatif's.
    pub fn expect(&mut self, length: Option<u64>, template: &str) {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        self.bar.finish_and_clear();
        self.bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        self.bar.set_style(style);
        self.bar_due = io::stderr().is_terminal().then(|| Instant::now() + BAR_DELAY);
    }

    pub fn advance(&mut self, by: u64) {
        if self.bar_due.take_if(|due| *due <= Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(by);
    }

    /// On standard error, without changing the exit status.
    pub fn mention(&mut self, message: &str) {
        self.messages.extend([message, "\n"]);
    }

    pub fn complain(&mut self, message: &str) {
        self.worsen(Status::Unusable);
        self.mention(message);
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes `output`, and then the messages.
    pub fn print(&mut self, output: &str) -> Result<(), Closed> {
        if output.is_empty() && self.messages.is_empty() {
            return Ok(());
        }
        let written = self.bar.suspend(|| {
            let mut stdout = io::stdout().lock();
            let written = stdout.write_all(output.as_bytes()).and_then(|()| stdout.flush());
            // With standard error closed, the exit status is all that is left to tell.
            let _ = io::stderr().write_all(std::mem::take(&mut self.messages).as_bytes());
            written
        });
        written.map_err(|error| {
            if error.kind() != ErrorKind::BrokenPipe {
                self.complain(&format!("standard output: {error}"));
            }
            Closed
        })
    }

    pub fn finish(mut self) -> ExitCode {
        self.bar.finish_and_clear();
        let _ = self.print("");
        ExitCode::from(self.status as u8)
    }
}
