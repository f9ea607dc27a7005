//! Streams each input through the reader, reports its problems, and hands its grids to a mode.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};

use super::batch::{Batch, Case, Results, Tally};
use super::console::{Closed, Console, Status};
use super::options::Options;
use super::{picture, plain};
use crate::contest::judge::Judge;
use crate::notation::{Binary, End, Entry, Finding, Place, Problem, Stream};
use crate::picture::Reading;
use crate::sudoku::CellSet;
use crate::wording::Language::English;

const LISTED_WARNINGS: usize = 20;

pub fn read_all(
    options: &Options,
    console: &mut Console,
    check: impl Fn(&Case, &mut Results) + Sync,
) -> Result<Tally, Closed> {
    let standard_input = [OsString::from("-")];
    let paths = if options.operands.is_empty() { &standard_input[..] } else { &options.operands };
    expect_bytes(paths, console);
    let mut tally = Tally::default();
    for path in paths {
        let name = if path == "-" { "<stdin>".into() } else { path.to_string_lossy() };
        let mut input = Input {
            name: &name,
            options,
            console,
            judge: options.judge,
            grids: 0,
            puzzle: None,
            warnings: 0,
        };
        if path == "-" {
            tally += input.read(io::stdin().lock(), &check)?;
            continue;
        }
        match File::open(path) {
            Ok(file) => tally += input.read(file, &check)?,
            Err(error) => input.report_end(End::Failed(error)),
        }
    }
    Ok(tally)
}

fn expect_bytes(paths: &[OsString], console: &mut Console) {
    let size = |path: &OsString| match fs::metadata(path) {
        Ok(file) => file.is_file().then_some(file.len()),
        Err(_) => (path != "-").then_some(0),
    };
    match paths.iter().map(size).sum() {
        Some(bytes) => console.expect(Some(bytes), "{wide_bar} {percent}%, {eta} left"),
        None if io::stdin().is_terminal() => {}
        None => console.expect(None, "{spinner} {decimal_bytes} read"),
    }
}

struct Input<'a> {
    name: &'a str,
    options: &'a Options,
    console: &'a mut Console,
    /// Unless one was asked for, the first grid decides.
    judge: Option<&'static Judge>,
    grids: usize,
    /// With `--pairs`, the one whose answer comes next.
    puzzle: Option<Entry>,
    warnings: usize,
}

impl Input<'_> {
    fn read(
        &mut self,
        input: impl Read,
        check: &(impl Fn(&Case, &mut Results) + Sync),
    ) -> Result<Tally, Closed> {
        let (mut stream, mut tally) = (Stream::new(input), Tally::default());
        let mut batch = Batch::new(self.name, check, self.options.searches());
        let end = loop {
            let bytes = stream.bytes();
            let end = stream.read_on(&mut |finding| match &finding {
                Finding::Grid(entry) => self.add_grid(entry, None, |case| batch.add(case)),
                Finding::Warning(Problem { fault, place }) => {
                    self.warn(place, || English.fault(fault))
                }
            });
            tally += self.print(&batch.take())?;
            self.console.advance(stream.bytes() - bytes);
            if let Some(end) = end {
                break end;
            }
        };
        match end {
            End::NotText(Binary::Picture(format)) => {
                tally += self.read_picture(picture::read(format, stream.into_binary()), check)?;
            }
            end => self.report_end(end),
        }
        if let Some(puzzle) = self.puzzle.take() {
            let message = "found a puzzle without an answer, expected grids in pairs";
            self.console.complain(&self.located(&Place::start_of_line(puzzle.line, 0), message));
            tally.unreadable += 1;
        }
        self.console.print("").map(|()| tally)
    }

    fn read_picture(
        &mut self,
        read: Result<Reading, String>,
        check: &impl Fn(&Case, &mut Results),
    ) -> Result<Tally, Closed> {
        let (name, mut results) = (self.name, Results::default());
        match read {
            Ok(reading) => {
                // A requirement gives the doubts as its reason.
                let doubts = picture::doubts(&reading).filter(|_| self.options.require.is_none());
                for note in picture::other_boards(&reading).into_iter().chain(doubts) {
                    self.console.mention(&format!("{name}: {note}"));
                }
                self.add_grid(&picture::entry(&reading), Some(&reading), |case| {
                    check(case, &mut results)
                });
            }
            Err(message) => self.console.complain(&format!("{name}: {message}")),
        }
        self.print(&results)
    }

    fn print(&mut self, results: &Results) -> Result<Tally, Closed> {
        if results.tally.failed > 0 {
            self.console.worsen(Status::Failed);
        }
        self.console.print(&results.output).map(|()| results.tally)
    }

    fn add_grid(&mut self, entry: &Entry, reading: Option<&Reading>, check: impl FnOnce(&Case)) {
        let judge =
            *self.judge.get_or_insert_with(|| Judge::for_input(entry.notation, entry.counted));
        if entry.grid().is_none() || judge.numbers.is_some() {
            self.report_grid(entry, judge);
        }
        check(&Case {
            name: self.name,
            judge,
            index: self.grids,
            entry,
            puzzle: self.puzzle.as_ref(),
            reading,
        });
        self.grids += 1;
        if self.options.pairs {
            self.puzzle = self.puzzle.is_none().then(|| entry.clone());
        }
    }

    fn report_grid(&mut self, entry: &Entry, judge: &Judge) {
        // A requirement gives its own reasons.
        let explains_range = judge.numbers.is_some() && self.options.require.is_none();
        match (entry.content.problem(), judge.out_of_range(entry)) {
            (Some(problem), None) if !entry.shares_problem => self.complain_of(problem),
            (Some(problem), Some(numbers)) if explains_range => {
                self.warn(&problem.place, || English.out_of_range(numbers));
            }
            (None, _) if explains_range => {
                if let Some(cell) =
                    entry.grid().and_then(|grid| (CellSet::ALL - grid.filled()).first())
                {
                    self.warn(&Place::start_of_line(entry.line, 0), || {
                        format!("{} of this grid holds no digit from 1 to 9", plain::place(cell))
                    });
                }
            }
            _ => {}
        }
    }

    fn report_end(&mut self, end: End) {
        let name = self.name;
        if let more @ 1.. = self.warnings.saturating_sub(LISTED_WARNINGS) {
            let warnings = if more == 1 { "warning" } else { "warnings" };
            self.console.mention(&format!("{name}: {more} more {warnings}"));
        }
        match end {
            End::Read(None) => {}
            End::Read(Some(problem)) => self.complain_of(&problem),
            End::NotText(kind) => {
                self.console.complain(&format!("{name}: {}", English.binary(kind)))
            }
            End::Failed(error) => self.console.complain(&format!("{name}: {error}")),
        }
    }

    fn warn(&mut self, place: &Place, message: impl FnOnce() -> String) {
        self.warnings += 1;
        if self.warnings <= LISTED_WARNINGS {
            self.console.mention(&self.located(place, &message()));
        }
    }

    fn complain_of(&mut self, Problem { fault, place }: &Problem) {
        self.console.complain(&self.located(place, &English.fault(fault)));
    }

    fn located(&self, place: &Place, message: &str) -> String {
        format!("{}:{}:{}: {message}", self.name, place.line, place.column)
    }
}
