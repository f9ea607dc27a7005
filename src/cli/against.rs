//! `--against`: the file of puzzles, read in step with the answers.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::io::Read;

use super::console::Console;
use super::job::Given;
use super::problems::Problems;
use super::{open, picture};
use crate::check::InOrder;
use crate::contest::judge::PLAIN;
use crate::notation::{End, Finding, NotText, Queue};
use crate::wording::Language::English;

pub struct Puzzles {
    queue: Queue<Box<dyn Read>>,
    problems: Problems,
    /// The first, which is read before any answer, and all those of a picture.
    waiting: VecDeque<Given>,
    order: InOrder<Given>,
}

impl Puzzles {
    /// `None`, after a message, if the file has no puzzle.
    pub fn open(path: &OsStr, console: &mut Console) -> Option<Self> {
        let problems = Problems::new(&open::name(path));
        let input = open::open(path).map_err(|error| problems.of_end(End::Failed(error), console));
        let (queue, order) = (Queue::new(input.ok()?, None), InOrder::default());
        let mut puzzles = Self { queue, problems, waiting: VecDeque::new(), order };
        let first = puzzles.read_next(console)?;
        puzzles.waiting.push_front(first);
        Some(puzzles)
    }

    pub fn for_next_answer(&mut self, console: &mut Console) -> Option<&Given> {
        let next = self.read_next(console);
        self.order.advance(next)
    }

    pub fn finish(mut self, console: &mut Console) {
        let mut unread = 0;
        while self.read_next(console).is_some() {
            unread += 1;
            // Their messages would otherwise pile up in memory.
            let _ = console.print("");
        }
        if let Some(counts) = self.order.finish(unread) {
            self.problems.complain(&English.counts_differ(counts), console);
        }
    }

    fn read_next(&mut self, console: &mut Console) -> Option<Given> {
        while self.waiting.is_empty() {
            match self.queue.next()? {
                Ok(Finding::Grid(entry)) => {
                    self.problems.of_grid(&entry, PLAIN, console);
                    return Some(Given::of_entry(&entry, PLAIN));
                }
                Ok(Finding::Warning(warning)) => self.problems.of_warning(&warning, console),
                Err(End::NotText(NotText::Picture(format))) => {
                    let input = self.queue.binary();
                    let grids =
                        picture::read(format, input, PLAIN, &self.problems, console).ok()?;
                    self.waiting
                        .extend((1..).zip(&grids).map(|(line, it)| Given::of_picture(line, it)));
                }
                Err(end) => drop(self.problems.of_end(end, console)),
            }
        }
        self.waiting.pop_front()
    }
}
