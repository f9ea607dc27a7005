//! Streams each input through the reader, and hands its grids to a mode, each with its puzzle.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, IsTerminal};

use super::against::Puzzles;
use super::batch::{Batch, Results, Tally};
use super::console::{Closed, Console, Status};
use super::job::{Given, Job, Subject, UnreadableGrid, case_of};
use super::open::{self, STANDARD_INPUT};
use super::options::Options;
use super::problems::Problems;
use super::{picture, rules};
use crate::check::{Case, DefaultRules, Pairer, Reason, Role};
use crate::contest::judge::{Judge, PLAIN};
use crate::notation::{CHUNK_BYTES, Content, End, Entry, Finding, NotText, Place, Problem, Stream};
use crate::picture::Reading;
use crate::sudoku::AnyRules;
use crate::wording::Language::English;

const STATES_AT_ONCE: usize = 40_000;

pub fn read_all(
    options: &Options,
    console: &mut Console,
    check: impl Fn(&Job, &mut Results) + Sync,
) -> Result<Tally, Closed> {
    let Some(rules) = rules::of(options, console) else { return Ok(Tally::default()) };
    let mut puzzles = options.against.as_ref().and_then(|path| Puzzles::open(path, console));
    let (paths, mut tally) = (options.inputs(), Tally::default());
    if options.against.is_some() && puzzles.is_none() {
        return Ok(tally);
    }
    expect_bytes(&paths, console);
    for path in &paths {
        let file = open::name(path);
        let input = Input {
            file: &file,
            options,
            console,
            problems: Problems::new(&file),
            batch: Batch::new(&file, &check, options.searches()),
            judge: options.judge(),
            rules: Some(&rules).filter(|&rules| *rules != DefaultRules::default()),
            grids: 0,
            puzzles: puzzles.as_mut(),
            pair_puzzle: None,
            tally: Tally::default(),
        };
        tally += input.read(path)?;
    }
    puzzles.into_iter().for_each(|puzzles| puzzles.finish(console));
    Ok(tally)
}

fn expect_bytes(paths: &[OsString], console: &mut Console) {
    let size = |path: &OsString| match fs::metadata(path) {
        Ok(file) => file.is_file().then_some(file.len()),
        Err(_) => (path != STANDARD_INPUT).then_some(0),
    };
    match paths.iter().map(size).sum() {
        Some(bytes) => console.expect(Some(bytes), "{wide_bar} {percent}%, {eta} left"),
        None if io::stdin().is_terminal() => {}
        None => console.expect(None, "{spinner} {decimal_bytes} read"),
    }
}

struct Input<'a, F> {
    file: &'a str,
    options: &'a Options,
    console: &'a mut Console,
    problems: Problems,
    batch: Batch<'a, F>,
    /// Unless one was asked for, the first grid decides.
    judge: Option<&'static Judge>,
    /// Those that the options give, if they give any.
    rules: Option<&'a DefaultRules>,
    grids: usize,
    /// With `--against`.
    puzzles: Option<&'a mut Puzzles>,
    /// With `--pairs`, the one whose answer comes next.
    pair_puzzle: Option<Given>,
    tally: Tally,
}

impl<F: Fn(&Job, &mut Results) + Sync> Input<'_, F> {
    fn read(mut self, path: &OsStr) -> Result<Tally, Closed> {
        let problem = match open::open(path) {
            Ok(input) => {
                let mut stream = Stream::new(input, self.options.naming());
                match self.read_text(&mut stream)? {
                    End::NotText(NotText::Picture(format)) => {
                        let (input, judge) = (stream.binary(), self.judge.unwrap_or(PLAIN));
                        let read =
                            picture::read(format, input, judge, &self.problems, self.console);
                        read.map(|grids| self.add_picture(&grids)).err()
                    }
                    end => self.problems.of_end(end, self.console),
                }
            }
            Err(error) => self.problems.of_end(End::Failed(error), self.console),
        };
        if let Some(message) =
            problem.filter(|_| self.grids == 0 && self.options.lists_every_file())
        {
            self.add(Subject::Unusable(1, &message), self.judge.unwrap_or(PLAIN), None);
        }
        self.print().map(|()| self.tally)
    }

    fn read_text(&mut self, stream: &mut Stream<impl io::Read>) -> Result<End, Closed> {
        let mut pairer = self.options.pairs.then(Pairer::default);
        loop {
            let bytes = stream.bytes();
            let end = match self.judge.filter(|judge| self.options.prints_only_verdicts(judge)) {
                Some(judge) => self.read_states(stream, judge),
                None => {
                    stream.read_on(None, &mut |finding| self.add_finding(&finding, &mut pairer))
                }
            };
            if let Some(pairer) = pairer.take_if(|_| end.is_some()) {
                pairer.finish(&mut |entry, role| self.add_entry(&entry, Some(role)));
            }
            self.print()?;
            self.console.advance(stream.bytes() - bytes);
            if let Some(end) = end {
                return Ok(end);
            }
        }
    }

    /// For a judge that needs only each grid's state. It reads on while a full chunk shows that more
    /// is at hand, since a few large writes are quicker than many small ones.
    fn read_states(&mut self, stream: &mut Stream<impl io::Read>, judge: &Judge) -> Option<End> {
        let (mut states, mut later) = (Vec::new(), Vec::new());
        let end = loop {
            let full = stream.bytes() + CHUNK_BYTES as u64;
            let end = stream.read_on(Some(&mut states), &mut |finding| later.push(finding));
            let has_enough = states.len() >= STATES_AT_ONCE || !later.is_empty();
            if end.is_some() || has_enough || stream.bytes() < full {
                break end;
            }
        };
        self.batch.add_states(&states, self.grids, judge);
        self.grids += states.len();
        later.iter().for_each(|finding| self.add_finding(finding, &mut None));
        end
    }

    fn add_finding(&mut self, finding: &Finding, pairer: &mut Option<Pairer>) {
        match (finding, pairer) {
            (Finding::Grid(entry), None) => self.add_entry(entry, None),
            (Finding::Grid(entry), Some(pairer)) => {
                pairer.add(entry.clone(), &mut |entry, role| self.add_entry(&entry, Some(role)));
            }
            (Finding::Warning(warning), _) => self.problems.of_warning(warning, self.console),
        }
    }

    fn add_entry(&mut self, entry: &Entry, role: Option<Role>) {
        let judge = match *self
            .judge
            .get_or_insert_with(|| Judge::for_input(entry.notation, entry.counted))
        {
            // A count before the grids is no reason to refuse a board, where no contest's answer is wanted.
            _ if matches!(entry.content, Content::Board { .. }) && !self.options.needs_judge() => {
                PLAIN
            }
            judge => judge,
        };
        self.problems.of_grid(entry, judge, self.console);
        if judge.numbers.is_some() && !self.options.gives_reasons() && judge.written(entry).is_ok()
        {
            self.problems.of_range(entry, self.console);
        }
        self.add(Subject::Text(entry), judge, role);
        if role == Some(Role::Puzzle) {
            self.pair_puzzle = Some(Given::of_entry(entry, judge));
        }
    }

    fn add_picture(&mut self, grids: &[Result<Reading, String>]) {
        let values = grids.iter().map(|grid| Some(&grid.as_ref().ok()?.grid.values()[..]));
        let roles = Role::in_twos(&Vec::from_iter(values));
        for ((line, grid), role) in (1..).zip(grids).zip(roles) {
            let subject = match grid {
                Ok(reading) => Subject::Picture(line, reading),
                Err(message) => Subject::Unusable(line, message),
            };
            if let Ok(reading) = grid
                && !(reading.doubtful.is_empty() || self.options.gives_reasons())
            {
                let which = if grids.len() > 1 { format!("grid {line}: ") } else { String::new() };
                let doubts = English.reason(&case_of(reading), Reason::Doubts);
                self.problems.mention(&(which + &doubts), self.console);
            }
            let role = self.options.pairs.then_some(role);
            self.add(subject, self.judge.unwrap_or(PLAIN), role);
            if role == Some(Role::Puzzle) {
                self.pair_puzzle = Some(Given::of_picture(line, grid));
            }
        }
    }

    fn add(&mut self, subject: Subject, judge: &'static Judge, role: Option<Role>) {
        if let Some(message) = role.and_then(|role| English.unpaired(role)) {
            self.problems.complain_at(
                &Place::start_of_line(subject.line(), 0),
                message,
                self.console,
            );
        }
        let (role, puzzle) = match &mut self.puzzles {
            Some(puzzles) => (Some(Role::Answer), puzzles.for_next_answer(self.console)),
            None => (role, self.pair_puzzle.as_ref().filter(|_| role == Some(Role::Answer))),
        };
        let job =
            Job { file: self.file, judge, index: self.grids, subject, role, puzzle, other: None };
        let is_board = matches!(
            subject,
            Subject::Text(Entry { content: Content::Board { .. }, .. }) | Subject::Picture(..)
        );
        if is_board || puzzle.is_some() || self.rules.is_some() {
            let other =
                other_case(&job, self.rules, self.options, &mut self.problems, self.console);
            self.batch.add(&Job { other: other.as_deref(), ..job });
        } else {
            self.batch.add(&job);
        }
        self.grids += 1;
    }

    fn print(&mut self) -> Result<(), Closed> {
        let results = self.batch.take();
        if results.tally.failed > 0 {
            self.console.worsen(Status::Failed);
        }
        self.tally += results.tally;
        self.console.print(&results.output)
    }
}

/// `None` for a job on the classic path. It reports why the rules do not fit the grid, if they do not.
fn other_case(
    job: &Job,
    rules: Option<&DefaultRules>,
    options: &Options,
    problems: &mut Problems,
    console: &mut Console,
) -> Option<Box<Result<Case<AnyRules>, UnreadableGrid>>> {
    let (none, written) = (DefaultRules::default(), job.subject.written(job.judge)?);
    let puzzle = job.is_answer().then(|| job.puzzle?.written.as_ref());
    let rules =
        Some(rules.unwrap_or(&none)).filter(|it| it.are_other(&written, puzzle.flatten()))?;
    let place = Place::start_of_line(job.subject.line(), 0);
    Some(Box::new(match rules.case(&written, puzzle) {
        Ok(other) => {
            if let Some(shape) = other.doubtful_boxes(options.wants_solutions()) {
                problems.of_boxes(shape, &place, console);
            }
            Ok(other.case)
        }
        Err(fault) => {
            let problem = Problem { fault, place };
            problems.complain_of(&problem, console);
            Err((&problem).into())
        }
    }))
}
