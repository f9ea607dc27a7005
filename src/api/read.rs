//! Text to grids and problems.

use std::iter::FusedIterator;
use std::str::FromStr;
use std::{error, fmt, io};

use super::grid::Grid;
use super::puzzle::Puzzle;
use crate::check::{DefaultRules, Written};
use crate::notation::{self, End, Entry, Fault, Naming, Queue};
use crate::wording::Language::English;

/// Something wrong with a text, and where. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// In English, for people. Its words may change.
    pub message: String,
}

/// What [`read`] finds, in the order of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// A readable grid.
    #[non_exhaustive]
    Grid {
        /// It may break the rules.
        grid: Grid,
        /// The line of its first row, from 1.
        line: usize,
        /// What the text calls it: a field beside it, or a title just above.
        name: Option<String>,
    },
    /// A readable board of any size and rules. Only [`read_puzzles`] gives it.
    #[non_exhaustive]
    Puzzle {
        /// It may break its rules.
        puzzle: Puzzle,
        /// The line of its first row, from 1.
        line: usize,
        /// What the text calls it.
        name: Option<String>,
    },
    /// Stands in the place of one grid, so that later ones keep their numbers.
    UnreadableGrid(Problem),
    /// Something that was skipped or is unusual, though every grid could be read.
    Warning(Problem),
    /// A problem of the input as a whole, such as a wrong count or no grid at all. It comes last.
    Problem(Problem),
}

/// The iterator that [`read`] and [`read_puzzles`] return.
pub struct Findings<R> {
    queue: Queue<R>,
    of_entry: fn(Entry) -> Finding,
}

/// Reads grids in any notation that the command reads, in bounded memory. `input` needs no buffer.
///
/// A board of another size or with other rules is unreadable here; [`read_puzzles`] takes it.
/// An error of `input` is the last item.
///
/// ```
/// use sudoku_check::{Finding, read};
///
/// let text = format!("{:.<81}\n{:.<80}\n{:.<81}\n", 1, 2, 33);
/// let mut report = Vec::new();
/// for finding in read(text.as_bytes()) {
///     match finding? {
///         Finding::Grid { grid, line, .. } => report.push(format!("{line}: {:?}", grid.state())),
///         Finding::UnreadableGrid(problem) => report.push(format!("{}: unreadable", problem.line)),
///         other => eprintln!("{other:?}"),
///     }
/// }
/// assert_eq!(report, ["1: Incomplete", "2: unreadable", "3: Conflict"]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read<R: io::Read>(input: R) -> Findings<R> {
    Findings { queue: Queue::new(input, Some(Naming::Grids)), of_entry: grid }
}

/// As [`read`], but each readable grid is a [`Finding::Puzzle`], of any size and rules.
///
/// ```
/// use sudoku_check::{Finding, read_puzzles};
///
/// let text = format!("2x2:a1a3h2a1a\n{:.<81}\n", 58);
/// let mut sizes = Vec::new();
/// for finding in read_puzzles(text.as_bytes()) {
///     if let Finding::Puzzle { puzzle, .. } = finding? {
///         sizes.push(puzzle.size());
///     }
/// }
/// assert_eq!(sizes, [4, 9]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_puzzles<R: io::Read>(input: R) -> Findings<R> {
    Findings { of_entry: puzzle, ..read(input) }
}

impl<R: io::Read> Iterator for Findings<R> {
    type Item = io::Result<Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.queue.next()? {
            Ok(notation::Finding::Grid(entry)) => Some(Ok((self.of_entry)(entry))),
            Ok(notation::Finding::Warning(warning)) => {
                Some(Ok(Finding::Warning(Problem::of(&warning))))
            }
            Err(end) => last_problem(end).map(|problem| problem.map(Finding::Problem)).transpose(),
        }
    }
}

impl<R: io::Read> FusedIterator for Findings<R> {}

impl<R> fmt::Debug for Findings<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Findings").finish_non_exhaustive()
    }
}

fn grid(entry: Entry) -> Finding {
    match entry.content.problem() {
        Some(problem) => Finding::UnreadableGrid(Problem::of(problem)),
        None => Finding::Grid {
            grid: Grid(entry.grid().unwrap_or_default()),
            line: entry.line,
            name: entry.name.map(String::from),
        },
    }
}

fn puzzle(entry: Entry) -> Finding {
    let (line, name) = (entry.line, entry.name.as_deref().map(String::from));
    let case = |written| {
        DefaultRules::default()
            .case(&written, None)
            .map_err(|it| Problem::on_line(line, &English.fault(&it)))
    };
    match Written::of(&entry).map_err(Problem::of).and_then(case) {
        Ok(other) => Finding::Puzzle { puzzle: Puzzle(other.case.grid), line, name },
        Err(problem) => Finding::UnreadableGrid(problem),
    }
}

/// The problem of the input as a whole, if it has one.
pub(super) fn last_problem(end: End) -> io::Result<Option<Problem>> {
    Ok(match end {
        End::Read(problem) => problem.as_ref().map(Problem::of),
        End::NotText(kind) => Some(Problem::on_line(1, &English.not_text(kind))),
        End::Failed(error) => return Err(error),
    })
}

/// The text must hold exactly one grid. A warning is an error here; [`read`] tells them apart.
///
/// ```
/// let rows = "1 2 3 4 5 6 7 8 9\n".repeat(9).replacen(" 9\n", "\n", 1);
/// assert_eq!(rows.parse::<sudoku_check::Grid>().unwrap_err().line, 1);
/// ```
impl FromStr for Grid {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        only(read(text.as_bytes()), |finding| {
            if let Finding::Grid { grid, .. } = finding { Some(grid) } else { None }
        })
    }
}

/// The text must hold exactly one board, as for a [`Grid`].
///
/// ```
/// let hex = format!("0F{}", ".".repeat(254));
/// let puzzle: sudoku_check::Puzzle = hex.parse()?;
/// assert!(puzzle.to_string().starts_with("1 16 . . "));
/// # Ok::<(), sudoku_check::Problem>(())
/// ```
impl FromStr for Puzzle {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        only(read_puzzles(text.as_bytes()), |finding| {
            if let Finding::Puzzle { puzzle, .. } = finding { Some(puzzle) } else { None }
        })
    }
}

fn only<T>(findings: Findings<&[u8]>, content: fn(Finding) -> Option<T>) -> Result<T, Problem> {
    let mut first = None;
    for finding in findings.map_while(Result::ok) {
        match finding {
            Finding::Grid { .. } | Finding::Puzzle { .. } if first.is_none() => {
                first = content(finding)
            }
            Finding::Grid { line, .. } | Finding::Puzzle { line, .. } => {
                return Err(Problem::on_line(line, "found a second grid, expected one"));
            }
            Finding::UnreadableGrid(problem)
            | Finding::Warning(problem)
            | Finding::Problem(problem) => return Err(problem),
        }
    }
    first.ok_or_else(|| Problem::on_line(1, &English.fault(&Fault::NoGrid)))
}

impl Problem {
    pub(super) fn of(notation::Problem { fault, place }: &notation::Problem) -> Self {
        Self { line: place.line, column: place.column, message: English.fault(fault) }
    }

    pub(super) fn on_line(line: usize, message: &str) -> Self {
        Self { line, column: 1, message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl error::Error for Problem {}
