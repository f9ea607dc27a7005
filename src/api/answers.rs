//! Whole inputs of answers, checked against their puzzles.

use std::collections::VecDeque;
use std::io;

use super::check::Check;
use super::grid::Grid;
use super::puzzle::Puzzle;
use super::read::{Problem, last_problem};
use crate::check::{DefaultRules, InOrder, Pairer, Role, Written};
use crate::notation::{End, Entry, Finding, Naming, Queue};
use crate::wording::Language::English;

/// What [`check_answers`] and [`check_pairs`] find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Checked {
    /// A readable answer to a classic puzzle.
    #[non_exhaustive]
    Answer {
        /// What the text calls it.
        name: Option<String>,
        /// The line of its first row, from 1.
        line: usize,
        /// As it is written.
        grid: Grid,
        /// `None` if it is missing or unreadable. The answer is then never right.
        puzzle: Option<Grid>,
        /// Its verdict.
        check: Check,
    },
    /// A readable answer of another size, or under other rules.
    #[non_exhaustive]
    VariantAnswer {
        /// What the text calls it.
        name: Option<String>,
        /// The line of its first row, from 1.
        line: usize,
        /// As it is written, with the rules of its puzzle.
        answer: Puzzle,
        /// Its verdict.
        check: Check,
    },
    /// Stands in the place of an answer that is missing or unreadable.
    #[non_exhaustive]
    NoAnswer {
        /// What the text calls it.
        name: Option<String>,
        /// What stands there instead.
        problem: Problem,
    },
    /// Something among the answers that was skipped or is unusual.
    Warning(Problem),
    /// A problem of the answers as a whole, such as that there are fewer of them than puzzles.
    Problem(Problem),
    /// An unreadable puzzle, or a problem of the puzzles as a whole.
    PuzzleProblem(Problem),
}

type Ready = VecDeque<io::Result<Checked>>;

/// Checks each grid of `answers` against the one grid of `puzzles`, or else against its grids in
/// order, as the command's `--against` does. It reads both in bounded memory.
///
/// ```
/// use sudoku_check::{Checked, check_answers};
///
/// let solved = "581493762963712584274865931129546378436187295758329146892671453615934827347258619";
/// let (puzzle, sheet) = (format!("{:.<81}", "58"), format!("Ann,{solved}\nBo,{:.<81}\n", "85"));
/// let mut report = Vec::new();
/// for checked in check_answers(puzzle.as_bytes(), sheet.as_bytes()) {
///     if let Checked::Answer { name: Some(name), check, .. } = checked? {
///         report.push(format!("{name}: {}", check.verdict));
///     }
/// }
/// assert_eq!(report, ["Ann: right", "Bo: wrong"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn check_answers(
    puzzles: impl io::Read,
    answers: impl io::Read,
) -> impl Iterator<Item = io::Result<Checked>> {
    let (mut puzzles, mut order) = (Queue::new(puzzles, None), InOrder::default());
    Queue::new(answers, Some(Naming::Answers)).flat_map(move |found| {
        let mut ready = Ready::new();
        match found {
            Ok(Finding::Grid(entry)) => {
                let puzzle = order.advance(next_puzzle(&mut puzzles, &mut ready));
                ready.push_back(Ok(answer(entry, puzzle.and_then(Option::as_ref))));
            }
            Ok(Finding::Warning(warning)) => {
                ready.push_back(Ok(Checked::Warning(Problem::of(&warning))))
            }
            Err(end) => {
                // Of the puzzles that no answer needs, only the first problem is kept.
                let unread = std::iter::from_fn(|| {
                    ready.truncate(1);
                    next_puzzle(&mut puzzles, &mut ready)
                });
                let differing =
                    order.finish(unread.count()).map(|counts| English.counts_differ(counts));
                ready.extend(
                    differing.map(|message| Ok(Checked::Problem(Problem::on_line(1, &message)))),
                );
                ready.extend(at_end(end, Checked::Problem));
            }
        }
        ready
    })
}

/// Checks a text of puzzle, answer, puzzle, answer, as the command's `--pairs` does. A puzzle that
/// lacks its answer shifts no later pair.
///
/// ```
/// use sudoku_check::{Checked, check_pairs};
///
/// let text = format!("{0:.<81},\n{0:.<81},{1:.<81}\n", "58", "581");
/// let found: Vec<Checked> = check_pairs(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert!(matches!(found[..], [Checked::NoAnswer { .. }, Checked::Answer { line: 2, .. }]));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn check_pairs(input: impl io::Read) -> impl Iterator<Item = io::Result<Checked>> {
    let (mut pairer, mut puzzle) = (Pairer::default(), None::<Entry>);
    Queue::new(input, Some(Naming::Grids)).flat_map(move |found| {
        let mut ready = Ready::new();
        let mut add = |entry, role| ready.extend(in_role(entry, role, &mut puzzle).map(Ok));
        match found {
            Ok(Finding::Grid(entry)) => pairer.add(entry, &mut add),
            Ok(Finding::Warning(warning)) => {
                ready.push_back(Ok(Checked::Warning(Problem::of(&warning))))
            }
            Err(end) => {
                std::mem::take(&mut pairer).finish(&mut add);
                ready.extend(at_end(end, Checked::Problem));
            }
        }
        ready
    })
}

/// `puzzle` holds the first grid of a pair until the second comes.
fn in_role(entry: Entry, role: Role, puzzle: &mut Option<Entry>) -> Option<Checked> {
    match role {
        Role::Puzzle => {
            Written::of(puzzle.insert(entry)).err().map(Problem::of).map(Checked::PuzzleProblem)
        }
        Role::Answer | Role::LoneAnswer => {
            let (clues, name) =
                puzzle.take().map(|it| (Written::of(&it).ok(), it.name)).unwrap_or_default();
            Some(answer(Entry { name: entry.name.or(name), ..entry }, clues.as_ref()))
        }
        Role::LonePuzzle => {
            let problem = Problem::on_line(entry.line, English.unpaired(role)?);
            Some(Checked::NoAnswer { name: entry.name.map(String::from), problem })
        }
    }
}

/// `Some(None)` is an unreadable puzzle.
fn next_puzzle(puzzles: &mut Queue<impl io::Read>, ready: &mut Ready) -> Option<Option<Written>> {
    loop {
        match puzzles.next()? {
            Ok(Finding::Grid(entry)) => {
                let problem = Written::of(&entry).err().map(Problem::of);
                ready.extend(problem.map(Checked::PuzzleProblem).map(Ok));
                return Some(Written::of(&entry).ok());
            }
            Ok(Finding::Warning(_)) => {}
            Err(end) => ready.extend(at_end(end, Checked::PuzzleProblem)),
        }
    }
}

fn answer(entry: Entry, puzzle: Option<&Written>) -> Checked {
    let (name, line) = (entry.name.as_deref().map(String::from), entry.line);
    let written = match Written::of(&entry) {
        Ok(written) => written,
        Err(problem) => return Checked::NoAnswer { name, problem: Problem::of(problem) },
    };
    let rules = DefaultRules::default();
    if let Some(grid) = entry.grid().map(Grid).filter(|_| !rules.are_other(&written, puzzle)) {
        let puzzle = puzzle.and_then(Written::classic).map(|it| Grid(it.grid));
        return Checked::Answer { name, line, grid, puzzle, check: Check::of_answer(grid, puzzle) };
    }
    match rules.case(&written, Some(puzzle)).map(|other| other.case) {
        Ok(case) => Checked::VariantAnswer {
            name,
            line,
            answer: Puzzle(case.grid.clone()),
            check: Check::of(case),
        },
        Err(fault) => {
            Checked::NoAnswer { name, problem: Problem::on_line(line, &English.fault(&fault)) }
        }
    }
}

fn at_end(end: End, kind: fn(Problem) -> Checked) -> Option<io::Result<Checked>> {
    last_problem(end).map(|problem| problem.map(kind)).transpose()
}
